//! What the user asks for outside the files, by a flag or through the library.

use std::path::PathBuf;
use std::sync::Arc;

use crate::ast::Format;
use crate::interpret::Checks;
use crate::rules::{Assignment, Change, Kind, Reference};
use crate::source::Location;
use crate::syntax::ColumnChoice;

/// Which of two numbers in a date such as `1/2/2026` is the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// Where an option and a file disagree, the option wins.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Tables to use in place of those that the games name. Of several of one kind, the last counts.
    pub tables: Vec<(Kind, Reference)>,
    /// Files of settings that every input takes in ahead of its own, which win over them.
    pub includes: Vec<Reference>,
    /// Rows that stand over every table and block, each for the games whose tables can have it.
    pub assignments: Vec<Assignment>,
    /// A folder in which tables are looked for first.
    pub rules_dir: Option<PathBuf>,
    /// A word list to check every play against.
    pub words: Option<Reference>,
    pub dates: Option<DateOrder>,
    /// The format to read every file in, whatever its name.
    pub format: Option<Format>,
    /// The roles of sheets' columns. Of several for one column, the last counts.
    pub columns: Vec<ColumnChoice>,
    /// Let every written turn score stand, so that a wrong one is only a warning.
    pub as_written: bool,
    /// Check written scores even under other tables than the file's own.
    pub always_check: bool,
    /// Leave balls, notes and tags off the scorecards, which halves the memory of a long game.
    pub figures_only: bool,
    /// Standings are wanted, so a game that names no league takes the default table of its kind.
    pub standings: bool,
    /// A rack is to be tried, so a Scrabble game with a `board` and no turns is that position.
    pub positions: bool,
}

impl Options {
    /// Scores every game with this table, given by its name or path.
    pub fn set_table(&mut self, kind: Kind, table: &str) {
        self.tables.push((kind, Reference::given(kind, table)));
    }

    /// Checks every play against the word list at this path.
    pub fn set_words(&mut self, path: &str) {
        self.words = Some(Reference {
            text: path.into(),
            location: Location::outside("<options>", "--words ", path),
            base: PathBuf::new(),
        });
    }

    /// Gives every input the settings of the `.game` file at this path.
    pub fn include(&mut self, path: &str) {
        self.includes.push(Reference {
            text: path.into(),
            location: Location::outside("<options>", "--include ", path),
            base: PathBuf::new(),
        });
    }

    pub(super) fn table(&self, kind: Kind) -> Option<&Reference> {
        let last = self.tables.iter().rfind(|(of_kind, _)| *of_kind == kind);
        last.map(|(_, table)| table)
    }

    /// What the assignments change, leaving out any that cannot be read.
    pub(super) fn changes(&self) -> impl Iterator<Item = &Arc<Change>> {
        let assignments = self.assignments.iter();
        assignments.filter_map(|assignment| assignment.change.as_ref().ok())
    }

    /// Written scores were worked out under the file's own tables, so other tables cannot check them.
    /// A league's table has no say in them.
    pub fn checks(&self) -> Checks {
        let is_league_row = |row: &Assignment| {
            row.change
                .as_ref()
                .is_ok_and(|change| change.kind == Kind::League)
        };
        let keeps_own_tables = self.tables.iter().all(|(kind, _)| *kind == Kind::League)
            && self.assignments.iter().all(is_league_row);
        Checks {
            written: self.always_check || keeps_own_tables,
            as_written: self.as_written,
            trial: false,
            positions: self.positions,
        }
    }
}
