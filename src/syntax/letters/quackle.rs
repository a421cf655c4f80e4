//! Reads a line of a `.quackle_alphabet` file. It has the value before the count, which is the
//! other way round from macondo and MAGPIE.
//!
//! ```text
//! Q q 10 1 0
//! blank 0 2
//! ```

use std::sync::Arc;

use pest::Parser;

use super::cell::{Cells, Columns};
use super::grammar::{LettersParser, Rule, span_of};
use crate::ast::LetterRow;
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};
use crate::text::counted;

const TILE: Columns = Columns {
    letter: 0,
    lower: Some(1),
    value: 2,
    count: Some(3),
    vowel: Some(4),
};

const BLANK: Columns = Columns {
    letter: 0,
    lower: None,
    value: 1,
    count: Some(2),
    vowel: None,
};

const HELP: &str = "a line is a letter, its lower case, its value, its count, and 1 for a vowel or \
                    else 0, like `Q q 10 1 0`; the blank's is like `blank 0 2`";

/// Reads the line at `span`, which is not empty.
pub fn read_line(source: &Arc<Source>, span: Span) -> Result<LetterRow, Diagnostic> {
    let pairs = LettersParser::parse(Rule::quackle_line, source.slice(span));
    let pairs = pairs.into_iter().flatten();
    let fields: Vec<Span> = pairs.map(|field| span_of(&field, span)).collect();
    let row = Cells {
        source,
        span,
        cells: &fields,
        help: HELP,
    };
    match fields[..] {
        [name, _, _] if source.slice(name).eq_ignore_ascii_case("blank") => row.read(BLANK),
        [_, _, _, _, _] => row.read(TILE),
        _ => {
            let message = format!("this line has {}", counted(fields.len(), "field"));
            Err(row.fault(span, message))
        }
    }
}
