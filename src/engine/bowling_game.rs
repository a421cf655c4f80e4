//! Scores bowling games: finds each one's table and settings, and decides whether it has a result.

use std::sync::Arc;

use super::placement::Scope;
use super::settings::Gatherer;
use super::{FileSetup, league};
use crate::ast::{Format, GameKind, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::interpret::bowling::{LineUp, Scorer};
use crate::rules::{Bowling, Step};
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::Source;

/// Scores the bowling games of one batch, one after another.
pub struct BowlingGames<'a> {
    setup: &'a FileSetup,
    source: &'a Arc<Source>,
    scorer: Scorer<'a>,
    /// Headerless games of one line differ only in their balls. An archive has a million of them,
    /// so they all fill in this one scorecard.
    reusable_card: Option<Scorecard>,
}

impl<'a> BowlingGames<'a> {
    pub fn new(setup: &'a FileSetup, source: &'a Arc<Source>) -> Self {
        let options = setup.tables.options();
        Self {
            setup,
            source,
            scorer: Scorer::new(source, options.checks(), !options.figures_only),
            reusable_card: None,
        }
    }

    /// Scores a line of balls that stands above every header, and shows its scorecard to `take`.
    pub fn score_headerless(
        &mut self,
        game: &WrittenGame,
        faults: &mut Vec<Diagnostic>,
        take: impl FnOnce(&Scorecard),
    ) {
        let is_one_line = game.body.is_one_entry();
        if is_one_line
            && let Some(card) = &mut self.reusable_card
            && let Body::Bowling(bowling) = &mut card.body
        {
            card.location.span = game.span;
            let profiles = &self.setup.defaults.profiles;
            let line_up = LineUp::new(self.source, game, card.about.named_league());
            let is_scored = self.scorer.score(&line_up, profiles, bowling, faults);
            if !is_scored {
                card.body = Body::Dropped {
                    results: line_up.results(),
                };
            }
            return take(card);
        }
        let card = self.score(game, faults);
        take(&card);
        if is_one_line {
            self.reusable_card = Some(card);
        }
    }

    /// Scores a game on a scorecard of its own, as each one with a `bowling` header is.
    pub fn score(&mut self, game: &WrittenGame, faults: &mut Vec<Diagnostic>) -> Scorecard {
        let defaults = &self.setup.defaults;
        let scope = Scope::Game(GameKind::Bowling, game.format());
        let gatherer = Gatherer::new(self.source, &self.setup.tables, scope, defaults.clone());
        let gathered = gatherer.gather(&game.body, faults);
        let mut settings = gathered.settings;
        settings.about.is_from_sheet = game.format() == Format::Sheet;
        settings.about.steps = self.setup.tables.bowling_steps(&settings.steps);
        let table = self.table(game, &settings.about.steps, faults);
        let tables = &self.setup.tables;
        let has_league_table = league::join(GameKind::Bowling, &mut settings, tables, faults);
        // The league decides what some lines mean, so without it their faults would be guesses.
        let table = table.filter(|_| has_league_table);
        // A misspelt keyword is reported, but costs no bowler their game.
        let has_result = game.start_fault().is_none()
            && defaults.validity.settings_valid
            && (settings.validity.settings_valid || gathered.only_misspelt);

        let line_up = LineUp::new(self.source, game, settings.about.named_league());
        let mut body = Body::Dropped {
            results: line_up.results(),
        };
        if let Some(table) = table {
            let mut card = BowlingCard {
                table,
                handicap: settings.handicap,
                lines: Vec::new(),
            };
            // The lines are scored even if the game has no result, since their faults are their own.
            let is_scored = self
                .scorer
                .score(&line_up, &settings.profiles, &mut card, faults);
            if is_scored && has_result {
                body = Body::Bowling(card);
            }
        }
        Scorecard {
            location: self.source.at(game.span),
            about: settings.about,
            body,
        }
    }

    fn table(
        &self,
        game: &WrittenGame,
        steps: &[Step],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<Bowling>> {
        let name = game.header().and_then(|header| header.table.as_ref());
        let mut table_faults = Vec::new();
        let tables = &self.setup.tables;
        let table = tables.bowling(self.source, name, steps, &mut table_faults);
        // In a header with a fault, the word after the keyword may be no table's name at all.
        if game.start_fault().is_none() {
            faults.append(&mut table_faults);
        }
        table
    }
}
