//! Tries a move out, by scoring the game's text with the move's lines added.

use super::{KeptGame, Move, NO_GAME};
use crate::diagnostic::{Code, Diagnostic};
use crate::editor::Edit;
use crate::scorecard::{Body, ScrabbleCard};

/// A move that can be made.
pub struct Trial {
    /// The game as it would be after the move.
    pub game: ScrabbleCard,
    /// What is doubtful about the move, such as a word that the list lacks.
    pub warnings: Vec<Diagnostic>,
    /// The edit that makes the move.
    pub addition: Edit,
}

impl KeptGame<'_> {
    /// What a move would do, or why it cannot be made. `starter` makes the game's first move.
    pub fn try_move(&self, action: &Move, starter: usize) -> Result<Trial, String> {
        if self.is_over() {
            return Err("the game is over".into());
        }
        let player = self.next_player().unwrap_or(starter);
        let mut lines = self.lines_of(player, action)?;
        let trial = self.try_lines(&lines)?;

        // A game that opens with `Qi` looks like a slip, unless its score shows the blank is meant.
        let is_unclear = |fault: &Diagnostic| fault.code == Code::UnclearBlanks;
        if trial.warnings.iter().any(is_unclear)
            && let Some(turn) = trial.game.turns.last()
            && let Some(line) = lines.last_mut()
        {
            *line += &format!(" {:+}", turn.score);
            return self.try_lines(&lines);
        }
        Ok(trial)
    }

    fn try_lines(&self, lines: &[String]) -> Result<Trial, String> {
        let file = &self.document.file;
        let defaults = self.document.defaults.as_ref().ok_or(NO_GAME)?;
        let end = self.end();
        let addition = self.addition(lines);
        let mut text = self.section.source().text().to_owned();
        text.insert_str(end, &addition.text);

        let texts = file.split(&text);
        let scores = defaults.score(file, texts.first().ok_or(NO_GAME)?);
        let Body::Scrabble(game) = &self.document.sound_card(&scores)?.body else {
            return Err(NO_GAME.into());
        };
        let mut warnings = Vec::new();
        for fault in &scores.faults {
            if !file.holds(&fault.location) || fault.location.span.start() < end {
                continue;
            }
            if fault.is_error() {
                return Err(fault.message.clone());
            }
            warnings.push(fault.clone());
        }
        Ok(Trial {
            game: game.clone(),
            warnings,
            addition,
        })
    }
}
