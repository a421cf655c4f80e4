//! Scores a batch of games in every column, and decides for each game whether it can be compared.
//!
//! A game may be legal under one table and not under another: `9/` cannot be bowled in no-tap. That
//! is an answer to the user's question and not a fault in their file. So the faults within a game
//! are not reported as diagnostics, and the first of them becomes the reason why it is left out.

use std::sync::Arc;

use serde::Serialize;

use super::game::{ComparedGame, FileLine};
use super::plan::{ColumnGroup, Plan};
use crate::ast::GameKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Batch, Findings};
use crate::scorecard::{Body, Scorecard};

/// What became of one game.
#[derive(Debug)]
pub enum Verdict {
    Compared(ComparedGame),
    LeftOut(LeftOut),
    /// No table was asked for this kind of game.
    Skipped(GameKind),
}

impl Verdict {
    /// Whether the game fails in every column. The fault is then the game's, and not a table's.
    pub fn is_error(&self) -> bool {
        matches!(self, Self::LeftOut(LeftOut { table: None, .. }))
    }
}

/// A game that has no result in at least one column. Its fields are those of the JSON output.
#[derive(Debug, Serialize)]
pub struct LeftOut {
    #[serde(flatten)]
    pub at: FileLine,
    /// The first column in which the game fails, or `None` if it fails in all of them.
    pub table: Option<String>,
    /// The message of the fault that it fails with.
    pub reason: String,
}

/// What comparing one batch gives.
pub struct JudgedBatch {
    /// The verdicts are in the order of the games.
    pub verdicts: Vec<Verdict>,
    /// This holds only the errors that belong to no one game, such as a missing table.
    pub findings: Findings,
}

/// One game as it was scored in one column.
struct Attempt {
    card: Scorecard,
    /// The faults within the game's own lines.
    faults: Vec<Diagnostic>,
}

/// Scores each game of the batch in every column of the plan.
pub fn judge(plan: &Plan, batch: Batch) -> JudgedBatch {
    let mut findings = Findings::default();
    let mut columns: Vec<Vec<Attempt>> = Vec::new();
    for (cards, found) in batch.score_under(&plan.options) {
        let is_first_column = columns.is_empty();
        let mut attempts: Vec<Attempt> = cards.into_iter().map(Attempt::new).collect();
        for fault in found.faults {
            if let Some(game) = game_holding(&fault, &attempts) {
                attempts[game].faults.push(fault);
            } else if fault.is_fatal() && (is_first_column || fault.shared) {
                // A fault in the file itself comes up in every column, and is taken from the
                // first. A shared one, such as a broken table, may come up in any one column.
                findings.faults.push(fault);
            }
        }
        findings.games = found.games;
        findings.count = found.count;
        columns.push(attempts);
    }

    let games = columns.iter().map(Vec::len).min().unwrap_or(0);
    let mut verdicts = Vec::new();
    for game in 0..games {
        let attempts: Vec<&Attempt> = columns.iter().map(|column| &column[game]).collect();
        verdicts.extend(judge_game(plan, &attempts));
    }
    JudgedBatch { verdicts, findings }
}

/// The index of the game in whose lines a fault stands, or `None` if it belongs to no one game.
fn game_holding(fault: &Diagnostic, games: &[Attempt]) -> Option<usize> {
    if fault.shared {
        return None;
    }
    let fault_start = fault.location.span.start();
    let games_begun = games.partition_point(|game| game.card.location.span.start() <= fault_start);
    let index = games_begun.checked_sub(1)?;
    let is_same_file = Arc::ptr_eq(games[index].card.source(), &fault.location.source);
    is_same_file.then_some(index)
}

/// The verdict on a game, given its attempt in each of the plan's columns.
///
/// There is none if the game fails for a fault outside its lines, which is reported on its own.
fn judge_game(plan: &Plan, attempts: &[&Attempt]) -> Option<Verdict> {
    let Some(rules) = attempts.iter().find_map(|attempt| attempt.card.rules()) else {
        // No column has scored any part of the game.
        return attempts.first()?.left_out(None);
    };
    match plan.group(rules.game) {
        Some(group) => judge_in_group(group, &attempts[group.columns.clone()]),
        None => Some(Verdict::Skipped(rules.game)),
    }
}

/// The verdict on a game, given its attempt in each of the columns for its kind.
fn judge_in_group(group: &ColumnGroup, attempts: &[&Attempt]) -> Option<Verdict> {
    // A game that is still being bowled can be compared as far as it goes. But if one table calls
    // it finished, a table that still waits for balls has no total to set beside that one.
    let must_finish = attempts
        .iter()
        .any(|attempt| attempt.has_every_result() && attempt.is_finished());

    let mut failing_columns = Vec::new();
    for (column, attempt) in attempts.iter().enumerate() {
        if !attempt.has_every_result() || (must_finish && !attempt.is_finished()) {
            failing_columns.push(column);
        }
    }

    if let Some(&column) = failing_columns.first() {
        let fails_everywhere = failing_columns.len() == attempts.len();
        let table = (!fails_everywhere).then(|| group.names[column].clone());
        return attempts[column].left_out(table);
    }
    let cards: Vec<&Scorecard> = attempts.iter().map(|attempt| &attempt.card).collect();
    let (first, later) = cards.split_first()?;
    Some(Verdict::Compared(ComparedGame::new(
        group.game, first, later,
    )))
}

impl Attempt {
    fn new(card: Scorecard) -> Self {
        Self {
            card,
            faults: Vec::new(),
        }
    }

    /// Whether no error has cost any player their result.
    fn has_every_result(&self) -> bool {
        match &self.card.body {
            Body::Bowling(night) => night.lines.iter().all(Option::is_some),
            Body::Scrabble(_) => true,
            Body::Dropped { .. } => false,
        }
    }

    /// Whether every line of balls reaches the end of its game, which depends on the table.
    fn is_finished(&self) -> bool {
        match &self.card.body {
            Body::Bowling(night) => night.scored().all(|line| line.finished),
            Body::Scrabble(_) | Body::Dropped { .. } => true,
        }
    }

    /// Leaves the game out for the fault that best explains this attempt's failure, if it has one.
    fn left_out(&self, table: Option<String>) -> Option<Verdict> {
        let fatal = self.faults.iter().find(|fault| fault.is_fatal());
        let unfinished = self
            .faults
            .iter()
            .find(|fault| fault.code == Code::UnfinishedGame);
        let fault = fatal.or(unfinished)?;
        Some(Verdict::LeftOut(LeftOut {
            at: FileLine::of_card(&self.card),
            table,
            reason: fault.message.clone(),
        }))
    }
}
