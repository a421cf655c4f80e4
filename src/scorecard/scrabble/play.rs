//! A play on the board: the tiles that it lays, and the words that those form, square by square.

use smallvec::SmallVec;

use super::tile::Tile;
use crate::ast::Direction;
use crate::grid::{Notation, Square};
use crate::rules::Letters;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};

/// The tiles laid in one turn, and their score.
#[derive(Clone, Debug)]
pub struct Play {
    /// The new tiles, each with its square.
    pub laid: SmallVec<[(Square, Tile); 7]>,
    /// The words that count: the main word first, and then those that cross it.
    pub words: Vec<Word>,
    /// The bonus, if a whole rack was laid.
    pub bingo: Option<i64>,
    /// What the play is worth, whatever score was written for it.
    pub score: i64,
}

/// A word that a play forms.
#[derive(Clone, Debug)]
pub struct Word {
    pub direction: Direction,
    /// The word's squares in reading order. There is at least one.
    pub cells: SmallVec<[Cell; 10]>,
    pub score: i64,
}

/// One square of a word, with the tile on it.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub square: Square,
    pub tile: Tile,
    /// Whether the tile was laid in this turn, and not in an earlier one.
    pub fresh: bool,
}

impl Cell {
    /// The square's multiplier, unless an earlier turn has spent it.
    pub fn multiplier(self, layout: &MultiplierGrid) -> Option<Multiplier> {
        layout[self.square].filter(|multiplier| self.fresh || multiplier.lasts)
    }
}

impl Word {
    /// The word as it is typed, with its blanks in lower case.
    pub fn text(&self, letters: &Letters) -> String {
        self.cells
            .iter()
            .map(|cell| cell.tile.text(letters))
            .collect()
    }

    /// The square of the word's first letter.
    pub fn first(&self) -> Square {
        self.cells[0].square
    }

    /// The square of the word's last letter.
    pub fn last(&self) -> Square {
        self.cells[self.cells.len() - 1].square
    }

    /// Whether one of the word's letters is on the square.
    pub fn covers(&self, square: Square) -> bool {
        let rows = self.first().row..=self.last().row;
        let columns = self.first().column..=self.last().column;
        rows.contains(&square.row) && columns.contains(&square.column)
    }

    /// Where the word starts and which way it runs, such as `8D`. On a board so large that the
    /// first square has no letter, the position names that square and the last.
    pub fn position(&self, notation: Notation) -> String {
        notation
            .start(self.first(), self.direction)
            .unwrap_or_else(|| notation.span(self.first(), self.last()))
    }
}
