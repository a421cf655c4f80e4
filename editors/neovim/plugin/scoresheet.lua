vim.lsp.enable('scoresheet')

-- Neovim does not watch files for a server on every system, so tell it of a saved rule table.
vim.api.nvim_create_autocmd('BufWritePost', {
  group = vim.api.nvim_create_augroup('scoresheet', {}),
  pattern = { '*.toml', '*.txt', '*.csv', '*.tsv', '*.quackle_alphabet' },
  callback = function(event)
    local change = {
      uri = vim.uri_from_bufnr(event.buf),
      type = vim.lsp.protocol.FileChangeType.Changed,
    }
    for _, client in ipairs(vim.lsp.get_clients({ name = 'scoresheet' })) do
      client:notify('workspace/didChangeWatchedFiles', { changes = { change } })
    end
  end,
})
