//! Scores a Scrabble game: finds its tables and settings, and decides whether it has a result.

use std::sync::Arc;

use super::placement::Scope;
use super::settings::{Gathered, Gatherer, Settings};
use super::{FileSetup, Visitor, implied_letters, league, other_letters};
use crate::ast::{GameKind, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::interpret::scrabble::{self, GameInput};
use crate::rules::Reference;
use crate::scorecard::scrabble::Tables;
use crate::scorecard::{Body, Scorecard, ScrabbleCard};
use crate::source::Source;

/// All that stands under one `scrabble` header, which is a game or a round of results.
#[derive(Clone, Copy)]
pub struct ScrabbleGame<'a> {
    setup: &'a FileSetup,
    pub source: &'a Arc<Source>,
    pub written: &'a WrittenGame,
}

impl<'a> ScrabbleGame<'a> {
    pub fn new(setup: &'a FileSetup, source: &'a Arc<Source>, written: &'a WrittenGame) -> Self {
        Self {
            setup,
            source,
            written,
        }
    }

    /// Scores one game. `faults` must hold the faults of this game alone, since any fatal one among
    /// them costs the game its result.
    pub fn score(self, visitor: &mut impl Visitor, faults: &mut Vec<Diagnostic>) -> Scorecard {
        let mut gathered = self.gather(faults);
        let card = self.replay(&mut gathered, visitor, faults);
        // Each turn depends on those above it, so one fatal fault costs the whole game its result.
        let has_result =
            gathered.settings.validity.settings_valid && !faults.iter().any(Diagnostic::is_fatal);
        let body = match card {
            Some(card) if has_result => Body::Scrabble(card),
            _ => Body::Dropped { results: 1 },
        };
        Scorecard {
            location: self.source.at(self.written.span),
            about: gathered.settings.about,
            body,
        }
    }

    /// Lays the game's settings over those of its file, and finds its league.
    pub fn gather(self, faults: &mut Vec<Diagnostic>) -> Gathered<'a> {
        let tables = &self.setup.tables;
        let scope = Scope::Game(GameKind::Scrabble, self.written.format());
        let gatherer = Gatherer::new(self.source, tables, scope, self.setup.defaults.clone());
        let mut gathered = gatherer.gather(&self.written.body, faults);
        let settings = &mut gathered.settings;
        if !league::join(GameKind::Scrabble, settings, tables, faults) {
            settings.validity.settings_valid = false;
        }
        gathered
    }

    /// Loads the game's tables, and notes in the settings what chose them. There are none if a
    /// fault leaves them in doubt.
    pub fn load_tables(
        self,
        settings: &mut Settings,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Tables> {
        if !self.setup.defaults.validity.can_replay || self.written.start_fault().is_some() {
            return None;
        }
        let chooser = &self.setup.tables;
        let rules = self.rules();
        settings.about.steps = chooser.scrabble_steps(rules.as_ref(), &settings.steps);
        let tables = chooser.scrabble(rules.as_ref(), &settings.about.steps, faults)?;
        settings.validity.can_replay.then_some(tables)
    }

    /// The table that the header names, if it names one.
    fn rules(self) -> Option<Reference> {
        let name = self.written.header()?.table.as_ref()?;
        Some(self.setup.tables.reference(self.source, name))
    }

    /// Replays the game's turns, unless an earlier fault makes that pointless.
    fn replay(
        self,
        gathered: &mut Gathered,
        visitor: &mut impl Visitor,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<ScrabbleCard> {
        let settings = &mut gathered.settings;
        let tables = self.load_tables(settings, faults)?;
        let chooser = &self.setup.tables;
        let mut input = GameInput {
            source: self.source,
            header: self.written.span,
            format: self.written.format(),
            written: self.written,
            tables,
            seating: settings.seating.as_deref(),
            profiles: &settings.profiles,
            result: gathered.result,
            words: None,
            checks: chooser.options().checks(),
        };
        if let Some(implied) =
            implied_letters::find(chooser, &input, self.rules().as_ref(), settings)
        {
            input.tables = implied.tables;
            settings.about.steps = implied.steps;
        }
        let word_list = chooser.word_list(settings.words.as_deref(), &input.tables.letters);
        input.words = word_list.unwrap_or_else(|fault| {
            faults.push(fault);
            None
        });
        visitor.scrabble_game(&input);

        let mut replay_faults = Vec::new();
        let card = scrabble::score(&input, &mut replay_faults);
        other_letters::blame_the_letters(chooser.resolver(), &input, &mut replay_faults);
        faults.append(&mut replay_faults);
        card
    }
}
