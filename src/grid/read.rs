//! Fills a grid from the rows of a `board` or `multipliers` block.
//!
//! The first row sets the width, and every other row must match it. What may stand on a square
//! depends on the kind of block, so the caller reads each square's text.

use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::fence::fence_rows;
use super::respell::Respellings;
use super::{Grid, Size};
use crate::ast::{Node, Row};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::GRID_SIDE;
use crate::source::{Location, Source, Span};
use crate::text::{clip, counted};

const SPACES_HELP: &str =
    "spaces only separate squares; write `.` for an empty one, or fence the row, as in `| cat |`";

impl<T> Grid<Option<T>> {
    /// The grid that the rows among `lines` draw, in the block that starts at `opening`.
    /// `read_square` is given the text of each square that is not empty. If anything is wrong
    /// there is no grid, and the faults are added to `faults`. `respell` is given each text that
    /// could not be read, and says how such a square is written here if it knows: `T` for `TW`.
    pub fn read(
        source: &Arc<Source>,
        opening: &Location,
        lines: &[Node<Row>],
        faults: &mut Vec<Diagnostic>,
        read_square: impl FnMut(&str, Span) -> Result<T, Diagnostic>,
        respell: impl Fn(&str) -> Option<char>,
    ) -> Option<Self> {
        let mut rows = Vec::new();
        for line in lines {
            if let Some(row) = line.value() {
                let span = line.span;
                rows.push(DrawnRow { span, row });
            }
        }
        match (Drawing { source, rows }).read(opening, read_square, respell) {
            Ok(grid) => Some(grid),
            Err(found) => {
                faults.extend(found);
                None
            }
        }
    }
}

/// A row and where it stands.
struct DrawnRow<'a> {
    span: Span,
    row: &'a Row,
}

impl DrawnRow<'_> {
    fn width(&self) -> usize {
        self.row.squares.len()
    }
}

/// All the rows of one grid.
struct Drawing<'a> {
    source: &'a Arc<Source>,
    rows: Vec<DrawnRow<'a>>,
}

impl Drawing<'_> {
    /// The grid, or the faults of all its rows.
    fn read<T>(
        &self,
        opening: &Location,
        mut read_square: impl FnMut(&str, Span) -> Result<T, Diagnostic>,
        respell: impl Fn(&str) -> Option<char>,
    ) -> Result<Grid<Option<T>>, Vec<Diagnostic>> {
        let size = self.size(opening).map_err(|fault| vec![fault])?;
        let mut squares = Vec::with_capacity(size.area());
        let mut faults = Vec::new();
        let mut respellings = Respellings::default();
        for (index, drawn) in self.rows.iter().enumerate() {
            let mut square_faults = Vec::new();
            for written in &drawn.row.squares {
                let value = written.map(|span| read_square(self.source.slice(span), span));
                match value.transpose() {
                    Ok(value) => squares.push(value),
                    Err(fault) => square_faults.extend(respellings.take(fault, *written, &respell)),
                }
            }
            // A fault in a row's shape explains the faults of its squares, and replaces them.
            let shape_fault =
                word_in_one_square(drawn.row, &square_faults).or_else(|| self.wrong_width(index));
            match shape_fault {
                Some(fault) => faults.push(fault),
                None => faults.extend(square_faults),
            }
        }
        if let Some(fault) = respellings.into_fault(self.source) {
            faults.insert(0, fault);
        } else if let Some(fault) = self.spaces_as_squares(&faults) {
            return Err(vec![fault]);
        }
        if faults.is_empty() {
            Ok(Grid { size, squares })
        } else {
            Err(faults)
        }
    }

    /// The one fault of a ragged grid whose empty squares are all drawn as spaces.
    fn spaces_as_squares(&self, faults: &[Diagnostic]) -> Option<Diagnostic> {
        let ragged = faults.iter().find(|fault| fault.code == Code::RaggedGrid)?;
        let rows = self.rows.first()?.span.to(self.rows.last()?.span);
        let fix = fence_rows(self.source, rows)?;
        let message = "this grid has spaces for its empty squares, so its rows differ in width";
        let help = "fence every row as above, and check that the grid's edges are where you meant \
                    them; or write `.` for each empty square";
        let fenced: Vec<&str> = fix
            .text
            .lines()
            .map(str::trim_start)
            .take(GRID_SIDE)
            .collect();
        let fault = Diagnostic::new(Code::RaggedGrid, ragged.location.clone(), message)
            .detail(fenced.join("\n"))
            .help(help);
        Some(fault.fix_at(fix.span, fix.text))
    }

    /// The number of rows and the width of the first, if they are within the limit.
    fn size(&self, opening: &Location) -> Result<Size, Diagnostic> {
        if let Some(wide) = self.rows.iter().find(|row| row.width() > GRID_SIDE) {
            return Err(self.too_large(wide, "columns"));
        }
        if let Some(extra) = self.rows.get(GRID_SIDE) {
            return Err(self.too_large(extra, "rows"));
        }
        let columns = self.rows.first().map_or(0, DrawnRow::width);
        if columns == 0 {
            let message = "this grid has no squares in its first row";
            let help = "write a row on each line, with `.` for an empty square, as in `..cat..`";
            return Err(Diagnostic::new(Code::BadLine, opening.clone(), message).help(help));
        }
        Ok(Size {
            rows: self.rows.len() as u8,
            columns: columns as u8,
        })
    }

    fn too_large(&self, row: &DrawnRow, what: &str) -> Diagnostic {
        let message = format!("this grid has more than {GRID_SIDE} {what}");
        Diagnostic::new(Code::TooLarge, self.source.at(row.span), message)
            .help(format!("a grid may be up to {GRID_SIDE} by {GRID_SIDE}"))
    }

    /// The fault of the row at `index`, if it is not as wide as the first. When all the later rows
    /// agree, it is the first that is odd, and that is reported once, at the second.
    fn wrong_width(&self, index: usize) -> Option<Diagnostic> {
        let (first, later) = self.rows.split_first()?;
        let drawn = self.rows.get(index)?;
        if drawn.width() == first.width() {
            return None;
        }
        let later_agree = later.len() > 1 && later.iter().all(|row| row.width() == drawn.width());
        if later_agree && index > 1 {
            return None;
        }
        let subject = if later_agree {
            "every later row"
        } else {
            "this row"
        };
        let squares = counted(drawn.width(), "square");
        let message = format!(
            "{subject} has {squares}, but the first has {}",
            first.width()
        );
        let help = if drawn.row.spaced {
            SPACES_HELP
        } else {
            "make every row as wide as the board, with `.` for each empty square"
        };
        let fault = Diagnostic::new(Code::RaggedGrid, self.source.at(drawn.span), message)
            .label(squares)
            .also(self.source.at(first.span), counted(first.width(), "square"))
            .help(help);
        Some(fault)
    }
}

/// The fault of a row such as `cat  s`, whose spaces were meant as empty squares. It shows itself
/// as a square of several letters that could not be read.
fn word_in_one_square(row: &Row, square_faults: &[Diagnostic]) -> Option<Diagnostic> {
    if !row.spaced {
        return None;
    }
    let mut locations = square_faults.iter().map(|fault| &fault.location);
    let word = locations.find(|location| is_several_letters(location.text()))?;
    let message = format!(
        "this row has spaces, so `{}` would be one square",
        clip(word.text())
    );
    Some(Diagnostic::new(Code::RaggedGrid, word.clone(), message).help(SPACES_HELP))
}

/// Whether the text is more than one letter with its accents, and is not a tile in brackets.
fn is_several_letters(text: &str) -> bool {
    let letters = text
        .chars()
        .filter(|&character| !is_combining_mark(character));
    !text.starts_with('[') && letters.count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Square;

    /// Reads rows that are separated by `/` and have one byte a square, of which `x` is refused.
    fn read(text: &str) -> Result<Grid<Option<String>>, Vec<String>> {
        let source = Source::new("test.game".into(), text.into(), 1);
        let mut start = 0;
        let mut written = Vec::new();
        for row in text.split('/') {
            let span = Span::new(start, start + row.len());
            let squares = (0..row.len()).map(|column| Some(span.part(column..column + 1)));
            let row = Row {
                squares: squares.collect(),
                spaced: false,
            };
            written.push((span, row));
            start = span.end() + 1;
        }
        let rows = written
            .iter()
            .map(|(span, row)| DrawnRow { span: *span, row });
        let drawing = Drawing {
            source: &source,
            rows: rows.collect(),
        };
        let read_square = |text: &str, span| match text {
            "x" => Err(Diagnostic::new(Code::UnknownTile, source.at(span), "no x")),
            _ => Ok(text.to_owned()),
        };
        let grid = drawing.read(&source.at(Span::default()), read_square, |_| None);
        grid.map_err(|faults| faults.iter().map(|fault| fault.message.clone()).collect())
    }

    #[test]
    fn squares_are_read_row_by_row() {
        let grid = read("abc/def").unwrap();
        assert_eq!(grid[Square { row: 1, column: 0 }].as_deref(), Some("d"));
    }

    #[test]
    fn every_bad_square_is_reported() {
        assert_eq!(read("ax/xb").unwrap_err(), ["no x", "no x"]);
    }

    #[test]
    fn a_short_row_is_one_fault() {
        assert_eq!(
            read("ab/x/cd").unwrap_err(),
            ["this row has 1 square, but the first has 2"]
        );
    }

    #[test]
    fn an_odd_first_row_is_reported_once() {
        assert_eq!(
            read("a/bc/de/fg").unwrap_err(),
            ["every later row has 2 squares, but the first has 1"]
        );
    }
}
