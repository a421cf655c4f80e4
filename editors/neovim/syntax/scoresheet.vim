" Colours for .game files. Of two matches that start at one place, the later wins.
if exists('b:current_syntax')
  finish
endif
syntax case ignore

syntax match scoresheetMark /\v<x+>|\//
syntax match scoresheetSquare /\v<(\d+[a-z]|[a-z]\d+)>\ze\s+[[:alpha:]([.]{2}|<[a-z]\d+\s*-\s*[a-z]\d+>|\[[0-9,; ]+\]/
syntax match scoresheetScore /\v\+\d+|\=\s*[-+]?\d[0-9 ,|]*/
syntax keyword scoresheetAction pass exchange withdrawn challenge time adjust out left rack stands absent
syntax match scoresheetString /\v["“”„](\\"|[^"“”„])*["“”„]/

" What follows a keyword is plain text, except in `order(3) = {...};`.
syntax match scoresheetSetting /\v^\s*(bowling|scrabble|date|event|place|note|tag|players?|handicap|letters|multipliers|words|result|board|order|include|rules|league|week|match|bye|forfeit|team|vacant|results)\ze([[:space:]:{"“„(]|$)/
      \ nextgroup=scoresheetValue
syntax match scoresheetValue /\v[^(].*/ contained contains=scoresheetString,scoresheetComment

" A colon makes a name, unless it stands between digits or before a backslash, or after a keyword.
syntax match scoresheetName /\v^(\s*\l@=note\s)@!(\s*(bowling|scrabble|date|event|place|note|tag|players?|handicap|letters|multipliers|words|result|board|order)\s*:)@!("[^"]*"|“[^”]*”|\d:\d@=|:\\|#\d|[^:#"“])+(\d@<!:|:\d@!)\\@!/

syntax region scoresheetGrid matchgroup=scoresheetSetting
      \ start=/\v^\s*(board|multipliers)>\ze[^#]*\{/ end=/\v^\s*\ze(\}|(bowling|scrabble)(\s|$))/
      \ contains=scoresheetEmpty,scoresheetComment
syntax match scoresheetEmpty /[._]/ contained

syntax match scoresheetComment /\v(^|\s)@1<=#\d@!.*/ contains=@Spell

" The rows of a letters block. A colon there makes no name.
syntax region scoresheetLetters matchgroup=scoresheetSetting
      \ start=/\v^\s*letters>:?[^#{:]*\{/ end=/\v\}|^\ze\s*(bowling|scrabble)(\s[^=]*)?$/
      \ contains=scoresheetTile,scoresheetAmount,scoresheetComment
syntax match scoresheetTile /\v[[:lower:][:upper:]?]+/ contained
syntax match scoresheetAmount /\v[-+x×]?\d+|<(points?|scoring|tiles?)>/ contained

" A rules or league block holds TOML, whose inline tables, strings and comments may have braces of their own.
syntax cluster scoresheetToml
      \ contains=scoresheetKey,scoresheetNumber,scoresheetInline,scoresheetTomlString,scoresheetTomlComment
syntax region scoresheetRules matchgroup=scoresheetSetting
      \ start=/\v^\s*rules(\s+(bowling|scrabble))?\s*\{/ end=/\v\}|^\ze\s*(bowling|scrabble)(\s[^=]*)?$/
      \ contains=@scoresheetToml
syntax region scoresheetLeague start=/\v^\s*league>\ze("[^"]*"|“[^”]*”|[^#{:"“])*\{/ end=/\v\ze\{/
      \ oneline contains=scoresheetLeagueWord,scoresheetString nextgroup=scoresheetInline
syntax match scoresheetLeagueWord /\v^\s*league/ contained
syntax region scoresheetInline matchgroup=Delimiter
      \ start=/{/ end=/\v\}|^\ze\s*(bowling|scrabble)(\s[^=]*)?$/ contained contains=@scoresheetToml
syntax match scoresheetNumber /\v[-+]?<\d+>|<(true|false)>/ contained
syntax match scoresheetKey /\v[[:alnum:]_.-]+\ze\s*\=|^\s*\[+\a[[:alnum:]_.-]*\]+/ contained
syntax match scoresheetTomlString /\v"(\\.|[^"\\])*"|'[^']*'/ contained
syntax region scoresheetTomlString start=/"""/ skip=/\\./ end=/\v"{3,5}/ contained
syntax region scoresheetTomlString start=/'''/ end=/\v'{3,5}/ contained
syntax match scoresheetTomlComment /#.*/ contained contains=@Spell

" The rows of a results block are names and scores.
syntax region scoresheetResults matchgroup=scoresheetSetting
      \ start=/\v^\s*results\s*\{/ end=/\v\}|^\ze\s*(bowling|scrabble)(\s[^,]*)?$/
      \ contains=scoresheetResult,scoresheetBye,scoresheetString,scoresheetComment
syntax match scoresheetResult /\v[-+]?<\d+\ze\s*([,#}]|$)/ contained
syntax match scoresheetBye /\v<bye\ze\s*([#}]|$)/ contained

syntax sync minlines=70

highlight default link scoresheetSetting Keyword
highlight default link scoresheetAction Keyword
highlight default link scoresheetLeagueWord Keyword
highlight default link scoresheetBye Keyword
highlight default link scoresheetResult Number
highlight default link scoresheetName Identifier
highlight default link scoresheetMark Special
highlight default link scoresheetSquare Type
highlight default link scoresheetScore Number
highlight default link scoresheetString String
highlight default link scoresheetTile Type
highlight default link scoresheetAmount Number
highlight default link scoresheetKey Identifier
highlight default link scoresheetNumber Number
highlight default link scoresheetTomlString String
highlight default link scoresheetTomlComment Comment
highlight default link scoresheetEmpty NonText
highlight default link scoresheetComment Comment

let b:current_syntax = 'scoresheet'
