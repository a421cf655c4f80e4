//! A rectangle of squares, such as the tiles on a Scrabble board or its multipliers.
//!
//! [`Grid`] holds one value for each [`Square`]. `square` says how squares are counted,
//! `notation` how they are written, and `read` fills a grid from the rows that a user drew.

mod fence;
mod notation;
mod read;
mod respell;
mod square;

use std::ops::{Index, IndexMut};

pub use notation::Notation;
pub use square::{Size, Square};

/// A value for each square of a board. Index it only with squares that are on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    /// The values, row by row.
    squares: Vec<T>,
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value on a square, or `None` if the square is off the grid.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.size.contains(square).then(|| &self[square])
    }

    fn offset(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.size.columns) + usize::from(square.column)
    }
}

impl<T: Clone> Grid<Option<T>> {
    /// A grid with nothing on any square.
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            squares: vec![None; size.area()],
        }
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.squares[self.offset(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        let offset = self.offset(square);
        &mut self.squares[offset]
    }
}
