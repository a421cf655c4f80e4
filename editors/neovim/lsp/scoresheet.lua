return {
  cmd = { 'scoresheet', 'lsp' },
  filetypes = { 'scoresheet', 'gcg' },
  root_markers = { 'rules', '.git' },
  on_attach = function(_, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end,
}
