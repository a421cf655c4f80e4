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

mod ball_faults;
mod ceiling;
mod cells;
mod faults;
mod frames;
mod grouping;
mod handicap;
mod lane;
mod line;
mod rack;
mod rolls;
#[cfg(test)]
mod testing;
mod totals;
#[cfg(test)]
mod walk;
mod words;

use std::sync::Arc;

use handicap::Handicapper;
use line::LineScorer;
pub use words::{has_unknown_mark, leads_with_non_ball_word, opens_with_word};

use super::{Checks, Profiles};
use crate::ast::{Entry, Node};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::scorecard::bowling::{Ball, BowlerLine, BowlingCard, Frame};
use crate::source::{Source, Span};

/// Scores the lines of one game after another, with the same buffers.
pub struct Scorer<'a> {
    source: &'a Arc<Source>,
    checks: Checks,
    /// Whether the caller needs each line's balls, or only its figures.
    keeps_balls: bool,
    line_scorer: LineScorer<'a>,
}

/// Vectors that a line has finished with, which save the next line from allocating its own.
#[derive(Default)]
struct Buffers {
    balls: Vec<Ball>,
    frames: Vec<Frame>,
}

impl Buffers {
    /// Takes over the vectors of the last line of a card that is about to be filled again.
    fn reclaim(card: &mut BowlingCard) -> Self {
        let Some(Some(last)) = card.lines.last_mut() else {
            return Self::default();
        };
        Self {
            balls: std::mem::take(&mut last.balls),
            frames: std::mem::take(&mut last.frames),
        }
    }

    /// A line that is yet to be scored, which takes the vectors.
    fn new_line(&mut self, span: Span) -> BowlerLine {
        self.balls.clear();
        self.frames.clear();
        BowlerLine {
            span,
            balls: std::mem::take(&mut self.balls),
            frames: std::mem::take(&mut self.frames),
            ..BowlerLine::default()
        }
    }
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
        lines: &[Node<Entry>],
        profiles: &Profiles,
        card: &mut BowlingCard,
        faults: &mut Vec<Diagnostic>,
    ) -> bool {
        let mut buffers = Buffers::reclaim(card);
        card.lines.clear();
        card.lines.reserve_exact(lines.len());
        let mut handicapper = Handicapper::new(self.source, card.handicap, profiles);
        let mut sum = 0;
        for line in lines {
            match &line.content {
                Ok(Entry::Balls(entry)) => {
                    let mut scored = buffers.new_line(line.span);
                    let outcome = self
                        .line_scorer
                        .score(entry, &card.table, &mut scored, faults)
                        .and_then(|()| {
                            handicapper.apply(entry.own.as_deref(), &mut scored, faults)
                        });
                    if let Err(fault) = outcome {
                        faults.push(fault);
                        card.lines.push(None);
                        continue;
                    }
                    sum += scored.total + scored.handicap;
                    if !self.keeps_balls && lines.len() > 1 {
                        buffers.balls = std::mem::take(&mut scored.balls);
                    }
                    card.lines.push(Some(scored));
                }
                Err(_) => card.lines.push(None),
                Ok(Entry::Series { games, total }) if self.checks.written => {
                    faults.extend(totals::check_series(self.source, card, *games, *total));
                }
                _ => {}
            }
            if sum > limits::NUMBER {
                let location = self.source.at(line.span);
                let what = "the sum of this game's lines";
                faults.push(Diagnostic::number_too_large(location, what));
                return false;
            }
        }
        true
    }
}
