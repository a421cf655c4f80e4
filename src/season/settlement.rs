//! What a season adds to one of its games: handicaps, the scores of absences, and faults.

use crate::diagnostic::Diagnostic;
use crate::rules::league::HandicapRule;
use crate::scorecard::{Body, Scorecard};

/// All that a game can only learn from the rest of its season.
#[derive(Clone, Debug, Default)]
pub struct Settlement {
    pub lines: Vec<SettledLine>,
    /// The season's faults that belong to this game.
    pub faults: Vec<Diagnostic>,
}

/// The final figures of one line of a bowling game.
#[derive(Clone, Copy, Debug)]
pub struct SettledLine {
    /// The line's place among those of its scorecard.
    pub index: usize,
    pub handicap: i64,
    /// The score that stands in for an absence or a vacancy.
    pub stand_in: Option<i64>,
    /// The average that those figures come from.
    pub average: Average,
    /// The game's rule for the handicap of a bowler who has none of her own.
    pub rule: Option<HandicapRule>,
}

/// A bowler's average for one night.
#[derive(Clone, Copy, Debug)]
pub struct Average {
    pub value: i64,
    pub source: AverageSource,
}

#[derive(Clone, Copy, Debug)]
pub enum AverageSource {
    EarlierNights {
        games: usize,
    },
    Entering,
    /// All the games that she has bowled, tonight's included.
    WithTonight {
        games: usize,
    },
    Default,
}

impl AverageSource {
    pub(super) fn giving(self, value: i64) -> Average {
        Average {
            value,
            source: self,
        }
    }
}

impl Settlement {
    /// Completes the scorecard that this settlement was made for.
    pub fn apply(&self, card: &mut Scorecard) {
        let Body::Bowling(game) = &mut card.body else {
            return;
        };
        for settled in &self.lines {
            let Some(Some(line)) = game.lines.get_mut(settled.index) else {
                continue;
            };
            line.handicap = settled.handicap;
            if let Some(score) = settled.stand_in {
                line.total = score;
                line.max = score;
            }
        }
    }
}
