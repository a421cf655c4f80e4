//! Lists the rule tables that a game can name, so that a front end can offer a choice of them.

use std::path::Path;

use super::scorer::Scorer;
use crate::catalogue;
use crate::rules::Kind;

impl Scorer {
    /// The tables of one kind that a game in `folder` can name: the built-in ones, and those of the
    /// nearest `rules` folder and of [`rules_dir`](Self::rules_dir).
    ///
    /// ```
    /// use scoresheet::{Scorer, TableKind};
    ///
    /// let tables = Scorer::new().tables(TableKind::Letters, ".");
    /// assert!(tables.iter().any(|table| table.name() == "french"));
    /// ```
    pub fn tables(&self, kind: TableKind, folder: impl AsRef<Path>) -> Vec<RuleTable> {
        let resolver = self.engine.table_store().resolver(folder.as_ref());
        let mut tables = Vec::new();
        for group in catalogue::list(&resolver, kind.inner()) {
            for table in group.tables {
                tables.push(RuleTable {
                    name: table.name,
                    description: table.description,
                });
            }
        }
        tables
    }
}

/// What a rule table is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableKind {
    /// The frames, pins, marks and bonuses of a kind of bowling.
    Bowling,
    /// The racks, bonuses and endings of a kind of Scrabble.
    Scrabble,
    /// The tiles of a language, and their values.
    Letters,
    /// A board, and the squares on it that multiply a score.
    Multipliers,
    /// The handicaps, points and ranking of a season.
    League,
}

impl TableKind {
    fn inner(self) -> Kind {
        match self {
            Self::Bowling => Kind::Bowling,
            Self::Scrabble => Kind::Scrabble,
            Self::Letters => Kind::Letters,
            Self::Multipliers => Kind::Multipliers,
            Self::League => Kind::League,
        }
    }
}

/// One of the tables that [`Scorer::tables`] lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleTable {
    name: String,
    description: String,
}

impl RuleTable {
    /// What a game or a scorer calls the table.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table says of itself, which may be nothing, or else that it has errors.
    pub fn description(&self) -> &str {
        &self.description
    }
}
