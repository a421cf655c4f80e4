//! Keeps the score of a Scrabble game for someone who does not type the language.
//!
//! A [`KeptGame`] is a game of a document that more turns can be added to. `moves` writes a move as
//! ordinary lines, and `trial` scores the game with those lines added. So no rule is stated here: a
//! move is legal if the interpreter takes its lines. `opening` writes the text of a new game.

mod draft;
mod moves;
mod opening;
#[cfg(test)]
mod tests;
mod trial;

pub use draft::{Draft, TypedPlay};
pub use moves::Move;
pub use opening::{NewScrabbleGame, scrabble_choices};
pub use trial::Trial;

use super::adding::{end_of_game, whole_line};
use super::document::Document;
use super::file::Scores;
use super::position::Edit;
use super::section::Section;
use crate::ast::{BlockKind, Format, Value, WrittenFile, WrittenGame};
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Body, Scorecard, ScrabbleCard};
use crate::source::Span;

const NO_GAME: &str = "there is no Scrabble game here";

/// A Scrabble game that is written move by move, and can be replayed to its last line.
pub struct KeptGame<'a> {
    document: &'a Document,
    section: &'a Section,
    tree: WrittenFile,
    pub card: &'a Scorecard,
    pub game: &'a ScrabbleCard,
    pub layout: &'a MultiplierGrid,
}

impl Document {
    /// The game at a line, or the reason why its score cannot be kept. A line above the first game
    /// stands for that game.
    pub fn kept_scrabble_game(&self, line: u32) -> Result<KeptGame<'_>, String> {
        if self.file.format == Format::Gcg {
            return Err("turns cannot be added to a GCG file here; \
                 download it as a .game file, and open that"
                .into());
        }
        let first_line = self.section_at(line).ok_or(NO_GAME)?.line;
        let mut sections = self.sections.iter();
        let section = sections
            .find(|section| section.line >= first_line && self.own_card(&section.scores).is_some())
            .ok_or(NO_GAME)?;
        let card = self
            .sound_card(&section.scores)
            .map_err(|reason| format!("this game has an error to mend in its text: {reason}"))?;
        let Body::Scrabble(game) = &card.body else {
            return Err(NO_GAME.into());
        };
        let layout = game.layout.as_deref().ok_or(
            "this game records only scores, as a paper sheet does, so it has no board to play on",
        )?;
        let tree = self.file.parse(&section.text);
        check_can_go_on(tree.games.first().ok_or(NO_GAME)?, game)?;
        Ok(KeptGame {
            document: self,
            section,
            tree,
            card,
            game,
            layout,
        })
    }

    /// The first game that is in this file itself, and not in one that it includes.
    fn own_card<'s>(&self, scores: &'s Scores) -> Option<&'s Scorecard> {
        let mut cards = scores.cards.iter();
        cards.find(|card| self.file.holds(&card.location))
    }

    /// That game if all of its lines could be scored, or else the message of the error.
    fn sound_card<'s>(&self, scores: &'s Scores) -> Result<&'s Scorecard, String> {
        if !scores.is_salvaged && !scores.has_dropped_game() {
            return self.own_card(scores).ok_or_else(|| NO_GAME.into());
        }
        let fatal = scores.faults.iter().find(|fault| fault.is_fatal());
        let fault = fatal.or_else(|| scores.faults.iter().rfind(|fault| fault.is_error()));
        Err(match fault {
            Some(fault) => fault.message.clone(),
            None => "a line above the first game cannot be used".into(),
        })
    }
}

fn check_can_go_on(written: &WrittenGame, game: &ScrabbleCard) -> Result<(), &'static str> {
    if written.body.block(BlockKind::Board).is_some() {
        return Err("this game is written as a finished board, so no play can be added to it");
    }
    if game.players.len() < *game.tables.rules.players.start() {
        return Err("this game does not say who plays; \
             add a line like `players Ann, Bob` under its first line");
    }
    Ok(())
}

impl KeptGame<'_> {
    /// Whether the text ends the game. A card is `finished` sooner, as soon as the bag is empty.
    pub fn is_over(&self) -> bool {
        self.has_result_line() || self.game.turns.iter().any(is_ending)
    }

    /// The player who is to move. Anyone may begin, so before the first move there is none.
    pub fn next_player(&self) -> Option<usize> {
        let last_move = self.game.turns.iter().rfind(|turn| {
            turn.action.is_play() || matches!(turn.action, Action::Pass | Action::Exchange { .. })
        })?;
        Some((last_move.player + 1) % self.game.players.len())
    }

    /// The play that a challenge would take off the board.
    pub fn play_to_withdraw(&self) -> Option<&Turn> {
        let mut turns = self.game.turns.iter();
        let last = turns.rfind(|turn| !matches!(turn.action, Action::Points(_)))?;
        last.action.is_play().then_some(last)
    }

    /// The edits that take out the last turn, or all the lines of the ending. There are none if a
    /// `result` line would be left wrong.
    pub fn undo(&self) -> Vec<Edit> {
        if self.has_result_line() {
            return Vec::new();
        }
        let source = self.section.source();
        let turns = &self.game.turns;
        let ending = turns.iter().rev().take_while(|turn| is_ending(turn));
        let first_undone = turns.len().saturating_sub(ending.count().max(1));
        let mut removals = Vec::new();
        for span in turns[first_undone..].iter().filter_map(|turn| turn.span) {
            let line = whole_line(source, span);
            // A turn has its header above it, so there is always a line end to remove with it.
            let line_above = whole_line(
                source,
                Span::new(line.start().saturating_sub(1), line.start()),
            );
            let removed = Span::new(line_above.end(), line.end());
            removals.push(self.section.edit(removed, String::new()));
        }
        removals
    }

    fn written(&self) -> &WrittenGame {
        &self.tree.games[0]
    }

    fn has_result_line(&self) -> bool {
        let settings = self.written().body.settings.iter();
        settings
            .filter_map(|setting| setting.line.value())
            .any(|setting| matches!(setting.value, Value::Result(_)))
    }

    fn end(&self) -> usize {
        end_of_game(self.section.source(), self.written())
    }

    /// The edit that puts these lines below the game's last.
    fn addition(&self, lines: &[String]) -> Edit {
        let text = format!("\n{}", lines.join("\n"));
        self.section.insertion(self.end(), text)
    }
}

fn is_ending(turn: &Turn) -> bool {
    matches!(turn.action, Action::Out(_) | Action::Left(_))
}
