//! The parser that pest makes from `grammar/letters.pest`, and what its readers share.

use pest::Parser;
use pest::iterators::Pair;

use crate::ast::ListedTile;
use crate::source::Span;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/letters.pest"]
pub struct LettersParser;

/// Where a pair stands in its source, if the text at `parsed` is what pest was given.
pub fn span_of(pair: &Pair<Rule>, parsed: Span) -> Span {
    parsed.part(pair.as_span().start()..pair.as_span().end())
}

/// The tile that a pair names, with no value or count yet.
pub fn tile_named(name: &Pair<Rule>, parsed: Span) -> ListedTile {
    ListedTile {
        name: span_of(name, parsed),
        is_blank: matches!(name.as_rule(), Rule::blank | Rule::blanks),
        value: None,
        count: None,
        lower: None,
    }
}

/// Whether a line is empty, or only a comment.
pub fn is_idle(line: &str) -> bool {
    LettersParser::parse(Rule::idle_line, line).is_ok()
}
