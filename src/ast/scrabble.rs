//! Scrabble turns and the rows of grids, as they were written.

use super::{Number, Text};
use crate::source::Span;

#[derive(Debug)]
pub struct Row {
    /// The text of each square, or `None` for an empty one. Cut just past the limit on grids.
    pub squares: Vec<Option<Span>>,
    pub spaced: bool,
}

#[derive(Debug)]
pub struct Turn {
    pub name: Option<Text>,
    pub action: Action,
    pub action_span: Span,
    pub rack: Option<Span>,
    pub score: Option<Number>,
    pub stands: bool,
    pub total: Option<Number>,
}

#[derive(Debug)]
pub enum Action {
    /// `8D STAIR`
    Placed {
        start: Coordinate,
        direction: Direction,
        word: Span,
    },
    /// `B2-B5`, with the 3 of `order(3) = {...}` if it stands in that wrapper.
    Spans {
        spans: Vec<BoardSpan>,
        number: Option<Number>,
    },
    /// `? MAISON`
    Unplaced(Option<Span>),
    Pass,
    Exchange(Exchange),
    Withdrawn,
    /// Points given or taken. They stand in the turn's `score`.
    Points(Reason),
    Out(Option<Span>),
    Left(Span),
}

impl Action {
    pub fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Placed { .. } | Self::Spans { .. } | Self::Unplaced(_)
        )
    }

    /// Whether it passes the turn on to the next player.
    pub fn is_move(&self) -> bool {
        self.is_play() || matches!(self, Self::Pass | Self::Exchange(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Exchange {
    Unknown,
    Count(Number),
    Tiles(Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Challenge,
    Time,
    Adjust,
}

impl Reason {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::Time => "time",
            Self::Adjust => "adjust",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A square as written: from 1, and perhaps off the board.
#[derive(Clone, Copy, Debug)]
pub struct Coordinate {
    pub row: i64,
    pub column: i64,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardSpan {
    pub first: Coordinate,
    pub last: Coordinate,
    pub span: Span,
}
