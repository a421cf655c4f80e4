//! Text to AST. The only user of pest; it knows no rule table.

mod cut;
mod date;
mod game;
pub mod gcg;
mod sheet;
mod tiles;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

pub use cut::{Cutter, Piece};
pub use date::read as read_date;
pub use game::{ACTIONS, KEYWORDS, grid_rows, is_header, read_cell, read_cells, unknown_keyword};
pub use tiles::lone_word;

use crate::ast::{Coordinate, Direction, Format, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::{Source, Span, line_end};

/// pest keeps every token of a parse in memory, so a long game is parsed this much at a time.
const WINDOW: usize = 32 << 10;

/// The format that a file's extension names.
pub fn format_of(path: &Path) -> Option<Format> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "game" => Some(Format::Game),
        "gcg" => Some(Format::Gcg),
        "csv" | "tsv" => Some(Format::Sheet),
        _ => None,
    }
}

/// The whole lines of `text` that start within [`WINDOW`] of `start`, the last with a line end too.
fn window(text: &str, start: usize) -> Cow<'_, str> {
    let least = (start + WINDOW).min(text.len());
    with_line_end(&text[start..least + line_end(&text.as_bytes()[least..]).1])
}

/// The grammars end every line with a line end, which a file's last line may lack.
fn with_line_end(text: &str) -> Cow<'_, str> {
    if text.ends_with(['\n', '\r']) {
        text.into()
    } else {
        format!("{text}\n").into()
    }
}

/// A number that a grammar has matched: an optional sign, then digits.
fn number(source: &Arc<Source>, span: Span) -> Result<Number, Diagnostic> {
    let text = source.slice(span).as_bytes();
    let (sign, digits) = text.split_at(text.iter().position(u8::is_ascii_digit).unwrap_or(0));
    // Held just past the limit, so that it cannot overflow.
    let value = digits.iter().fold(0, |value: i64, digit| {
        (value * 10 + i64::from(digit & 15)).min(limits::NUMBER + 1)
    });
    if value > limits::NUMBER {
        return Err(Diagnostic::number_too_large(source.at(span), "this number"));
    }
    Ok(Number {
        value: if matches!(sign, [] | [b'+']) {
            value
        } else {
            -value
        },
        span,
    })
}

/// A square that a grammar has matched as `across` (`8D`) or `down` (`D8`).
fn coordinate(source: &Arc<Source>, span: Span) -> Result<(Coordinate, Direction), Diagnostic> {
    let (text, end) = (source.slice(span).as_bytes(), span.len());
    let (letter, digits, direction) = if text[0].is_ascii_digit() {
        (text[end - 1], 0..end - 1, Direction::Across)
    } else {
        (text[0], 1..end, Direction::Down)
    };
    let row = number(source, span.part(digits))?.value;
    let column = i64::from(letter.to_ascii_uppercase() - b'A') + 1;
    Ok((Coordinate { row, column, span }, direction))
}

/// The fault of a line past the limit, if the line around `span` is one.
fn overlong(source: &Arc<Source>, span: Span) -> Option<Diagnostic> {
    let line = source.line(source.line_number(span.start()))?;
    let first = source.slice(line).chars().next()?.len_utf8();
    (line.len() > limits::LINE_BYTES).then(|| {
        Diagnostic::new(
            Code::TooLarge,
            source.at(line.part(0..first)),
            "this line is too long",
        )
        .help("a line holds up to 64 KiB; give each game or turn a line of its own")
    })
}
