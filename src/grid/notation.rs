//! How the squares of a board are written, and which square a written one means.
//!
//! One side of the board has letters and the other numbers, and a square is its letter and then its
//! number. The fourth square of the eighth row is `D8` where rows are numbered, and `H4` where they
//! are lettered. Either way a play runs across if its row comes first, and down if its column does.
//!
//! A board may be larger than the alphabet. A square past Z is written by its row and column, as
//! `[8,27]`, which means the same under both notations.

use super::Square;
use crate::ast::{Coordinate, Direction};

/// Which side of the board has the letters. A square has no name but through one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Rows are numbered and columns lettered, as in English play.
    NumberedRows,
    /// Rows are lettered and columns numbered, as in French play.
    LetteredRows,
}

impl Notation {
    /// The notation of every GCG file, whatever table it is scored under.
    pub const GCG: Self = Self::NumberedRows;

    /// The row and column that a square such as `H4` means. The parser knows no table, so it has
    /// taken the letter for the column.
    pub fn read_coordinate(self, written: Coordinate) -> Coordinate {
        match self {
            Self::NumberedRows => written,
            Self::LetteredRows => Coordinate {
                row: written.column,
                column: written.row,
                span: written.span,
            },
        }
    }

    /// The way that a play runs, given the way that it would run if rows were numbered.
    pub fn read_direction(self, written: Direction) -> Direction {
        match self {
            Self::NumberedRows => written,
            Self::LetteredRows => written.other(),
        }
    }

    /// A square's name, such as `D8` or `[8,27]`.
    pub fn square_name(self, square: Square) -> String {
        match self.letter_of(square) {
            Some(letter) => format!("{letter}{}", self.number_of(square)),
            None => format!("[{},{}]", square.row + 1, square.column + 1),
        }
    }

    /// How a play that starts on a square is written: row first across, and column first down. A
    /// play that starts past Z cannot be written so.
    pub fn start(self, square: Square, direction: Direction) -> Option<String> {
        let letter = self.letter_of(square)?;
        let number = self.number_of(square);
        Some(match (self, direction) {
            (Self::NumberedRows, Direction::Across) | (Self::LetteredRows, Direction::Down) => {
                format!("{number}{letter}")
            }
            (Self::NumberedRows, Direction::Down) | (Self::LetteredRows, Direction::Across) => {
                format!("{letter}{number}")
            }
        })
    }

    /// The span from `first` to `last`, written as `B2-B5` if both squares have a letter.
    pub fn span(self, first: Square, last: Square) -> String {
        if self.letter_of(first).is_some() && self.letter_of(last).is_some() {
            format!("{}-{}", self.square_name(first), self.square_name(last))
        } else {
            first.numbered_span_to(last)
        }
    }

    /// What stands beside a row of a drawn board.
    pub fn row_name(self, row: u8) -> String {
        match self {
            Self::NumberedRows => (row + 1).to_string(),
            Self::LetteredRows => letter_or_number(row),
        }
    }

    /// What stands above a column of a drawn board.
    pub fn column_name(self, column: u8) -> String {
        match self {
            Self::NumberedRows => letter_or_number(column),
            Self::LetteredRows => (column + 1).to_string(),
        }
    }

    fn letter_of(self, square: Square) -> Option<char> {
        match self {
            Self::NumberedRows => letter(square.column),
            Self::LetteredRows => letter(square.row),
        }
    }

    fn number_of(self, square: Square) -> u8 {
        match self {
            Self::NumberedRows => square.row + 1,
            Self::LetteredRows => square.column + 1,
        }
    }
}

/// The letter of a row or column that is counted from 0, unless it lies past Z.
fn letter(index: u8) -> Option<char> {
    (b'A'..=b'Z').nth(index.into()).map(char::from)
}

fn letter_or_number(index: u8) -> String {
    match letter(index) {
        Some(letter) => letter.to_string(),
        None => (index + 1).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::Notation::{LetteredRows, NumberedRows};
    use super::*;

    const START: Square = Square { row: 7, column: 3 };
    const FAR_RIGHT: Square = Square { row: 7, column: 26 };
    const FAR_DOWN: Square = Square { row: 26, column: 3 };

    #[test]
    fn a_square_is_named_letter_first() {
        assert_eq!(NumberedRows.square_name(START), "D8");
        assert_eq!(LetteredRows.square_name(START), "H4");
    }

    #[test]
    fn a_play_across_is_written_row_first() {
        assert_eq!(NumberedRows.start(START, Direction::Across).unwrap(), "8D");
        assert_eq!(LetteredRows.start(START, Direction::Across).unwrap(), "H4");
    }

    #[test]
    fn a_play_down_is_written_column_first() {
        assert_eq!(NumberedRows.start(START, Direction::Down).unwrap(), "D8");
        assert_eq!(LetteredRows.start(START, Direction::Down).unwrap(), "4H");
    }

    #[test]
    fn columns_past_z_are_written_by_their_numbers() {
        assert_eq!(NumberedRows.square_name(FAR_RIGHT), "[8,27]");
        assert_eq!(NumberedRows.span(START, FAR_RIGHT), "[8,4; 8,27]");
        assert_eq!(NumberedRows.start(FAR_RIGHT, Direction::Down), None);
    }

    #[test]
    fn rows_past_z_are_written_by_their_numbers() {
        assert_eq!(LetteredRows.square_name(FAR_DOWN), "[27,4]");
        assert_eq!(LetteredRows.span(START, FAR_DOWN), "[8,4; 27,4]");
        assert_eq!(LetteredRows.start(FAR_DOWN, Direction::Across), None);
        assert_eq!(LetteredRows.row_name(26), "27");
    }

    #[test]
    fn the_numbered_side_has_no_such_limit() {
        assert_eq!(NumberedRows.span(START, FAR_DOWN), "D8-D27");
        assert_eq!(LetteredRows.span(START, FAR_RIGHT), "H4-H27");
    }
}
