//! Multiplier tables: the premium squares of a board.
//!
//! A table's `[symbols]` say what each character does, such as `T` for a triple word. Its `grid`, if
//! it has one, draws the board with them. A game may draw a grid of its own with the same symbols.

mod read;
mod table;

pub use table::{Multiplier, MultiplierGrid, Multipliers};
