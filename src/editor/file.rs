//! The file behind a document: its path, its format, and the engine that finds its tables.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::ast::{Format, WrittenFile, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::engine::{Batch, Count, Engine, FileSetup, Options, TableChooser, Visitor};
use crate::files::Files;
use crate::scorecard::{Body, Scorecard};
use crate::source::Location;
use crate::syntax::{GameText, split_at_headers};

/// All that is known of an open file apart from its text.
pub struct OpenFile {
    pub path: PathBuf,
    pub format: Format,
    pub engine: Engine,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    options: Options,
}

/// What scoring some games gives.
#[derive(Default)]
pub struct Scores {
    pub cards: Vec<Scorecard>,
    pub byes: Vec<Scorecard>,
    /// Whether the cards are those of the text without its faulty lines.
    pub is_salvaged: bool,
    pub faults: Vec<Diagnostic>,
    pub count: Count,
}

impl OpenFile {
    pub fn new(files: Arc<dyn Files>, options: &Options, path: &Path, format: Format) -> Self {
        let options = Options {
            format: Some(format),
            always_check: true,
            ..options.clone()
        };
        Self {
            path: path.into(),
            format,
            engine: Engine::new(files, options.clone()),
            options,
        }
    }

    /// Forgets the tables and word lists that have been read.
    #[cfg(feature = "cli")]
    pub fn forget_tables(&mut self) {
        let files = self.engine.table_store().files().clone();
        self.engine = Engine::new(files, self.options.clone());
    }

    pub fn tables(&self) -> TableChooser {
        self.engine.tables_for(&self.path)
    }

    /// Cuts the file's text at every header.
    pub fn split(&self, text: &str) -> Vec<GameText> {
        split_at_headers(self.path.to_string_lossy().into(), text, self.format)
    }

    pub fn parse(&self, text: &GameText) -> WrittenFile {
        text.parse(&self.tables())
    }

    /// Whether a place is in this file, and not in a table or an option.
    pub fn holds(&self, location: &Location) -> bool {
        location.source.name() == self.path.to_string_lossy()
    }
}

impl Scores {
    pub fn of(batch: Batch) -> Self {
        let mut scores = Self::default();
        let findings = batch.score(&mut scores);
        scores.faults = findings.faults;
        scores.count = findings.count;
        scores
    }

    pub fn has_league(&self) -> bool {
        self.cards.iter().chain(&self.byes).any(is_in_league)
    }

    /// The games and byes that are in a league, in the order of the text.
    pub fn league_games(&self) -> Vec<&Scorecard> {
        let all = self.cards.iter().chain(&self.byes);
        let mut games: Vec<&Scorecard> = all.filter(|card| is_in_league(card)).collect();
        games.sort_by_key(|card| card.location.span.start());
        games
    }

    /// Scores games under defaults that have been settled already.
    pub fn under(setup: &Arc<FileSetup>, text: GameText) -> Self {
        Self::of(Batch::later(setup.clone(), text))
    }

    /// Whether an error has left any game without a result.
    pub fn has_dropped_game(&self) -> bool {
        let mut cards = self.cards.iter();
        cards.any(|card| matches!(card.body, Body::Dropped { .. }))
    }
}

impl Visitor for Scores {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        self.cards.push(card.clone());
    }

    fn bye(&mut self, card: &Scorecard) {
        self.byes.push(card.clone());
    }
}

fn is_in_league(card: &Scorecard) -> bool {
    card.about.named_league().is_some()
}
