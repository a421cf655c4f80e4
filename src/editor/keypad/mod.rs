//! Keeps the score of a bowling game without typing: who is up, which balls are legal, and the edit
//! that each of them makes.
//!
//! Nothing is remembered between two balls. All is worked out from the text, so lines that were
//! typed by hand are kept in the same way.

mod balls;
mod line_up;
#[cfg(test)]
mod tests;
mod turn;

use std::collections::HashMap;
use std::sync::Arc;

pub use line_up::{new_game, shipped_tables};

use super::document::Document;
use super::position::Range;
use super::section::Section;
use crate::ast::{Balls, Entry, GameKind, Node, WrittenFile, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::interpret::bowling::NextBall;
use crate::output::picture::captions;
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine};
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::Span;
use crate::text::{fold, listed};

/// A bowling game of a document, ready for its next ball.
pub struct Keypad<'a> {
    section: &'a Section,
    tree: WrittenFile,
    /// Which of the tree's games it is.
    game_index: usize,
    card: &'a Scorecard,
    pub table: &'a Arc<Bowling>,
    pub bowlers: Vec<Bowler<'a>>,
}

/// A line of the game that has balls, may be given some, or cannot be scored.
pub struct Bowler<'a> {
    pub name: String,
    /// How many lines above have the same name, as the games of a series do.
    pub games_before: usize,
    /// The whole line in the document.
    pub range: Range,
    entry_index: usize,
    /// The scored line, or else what is wrong with it.
    pub line: Result<&'a BowlerLine, String>,
}

impl Bowler<'_> {
    fn balls(&self) -> &[Ball] {
        self.line.as_ref().map_or(&[], |line| &line.balls)
    }
}

impl Document {
    /// The keypad of the game at a line. The error says why there is none.
    pub fn keypad(&self, line: u32) -> Result<Keypad<'_>, String> {
        let no_game = || "There is no bowling game here.".to_owned();
        let shown = self.shown_game_at(line);
        let shown = shown.filter(|game| game.kind() == Some(GameKind::Bowling));
        let shown = shown.ok_or_else(no_game)?;
        let section = shown.section;
        let card = shown.card;
        // A salvaged game has lost a setting, so its table may not be the one that is meant.
        let (Body::Bowling(game), false) = (&card.body, section.scores.is_salvaged) else {
            return Err(match shown.obstacle() {
                Some((fault, _)) => format!("This game cannot be scored: {}", describe(fault)),
                None => "Mend the errors above this game first.".into(),
            });
        };

        let tree = self.file.parse(&section.text);
        let is_of_card =
            |game: &WrittenGame| tree.source.line_number(game.span.start()) == card.line();
        let game_index = tree.games.iter().position(is_of_card).ok_or_else(no_game)?;
        let mut keypad = Keypad {
            section,
            tree,
            game_index,
            card,
            table: &game.table,
            bowlers: Vec::new(),
        };
        keypad.bowlers = keypad.find_bowlers(game);
        Ok(keypad)
    }
}

impl<'a> Keypad<'a> {
    fn game(&self) -> &WrittenGame {
        &self.tree.games[self.game_index]
    }

    fn range(&self, span: Span) -> Range {
        self.section.range(&self.tree.source, span)
    }

    fn find_bowlers(&self, game: &'a BowlingCard) -> Vec<Bowler<'a>> {
        let source = &self.tree.source;
        let mut games_by_name = HashMap::new();
        let mut scored = game.scored().peekable();
        let mut bowlers = Vec::new();
        for (entry_index, node) in self.game().body.entries.iter().enumerate() {
            let name = match node.value().and_then(Entry::bowler) {
                Some(name) => name.get(source).to_owned(),
                None if node.fault().is_some() => {
                    format!("Line {}", self.range(node.span).start.line + 1)
                }
                None => format!("Bowler {}", entry_index + 1),
            };
            let games: &mut usize = games_by_name.entry(fold(&name)).or_default();
            let games_before = *games;
            *games += 1;

            let is_above = |line: &&BowlerLine| line.span.start() < node.span.start();
            while scored.next_if(is_above).is_some() {}
            let line = match scored.next_if(|line| line.span.start() < node.span.end()) {
                _ if has_no_place_for_balls(node) => continue,
                Some(line) if line.miswritten.is_none() => Ok(line),
                _ => Err(self.fault_in(node.span)),
            };
            bowlers.push(Bowler {
                name,
                games_before,
                range: self.range(node.span),
                entry_index,
                line,
            });
        }
        bowlers
    }

    fn fault_in(&self, line: Span) -> String {
        let is_on_line = |fault: &&Diagnostic| {
            let place = &fault.location;
            place.source.name() == self.tree.source.name()
                && place.start().line == self.tree.source.line_number(line.start())
        };
        let faults = self.section.scores.faults.iter();
        match faults.filter(|fault| fault.is_error()).find(is_on_line) {
            Some(fault) => describe(fault),
            None => "it cannot be scored.".into(),
        }
    }

    /// The bowler's game before its next ball, unless it is over or has a fault.
    pub fn next_ball(&self, bowler: &Bowler) -> Option<NextBall<'a>> {
        let line = bowler.line.as_ref().ok()?;
        NextBall::after(self.table, &line.balls)
    }

    /// How the game ended, once every line has been bowled to its end.
    pub fn result(&self) -> Option<String> {
        let mut scores = Vec::new();
        for bowler in &self.bowlers {
            let line = bowler.line.as_ref().ok().filter(|line| line.finished)?;
            scores.push(format!("{} scores {}", bowler.name, line.total));
        }
        let own_scores = (!scores.is_empty()).then(|| listed(&scores, "and"));
        captions::verdict(self.card).or(own_scores)
    }
}

/// Whether the line is a bare total, a series or an absence.
fn has_no_place_for_balls(node: &Node<Entry>) -> bool {
    match node.value() {
        Some(Entry::Balls(game)) => match game.balls {
            Balls::Typed(_) => false,
            Balls::None => game.total.is_some(),
            Balls::Absent | Balls::Cells(_) => true,
        },
        Some(_) => true,
        None => false,
    }
}

fn describe(fault: &Diagnostic) -> String {
    match &fault.help {
        Some(help) => format!("{}; {help}.", fault.message),
        None => format!("{}.", fault.message),
    }
}
