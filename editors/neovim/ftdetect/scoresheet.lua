vim.filetype.add({ extension = { game = 'scoresheet', gcg = 'gcg' } })
