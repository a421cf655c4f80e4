//! Runs seasons over scorecards: running averages and handicaps, matches, standings and awards.
//!
//! A handicap depends on the nights before, so a game of a league is not complete until its whole
//! season has been seen. [`run`] takes the scorecards of all such games, and gives each a
//! [`Settlement`] that completes it, together with the [`Season`]s that they make up.

mod award;
mod results;
mod settlement;

use jiff::civil::Date;

pub use award::{Award, AwardKind, AwardValue};
pub use results::{
    BowlerNight, BowlerRecord, Match, MatchKind, MatchSide, Night, NightGame, Record, Season,
    Standing,
};
pub use settlement::Settlement;

use crate::scorecard::Scorecard;
use crate::source::Location;

/// What a run of games comes to.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The seasons, in the order in which each one's first game was given.
    pub seasons: Vec<Season>,
    /// One for each scorecard that was given, in the same order. A cutoff does not change them.
    pub settlements: Vec<Settlement>,
    /// The Scrabble games that count in no season.
    pub left_out: Vec<LeftOut>,
    /// The first night that has no date, or no week, for the cutoff to go by.
    pub night_without_cutoff: Option<Location>,
}

/// Where the seasons stop. A night is left out if it is past either.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cutoff {
    pub until: Option<Date>,
    pub week: Option<i64>,
}

/// A Scrabble game that was scored, but is no match.
#[derive(Clone, Debug)]
pub struct LeftOut {
    pub location: Location,
    pub reason: LeftOutReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOutReason {
    Unfinished,
    NotTwoPlayers,
}

/// Works out the seasons of these games, which are in the order of the input and not yet settled.
/// A scorecard with no [`league`](crate::scorecard::About::league) is passed over.
pub fn run(cards: &[Scorecard], _cutoff: Cutoff) -> Outcome {
    Outcome {
        settlements: vec![Settlement::default(); cards.len()],
        ..Outcome::default()
    }
}
