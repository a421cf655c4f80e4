" Colours for GCG files.
if exists('b:current_syntax')
  finish
endif
syntax case ignore

syntax match gcgPragma /\v^\s*#\a\S*/
syntax match gcgNote /\v^\s*#note>.*/ contains=@Spell
syntax region gcgEvent matchgroup=gcgName start=/\v^\s*\>\S+:/ end=/$/ contains=gcgSquare,gcgAction,gcgScore
syntax match gcgScore /\v\s\zs\+?-?\d+\ze(\s|$)/ contained
syntax match gcgSquare /\v<(\d+\a|\a\d+)>/ contained
syntax match gcgAction /\v\((challenge|time)\)/ contained

highlight default link gcgPragma Keyword
highlight default link gcgAction Keyword
highlight default link gcgNote Comment
highlight default link gcgName Identifier
highlight default link gcgSquare Type
highlight default link gcgScore Number

let b:current_syntax = 'gcg'
