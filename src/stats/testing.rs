//! Scores games for the tests of figures and of their output.

use std::path::Path;
use std::sync::Arc;

use super::compare::{Comparison, Plan, TableLists, Verdict};
use super::{Filter, Statistics};
use crate::engine::{Batch, Engine, Options};
use crate::files::MemoryFiles;
use crate::scorecard::Scorecard;

/// The batches of `games`, read as if they were the file `a.game`.
pub fn batches(options: Options, games: &str) -> Vec<Batch> {
    let engine = Engine::new(Arc::new(MemoryFiles::new()), options);
    let batches = engine.open(Path::new("a.game"), games.as_bytes()).unwrap();
    batches.map(Result::unwrap).collect()
}

/// The scorecard of each game.
pub fn scorecards(games: &str) -> Vec<Scorecard> {
    let mut cards = Vec::new();
    for batch in batches(Options::default(), games) {
        batch.score(&mut |card: &Scorecard| cards.push(card.clone()));
    }
    cards
}

/// The figures of the games and players that pass the filter.
pub fn filtered_statistics(filter: Filter, games: &str) -> Statistics {
    let mut statistics = Statistics::new(filter);
    for card in scorecards(games) {
        statistics.add(&card);
    }
    statistics
}

/// The figures of every game and player.
pub fn statistics(games: &str) -> Statistics {
    filtered_statistics(Filter::default(), games)
}

/// Under English letters HAM is (4 + 1 + 3) × 2 = 16 and KAY is 5 + 1 + 4 = 10, so Ann wins.
/// Under French letters HAM is (4 + 1 + 2) × 2 = 14 and KAY is 10 + 1 + 10 = 21, so Bob does.
pub const CLOSE_GAME: &str = "scrabble \"Close\"\nAnn: 8G HAM +16\nBob: H7 K(A)Y\n";

/// The words as owned strings.
pub fn strings(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// Asks for a comparison of these letter tables.
pub fn letters(tables: &[&str]) -> TableLists {
    TableLists {
        letters: strings(tables),
        ..TableLists::default()
    }
}

/// Compares the games, and shows `watch` each verdict with the comparison of the games before it.
pub fn compare(
    tables: &TableLists,
    games: &str,
    mut watch: impl FnMut(&Verdict, &Comparison),
) -> Comparison {
    let plan = Plan::new(tables, &Options::default()).unwrap();
    let mut comparison = Comparison::new(&plan);
    for batch in batches(plan.engine_options(), games) {
        for verdict in super::compare::judge(&plan, batch).verdicts {
            watch(&verdict, &comparison);
            comparison.add(verdict);
        }
    }
    comparison
}
