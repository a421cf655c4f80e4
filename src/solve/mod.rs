//! Recovers where each play went, from a finished board and the scores on a paper sheet.
//!
//! A line such as `Ann: ? +40` has a score but no place. Solving looks for an order of plays that
//! builds the game's `board` block and gives every turn its written score, and then rewrites the
//! line as `Ann: D8-H8 +40`. All other text stays as it is.
//!
//! `game` leads the work on one game. A `puzzle` lists the plays to be placed, and the `search`
//! tries the plays that the `finder` offers for each of them, within a `budget`. If several orders
//! fit, `several_orders` names the turns in doubt. If none does, `no_order` says where the search
//! stopped, and `remedies` looks for a small change that would make everything fit.

mod finder;
mod game;
mod hidden_blanks;
mod leniency;
mod no_order;
mod puzzle;
mod remedies;
mod runs;
mod search;
mod several_orders;
#[cfg(test)]
mod tests;

use crate::ast::WrittenGame;
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::engine::{Batch, Findings, Visitor};
use crate::interpret::scrabble::GameInput;
use crate::scorecard::Scorecard;

/// The work that one question about a game may take, roughly in squares looked at.
const MOST_WORK: usize = 60_000_000;

/// A part of a file after its games have been solved.
pub struct Solved {
    /// The text, with a span in place of each `?` play whose place was found.
    pub text: String,
    /// The faults that scoring finds, followed by those that solving finds.
    pub findings: Findings,
}

/// Solves every Scrabble game of a batch. The texts of a file's batches, joined in order, are the
/// solved file.
pub fn solve(batch: Batch) -> Solved {
    let source = batch.source().clone();
    let mut solver = Solver::default();
    let mut findings = batch.score(&mut solver);
    // Scoring advises the user to solve these plays, which is what they are doing.
    findings
        .faults
        .retain(|fault| fault.code != Code::UnplacedPlay);
    findings.faults.append(&mut solver.faults);
    Solved {
        text: apply_edits(source.text(), &solver.edits),
        findings,
    }
}

/// Solves each Scrabble game that the engine meets, and gathers the results.
#[derive(Default)]
struct Solver {
    edits: Vec<Fix>,
    faults: Vec<Diagnostic>,
}

impl Visitor for Solver {
    fn scorecard(&mut self, _: &Scorecard, _: &WrittenGame) {}

    fn scrabble_game(&mut self, game: &GameInput) {
        match game::place_plays(game, &mut self.faults) {
            Ok(edits) => self.edits.extend(edits),
            Err(fault) => self.faults.push(fault),
        }
    }
}

/// The text with the edits made. They must be in the order of the text, and must not overlap.
fn apply_edits(text: &str, edits: &[Fix]) -> String {
    let mut edited = String::with_capacity(text.len());
    let mut copied_up_to = 0;
    for edit in edits {
        edited.push_str(&text[copied_up_to..edit.span.start()]);
        edited.push_str(&edit.text);
        copied_up_to = edit.span.end();
    }
    edited.push_str(&text[copied_up_to..]);
    edited
}
