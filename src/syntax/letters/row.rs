//! Reads one letter row, such as `Q Z = 8` or `1 point: E ×12, A ×9`, or says what is wrong in it.

use std::sync::Arc;

use pest::Parser;
use pest::iterators::Pair;

use super::grammar::{LettersParser, Rule, span_of, tile_named};
use crate::ast::{LetterRow, ListedTile};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::syntax::{number, overlong};
use crate::text::clip;

const ANY_ROW: &str =
    "write a row like `Q Z = 8`, `E = 1 x12` or `1 point: E ×12, A ×9`; a remark starts with `#`";

/// Reads the row at `span`, which is one line or a part of one, with or without its comment.
pub fn read_letter_row(source: &Arc<Source>, span: Span) -> Result<LetterRow, Diagnostic> {
    if let Some(fault) = overlong(source, span) {
        return Err(fault);
    }
    let mut reader = RowReader {
        source,
        span,
        junk: None,
    };
    let mut row = None;
    let pairs = LettersParser::parse(Rule::letter_row, source.slice(span));
    for pair in pairs.into_iter().flatten() {
        match pair.as_rule() {
            Rule::junk => reader.junk = Some(span_of(&pair, span)),
            _ => row = Some(pair),
        }
    }
    let tiles = match row {
        Some(row) if row.as_rule() == Rule::value_row => reader.value_row(row)?,
        Some(row) if row.as_rule() == Rule::points_row => reader.points_row(row)?,
        Some(row) => reader.blanks_row(row)?,
        None => return Err(reader.fault(span, "this is not a row of letters", ANY_ROW)),
    };
    Ok(LetterRow { tiles })
}

/// One row that is being read.
struct RowReader<'a> {
    source: &'a Arc<Source>,
    span: Span,
    /// The first word that the grammar could not read.
    junk: Option<Span>,
}

impl RowReader<'_> {
    /// Reads `Q Z = 8 x1`.
    fn value_row(&self, row: Pair<Rule>) -> Result<Vec<ListedTile>, Diagnostic> {
        let row_span = span_of(&row, self.span);
        let mut tiles = Vec::new();
        let mut names = None;
        let mut value = None;
        let mut count = None;
        let mut says_blanks = false;
        for pair in row.into_inner() {
            let span = span_of(&pair, self.span);
            match pair.as_rule() {
                Rule::equals => names = Some(Span::new(row_span.start(), span.start())),
                Rule::value => value = Some(number(self.source, span)?),
                Rule::count => count = Some(number(self.source, span)?),
                rule => {
                    says_blanks |= rule == Rule::blanks;
                    tiles.push(tile_named(&pair, self.span));
                }
            }
        }

        let Some(names) = names else {
            let wrong = self.junk.unwrap_or(row_span);
            return Err(self.fault(wrong, "this row has no `=` after its tiles", ANY_ROW));
        };
        let Some(value) = value else {
            return Err(self.no_value(row_span, names));
        };
        let after_value = Span::new(value.span.end(), self.span.end());
        let has_second_row = self.source.slice(after_value).contains('=');
        self.check_end(if has_second_row {
            "give each `=` a line of its own; tiles of one value may share a row, like `Q Z = 8`"
        } else {
            "write one value, and then any count with an `x`, like `E = 1 x12`"
        })?;
        if says_blanks && count.is_none() && value.value != 0 {
            let figure = value.value;
            let message = "this could be how many blanks there are, or what each is worth";
            let help = format!("write `blank = 0 x{figure}` for a count, or `blank = {figure}`");
            return Err(self.fault(value.span, message, help));
        }
        for tile in &mut tiles {
            tile.value = Some(value);
            tile.count = count;
        }
        Ok(tiles)
    }

    /// The fault of `Q =` or `Q = eight`.
    fn no_value(&self, row: Span, names: Span) -> Diagnostic {
        let names = self.source.slice(names).trim_end();
        // A list that is cut short could not be typed as it is shown.
        let example = if clip(names) == names { names } else { "Q" };
        let help = format!(
            "write a whole number, like `{example} = 8`, or with a count `{example} = 8 x2`"
        );
        let Some(junk) = self.junk else {
            return self.fault(row, "this row has no value", help);
        };
        let message = format!("`{}` is not a value", clip(self.source.slice(junk)));
        self.fault(junk, message, help)
    }

    /// Reads `1 point: E ×12, A ×9`.
    fn points_row(&self, row: Pair<Rule>) -> Result<Vec<ListedTile>, Diagnostic> {
        let help = "list the tiles with an `x` before each count, like `1 point: E x12, A x9`";
        self.check_end(help)?;
        let mut value = None;
        let mut tiles = Vec::new();
        for pair in row.into_inner() {
            if pair.as_rule() == Rule::value {
                value = Some(number(self.source, span_of(&pair, self.span))?);
            } else if let Some(tile) = self.tile_with_figures(pair)? {
                tiles.push(ListedTile { value, ..tile });
            }
        }
        if tiles.is_empty() {
            return Err(self.fault(self.span, "this row has no tiles", help));
        }
        Ok(tiles)
    }

    /// Reads `2 blank tiles (scoring 0 points)`.
    fn blanks_row(&self, row: Pair<Rule>) -> Result<Vec<ListedTile>, Diagnostic> {
        self.check_end("write it like `2 blank tiles (scoring 0 points)` or `blank = 0 x2`")?;
        Ok(Vec::from_iter(self.tile_with_figures(row)?))
    }

    /// Reads a pair that holds one tile, and perhaps its count and its value.
    fn tile_with_figures(&self, pair: Pair<Rule>) -> Result<Option<ListedTile>, Diagnostic> {
        let mut tile = None;
        let mut value = None;
        let mut count = None;
        for part in pair.into_inner() {
            let span = span_of(&part, self.span);
            match part.as_rule() {
                Rule::value => value = Some(number(self.source, span)?),
                Rule::count => count = Some(number(self.source, span)?),
                _ => tile = Some(tile_named(&part, self.span)),
            }
        }
        Ok(tile.map(|tile| ListedTile {
            value,
            count,
            ..tile
        }))
    }

    /// Checks that the grammar read the row to its end.
    fn check_end(&self, help: &str) -> Result<(), Diagnostic> {
        let Some(junk) = self.junk else {
            return Ok(());
        };
        let word = clip(self.source.slice(junk));
        Err(self.fault(junk, format!("`{word}` cannot be read in this row"), help))
    }

    fn fault(&self, span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadTable, self.source.at(span), message).help(help)
    }
}
