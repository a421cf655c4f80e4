//! Checks the scores and totals that the sheet states, and puts each turn on the scorecard.
//!
//! A turn counts at the score that the rules give it. The written score counts in its place only
//! if it is marked `stands`, or if the user asks for all scores as written.

use super::{Replay, ResolvedTurn, is_bare_result};
use crate::ast::Number;
use crate::diagnostic::{Diagnostic, Severity};
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::recount;
use crate::limits;
use crate::scorecard::scrabble::{Action, Player, Tiles, Turn, Written};

impl<'a> Replay<'a, '_> {
    /// Checks a turn's written figures, adds it to its player's total, and puts it on the scorecard.
    pub(super) fn record(
        &mut self,
        step: &'a Step<'a>,
        resolved: ResolvedTurn,
    ) -> Result<(), Diagnostic> {
        let game = self.game;
        let turn = step.turn;
        let Some(computed) = limits::exact(resolved.score) else {
            let location = game.at(turn.action_span);
            return Err(Diagnostic::number_too_large(location, "this turn's score"));
        };
        let expected = resolved.expected_on_sheet.unwrap_or(computed);
        let written_score = self.check_score(step, &resolved.action, expected)?;
        let score = match written_score {
            Some(written) if turn.stands || game.checks.as_written => written.value,
            _ => computed,
        };
        let mut on_sheet = written_score.map_or(expected, |written| written.value);
        // A withdrawal that is written `+0` beside the right total has one slip, not two.
        if matches!(resolved.action, Action::Withdrawn(_))
            && let Some(total) = turn.total
            && self.accounts[step.player].expected_total() + expected == total.value
        {
            on_sheet = expected;
        }
        self.accounts[step.player].add(game, turn.action_span, score, on_sheet)?;
        let written_total = turn.total.map(|total| self.check_total(step.player, total));
        self.turns.push(Turn {
            player: step.player,
            span: Some(step.line),
            action: resolved.action,
            rack: step.rack.as_deref().map(Tiles::from_slice),
            score,
            total: self.accounts[step.player].total,
            written_score,
            written_total,
            stands: turn.stands,
        });
        Ok(())
    }

    /// The step's written score, if it has one, which is reported if it is not the `expected` one.
    /// That only ends the replay in a trial.
    fn check_score(
        &mut self,
        step: &'a Step<'a>,
        action: &Action,
        expected: i64,
    ) -> Result<Option<Written>, Diagnostic> {
        let Some(written) = step.turn.score else {
            return Ok(None);
        };
        let checks = self.game.checks;
        let wrong = checks.written && !step.turn.stands && written.value != expected;
        if wrong {
            // Nobody reads the faults of a trial, so no time is spent on explaining this one.
            if checks.trial {
                return Err(recount::wrong_score(self.game, written, expected, ""));
            }
            let mut fault = self.explain_wrong_score(step, action, written, expected);
            if checks.as_written {
                fault = fault.severity(Severity::Warning);
            }
            self.faults.push(fault);
        }
        Ok(Some(Written {
            value: written.value,
            wrong,
        }))
    }

    /// The fault for a wrong score, with whatever helps for that kind of turn.
    fn explain_wrong_score(
        &self,
        step: &'a Step<'a>,
        action: &Action,
        written: Number,
        expected: i64,
    ) -> Diagnostic {
        if let Action::Play(play) = action
            && let Some(validator) = self.validator(step)
        {
            return recount::wrong_play_score(&validator, play, written);
        }
        let subject = format!("`{}`", action.keyword());
        let fault = recount::wrong_score(self.game, written, expected, &subject);
        match action {
            Action::Out(tiles) if tiles.is_empty() => {
                fault.help("give the tiles that it counts, as in `out QI`")
            }
            Action::Out(tiles) | Action::Left(tiles) => {
                let mut arithmetic = self.ending.arithmetic(tiles, expected);
                if self.ending.is_worked_out() {
                    arithmetic.insert_str(0, "the tiles that are not on the board: ");
                }
                fault.detail(arithmetic).help(format!(
                    "write `{expected:+}`, or use a table with another `ending`; \
                     `scoresheet rules list` describes them"
                ))
            }
            &Action::Withdrawn(turn_index) => {
                let line = self.turns[turn_index].span.unwrap_or(step.line);
                fault.also(self.game.at(line), "it must undo this play")
            }
            _ => fault,
        }
    }

    /// Checks a total that is written for a player, and reports it if it is wrong.
    fn check_total(&mut self, player: usize, written: Number) -> Written {
        let name = &self.prepared.names[player];
        let fault = self.accounts[player].check_total(self.game, name, written);
        let wrong = fault.is_some();
        self.faults.extend(fault);
        Written {
            value: written.value,
            wrong,
        }
    }

    /// Adds the `left` turn that an `out QI` implies for the opponent, if the table takes points
    /// off for tiles that are left.
    pub(super) fn record_implied_left(
        &mut self,
        out: &Step,
        opponent: usize,
    ) -> Result<(), Diagnostic> {
        if self.game.tables.rules.lose == 0 {
            return Ok(());
        }
        let span = out.turn.action_span;
        let tiles = self.ending.tiles_named_by(out).clone();
        let score = limits::exact(self.ending.loss(&tiles)).ok_or_else(|| {
            Diagnostic::number_too_large(self.game.at(span), "the loss for these tiles")
        })?;
        let account = &mut self.accounts[opponent];
        account.add(self.game, span, score, score)?;
        self.turns.push(Turn {
            player: opponent,
            span: None,
            action: Action::Left(tiles),
            rack: None,
            score,
            total: account.total,
            written_score: None,
            written_total: None,
            stands: false,
        });
        Ok(())
    }

    /// A player's entry on the scorecard, once their total is checked against the `result` line.
    pub(super) fn finish_player(&mut self, index: usize) -> Player {
        let name = &self.prepared.names[index];
        let mut player = Player {
            name: name.clone(),
            profile: self.game.profiles.get(name).cloned(),
            total: self.accounts[index].total,
            miswritten: None,
        };
        let Some(&result) = self.game.result.and_then(|totals| totals.get(index)) else {
            return player;
        };
        if is_bare_result(self.game, self.prepared) {
            player.total = result.value;
        } else if self.check_total(index, result).wrong {
            player.miswritten = Some(result.value);
        }
        player
    }
}
