//! The squares of a board: where one is, and which are next to it.
//!
//! Squares count from 0 here and from 1 in text. What a square is called depends on the game's
//! table, so it cannot be displayed by itself: a `Notation` gives it its name.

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

    /// The square at a row and column that count from 1, if it is on the grid.
    pub fn square(self, coordinate: Coordinate) -> Option<Square> {
        let square = Square {
            row: (coordinate.row - 1).try_into().ok()?,
            column: (coordinate.column - 1).try_into().ok()?,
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
        assert_eq!(size.centre(), Square { row: 1, column: 2 });
    }
}
