//! One row of a Scrabble score sheet: what a player did, what it scored, and what was written down.

use super::play::Play;
use super::tile::Tiles;
use crate::ast::Reason;
use crate::source::Span;

/// A play, or anything else that has a row on the sheet, such as a pass or a penalty.
#[derive(Clone, Debug)]
pub struct Turn {
    /// An index into the card's players.
    pub player: usize,
    /// The turn's line. A `left` that is not written, but implied by another's `out`, has none.
    pub span: Option<Span>,
    pub action: Action,
    /// The player's tiles before the turn, if the record gives them.
    pub rack: Option<Tiles>,
    /// The points that the turn adds to the player's total.
    pub score: i64,
    /// The player's total after the turn.
    pub total: i64,
    pub written_score: Option<Written>,
    pub written_total: Option<Written>,
    /// Whether the record says that the written score stands, whatever the play is worth.
    pub stands: bool,
}

/// A figure that the record gives for a turn.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub value: i64,
    /// Whether the figure was checked and found to be wrong.
    pub wrong: bool,
}

impl Turn {
    /// The written score, if it is wrong and is not the score that counts.
    pub fn miswritten_score(&self) -> Option<i64> {
        let written = self.written_score?;
        (written.wrong && written.value != self.score).then_some(written.value)
    }

    /// The written total, if it is wrong.
    pub fn miswritten_total(&self) -> Option<i64> {
        let written = self.written_total?;
        written.wrong.then_some(written.value)
    }

    /// Whether the written score or total is wrong, even if that score counts all the same.
    pub fn has_wrong_figure(&self) -> bool {
        let has_wrong_score = self.written_score.is_some_and(|written| written.wrong);
        has_wrong_score || self.miswritten_total().is_some()
    }
}

/// What happens in a turn.
#[derive(Clone, Debug)]
pub enum Action {
    /// Tiles are laid on the board.
    Play(Play),
    /// A play whose squares are not recorded, as on a paper sheet, with its word if that is known.
    Unplaced(Option<String>),
    Pass,
    /// Tiles go back into the bag. The record may give their number, the tiles, or neither.
    Exchange {
        count: Option<i64>,
        tiles: Tiles,
    },
    /// A play is taken back. The number is the index of its turn.
    Withdrawn(usize),
    /// Points are given or taken with no play, as for a challenge or for running out of time.
    Points(Reason),
    /// The player has used their last tile, and these are the tiles that the others still hold.
    Out(Tiles),
    /// The game has ended with these tiles on the player's rack.
    Left(Tiles),
}

impl Action {
    /// The word that names this kind of turn in the outputs.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Play(_) | Self::Unplaced(_) => "play",
            Self::Pass => "pass",
            Self::Exchange { .. } => "exchange",
            Self::Withdrawn(_) => "withdrawn",
            Self::Points(reason) => reason.keyword(),
            Self::Out(_) => "out",
            Self::Left(_) => "left",
        }
    }

    /// Whether tiles are played, on known squares or not.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Unplaced(_))
    }
}
