//! Sums games into one row of figures for each player under each table.
//!
//! Each game is folded into its rows as it arrives, so memory grows with the number of players and
//! not with the number of games. Figures that were gathered apart, as on several threads, can be
//! merged in the order of their games to give the same rows.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::Mean;
use super::table::{Table, Tables};
use super::{bowling, scrabble};
use crate::scorecard::ranking::compare_scores;
use crate::scorecard::{Body, Scorecard};
use crate::text::fold;

/// One player's figures, with the table that they were scored under.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub table: &'a Table,
    pub player: &'a PlayerFigures,
}

impl Row<'_> {
    /// Orders two rows of one table so that the better average comes first.
    pub fn best_average_first(&self, other: &Self) -> Ordering {
        let own_average = self.player.totals.value().unwrap_or_default();
        let other_average = other.player.totals.value().unwrap_or_default();
        compare_scores(self.table.low_wins, other_average, own_average)
    }
}

/// What one player's games under one table come to.
#[derive(Clone, Debug)]
pub struct PlayerFigures {
    /// The name as it was first spelt. All lines of balls that have no name share one row.
    pub name: Option<String>,
    /// The total of each game, without handicap.
    pub totals: Mean,
    /// The highest total.
    pub high: i64,
    /// The best total. It is the same as `high`, unless the lowest score wins.
    pub best: i64,
    pub detail: Detail,
    /// The index of the table, among those of the [`Figures`] that hold this row.
    table_index: usize,
}

/// The figures that only one of the two games has.
#[derive(Clone, Debug)]
pub enum Detail {
    Bowling(bowling::Tally),
    Scrabble(scrabble::Tally),
}

impl PlayerFigures {
    /// The figures of a single game.
    fn of_game(table_index: usize, name: Option<&str>, total: i64, detail: Detail) -> Self {
        Self {
            name: name.map(str::to_owned),
            totals: Mean::of(total),
            high: total,
            best: total,
            detail,
            table_index,
        }
    }

    /// What to call the player in front of a reader.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or("(no name)")
    }

    /// Adds the figures of the same player's later games.
    fn merge(&mut self, later: Self, low_wins: bool) {
        self.totals.merge(later.totals);
        self.high = self.high.max(later.high);
        self.best = if low_wins {
            self.best.min(later.best)
        } else {
            self.high
        };
        match (&mut self.detail, later.detail) {
            (Detail::Bowling(tally), Detail::Bowling(later)) => tally.merge(&later, low_wins),
            (Detail::Scrabble(tally), Detail::Scrabble(later)) => tally.merge(later),
            // A row belongs to one table, so it never mixes the two games.
            _ => {}
        }
    }
}

/// What decides the row that a game goes into.
#[derive(PartialEq, Eq, Hash)]
struct RowKey {
    table_index: usize,
    folded_name: Option<String>,
}

/// One player's total in one game, and the row that it went into.
pub(super) struct CountedTotal {
    /// The row's position among [`Figures::rows`].
    pub row_index: usize,
    pub total: i64,
}

/// The figures of every player in the games that have been added.
#[derive(Default)]
pub struct Figures {
    tables: Tables,
    players: Vec<PlayerFigures>,
    /// Where each row is in `players`.
    row_indexes: HashMap<RowKey, usize>,
}

impl Figures {
    /// Counts a game. One that an error has cost its result adds nothing.
    pub fn add(&mut self, card: &Scorecard) {
        self.add_and_report(card, |_| {});
    }

    /// Counts a game, and tells `report` where each of its totals went.
    pub(super) fn add_and_report(
        &mut self,
        card: &Scorecard,
        mut report: impl FnMut(CountedTotal),
    ) {
        let Some(table_index) = self.tables.index_of_card(card) else {
            return;
        };
        let mut count = |name: Option<&str>, total: i64, detail: Detail| {
            let row_index = self.insert(PlayerFigures::of_game(table_index, name, total, detail));
            report(CountedTotal { row_index, total });
        };
        match &card.body {
            Body::Bowling(night) => {
                for game in bowling::finished_games(night, card.source()) {
                    count(game.name, game.total, Detail::Bowling(game.tally));
                }
            }
            Body::Scrabble(game) => {
                for (player, tally) in game.players.iter().zip(scrabble::tallies(game)) {
                    count(Some(&player.name), player.total, Detail::Scrabble(tally));
                }
            }
            Body::Dropped { .. } => {}
        }
    }

    /// Takes in the figures of the games that follow these.
    #[cfg(feature = "cli")]
    pub fn merge(&mut self, later: Self) {
        let new_indexes = self.tables.merge(later.tables);
        for mut player in later.players {
            player.table_index = new_indexes[player.table_index];
            self.insert(player);
        }
    }

    /// The rows, in order of first appearance.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for player in &self.players {
            let table = &self.tables.labelled()[player.table_index];
            rows.push(Row { table, player });
        }
        rows
    }

    /// Adds figures to their player's row, which may be new, and gives that row's index.
    fn insert(&mut self, player: PlayerFigures) -> usize {
        let key = RowKey {
            table_index: player.table_index,
            folded_name: player.name.as_deref().map(fold),
        };
        let low_wins = self.tables.low_wins(player.table_index);
        let row_index = *self.row_indexes.entry(key).or_insert(self.players.len());
        match self.players.get_mut(row_index) {
            Some(known) => known.merge(player, low_wins),
            None => self.players.push(player),
        }
        row_index
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::testing::scorecards;

    fn figures(games: &str) -> Figures {
        let mut figures = Figures::default();
        for card in scorecards(games) {
            figures.add(&card);
        }
        figures
    }

    fn highs(figures: &Figures) -> Vec<i64> {
        figures.players.iter().map(|player| player.high).collect()
    }

    #[test]
    fn a_name_is_one_row_however_it_is_spelt() {
        let figures = figures("bowling\nZoë: = 300\nZOE\u{308}: = 100\nbowling\nzoë: = 200");
        assert_eq!(figures.players.len(), 1);
        assert_eq!(figures.players[0].label(), "Zoë");
        assert_eq!(figures.players[0].totals, Mean { sum: 600, count: 3 });
    }

    #[test]
    fn absences_and_unfinished_games_make_no_row() {
        assert!(
            figures("bowling\nAnn: absent = 99\nBob: X 9/")
                .rows()
                .is_empty()
        );
    }

    #[test]
    fn a_total_that_no_game_can_reach_is_left_out() {
        let figures = figures("bowling\nAnn: = 300\nAnn: = 301");
        assert_eq!(figures.players[0].totals, Mean::of(300));
    }

    #[test]
    fn where_low_wins_the_best_total_is_the_lowest() {
        let figures = figures("bowling low-ball\nAnn: = 50\nAnn: = 30\nAnn: = 70");
        assert_eq!(figures.players[0].best, 30);
        assert_eq!(figures.players[0].high, 70);
    }

    #[test]
    fn tables_are_kept_apart_in_order_of_first_appearance() {
        let games = "\
            bowling\nAnn: = 1\n\
            scrabble\nAnn: 8G MAP\n\
            scrabble\nletters french\nAnn: 8G MAP\n\
            bowling duckpin\nAnn: = 2\n\
            bowling\nBob: = 3";
        assert_eq!(highs(&figures(games)), [1, 14, 12, 2, 3]);
    }

    #[test]
    fn merging_matches_tables_that_were_met_in_another_order() {
        let mut earlier = figures("bowling\nAnn: = 100\nbowling duckpin\nAnn: = 50");
        earlier.merge(figures("bowling duckpin\nAnn: = 60\nbowling\nAnn: = 90"));
        assert_eq!(highs(&earlier), [100, 60]);
    }

    #[test]
    fn sums_of_the_largest_scores_do_not_overflow() {
        let games = "scrabble\nplayers A, B\nresult 9007199254740991, 0\n".repeat(1100);
        let sum = figures(&games).players[0].totals.sum;
        assert_eq!(sum, 9_007_199_254_740_991 * 1100);
    }
}
