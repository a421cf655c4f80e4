//! One bowler's game, as it was written.

use super::{Number, Text};
use crate::source::Span;

/// One bowler's game.
#[derive(Debug)]
pub struct Entry {
    pub name: Option<Text>,
    pub balls: Balls,
    pub total: Option<Number>,
    /// Written running totals, each with its frame from 0.
    pub running: Box<[(usize, Number)]>,
}

#[derive(Debug)]
pub enum Balls {
    None,
    Absent,
    /// As typed. The table decides what is a ball and what is a frame.
    Typed(Span),
    /// A sheet's cells that hold something, in order.
    Cells(Box<[Cell]>),
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub span: Span,
    /// From 0.
    pub frame: usize,
    /// In a sheet with a column a ball, which ball of the frame this is, from 0.
    pub ball: Option<usize>,
}
