//! Fills a card with a line for each game that its entries stand for.

use std::sync::Arc;

use super::handicap::Handicapper;
use super::line::LineScorer;
use super::line_up::{LineUp, SkippedGames, single_game};
use super::totals;
use crate::ast::{BowlerGame, Entry, Node, OwnDetails, Text, WrittenSeries};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Checks;
use crate::limits;
use crate::scorecard::bowling::{Ball, BowlerLine, BowlingCard, Frame};
use crate::source::{Source, Span};

/// Vectors that a line has finished with, which save the next line from allocating its own.
#[derive(Default)]
pub struct Buffers {
    balls: Vec<Ball>,
    frames: Vec<Frame>,
}

impl Buffers {
    /// Takes over the vectors of the last line of a card that is about to be filled again.
    pub fn reclaim(card: &mut BowlingCard) -> Self {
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

/// Adds lines to one card. A line with an error is added as `None`, and its fault to `faults`.
pub struct CardFiller<'a, 's> {
    pub source: &'s Arc<Source>,
    pub line_up: &'a LineUp<'a>,
    pub line_scorer: &'a mut LineScorer<'s>,
    pub handicapper: Handicapper<'a>,
    pub card: &'a mut BowlingCard,
    pub faults: &'a mut Vec<Diagnostic>,
    pub buffers: Buffers,
    /// Whether each line hands its balls on as the next one's buffer, since nobody will read them.
    pub drops_balls: bool,
    pub skipped: SkippedGames,
    /// The sum of the lines so far, with their handicaps.
    pub sum: i64,
}

impl CardFiller<'_, '_> {
    /// Adds the lines that an entry stands for.
    #[inline(always)]
    pub fn add_entry(&mut self, node: &Node<Entry>, checks: Checks) {
        let Some(entry) = node.value() else {
            return self.card.lines.push(None);
        };
        for repeat in 0..self.line_up.repeats(entry) {
            match entry {
                Entry::Balls(game) => self.add_game(game, node.span),
                Entry::Games(series) => self.add_series(series),
                Entry::Vacancy { team } => self.add_vacancy(team.as_deref(), node.span),
                Entry::Series { games, total } if checks.written => {
                    let fault = totals::check_series(self.source, self.card, *games, *total);
                    self.faults.extend(fault);
                }
                Entry::Series { .. } | Entry::Turn(_) | Entry::Result(_) => {}
            }
            if repeat > 0
                && let Some(Some(line)) = self.card.lines.last_mut()
            {
                line.is_repeat = true;
            }
        }
    }

    /// The fault of the entry at `span`, if it has taken the card past a limit.
    #[inline]
    pub fn past_limit(&self, span: Span) -> Option<Diagnostic> {
        if self.sum > limits::NUMBER {
            let what = "the sum of this game's lines";
            return Some(Diagnostic::number_too_large(self.source.at(span), what));
        }
        // The reader has limited the entries, but each may stand for many lines.
        if self.card.lines.len() > limits::GAME_LINES.max(self.line_up.entries().len()) {
            let message =
                "this game has more than 100,000 lines, with one for each game of a series";
            let fault = Diagnostic::new(Code::TooLarge, self.source.at(span), message);
            return Some(fault.help("start each night with a `bowling` line of its own"));
        }
        None
    }

    /// Adds one game of one bowler, which is written at `span`.
    #[inline(always)]
    fn add_game(&mut self, game: &BowlerGame, span: Span) {
        let mut line = self.buffers.new_line(span);
        line.games_skipped = self.skipped.take(game, self.source);
        let scored = if game.is_unscored_absence() {
            self.line_up.stand_in_for_absence(game, &mut line)
        } else {
            let table = &self.card.table;
            self.line_scorer.score(game, table, &mut line, self.faults)
        };
        let own = game.own.as_deref();
        match scored.and_then(|()| self.handicapper.apply(own, &mut line, self.faults)) {
            Ok(()) => self.add_line(line),
            Err(fault) => self.add_gap(fault),
        }
    }

    /// Adds each game of a series. Its lines have the spans of their own totals.
    fn add_series(&mut self, series: &WrittenSeries) {
        let earlier_faults = self.faults.len();
        for &game in &series.games {
            match single_game(series, game) {
                Some(single) => self.add_game(&single, game.span()),
                None => self.skipped.add(series, self.source),
            }
        }
        // A sum that is too high for a game has been reported as such.
        if !self.faults[earlier_faults..]
            .iter()
            .any(Diagnostic::is_error)
        {
            self.faults.extend(totals::sum_as_game(self.source, series));
        }
    }

    /// Adds one game of a vacancy, which is no bowler and so has nobody's profile.
    fn add_vacancy(&mut self, team: Option<&Text>, span: Span) {
        let mut line = self.buffers.new_line(span);
        if let Err(fault) = self.line_up.stand_in_for_vacancy(team, &mut line) {
            return self.add_gap(fault);
        }
        if let Some(details) = team.map(OwnDetails::of_team) {
            self.handicapper.add_own_details(&details, &mut line);
        }
        self.add_line(line);
    }

    #[inline(always)]
    fn add_line(&mut self, mut line: BowlerLine) {
        self.sum = self.sum.saturating_add(line.total + line.handicap);
        if self.drops_balls {
            self.buffers.balls = std::mem::take(&mut line.balls);
        }
        self.card.lines.push(Some(line));
    }

    fn add_gap(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
        self.card.lines.push(None);
    }
}
