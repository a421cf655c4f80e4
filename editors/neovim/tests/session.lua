-- Uses the set-up as a person would, in the current folder. `.ci/editors` runs it.
local function eventually(what, wanted, get)
  local function holds()
    return vim.deep_equal(get(), wanted)
  end
  assert(vim.wait(30000, holds, 20), what .. ': ' .. vim.inspect(get()))
  print(what .. ': ' .. vim.inspect(wanted, { newline = ' ', indent = '' }) .. '\n')
end

local function open(name, lines)
  vim.fn.writefile(lines, name)
  vim.cmd.edit(name)
  return vim.api.nvim_get_current_buf()
end

local function codes(buffer)
  return function()
    return vim.tbl_map(function(found)
      return ('%d:%d %s'):format(found.lnum + 1, found.end_col, found.code)
    end, vim.diagnostic.get(buffer))
  end
end

local function hints(buffer)
  return function()
    return vim.tbl_map(function(hint)
      return hint.inlay_hint.label
    end, vim.lsp.inlay_hint.get({ bufnr = buffer }))
  end
end

-- Each is a line, some text on it, and the colour that its first character has.
local function colours(cases)
  for _, case in ipairs(cases) do
    local column = vim.fn.getline(case[1]):find(case[2], 1, true)
    local group = vim.fn.synIDattr(vim.fn.synID(case[1], column, 1), 'name')
    assert(group == case[3], ('%s is coloured as "%s"'):format(case[2], group))
  end
end

local function session()
  local night = open('night.game', { 'bowling "No #1: x" # late', '🎳 Zoë:  X X X X X X X X -X XXX' })
  colours({
    { 1, 'bowling', 'scoresheetSetting' },
    { 1, '#1', 'scoresheetString' },
    { 1, 'late', 'scoresheetComment' },
    { 2, 'Zo', 'scoresheetName' },
    { 2, 'XXX', 'scoresheetMark' },
  })
  eventually('diagnostic', { '2:30 misplaced-mark' }, codes(night))
  vim.api.nvim_win_set_cursor(0, { 2, 0 })
  vim.lsp.buf.code_action({ apply = true })
  eventually('after the quick fix', {}, codes(night))
  eventually('hint', { 'total 270' }, hints(night))
  vim.lsp.buf.format({ timeout_ms = 30000 })
  eventually('formatted', '🎳 Zoë: X X X X X X X X -/ XXX', function()
    return vim.fn.getline(2)
  end)

  vim.fn.mkdir('rules/letters', 'p')
  vim.fn.writefile({ 'extends = "english"' }, 'rules/letters/house.toml')
  local club = open('club.game', {
    'scrabble',
    'letters house',
    'date: 2026-01-09 19:30',
    'note out of time: sorry',
    'Tag Team: 8D JAUNT +40',
    'Bob: pass',
  })
  colours({
    { 3, 'date', 'scoresheetSetting' },
    { 4, 'out', 'scoresheetValue' },
    { 5, 'Tag', 'scoresheetName' },
    { 5, '8D', 'scoresheetSquare' },
    { 5, '+40', 'scoresheetScore' },
    { 6, 'pass', 'scoresheetAction' },
  })
  eventually('hints', { '+40, total 40', '+0, total 0' }, hints(club))
  vim.api.nvim_win_set_cursor(0, { 2, 9 })
  vim.lsp.buf.definition()
  eventually('definition', 'house.toml', function()
    return vim.fn.expand('%:t')
  end)
  vim.fn.append('$', { '[tiles]', 'J = 9' })
  vim.cmd('silent write')
  eventually('after the table is saved', { '5:22 wrong-score' }, codes(club))

  open('grid.game', { 'scrabble puzzle', 'board {', '  out. # row', '}', 'Ann: out' })
  colours({
    { 3, 'out', 'scoresheetGrid' },
    { 3, '.', 'scoresheetEmpty' },
    { 3, 'row', 'scoresheetComment' },
    { 5, 'out', 'scoresheetAction' },
  })

  open('season.game', {
    'league club "No #1" {',
    '  bye.spread = 75',
    '}',
    'scrabble',
    'week 1',
    'results {',
    '  Ida 380, Joe 350',
    '  Kit bye',
    '}',
    'bowling',
    'match Owls v Larks',
    'Week 3: 9/',
  })
  colours({
    { 1, 'league', 'scoresheetLeagueWord' },
    { 1, '#1', 'scoresheetString' },
    { 2, 'bye', 'scoresheetKey' },
    { 5, 'week', 'scoresheetSetting' },
    { 7, '380', 'scoresheetResult' },
    { 8, 'bye', 'scoresheetBye' },
    { 11, 'match', 'scoresheetSetting' },
    { 12, 'Week', 'scoresheetName' },
  })

  local gcg = open('a.gcg', { '#player1 a A', '#player2 b B', '>a: AJNTU 8D JAUNT +40 40' })
  colours({ { 1, '#', 'gcgPragma' }, { 3, '8D', 'gcgSquare' }, { 3, '+40', 'gcgScore' } })
  eventually('GCG hint', { '+40, total 40' }, hints(gcg))
end

vim.schedule(function()
  local passed, why = pcall(session)
  print((why or 'passed') .. '\n')
  vim.cmd(passed and 'qall!' or 'cquit')
end)
