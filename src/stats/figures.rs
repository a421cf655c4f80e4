//! One row of figures for each player under each table. It grows with players, not with games.

use std::collections::HashMap;

use super::{Mean, bowling, scrabble};
use crate::ast::GameKind;
use crate::scorecard::{Body, Scorecard};
use crate::text::fold;

/// What makes the scores of two games comparable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<Name = String> {
    pub game: GameKind,
    pub rules: Name,
    pub letters: Option<Name>,
    pub low_wins: bool,
}

impl Table {
    fn borrowed(&self) -> Table<&str> {
        let Self { game, low_wins, .. } = *self;
        Table {
            game,
            rules: &self.rules,
            letters: self.letters.as_deref(),
            low_wins,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Detail {
    Bowling(bowling::Tally),
    Scrabble(scrabble::Tally),
}

#[derive(Clone, Debug)]
pub struct Row {
    table: usize,
    /// As it was first spelt. Lines of balls with no name share one row.
    pub name: Option<String>,
    /// The games' totals.
    pub scores: Mean,
    pub high: i64,
    /// The same as `high`, unless the lowest score wins.
    pub best: i64,
    pub detail: Detail,
}

impl Row {
    fn merge(&mut self, later: Self, low_wins: bool) {
        self.scores.merge(later.scores);
        self.high = self.high.max(later.high);
        self.best = if low_wins {
            self.best.min(later.best)
        } else {
            self.high
        };
        match (&mut self.detail, later.detail) {
            (Detail::Bowling(tally), Detail::Bowling(later)) => tally.merge(&later, low_wins),
            (Detail::Scrabble(tally), Detail::Scrabble(later)) => tally.merge(later),
            // A row belongs to one table, and so to one game.
            _ => {}
        }
    }
}

#[derive(Default)]
pub struct Figures {
    tables: Vec<Table>,
    rows: Vec<Row>,
    index: HashMap<(usize, Option<String>), usize>,
}

impl Figures {
    pub fn add(&mut self, card: &Scorecard) {
        self.add_each(card, |_, _| {});
    }

    /// Also tells `counted` of each total, with the index of the row that it went into.
    pub(super) fn add_each(&mut self, card: &Scorecard, mut counted: impl FnMut(usize, i64)) {
        let Some((game, rules)) = card.rules() else {
            return;
        };
        let mut count = |table: Table<&str>, name: Option<&str>, total: i64, detail| {
            let (table, name) = (self.table_index(&table), name.map(str::to_owned));
            let scores = Mean {
                sum: total.into(),
                count: 1,
            };
            let row = Row {
                table,
                name,
                scores,
                high: total,
                best: total,
                detail,
            };
            counted(self.insert(row), total);
        };
        match &card.body {
            Body::Bowling(night) => {
                let table = Table {
                    game,
                    rules,
                    letters: None,
                    low_wins: night.table.low_wins,
                };
                for (name, total, tally) in bowling::games(night, card.source()) {
                    count(table.clone(), name, total, Detail::Bowling(tally));
                }
            }
            Body::Scrabble(board) => {
                let letters = Some(board.tables.letters.origin.name.as_str());
                let table = Table {
                    game,
                    rules,
                    letters,
                    low_wins: false,
                };
                for (player, tally) in board.players.iter().zip(scrabble::tallies(board)) {
                    count(
                        table.clone(),
                        Some(&player.name),
                        player.total,
                        Detail::Scrabble(tally),
                    );
                }
            }
            Body::Dropped { .. } => {}
        }
    }

    /// Takes in the figures of the games that follow these.
    pub fn merge(&mut self, later: Self) {
        let tables: Vec<usize> = later
            .tables
            .iter()
            .map(|table| self.table_index(&table.borrowed()))
            .collect();
        for row in later.rows {
            self.insert(Row {
                table: tables[row.table],
                ..row
            });
        }
    }

    fn table_index(&mut self, table: &Table<&str>) -> usize {
        self.tables
            .iter()
            .position(|known| known.borrowed() == *table)
            .unwrap_or_else(|| {
                let Table {
                    game,
                    rules,
                    letters,
                    low_wins,
                } = *table;
                let letters = letters.map(Into::into);
                self.tables.push(Table {
                    game,
                    rules: rules.into(),
                    letters,
                    low_wins,
                });
                self.tables.len() - 1
            })
    }

    fn insert(&mut self, row: Row) -> usize {
        let key = (row.table, row.name.as_deref().map(fold));
        let at = *self.index.entry(key).or_insert(self.rows.len());
        match self.rows.get_mut(at) {
            Some(known) => known.merge(row, self.tables[known.table].low_wins),
            None => self.rows.push(row),
        }
        at
    }

    /// In order of first appearance.
    pub fn rows(&self) -> impl Iterator<Item = (&Table, &Row)> {
        self.rows.iter().map(|row| (&self.tables[row.table], row))
    }
}
