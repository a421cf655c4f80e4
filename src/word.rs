//! Gives the face value of a word: the sum of its tiles, with no board under it.

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::interpret::scrabble::face_value;
use crate::rules::{Kind, Letters, Reference, Scrabble, TableResolver};
use crate::source::Location;

/// Scores words under one table of letter values.
pub struct WordScorer {
    letters: Arc<Letters>,
}

impl WordScorer {
    /// Uses the table that says which letters there are, such as `french`.
    pub fn with_letters(resolver: &TableResolver, table: &str) -> Result<Self, Vec<Diagnostic>> {
        Self::load(resolver, &Reference::given(Kind::Letters, table))
    }

    /// Uses the letters that a Scrabble table names.
    pub fn with_rules(resolver: &TableResolver, table: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let reference = Reference::given(Kind::Scrabble, table);
        let rules: Arc<Scrabble> = resolver.load(&reference, &mut faults).ok_or(faults)?;
        Self::load(resolver, &rules.letters)
    }

    fn load(resolver: &TableResolver, table: &Reference) -> Result<Self, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let letters = resolver.load(table, &mut faults).ok_or(faults)?;
        Ok(Self { letters })
    }

    /// The value of a word in any letter case, in which `?` is a blank.
    pub fn score(&self, word: &str) -> Result<i64, Diagnostic> {
        face_value(&Location::outside("<options>", "", word), &self.letters)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::diagnostic::Code;
    use crate::engine::DEFAULT_SCRABBLE;
    use crate::files::MemoryFiles;
    use crate::rules::TableStore;

    fn built_in_tables() -> Arc<TableResolver> {
        TableStore::new(Arc::new(MemoryFiles::new()), None).resolver(Path::new(""))
    }

    #[test]
    fn a_word_is_worth_the_sum_of_its_tiles() {
        let scorer = WordScorer::with_rules(&built_in_tables(), DEFAULT_SCRABBLE).unwrap();
        assert_eq!(scorer.score("Quartz").unwrap(), 24);
        assert_eq!(scorer.score("quart?").unwrap(), 14);
        assert_eq!(scorer.score("b4").unwrap_err().code, Code::UnknownTile);
    }

    #[test]
    fn other_letters_give_other_values() {
        let scorer = WordScorer::with_letters(&built_in_tables(), "french").unwrap();
        assert_eq!(scorer.score("wok").unwrap(), 21);
    }

    #[test]
    fn a_missing_table_is_reported() {
        let faults = WordScorer::with_letters(&built_in_tables(), "elvish").err();
        assert_eq!(faults.unwrap()[0].code, Code::UnknownTable);
    }
}
