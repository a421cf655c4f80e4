//! The games of a document as a picture beside it needs them: which one the cursor is in, and where
//! its parts stand in the text. Nothing is scored again for that.

use super::document::Document;
use super::position::Position;
use super::section::Section;
use crate::ast::{GameKind, GameStart};
use crate::diagnostic::Diagnostic;
use crate::output::picture::faults_by_game;
use crate::scorecard::{Scorecard, ScrabbleCard};
use crate::season::Season;

/// A game of a document, without any lines that are half typed.
#[derive(Clone, Copy)]
pub struct ShownGame<'a> {
    document: &'a Document,
    pub(super) section: &'a Section,
    pub card: &'a Scorecard,
}

impl Document {
    /// Every game, in the order of the text.
    pub fn shown_games(&self) -> Vec<ShownGame<'_>> {
        let mut games = Vec::new();
        for section in &self.sections {
            games.extend(section.cards().iter().map(|card| ShownGame {
                document: self,
                section,
                card,
            }));
        }
        games
    }

    /// The game that a line is in, unless the document has none.
    pub fn shown_game_at(&self, line: u32) -> Option<ShownGame<'_>> {
        let games = self.shown_games();
        games.get(ShownGame::index_at(&games, line)).copied()
    }

    /// The faults of each shown game, in the same order.
    pub fn faults_of_shown_games(&self) -> Vec<Vec<Diagnostic>> {
        let mut all = Vec::new();
        for section in &self.sections {
            let faults: Vec<Diagnostic> = self.faults_of(section).cloned().collect();
            all.extend(faults_by_game(section.cards().iter(), &faults));
        }
        all
    }

    /// The seasons that the document's league games were last run with.
    pub fn seasons(&self) -> &[Season] {
        &self.seasons
    }
}

impl<'a> ShownGame<'a> {
    /// The index of the game that a line is in. The lines above the first game count as its own.
    pub fn index_at(games: &[Self], line: u32) -> usize {
        let begun = games.partition_point(|game| game.start().line <= line);
        begun.saturating_sub(1)
    }

    pub fn start(&self) -> Position {
        self.position(self.card.location.span.start())
    }

    /// Where an offset in the card's source is in the document.
    pub fn position(&self, offset: usize) -> Position {
        self.section.position(self.card.source(), offset)
    }

    /// The kind of game, which its header tells even if nothing could be scored.
    pub fn kind(&self) -> Option<GameKind> {
        if let Some(rules) = self.card.rules() {
            return Some(rules.game);
        }
        let tree = self.document.file.parse(&self.section.text);
        match &tree.games.last()?.start {
            GameStart::Header(node) => Some(node.header.game),
            GameStart::Headerless => Some(GameKind::Bowling),
            GameStart::Unreadable(_) => None,
        }
    }

    /// Where each turn starts. One that is only implied stands at the end of the turn before it.
    pub fn turn_starts(&self, game: &ScrabbleCard) -> Vec<Position> {
        let mut starts = Vec::new();
        let mut last_end = self.start();
        for turn in &game.turns {
            match turn.span {
                Some(span) => {
                    starts.push(Position::new(self.position(span.start()).line, 0));
                    last_end = self.position(span.end());
                }
                None => starts.push(last_end),
            }
        }
        starts
    }

    /// The first error that keeps the game or a line of it from being scored, and the number
    /// of its line unless that is in another file.
    pub fn obstacle(&self) -> Option<(&'a Diagnostic, Option<usize>)> {
        let mut faults = self.section.scores.faults.iter();
        let fault = match faults.find(|fault| fault.is_fatal()) {
            Some(own) => own,
            None if self.card.is_scored() => return None,
            None => {
                let mut of_defaults = self.document.sections.first()?.scores.faults.iter();
                of_defaults.find(|fault| fault.is_fatal())?
            }
        };
        let is_here = self.document.file.holds(&fault.location);
        Some((fault, is_here.then(|| fault.location.start().line)))
    }
}
