//! A game as the solver sees it: a list of plays, each of which must be found on the final board.

use crate::ast::Action;
use crate::interpret::scrabble::{FinalBoard, GameInput, PreparedGame, Step};
use crate::scorecard::scrabble::Play;

/// A game with at least one `?` play.
pub struct Puzzle<'a> {
    pub game: &'a GameInput<'a>,
    pub prepared: PreparedGame<'a>,
    /// All the game's plays in order, including those whose place is written.
    pub goals: Vec<Goal>,
}

/// A play on the sheet, which the search must match with a play on the board.
pub struct Goal {
    /// The index of its step in the prepared game.
    pub step_index: usize,
    /// Whether it was challenged off, so that its tiles are not on the final board.
    pub is_withdrawn: bool,
}

impl<'a> Puzzle<'a> {
    pub fn new(game: &'a GameInput<'a>, prepared: PreparedGame<'a>) -> Self {
        let mut goals: Vec<Goal> = Vec::new();
        for (step_index, step) in prepared.steps.iter().enumerate() {
            if step.turn.action.is_play() {
                goals.push(Goal {
                    step_index,
                    is_withdrawn: false,
                });
            } else if matches!(step.turn.action, Action::Withdrawn)
                && let Some(last_play) = goals.last_mut()
            {
                last_play.is_withdrawn = true;
            }
        }
        Self {
            game,
            prepared,
            goals,
        }
    }

    /// The board that the plays have to build.
    pub fn final_board(&self) -> Option<&FinalBoard> {
        self.prepared.grids.final_board.as_ref()
    }

    /// Whether any turn has a written rack.
    pub fn has_racks(&self) -> bool {
        self.prepared.steps.iter().any(|step| step.rack.is_some())
    }

    /// The line of the sheet that a goal stands for.
    pub fn step(&self, goal: &Goal) -> &Step<'a> {
        &self.prepared.steps[goal.step_index]
    }

    /// Whether a goal is written as a `?` play.
    pub fn is_unplaced(&self, goal: &Goal) -> bool {
        matches!(self.step(goal).turn.action, Action::Unplaced(_))
    }

    /// Writes a play as the span of its main word, such as `D8-H8`. Under a table that scores only
    /// the listed words, every word's span is written.
    pub fn write_spans(&self, play: &Play) -> String {
        let word_count = if self.game.tables.rules.scores_listed {
            play.words.len()
        } else {
            1
        };
        let mut spans = Vec::new();
        for word in play.words.iter().take(word_count) {
            spans.push(self.game.notation().span(word.first(), word.last()));
        }
        spans.join(" ")
    }
}
