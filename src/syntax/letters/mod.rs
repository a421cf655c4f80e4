//! Reads the rows of a letter table, by `grammar/letters.pest`.

mod row;

pub use row::read_letter_row;

use pest::iterators::Pair;

use crate::source::Span;

/// The parser that pest makes from the grammar of letter rows.
#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/letters.pest"]
struct LettersParser;

/// Where a pair stands in its source, if the text at `parsed` is what pest was given.
fn span_of(pair: &Pair<Rule>, parsed: Span) -> Span {
    parsed.part(pair.as_span().start()..pair.as_span().end())
}
