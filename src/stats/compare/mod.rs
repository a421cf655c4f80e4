//! Scores the same games under several rule tables, to show what a change of rules would do.
//!
//! Each choice of tables is a column. A comparison takes three steps:
//!
//! 1. [`Plan::new`] turns the lists of tables into columns.
//! 2. [`judge`] scores a batch of games in every column, and gives a [`Verdict`] on each game.
//!    Batches can be judged on any thread.
//! 3. [`Comparison::add`] takes the verdicts in the order of the input, and sums them up.

mod game;
mod plan;
mod summary;
#[cfg(test)]
mod tests;
mod verdict;

pub use super::sides::Side;
pub use game::{ComparedGame, ComparedPlay, FileLine};
pub use plan::{Plan, PlanError, TableLists};
pub use summary::{Comparison, Summary};
pub use verdict::{LeftOut, Verdict, judge};
