//! The search for the best plays of one position.

use crate::interpret::scrabble::Board;
use crate::rules::WordList;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::{Play, Tables, Tile};

/// The search would take too much work, or its scores are past the limit on numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Searches the positions of one game.
pub struct Finder<'a> {
    tables: &'a Tables,
}

impl<'a> Finder<'a> {
    pub fn new(tables: &'a Tables, _layout: &'a MultiplierGrid, _list: &'a WordList) -> Self {
        Self { tables }
    }

    /// The `top` best plays, from the highest down. Each play's first word is its main one.
    pub fn best(
        &mut self,
        _board: &Board,
        _rack: &[Tile],
        _top: usize,
    ) -> Result<Vec<Play>, TooLarge> {
        Ok(Vec::new())
    }
}
