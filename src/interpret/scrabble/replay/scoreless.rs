//! Ends a game in which nobody scores for too long.
//!
//! A table with `scoreless = 6` ends the game after six passes, exchanges and withdrawn plays in a
//! row. The players may have agreed to go on, so a later play is a warning and is still scored.

use crate::ast::Action;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::interpret::scrabble::GameInput;
use crate::interpret::scrabble::prepared::Step;
use crate::source::Span;
use crate::text::counted;

/// Counts the turns since the last play that stayed on the board.
#[derive(Default)]
pub struct ScorelessTurns {
    in_a_row: usize,
    /// What `in_a_row` was before the last play. If that play is withdrawn, the count goes on.
    before_last_play: usize,
    progress: Progress,
}

#[derive(Default)]
enum Progress {
    #[default]
    Playing,
    /// The turn at this span was the last that the table allows.
    Ended(Span),
    /// A play after the end has been reported, and one warning is enough for a game.
    Reported,
}

impl ScorelessTurns {
    /// Counts a step, and warns of it if it is the first play after the game has ended.
    pub fn count(&mut self, game: &GameInput, step: &Step) -> Option<Diagnostic> {
        let limit = game.tables.rules.scoreless?;
        let action = &step.turn.action;
        match self.progress {
            Progress::Playing => {
                self.add(action);
                if self.in_a_row == limit {
                    self.progress = Progress::Ended(step.turn.action_span);
                }
                None
            }
            Progress::Ended(last_turn) if action.is_play() => {
                self.progress = Progress::Reported;
                Some(play_after_the_end(game, step, last_turn, limit))
            }
            Progress::Ended(_) | Progress::Reported => None,
        }
    }

    /// Whether the game has had as many scoreless turns in a row as its table allows.
    pub fn ran_out(&self) -> bool {
        !matches!(self.progress, Progress::Playing)
    }

    fn add(&mut self, action: &Action) {
        match action {
            Action::Placed { .. } | Action::Spans { .. } | Action::Unplaced(_) => {
                self.before_last_play = self.in_a_row;
                self.in_a_row = 0;
            }
            Action::Withdrawn => self.in_a_row = self.before_last_play + 1,
            Action::Pass | Action::Exchange(_) => self.in_a_row += 1,
            Action::Points(_) | Action::Out(_) | Action::Left(_) => {}
        }
    }
}

fn play_after_the_end(game: &GameInput, play: &Step, last_turn: Span, limit: usize) -> Diagnostic {
    let message = format!(
        "the game was over: `{}` ends it after {} in a row",
        game.tables.rules.origin.name,
        counted(limit, "scoreless turn")
    );
    Diagnostic::new(Code::AfterTheEnd, game.at(play.turn.action_span), message)
        .severity(Severity::Warning)
        .also(game.at(last_turn), "the game ended here")
        .help(
            "this play and those after it are still scored; if the game did go on, \
             look for a missing play, or use a table with `scoreless = false`",
        )
}
