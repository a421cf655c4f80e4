//! Names the cell of a workbook in which a place stands, such as `Week 3!C7`.
//!
//! The text of a worksheet has a line for each row, and a comma after each column.

use std::fmt;

use super::{Location, Span};

/// One cell of a workbook. It is shown as `Week 3!C7`.
pub struct Cell<'a> {
    pub worksheet: &'a str,
    /// The column's letters and the row's number, such as `C7`.
    pub address: String,
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}!{}", self.worksheet, self.address)
    }
}

impl Location {
    /// The file and the line, as `night.game:7`, or in a workbook as `league.xlsx:Week 3:7`.
    pub fn file_and_line(&self) -> String {
        let file = self.source.name();
        let line = self.source.line_number(self.span.start());
        match self.source.worksheet() {
            Some(worksheet) => format!("{file}:{worksheet}:{line}"),
            None => format!("{file}:{line}"),
        }
    }

    /// The cell in which this place starts, if it is in a worksheet.
    pub fn cell(&self) -> Option<Cell<'_>> {
        let worksheet = self.source.worksheet()?;
        let row = self.source.line_number(self.span.start());
        let row_start = self.source.line(row)?.start();
        let before = self.source.slice(Span::new(row_start, self.span.start()));
        let outside_quotes = before.split('"').step_by(2);
        let column = outside_quotes.map(|text| text.matches(',').count()).sum();
        Some(Cell {
            worksheet,
            address: format!("{}{row}", column_letters(column)),
        })
    }
}

/// The letters of a column that is counted from 0: `A` to `Z`, and then `AA`.
fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rounds => format!("{}{last}", column_letters(rounds - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        let letters = [0, 25, 26, 701, 702, 16_383].map(column_letters);
        assert_eq!(letters, ["A", "Z", "AA", "ZZ", "AAA", "XFD"]);
    }
}
