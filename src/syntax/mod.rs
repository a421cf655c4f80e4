//! Reads text into the tree of [`crate::ast`]. This is the only module that uses pest.
//!
//! It works in three steps. [`split`] cuts a file into runs of whole games. The reader of the
//! file's format ([`game`], [`gcg`] or [`sheet`]) turns each run into lines, by a grammar in
//! `grammar/`. Then [`tree`] nests those lines into games and blocks.

mod date;
mod game;
mod game_text;
pub mod gcg;
mod letters;
mod line;
mod mark_lookup;
mod sheet;
mod split;
mod tiles;
mod tree;
mod workbook;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

pub use date::read as read_date;
pub use game::{
    ACTIONS, KEYWORDS, SIDE_KEYWORDS, grid_rows, is_series_without_equals, looks_like_score,
    move_number_length, read_cell, read_cells, read_premium_label,
};
pub use game_text::GameText;
pub use letters::{LetterFormat, read_letter_file, read_letter_row};
pub use mark_lookup::MarkLookup;
pub use sheet::{ChosenRole, ColumnChoice, Layout as SheetLayout, Purpose, SheetMode, TeamLookup};
pub use split::{GameTexts, split_at_headers};
pub use tiles::lone_word;
pub use workbook::is_workbook;

use crate::ast::{Coordinate, Direction, Format, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::{Source, Span, next_line_start};

/// pest keeps every token of a parse in memory, so a long game is parsed this much at a time.
const WINDOW: usize = 32 << 10;

/// The format that a file's extension names.
pub fn format_of(path: &Path) -> Option<Format> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "game" => Some(Format::Game),
        "gcg" => Some(Format::Gcg),
        "csv" | "tsv" => Some(Format::Sheet),
        _ if is_workbook(path) => Some(Format::Sheet),
        _ => None,
    }
}

/// The whole lines of `text` that start within [`WINDOW`] of `start`, the last with a line end too.
fn window(text: &str, start: usize) -> Cow<'_, str> {
    let least = (start + WINDOW).min(text.len());
    with_line_end(&text[start..least + next_line_start(&text.as_bytes()[least..])])
}

/// The grammars end every line with a line end, which a file's last line may lack.
fn with_line_end(text: &str) -> Cow<'_, str> {
    if text.ends_with(['\n', '\r']) {
        text.into()
    } else {
        format!("{text}\n").into()
    }
}

/// The value of a number that a grammar has matched: an optional sign, then digits.
#[inline]
fn number(source: &Arc<Source>, span: Span) -> Result<Number, Diagnostic> {
    let text = source.bytes(span);
    let first_digit = text.iter().position(u8::is_ascii_digit).unwrap_or(0);
    let (sign, digits) = text.split_at(first_digit);
    let mut value: i64 = 0;
    for digit in digits {
        value = value * 10 + i64::from(digit & 0x0F);
        if value > limits::NUMBER {
            return Err(Diagnostic::number_too_large(source.at(span), "this number"));
        }
    }
    // Any sign but a plus is one of the many dashes that people type for a minus.
    if !matches!(sign, [] | [b'+']) {
        value = -value;
    }
    Ok(Number { value, span })
}

/// The square and the direction that a grammar has matched as `across` (`8D`) or `down` (`D8`).
#[inline]
fn coordinate(source: &Arc<Source>, span: Span) -> Result<(Coordinate, Direction), Diagnostic> {
    let text = source.bytes(span);
    let last = span.len() - 1;
    let direction = if text[0].is_ascii_digit() {
        Direction::Across
    } else {
        Direction::Down
    };
    let (letter, digits) = match direction {
        Direction::Across => (text[last], span.part(0..last)),
        Direction::Down => (text[0], span.part(1..span.len())),
    };
    let row = number(source, digits)?.value;
    let column = i64::from(letter.to_ascii_uppercase() - b'A') + 1;
    Ok((Coordinate { row, column, span }, direction))
}

/// The fault of a line past the limit, if the line around `span` is one.
fn overlong(source: &Arc<Source>, span: Span) -> Option<Diagnostic> {
    let line = source.line(source.line_number(span.start()))?;
    if line.len() <= limits::LINE_BYTES {
        return None;
    }
    let first_character = source.slice(line).chars().next()?;
    let location = source.at(line.part(0..first_character.len_utf8()));
    let fault = Diagnostic::new(Code::TooLarge, location, "this line is too long");
    Some(fault.help("a line holds up to 64 KiB; give each game or turn a line of its own"))
}
