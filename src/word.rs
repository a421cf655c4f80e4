//! Gives the value of a word that is part of no game: the sum of its tiles, or its score on one row
//! of multipliers. The arithmetic is the interpreter's, so a word is worth here what it is in a play.

use crate::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::interpret::scrabble::{CellWorth, tile_values, worth_of_cells};
use crate::limits;
use crate::rules::multipliers::Multiplier;
use crate::scorecard::scrabble::Tables;
use crate::source::Location;

/// Scores words under one set of tables.
pub struct WordScorer {
    tables: Tables,
    /// The squares that each word is laid on, from the left. Every square past them is plain.
    row: Vec<Option<Multiplier>>,
    /// What is doubtful in the tables, though they can be used.
    pub warnings: Vec<Diagnostic>,
}

impl WordScorer {
    /// Uses the tables that the engine's options choose. `row` has a multiplier's symbol, a space or
    /// a `.` for each square, and an empty one gives face values.
    pub fn new(engine: &Engine, row: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let Some(tables) = engine.scrabble_tables(&mut faults) else {
            return Err(faults);
        };
        let written = Location::outside("<options>", "--on ", row);
        match tables.multipliers.read_row(&written) {
            Ok(row) => Ok(Self {
                tables,
                row,
                warnings: faults,
            }),
            Err(fault) => {
                faults.push(fault);
                Err(faults)
            }
        }
    }

    /// The value of a word in any letter case, in which `?` is a blank.
    pub fn score(&self, word: &str) -> Result<i64, Diagnostic> {
        let word = place_of(word);
        let mut cells = Vec::new();
        for value in tile_values(&word, &self.tables.letters)? {
            let multiplier = self.row.get(cells.len()).copied().flatten();
            cells.push(CellWorth { value, multiplier });
        }
        let worth = worth_of_cells(cells.into_iter(), &self.tables.multipliers);
        limits::exact(worth).ok_or_else(|| Diagnostic::number_too_large(word, "this word's value"))
    }

    /// The values of all the words together, or the fault of each word that has no value.
    pub fn sum(&self, words: &[String]) -> Result<i64, Vec<Diagnostic>> {
        let mut sum: i128 = 0;
        let mut faults = Vec::new();
        for word in words {
            match self.score(word) {
                Ok(value) => sum += i128::from(value),
                Err(fault) => faults.push(fault),
            }
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let too_large = || Diagnostic::number_too_large(place_of("--sum"), "the sum of the words");
        limits::exact(sum).ok_or_else(|| vec![too_large()])
    }
}

/// Where a fault in one argument of the command is shown.
fn place_of(argument: &str) -> Location {
    Location::outside("<options>", "", argument)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::diagnostic::Code;
    use crate::engine::Options;
    use crate::files::MemoryFiles;
    use crate::rules::Kind;

    fn scorer_under(tables: &[(Kind, &str)], row: &str) -> Result<WordScorer, Vec<Diagnostic>> {
        let files = MemoryFiles::new()
            .with("m.toml", "[symbols]\n'★' = { letter = 5 }\n")
            .with("joined.toml", "extends = 'english'\ntiles.QZ = 8");
        let mut options = Options::default();
        for (kind, table) in tables {
            options.set_table(*kind, table);
        }
        WordScorer::new(&Engine::new(Arc::new(files), options), row)
    }

    fn on(row: &str) -> WordScorer {
        scorer_under(&[], row).unwrap()
    }

    #[test]
    fn a_word_is_worth_the_sum_of_its_tiles() {
        assert_eq!(on("").score("Quartz").unwrap(), 24);
        assert_eq!(on("").score("quart?").unwrap(), 14);
        assert_eq!(on("").score("b4").unwrap_err().code, Code::UnknownTile);
    }

    #[test]
    fn other_letters_give_other_values() {
        let scorer = scorer_under(&[(Kind::Letters, "french")], "").unwrap();
        assert_eq!(scorer.score("wok").unwrap(), 21);
    }

    #[test]
    fn a_missing_table_is_reported() {
        let faults = scorer_under(&[(Kind::Letters, "elvish")], "").err();
        assert_eq!(faults.unwrap()[0].code, Code::UnknownTable);
    }

    #[test]
    fn a_word_is_laid_on_the_row_from_the_left() {
        assert_eq!(on(" D   d").score("matlab").unwrap(), 26);
        assert_eq!(on("t").score("quiz").unwrap(), 42);
        assert_eq!(on("....T").score("quiz").unwrap(), 22);
    }

    #[test]
    fn a_blank_keeps_its_place_on_the_row() {
        assert_eq!(on(".t").score("?z").unwrap(), 30);
    }

    #[test]
    fn the_symbols_are_those_of_the_table() {
        let scorer = scorer_under(&[(Kind::Multipliers, "m.toml")], ".★").unwrap();
        assert_eq!(scorer.score("ax").unwrap(), 41);
    }

    #[test]
    fn an_unknown_symbol_is_pointed_at() {
        let faults = scorer_under(&[], ".Dé.").err().unwrap();
        assert_eq!(faults[0].code, Code::UnknownMultiplier);
        assert_eq!(faults[0].location.text(), "é");
    }

    #[test]
    fn a_sum_needs_every_word() {
        let words = ["quiz", "cat", "b4", "u2"].map(String::from);
        assert_eq!(on("").sum(&words[..2]).unwrap(), 27);
        assert_eq!(on("").sum(&words).unwrap_err().len(), 2);
    }

    #[test]
    fn a_warning_about_the_table_is_kept() {
        let scorer = scorer_under(&[(Kind::Letters, "joined.toml")], "").unwrap();
        assert_eq!(scorer.warnings[0].code, Code::JoinedTiles);
    }
}
