//! Sums up the verdicts of a comparison: the average in each column, the games whose winner
//! changes, and the plays that move most. A game whose winner stays the same is not kept.

use super::game::{ComparedGame, ComparedPlay, keep_most_changed};
use super::plan::Plan;
use super::verdict::{LeftOut, Verdict};
use crate::ast::GameKind;
use crate::stats::Mean;

/// What the games of a comparison have come to so far.
#[derive(Debug)]
pub struct Comparison {
    /// There is a summary for each kind of game that has tables to compare.
    pub summaries: Vec<Summary>,
    pub left_out: Vec<LeftOut>,
    pub skipped: Option<Skipped>,
}

/// The games for which no table was asked. A plan covers at least one of the two kinds of game, so
/// these are all of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub kind: GameKind,
    pub games: usize,
}

/// What the compared games of one kind come to.
#[derive(Debug)]
pub struct Summary {
    pub kind: GameKind,
    /// The heading of each column.
    pub tables: Vec<String>,
    /// How many games were compared.
    pub games: usize,
    /// The players' average total in each column. Teams are not counted.
    pub averages: Vec<Mean>,
    /// The games whose winner is not the same in every column.
    pub changed_games: Vec<ComparedGame>,
    /// The Scrabble plays whose scores differ most, with the largest difference first.
    pub plays: Vec<ComparedPlay>,
}

impl Comparison {
    /// Starts with no games.
    pub fn new(plan: &Plan) -> Self {
        let mut summaries = Vec::new();
        for group in &plan.groups {
            summaries.push(Summary::new(group.game, group.names.clone()));
        }
        Self {
            summaries,
            left_out: Vec::new(),
            skipped: None,
        }
    }

    /// Counts the next game of the input.
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Compared(game) => {
                let mut summaries = self.summaries.iter_mut();
                if let Some(summary) = summaries.find(|summary| summary.kind == game.kind) {
                    summary.add(game);
                }
            }
            Verdict::LeftOut(game) => self.left_out.push(game),
            Verdict::Skipped(kind) => {
                let skipped = self.skipped.get_or_insert(Skipped { kind, games: 0 });
                skipped.games += 1;
            }
        }
    }

    /// The summary of one kind of game, or `None` if no table was asked for it.
    pub fn summary(&self, kind: GameKind) -> Option<&Summary> {
        self.summaries.iter().find(|summary| summary.kind == kind)
    }
}

impl Summary {
    fn new(kind: GameKind, tables: Vec<String>) -> Self {
        Self {
            kind,
            averages: vec![Mean::default(); tables.len()],
            tables,
            games: 0,
            changed_games: Vec::new(),
            plays: Vec::new(),
        }
    }

    fn add(&mut self, mut game: ComparedGame) {
        self.games += 1;
        for player in game.sides.iter().filter(|side| !side.is_team) {
            for (average, &total) in self.averages.iter_mut().zip(&player.totals) {
                average.add(total);
            }
        }
        self.plays.append(&mut game.plays);
        keep_most_changed(&mut self.plays);
        if game.winner_changes() {
            self.changed_games.push(game);
        }
    }
}
