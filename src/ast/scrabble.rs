//! Scrabble turns and the rows of grids, as they were written.
//!
//! `Ann: 8D ST(A)IR rack EINRST? +12 = 12` is one [`Turn`], whose [`Action`] is a play. Nothing here
//! has been checked against a board or a letters table: a square may be off the board, and a
//! letter may be no tile.

use super::{Number, Text};
use crate::source::Span;

/// One row of a `board` or `multipliers` grid.
#[derive(Debug)]
pub struct Row {
    /// The text of each square, or `None` for an empty one. Of a row that is too wide, only one
    /// square past the limit on grids is kept.
    pub squares: Vec<Option<Span>>,
    /// Whether spaces separate the squares, as in `. C A T .`.
    pub spaced: bool,
}

/// One line of a Scrabble game: what a player did, and the figures written beside it.
#[derive(Debug)]
pub struct Turn {
    /// Whose turn it is. In an `order` block the name may be left out.
    pub name: Option<Text>,
    pub action: Action,
    pub action_span: Span,
    /// The tiles that the player held before the action.
    pub rack: Option<WrittenTiles>,
    pub score: Option<Number>,
    /// Whether `stands` follows the score, which then counts even if it is wrong.
    pub stands: bool,
    /// The player's running total after the turn.
    pub total: Option<Number>,
}

/// What a player did in a turn.
#[derive(Debug)]
pub enum Action {
    /// `8D STAIR`: a play, given by its first square and its word.
    Placed {
        start: Coordinate,
        /// The way that the play runs if rows are numbered: across for `8D`, and down for `D8`.
        direction: Direction,
        word: WrittenTiles,
    },
    /// `B2-B5`: a play, given by where its words lie on the final board.
    Spans {
        spans: Vec<BoardSpan>,
        /// The 3 of `order(3) = {...}`, if the spans stand in that wrapper.
        number: Option<Number>,
    },
    /// `? MAISON` or `?`: a play whose place was not written down.
    Unplaced(Option<WrittenTiles>),
    Pass,
    Exchange(Exchange),
    /// The player's last play was challenged off the board.
    Withdrawn,
    /// Points were given or taken. How many stands in the turn's `score`.
    Points(Reason),
    /// `out` or `out QI`: the player used their last tile, and gains what the others have left.
    Out(Option<WrittenTiles>),
    /// `left QI`: the player still held these tiles at the end.
    Left(WrittenTiles),
}

impl Action {
    /// Whether it puts tiles on the board.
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

/// The tiles of a word or a rack, such as `ST(A)IR` or `A[CH]E?`, in the parts that the notation
/// tells apart. Only a letters table can cut a run of letters into single tiles.
#[derive(Debug)]
pub struct WrittenTiles {
    pub span: Span,
    /// This is empty if all of the span is one run of letters, so that most words allocate nothing.
    parts: Vec<TilesPart>,
}

impl WrittenTiles {
    /// Tiles that are written as one run of letters.
    pub fn letters(span: Span) -> Self {
        Self::new(span, Vec::new())
    }

    /// Tiles that are written in several parts.
    pub fn new(span: Span, parts: Vec<TilesPart>) -> Self {
        Self { span, parts }
    }

    /// Whether the tiles are known to be one run of letters, with no brackets or parentheses.
    pub fn is_one_run(&self) -> bool {
        self.parts.is_empty()
    }

    /// The parts, from left to right.
    pub fn parts(&self) -> impl Iterator<Item = TilesPart> {
        let whole = self.is_one_run().then_some(TilesPart {
            kind: PartKind::Letters,
            span: self.span,
            played_through: false,
        });
        self.parts.iter().copied().chain(whole)
    }
}

/// One part of [`WrittenTiles`]. `ST(A)IR` has three: `ST`, `A` and `IR`.
#[derive(Clone, Copy, Debug)]
pub struct TilesPart {
    pub kind: PartKind,
    pub span: Span,
    /// Whether the part stands in parentheses, which say that it lay on the board already.
    pub played_through: bool,
}

/// How a [`TilesPart`] is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// `ST` or `S.A`: one or more tiles. In a play, a dot is whichever tile lies on the square.
    Letters,
    /// `[CH]`: exactly one tile, whose name is the text at `name`.
    Bracketed { name: Span },
}

/// What a record says about the tiles that a player put back in the bag.
#[derive(Debug)]
pub enum Exchange {
    /// `exchange`
    Unknown,
    /// `exchange 3`
    Count(Number),
    /// `exchange UUV`
    Tiles(WrittenTiles),
}

/// Why points were given or taken outside a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Challenge,
    Time,
    Adjust,
}

impl Reason {
    /// The word for it in a `.game` file.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::Time => "time",
            Self::Adjust => "adjust",
        }
    }
}

/// The way that a word runs on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    /// The direction at right angles to this one.
    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A square as it was written. Rows and columns count from 1, and it may be off the board.
///
/// The letter of a square such as `D8` is kept as its column. Under a table whose rows are lettered
/// it is really the row, which is for the interpreter to say.
#[derive(Clone, Copy, Debug)]
pub struct Coordinate {
    pub row: i64,
    pub column: i64,
    pub span: Span,
}

/// Where a word lies on the board, given by its first and last square.
#[derive(Clone, Copy, Debug)]
pub struct BoardSpan {
    pub first: Coordinate,
    pub last: Coordinate,
    pub notation: SpanNotation,
    pub span: Span,
}

/// How the squares of a [`BoardSpan`] are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpanNotation {
    /// `B2-B5`
    Lettered,
    /// `[2,2; 5,2]`
    Numbered,
}
