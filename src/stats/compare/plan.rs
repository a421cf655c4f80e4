//! Turns the tables that a user asks for into the columns of a comparison.
//!
//! Two letter tables and one table of multipliers make two columns, one for each letter table, and
//! both use those multipliers. So the longest list sets the number of columns, and a list of one
//! table applies to all of them. If no list has more than one table, there would be nothing to
//! compare, so a first column is added in which each game keeps its own tables.

use std::ops::Range;
use std::sync::Arc;

use crate::ast::GameKind;
use crate::engine::Options;
use crate::rules::{Assignment, Kind};

/// The name of the column in which each game is scored under the tables that it names itself.
const OWN_TABLES: &str = "own";

/// The tables to compare, each as a name or a path. Bowling games are compared under the first
/// list, and Scrabble games under the other three.
#[derive(Clone, Debug, Default)]
pub struct TableLists {
    pub bowling: Vec<String>,
    pub scrabble: Vec<String>,
    pub letters: Vec<String>,
    pub multipliers: Vec<String>,
    /// Rows to lay over the tables. Together they count as one table that is given once.
    pub assignments: Vec<Assignment>,
}

impl TableLists {
    pub fn of_kind(&self, kind: Kind) -> &[String] {
        match kind {
            Kind::Bowling => &self.bowling,
            Kind::Scrabble => &self.scrabble,
            Kind::Letters => &self.letters,
            Kind::Multipliers => &self.multipliers,
            // A league changes no game's score, so there is nothing to compare.
            Kind::League => &[],
        }
    }

    /// The assignments that change a table of one of these kinds.
    fn assignments_for(&self, kinds: &[Kind]) -> Vec<Assignment> {
        let mut assignments = self.assignments.clone();
        assignments.retain(|row| {
            row.change
                .as_ref()
                .is_ok_and(|change| kinds.contains(&change.kind))
        });
        assignments
    }
}

/// Why some lists of tables make no columns.
#[derive(Debug, PartialEq, Eq)]
pub enum PlanError {
    /// Every list is empty.
    NoTables,
    /// The list of this kind has more than one table, but too few to give each column its own.
    UnevenList { kind: Kind, columns: usize },
    /// A row changes a league's table, and so would make a column that differs in nothing.
    LeagueKey { key: String },
}

/// The columns of a comparison.
#[derive(Debug)]
pub struct Plan {
    /// What each column is scored under: first the bowling columns, and then the Scrabble ones.
    pub(super) options: Vec<Arc<Options>>,
    /// There is a group for each kind of game that has tables to compare.
    pub(super) groups: Vec<ColumnGroup>,
}

/// The columns in which one kind of game is compared.
#[derive(Debug)]
pub(super) struct ColumnGroup {
    pub game: GameKind,
    /// Which of the plan's options are this group's.
    pub columns: Range<usize>,
    /// The heading of each of those columns.
    pub names: Vec<String>,
}

impl Plan {
    /// Makes the columns. Each is scored under `base`, with its own tables in place.
    pub fn new(lists: &TableLists, base: &Options) -> Result<Self, PlanError> {
        let mut rows = lists.assignments_for(&[Kind::League]).into_iter();
        if let Some(row) = rows.next() {
            return Err(PlanError::LeagueKey { key: row.key });
        }
        let mut plan = Self {
            options: Vec::new(),
            groups: Vec::new(),
        };
        plan.add_group(GameKind::Bowling, lists, base)?;
        plan.add_group(GameKind::Scrabble, lists, base)?;
        if plan.groups.is_empty() {
            return Err(PlanError::NoTables);
        }
        Ok(plan)
    }

    /// The options for the engine that reads the files.
    ///
    /// They are the first column's. A file's defaults are read only once, and must not depend on a
    /// table that the columns replace.
    pub fn engine_options(&self) -> Options {
        match self.options.first() {
            Some(options) => Options::clone(options),
            None => Options::default(),
        }
    }

    /// The columns of a kind of game, or `None` if no table was asked for it.
    pub(super) fn group(&self, game: GameKind) -> Option<&ColumnGroup> {
        self.groups.iter().find(|group| group.game == game)
    }

    /// Adds the columns of one kind of game, if any table was asked for it.
    fn add_group(
        &mut self,
        game: GameKind,
        lists: &TableLists,
        base: &Options,
    ) -> Result<(), PlanError> {
        let kinds = table_kinds(game);
        let assignments = lists.assignments_for(kinds);
        let count = count_columns(kinds, lists)?.max(usize::from(!assignments.is_empty()));
        if count == 0 {
            return Ok(());
        }

        let start = self.options.len();
        let mut names = Vec::new();
        if count == 1 {
            self.options.push(Arc::new(base.clone()));
            names.push(OWN_TABLES.to_owned());
        }
        for column in 0..count {
            let mut options = base.clone();
            // A table that is the same in every column says nothing in a heading.
            let mut heading: Vec<String> = Vec::new();
            for &kind in kinds {
                let tables = lists.of_kind(kind);
                if tables.len() == count {
                    options.set_table(kind, &tables[column]);
                    heading.push(tables[column].clone());
                } else if let Some(only_table) = tables.first() {
                    options.set_table(kind, only_table);
                }
            }
            if count == 1 {
                heading.extend(
                    assignments
                        .iter()
                        .map(|row| format!("{}={}", row.key, row.value)),
                );
            }
            options.assignments.clone_from(&assignments);
            self.options.push(Arc::new(options));
            names.push(heading.join("+"));
        }

        self.groups.push(ColumnGroup {
            game,
            columns: start..self.options.len(),
            names,
        });
        Ok(())
    }
}

/// The kinds of table that a game is scored under.
fn table_kinds(game: GameKind) -> &'static [Kind] {
    match game {
        GameKind::Bowling => &[Kind::Bowling],
        GameKind::Scrabble => &[Kind::Scrabble, Kind::Letters, Kind::Multipliers],
    }
}

/// The length of the longest list of these kinds. Any other must be as long, or have at most one.
fn count_columns(kinds: &[Kind], lists: &TableLists) -> Result<usize, PlanError> {
    let mut columns = 0;
    for &kind in kinds {
        columns = columns.max(lists.of_kind(kind).len());
    }
    for &kind in kinds {
        let length = lists.of_kind(kind).len();
        if length > 1 && length < columns {
            return Err(PlanError::UnevenList { kind, columns });
        }
    }
    Ok(columns)
}
