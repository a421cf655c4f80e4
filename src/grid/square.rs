//! The squares of a board: where one is, which are next to it, and how it is written.
//!
//! Squares count from 0 here and from 1 in text, so row 7, column 3 is written `D8`. A board may be
//! wider than the alphabet, and a square past column Z is written by its numbers, as `[8,27]`.

use std::fmt;

use crate::ast::{Coordinate, Direction};
use crate::text::counted;

/// A square on a grid, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    /// The next square in a direction. It may be off the grid.
    pub fn after(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    /// The previous square in a direction. Before the first row or column it wraps round to a
    /// square that is off every grid.
    pub fn before(self, direction: Direction) -> Self {
        self.moved(direction, -1)
    }

    fn moved(mut self, direction: Direction, steps: i8) -> Self {
        match direction {
            Direction::Across => self.column = self.column.wrapping_add_signed(steps),
            Direction::Down => self.row = self.row.wrapping_add_signed(steps),
        }
        self
    }

    /// How a play that starts here is written: `8D` across, `D8` down. A play that starts past
    /// column Z cannot be written so.
    pub fn start(self, direction: Direction) -> Option<String> {
        let row = self.row + 1;
        let column = column_letter(self.column)?;
        Some(match direction {
            Direction::Across => format!("{row}{column}"),
            Direction::Down => format!("{column}{row}"),
        })
    }

    /// The span from here to `last`, written as `B2-B5` if both columns have a letter.
    pub fn span_to(self, last: Self) -> String {
        if column_letter(self.column).is_some() && column_letter(last.column).is_some() {
            format!("{self}-{last}")
        } else {
            self.numbered_span_to(last)
        }
    }

    /// The span from here to `last`, written as `[2,2; 5,2]`.
    pub fn numbered_span_to(self, last: Self) -> String {
        format!(
            "[{},{}; {},{}]",
            self.row + 1,
            self.column + 1,
            last.row + 1,
            last.column + 1
        )
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match column_letter(self.column) {
            Some(column) => write!(formatter, "{column}{}", self.row + 1),
            None => write!(formatter, "[{},{}]", self.row + 1, self.column + 1),
        }
    }
}

/// A column's letter, or past Z its number.
pub fn column_name(column: u8) -> String {
    match column_letter(column) {
        Some(letter) => letter.to_string(),
        None => (column + 1).to_string(),
    }
}

fn column_letter(column: u8) -> Option<char> {
    (b'A'..=b'Z').nth(column.into()).map(char::from)
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u8,
    pub columns: u8,
}

impl Size {
    /// Whether the square is on the grid.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// The square that a written coordinate names, if it is on the grid.
    pub fn square(self, written: Coordinate) -> Option<Square> {
        let square = Square {
            row: (written.row - 1).try_into().ok()?,
            column: (written.column - 1).try_into().ok()?,
        };
        self.contains(square).then_some(square)
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
    }

    /// The middle square. Of two middle rows or columns, it is in the first.
    pub fn centre(self) -> Square {
        Square {
            row: (self.rows - 1) / 2,
            column: (self.columns - 1) / 2,
        }
    }

    /// How many squares there are.
    pub(super) fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rows = counted(self.rows, "row");
        let columns = counted(self.columns, "column");
        write!(formatter, "{rows} by {columns}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const D8: Square = Square { row: 7, column: 3 };
    const PAST_Z: Square = Square { row: 7, column: 26 };

    #[test]
    fn a_play_across_is_written_row_first() {
        assert_eq!(D8.start(Direction::Across).unwrap(), "8D");
        assert_eq!(D8.start(Direction::Down).unwrap(), "D8");
    }

    #[test]
    fn squares_past_z_are_written_by_their_numbers() {
        assert_eq!(PAST_Z.to_string(), "[8,27]");
        assert_eq!(D8.span_to(PAST_Z), "[8,4; 8,27]");
        assert_eq!(PAST_Z.start(Direction::Down), None);
    }

    #[test]
    fn the_square_before_the_first_is_off_the_grid() {
        let size = Size {
            rows: 15,
            columns: 15,
        };
        let corner = Square { row: 0, column: 0 };
        assert!(!size.contains(corner.before(Direction::Across)));
    }

    #[test]
    fn an_even_grid_has_its_centre_up_and_to_the_left() {
        let size = Size {
            rows: 4,
            columns: 6,
        };
        assert_eq!(size.centre().to_string(), "C2");
    }
}
