//! Works out what each kind of turn does, and what it is worth by the rules.

use super::{Replay, ResolvedTurn, board_has_no_size};
use crate::ast::{self, Exchange};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::word_check;
use crate::scorecard::scrabble::Action;
use crate::text::clip;

impl<'a> Replay<'a, '_> {
    /// What a step does and is worth, or the fault that makes it impossible.
    pub(super) fn resolve(&mut self, step_index: usize) -> Result<ResolvedTurn, Diagnostic> {
        let step = &self.prepared.steps[step_index];
        match &step.turn.action {
            ast::Action::Placed { .. } | ast::Action::Spans { .. } | ast::Action::Unplaced(_) => {
                if self.prepared.first_unplaced.is_some() {
                    self.play_on_sheet(step)
                } else {
                    self.play_on_board(step)
                }
            }
            ast::Action::Pass => Ok(ResolvedTurn::new(Action::Pass, 0)),
            ast::Action::Exchange(written) => Ok(exchange(step, written)),
            ast::Action::Withdrawn => self.withdraw(step),
            ast::Action::Points(reason) => Ok(at_written_score(step, Action::Points(*reason))),
            ast::Action::Out(_) => Ok(self.go_out(step)),
            ast::Action::Left(_) => Ok(self.count_tiles_left(step_index)),
        }
    }

    /// Checks and scores a play on the board as it stands.
    pub(super) fn play_on_board(&mut self, step: &'a Step<'a>) -> Result<ResolvedTurn, Diagnostic> {
        let Some(validator) = self.validator(step) else {
            return Err(board_has_no_size(self.game, self.prepared));
        };
        // The warnings are held back, since they are only noise beside an error in the same play.
        let mut warnings = Vec::new();
        let play = validator.play(&mut warnings)?;
        self.supply
            .take(self.game, self.prepared, step, &play, &mut warnings)?;
        self.faults.append(&mut warnings);
        word_check::check_play(self.game, step, &play, self.faults);
        let score = play.score;
        Ok(ResolvedTurn::new(Action::Play(play), score))
    }

    /// Takes the player's last play off the board, and its score off their total.
    fn withdraw(&mut self, step: &Step) -> Result<ResolvedTurn, Diagnostic> {
        let turn_index = self.play_to_withdraw(step)?;
        let turn = &self.turns[turn_index];
        if let Action::Play(play) = &turn.action
            && let Some(board) = &mut self.board
        {
            board.lift(&play.laid);
            self.supply.give_back(play);
        }
        Ok(ResolvedTurn {
            action: Action::Withdrawn(turn_index),
            score: -i128::from(turn.score),
            expected_on_sheet: turn.written_score.map(|written| -written.value),
        })
    }

    /// The index of the turn that a `withdrawn` takes back, which must be the player's own play.
    fn play_to_withdraw(&self, step: &Step) -> Result<usize, Diagnostic> {
        // Points for the challenge itself may stand between the play and its withdrawal.
        let previous_index = self
            .turns
            .iter()
            .rposition(|turn| !matches!(turn.action, Action::Points(_)));
        let Some(previous_index) = previous_index else {
            return Err(self.nothing_to_withdraw(step));
        };
        let previous = &self.turns[previous_index];
        if previous.action.is_play() && previous.player == step.player {
            return Ok(previous_index);
        }
        let fault = self.nothing_to_withdraw(step);
        match previous.span {
            Some(line) => Err(fault.also(self.game.at(line), "this is the turn before")),
            None => Err(fault),
        }
    }

    fn nothing_to_withdraw(&self, step: &Step) -> Diagnostic {
        let span = step.turn.action_span;
        let name = clip(&self.prepared.names[step.player]);
        let message = format!("{name} has no play to withdraw");
        let help = format!(
            "put `{}` straight after the play that was challenged off, \
             under the name of its player",
            self.game.source.slice(span)
        );
        Diagnostic::new(Code::NothingToWithdraw, self.game.at(span), message).help(help)
    }

    fn go_out(&mut self, step: &Step) -> ResolvedTurn {
        self.faults.extend(self.ending.check_spelling(step));
        self.check_ending_against_set(step);
        if self.board.is_some() {
            let doubt = self.ending.work_out_last_tiles(step, &self.supply);
            self.faults.extend(doubt);
        }
        let tiles = self.ending.out_tiles(step, self.faults);
        // On a paper sheet with no tiles to count, the written score is all there is to go by.
        if tiles.is_empty() && self.board.is_none() {
            return at_written_score(step, Action::Out(tiles));
        }
        let gain = self.ending.gain(&tiles);
        ResolvedTurn::new(Action::Out(tiles), gain)
    }

    fn count_tiles_left(&mut self, step_index: usize) -> ResolvedTurn {
        let step = &self.prepared.steps[step_index];
        let previous = self.prepared.steps[..step_index].last();
        self.faults.extend(self.ending.check_spelling(step));
        self.check_ending_against_set(step);
        self.faults.extend(self.ending.check_left(step, previous));
        let loss = self.ending.loss(&step.tiles);
        ResolvedTurn::new(Action::Left(step.tiles.clone()), loss)
    }
}

fn exchange(step: &Step, written: &Exchange) -> ResolvedTurn {
    let count = match written {
        Exchange::Count(count) => Some(count.value),
        Exchange::Tiles(_) | Exchange::Unknown => None,
    };
    let tiles = step.tiles.clone();
    ResolvedTurn::new(Action::Exchange { count, tiles }, 0)
}

/// A turn whose score the rules cannot work out, so that it is worth whatever is written.
pub(super) fn at_written_score(step: &Step, action: Action) -> ResolvedTurn {
    let score = step.turn.score.map_or(0, |score| score.value);
    ResolvedTurn::new(action, score)
}
