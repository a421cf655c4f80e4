//! What the reader of a sheet is told from outside, since a sheet has no settings of its own.

use std::sync::Arc;

use super::choice::ColumnChoice;

/// How the sheets of a run are to be read.
#[derive(Clone, Default)]
pub struct SheetMode {
    /// What the user has said of the columns.
    pub columns: Vec<ColumnChoice>,
    pub purpose: Purpose,
    /// The user has named a Scrabble table, so a sheet that may hold Scrabble results does.
    pub expects_scrabble: bool,
    /// The highest score of a bowling game. A sheet of results with a higher one is Scrabble.
    pub highest_bowling_score: Option<i64>,
    /// Whether written scores are checked, so that one above the highest is an error in bowling.
    pub checks_scores: bool,
    pub teams: Option<Arc<dyn TeamLookup>>,
}

/// What a sheet's games are read for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// Each night stands by itself.
    #[default]
    Nights,
    /// The nights make a season, though they are in no league.
    Standings,
    /// The nights are those of a league, which works out handicaps.
    League,
}

impl Purpose {
    /// Whether weeks, opponents, averages and absences with no score are read.
    pub fn is_season(self) -> bool {
        self != Self::Nights
    }
}

/// Lets the reader ask about the `player` lines of included files.
pub trait TeamLookup: Send + Sync {
    /// The team that this bowler belongs to, if any.
    fn team_of(&self, bowler: &str) -> Option<&str>;
}
