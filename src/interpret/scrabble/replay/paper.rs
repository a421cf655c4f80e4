//! The plays of a paper sheet, which is a game with a `?` play.
//!
//! The plays above the first `?` are replayed like any others. From there on the board is not
//! known, so each play counts at its written score and only its word can be checked. The same goes
//! from a play above the `?` that cannot be made. One warning says where the checking stops, unless
//! the sheet gives no place that could have been checked.

use super::actions::at_written_score;
use super::{Replay, ResolvedTurn};
use crate::ast::{self, WrittenTiles};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::scrabble::prepared::{Step, unscored};
use crate::interpret::scrabble::recount::paper_blanks;
use crate::interpret::scrabble::spell::Speller;
use crate::interpret::scrabble::word_check;
use crate::scorecard::scrabble::{Action, Tile};

impl<'a> Replay<'a, '_> {
    /// Replays a play of a paper sheet if it can, and otherwise takes it as written.
    pub(super) fn play_on_sheet(&mut self, step: &'a Step<'a>) -> Result<ResolvedTurn, Diagnostic> {
        if !self.has_stopped_replaying {
            let warning = if matches!(step.turn.action, ast::Action::Unplaced(_)) {
                self.place_is_missed(step)
            } else {
                match self.play_above_unplaced(step) {
                    Ok(resolved) => return Ok(resolved),
                    // With no written score to fall back on, the game has no result.
                    Err(fault) if step.turn.score.is_none() => return Err(fault),
                    Err(fault) => Some(cannot_be_made(&fault)),
                }
            };
            self.faults.extend(warning);
            self.has_stopped_replaying = true;
            self.board = None;
        }
        if step.turn.score.is_none() {
            return Err(unscored(self.game, step.turn));
        }
        if let Some(tiles) = written_word(step).and_then(|word| self.spell_on_paper(word)) {
            let unknown_word = word_check::check_word(self.game, step, tiles.into_iter(), None);
            self.faults.extend(unknown_word);
        }
        Ok(at_written_score(step, self.unplaced(step)))
    }

    fn play_above_unplaced(&mut self, step: &'a Step<'a>) -> Result<ResolvedTurn, Diagnostic> {
        // The word of a paper sheet is left empty if it is not all tiles, and this says why.
        if let Some(word) = written_word(step)
            && step.word.is_empty()
        {
            self.prepared.speller.word(word)?;
        }
        if let Some(validator) = self.validator(step)
            && let Ok(play) = validator.play(&mut Vec::new())
            && let Some(doubt) = paper_blanks::doubt(&validator, &play)
        {
            return Err(doubt);
        }
        self.play_on_board(step)
    }

    /// The warning for the first `?` play, if it keeps a board or a later place from being checked.
    fn place_is_missed(&self, step: &Step) -> Option<Diagnostic> {
        let location = self.game.at(step.turn.action_span);
        if self.prepared.grids.final_board.is_some() {
            let message = "this play has no place, so the scores are not checked against the board";
            let fault = Diagnostic::new(Code::UnplacedPlay, location, message);
            let help = "`scoresheet solve` can work the places out from the board and the scores";
            return Some(fault.help(help));
        }
        let mut steps = self.prepared.steps.iter();
        let placed = steps.find(|later| later.line > step.line && has_place(later))?;
        let message = "this play has no place, so it and the plays below it count as written";
        let fault = Diagnostic::new(Code::UnplacedPlay, location, message)
            .also(self.game.at(placed.turn.action_span), "not checked")
            .help("give its square and its word, as in `8D STAIR`");
        Some(fault)
    }

    /// Takes the squares off the plays that were replayed, since the scorecard of a paper sheet has
    /// no board for them to lie on.
    pub(super) fn forget_places(&mut self) {
        let mut turns = std::mem::take(&mut self.turns);
        let written_turns = turns.iter_mut().filter(|turn| turn.span.is_some());
        for (turn, step) in written_turns.zip(&self.prepared.steps) {
            if matches!(turn.action, Action::Play(_)) {
                turn.action = self.unplaced(step);
            }
        }
        self.turns = turns;
    }

    /// A play as the scorecard of a paper sheet has it. A word whose tiles are not all known is
    /// kept as it was written.
    fn unplaced(&self, step: &Step) -> Action {
        let Some(word) = written_word(step) else {
            return Action::Unplaced(None);
        };
        let letters = &self.game.tables.letters;
        let text = match self.spell_on_paper(word) {
            Some(tiles) => tiles.iter().map(|tile| tile.text(letters)).collect(),
            None => self.game.source.slice(word.span).to_owned(),
        };
        Action::Unplaced(Some(text))
    }

    /// The tiles of a word, unless it has a `.` or a letter that the set lacks.
    fn spell_on_paper(&self, word: &WrittenTiles) -> Option<Vec<Tile>> {
        // In `? QUAYs` the `s` is a blank, even if nothing else in the game is in upper case.
        let has_capital = self
            .game
            .source
            .slice(word.span)
            .contains(char::is_uppercase);
        let speller = Speller {
            lower_is_blank: self.prepared.speller.lower_is_blank || has_capital,
            ..self.prepared.speller
        };
        let letters = speller.word(word).ok()?;
        letters.iter().map(|letter| letter.tile).collect()
    }
}

fn written_word<'a>(step: &Step<'a>) -> Option<&'a WrittenTiles> {
    match &step.turn.action {
        ast::Action::Unplaced(Some(word)) | ast::Action::Placed { word, .. } => Some(word),
        _ => None,
    }
}

fn has_place(step: &Step) -> bool {
    matches!(
        step.turn.action,
        ast::Action::Placed { .. } | ast::Action::Spans { .. }
    )
}

/// The warning for a play that `fault` keeps off the board. It gives the same advice.
fn cannot_be_made(fault: &Diagnostic) -> Diagnostic {
    let message = format!(
        "{}, so this play and those below it count as written",
        fault.message
    );
    let mut warning = Diagnostic::new(Code::UnplacedPlay, fault.location.clone(), message);
    for other in &fault.others {
        warning = warning.also(other.location.clone(), &other.text);
    }
    if let Some(help) = &fault.help {
        warning = warning.help(help);
    }
    if let Some(fix) = &fault.fix {
        warning = warning.fix_at(fix.span, &fix.text);
    }
    warning
}
