//! Scores one bowler's line, from its balls or, where it has none, from its written total.

use std::sync::Arc;

use super::grouping::{self, Grouping};
use super::rolls::{self, Roll, UnknownMark};
use super::{ball_faults, ceiling, cells, faults, frames, known_frames, totals};
use crate::ast::{Balls, BowlerGame, Number, WrittenBalls};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Checks;
use crate::rules::Bowling;
use crate::scorecard::bowling::BowlerLine;
use crate::source::Source;
use crate::text::is_digits;

/// A number of up to this many digits may be a game's total.
const TOTAL_DIGITS: usize = 3;

/// Scores one line after another, and keeps what the next line can use again.
pub struct LineScorer<'a> {
    source: &'a Arc<Source>,
    checks: Checks,
    /// Whether the caller needs each line's balls, or only its figures.
    keeps_balls: bool,
    /// The rolls of the line that is being scored.
    rolls: Vec<Roll>,
    perfect_game: Option<PerfectGame>,
}

/// The highest score under a table, which takes a search to find.
struct PerfectGame {
    table: Arc<Bowling>,
    /// This is `None` if the search was too long.
    score: Option<i64>,
}

impl<'a> LineScorer<'a> {
    pub fn new(source: &'a Arc<Source>, checks: Checks, keeps_balls: bool) -> Self {
        Self {
            source,
            checks,
            keeps_balls,
            rolls: Vec::new(),
            perfect_game: None,
        }
    }

    /// Fills in `line`. A fault that drops the line is the error, and others go to `faults`.
    #[inline]
    pub fn score(
        &mut self,
        entry: &BowlerGame,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        line.name.clone_from(&entry.name);
        if !self.keeps_balls && self.score_from_known_frames(entry, table, line) {
            return Ok(());
        }
        let scored = self.score_as_written(entry, table, line, faults);
        scored.map_err(|fault| faults::with_series_advice(fault, entry, line.span))
    }

    /// Scores a sound game without listing its balls, which are only needed to show them or to
    /// explain a fault. If the line is anything else, it says no and leaves it with no frames.
    #[inline]
    fn score_from_known_frames(
        &self,
        entry: &BowlerGame,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
    ) -> bool {
        let Balls::Typed(balls) = &entry.balls else {
            return false;
        };
        if is_absence(entry) || self.may_be_total(balls) {
            return false;
        }
        if known_frames::bowl(balls, self.source, table, line) {
            frames::add_up(line);
            if totals::first_wrong(entry, line).is_none() {
                line.settled = table.frames;
                line.finished = true;
                line.max = line.total;
                return true;
            }
        }
        line.frames.clear();
        false
    }

    fn score_as_written(
        &mut self,
        entry: &BowlerGame,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let source = self.source;
        self.rolls.clear();
        let grouping = match (&entry.balls, entry.total) {
            (Balls::None | Balls::Absent, Some(total)) => {
                line.absent = matches!(entry.balls, Balls::Absent);
                return self.score_from_total(total, table, line, faults);
            }
            (Balls::None | Balls::Absent, None) => Grouping::List,
            (Balls::Typed(balls), _) => self.read_typed(entry, balls, table)?,
            (Balls::Cells(cells), _) => {
                cells::read(source, entry, cells, table, &mut self.rolls)?;
                Grouping::Frames
            }
        };

        let lane = frames::bowl(&self.rolls, grouping, table, line)
            .map_err(|stop| ball_faults::describe(source, entry, &self.rolls, line, stop))?;
        line.finished = lane.is_over();
        line.max = if line.finished {
            line.total
        } else {
            ceiling::highest(&lane).ok_or_else(|| faults::too_intricate(source.at(line.span)))?
        };

        if self.checks.written
            && let Some(fault) = totals::check_written(source, entry, line)
        {
            faults.push(fault);
        }
        if !line.finished {
            faults.push(faults::unfinished(source, entry, &lane, line));
        } else if is_absence(entry) {
            // Nobody bowled these balls, so only their total is kept.
            line.absent = true;
            line.balls.clear();
            line.frames.clear();
            line.settled = 0;
        }
        Ok(())
    }

    /// Makes rolls of balls that are written together, and finds their frames.
    fn read_typed(
        &mut self,
        entry: &BowlerGame,
        balls: &WrittenBalls,
        table: &Bowling,
    ) -> Result<Grouping, Diagnostic> {
        let source = self.source;
        let shape = rolls::read(balls, source, table, &mut self.rolls)
            .map_err(|UnknownMark(span)| faults::unknown_mark(source.at(span), table, entry))?;
        if self.may_be_total(balls) && entry.total.is_none() && entry.running.is_empty() {
            return Err(faults::lone_number(source.at(balls.span), table, entry));
        }
        grouping::group(source, shape, table, &mut self.rolls)
    }

    /// Whether the balls are only a number, which may be a total that lacks its `=`.
    fn may_be_total(&self, balls: &WrittenBalls) -> bool {
        balls.span.len() <= TOTAL_DIGITS && is_digits(self.source.slice(balls.span))
    }

    /// Scores a line such as `Ann: = 187`, whose total can only be checked for being possible.
    fn score_from_total(
        &mut self,
        total: Number,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let source = self.source;
        if total.value < 0 {
            let message = "a game's total cannot be below 0";
            let fault = Diagnostic::new(Code::BadLine, source.at(total.span), message);
            return Err(fault.help("remove the sign"));
        }
        let Some(highest) = self.highest_score(table) else {
            return Err(faults::too_intricate(source.at(total.span)));
        };
        line.total = total.value;
        line.max = total.value;
        line.finished = true;
        line.impossible = total.value > highest;
        if self.checks.written {
            faults.extend(totals::check_possible(source, total, highest, line));
        }
        Ok(())
    }

    fn highest_score(&mut self, table: &Arc<Bowling>) -> Option<i64> {
        if let Some(known) = &self.perfect_game
            && Arc::ptr_eq(&known.table, table)
        {
            return known.score;
        }
        let score = ceiling::highest_score(table);
        self.perfect_game = Some(PerfectGame {
            table: Arc::clone(table),
            score,
        });
        score
    }
}

/// Whether a sheet marks the game as an absence, though its score is written as balls.
fn is_absence(entry: &BowlerGame) -> bool {
    entry.own.as_ref().is_some_and(|own| own.absent)
}
