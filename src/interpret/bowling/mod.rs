//! Scores the bowlers' lines of a bowling game, under the game's rule table.
//!
//! The balls of a line take these steps:
//!
//! 1. [`rolls`] looks each written symbol up in the table, and [`cells`] does so for a sheet.
//! 2. [`grouping`] decides which frame each roll is written in.
//! 3. [`frames`] bowls the rolls on a [`lane`], which knows the pins and the bonuses.
//! 4. [`totals`] checks the written figures, and [`handicap`] adds the bowler's handicap.
//!
//! [`LineScorer`] takes one line through the steps. A fault in its balls drops that line alone.
//! Where only the figures are wanted, [`known_frames`] remembers the first three for each frame.
//! [`line_up`] says which lines an entry stands for, and [`card`] gathers them.

mod ball_faults;
mod card;
mod ceiling;
mod cells;
mod faults;
mod frames;
mod grouping;
mod handicap;
mod keys;
mod known_frames;
mod lane;
mod line;
mod line_up;
mod rack;
mod rolls;
mod spelling;
#[cfg(test)]
mod testing;
mod totals;
#[cfg(test)]
mod walk;
mod words;

use std::sync::Arc;

use card::{Buffers, CardFiller};
pub use ceiling::highest_score;
use handicap::Handicapper;
pub use keys::{Flag, Key, NextBall, flags, keys};
use line::LineScorer;
pub use line_up::LineUp;
use line_up::SkippedGames;
pub use spelling::{Spelling, spell};
pub use words::{has_unknown_mark, leads_with_non_ball_word, opens_with_word};

use super::{Checks, Profiles};
use crate::diagnostic::Diagnostic;
use crate::scorecard::bowling::BowlingCard;
use crate::source::Source;

/// Scores the lines of one game after another, with the same buffers.
pub struct Scorer<'a> {
    source: &'a Arc<Source>,
    checks: Checks,
    /// Whether the caller needs each line's balls, or only its figures.
    keeps_balls: bool,
    line_scorer: LineScorer<'a>,
}

impl<'a> Scorer<'a> {
    pub fn new(source: &'a Arc<Source>, checks: Checks, keeps_balls: bool) -> Self {
        Self {
            source,
            checks,
            keeps_balls,
            line_scorer: LineScorer::new(source, checks, keeps_balls),
        }
    }

    /// Fills the card's lines. Returns false if the game as a whole cannot be scored.
    pub fn score(
        &mut self,
        line_up: &LineUp,
        profiles: &Profiles,
        card: &mut BowlingCard,
        faults: &mut Vec<Diagnostic>,
    ) -> bool {
        let source = self.source;
        let entries = line_up.entries();
        let buffers = Buffers::reclaim(card);
        card.lines.clear();
        card.lines.reserve_exact(entries.len());
        let mut filler = CardFiller {
            source,
            line_up,
            line_scorer: &mut self.line_scorer,
            handicapper: Handicapper::new(source, card.handicap, profiles, line_up.is_in_league()),
            card,
            faults,
            buffers,
            drops_balls: !self.keeps_balls && entries.len() > 1,
            skipped: SkippedGames::default(),
            sum: 0,
        };
        for node in entries {
            filler.add_entry(node, self.checks);
            if let Some(fault) = filler.past_limit(node.span) {
                filler.faults.push(fault);
                return false;
            }
        }
        true
    }
}
