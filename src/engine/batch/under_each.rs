//! Scores one batch under several sets of options, so that rule tables can be compared.

use std::sync::Arc;

use super::{Batch, Findings, Settling, faults_above_games, score_games};
use crate::ast::{BowlerGame, GameKind, Text};
use crate::engine::{FileSetup, Options};
use crate::scorecard::Scorecard;
use crate::source::Source;
use crate::syntax::MarkLookup;

impl Batch {
    /// Scores the batch once under each set of options. Each time has the same games in the same order.
    pub fn score_under(self, each: &[Arc<Options>]) -> Vec<(Vec<Scorecard>, Findings)> {
        let setups: Vec<FileSetup> = each
            .iter()
            .map(|options| self.setup.with_options(options.clone()))
            .collect();
        let tree = self.text.parse(&MarksOfAllTables(&setups));
        let faults_above = match &self.top {
            Some(top) => top.faults_of_defaults.clone(),
            None => faults_above_games(&tree),
        };
        let mut results = Vec::new();
        for (turn, setup) in setups.iter().enumerate() {
            let mut cards = Vec::new();
            let mut keep = |card: &Scorecard| cards.push(card.clone());
            let standings = setup.tables.options().standings;
            let settling = Settling::new(&mut keep, &self.seasons, turn, standings);
            let findings = score_games(setup, &tree, faults_above.clone(), settling);
            results.push((cards, findings));
        }
        results
    }
}

/// One tree serves several tables, so a line is balls if any of them reads it so.
struct MarksOfAllTables<'a>(&'a [FileSetup]);

impl MarkLookup for MarksOfAllTables<'_> {
    fn opens_with_word(
        &self,
        source: &Arc<Source>,
        table: Option<&Text>,
        entry: &BowlerGame,
    ) -> bool {
        let mut setups = self.0.iter();
        setups.all(|setup| setup.tables.opens_with_word(source, table, entry))
    }

    fn has_unknown_mark(&self, source: &Arc<Source>, entry: &BowlerGame) -> bool {
        let mut setups = self.0.iter();
        setups.all(|setup| setup.tables.has_unknown_mark(source, entry))
    }

    fn has_key(&self, game: GameKind, key: &str) -> bool {
        self.0.iter().any(|setup| setup.tables.has_key(game, key))
    }

    fn is_league_key(&self, key: &str) -> bool {
        self.0.iter().any(|setup| setup.tables.is_league_key(key))
    }

    fn is_league_table(&self, name: &str) -> bool {
        self.0
            .iter()
            .any(|setup| setup.tables.is_league_table(name))
    }
}
