//! Decides which games may share a row of figures: those that were scored under the same tables.

use crate::ast::GameKind;
use crate::scorecard::{Body, Scorecard};

/// The rules that make the scores of two games comparable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: GameKind,
    /// What the bowling or Scrabble table is called.
    pub rules: String,
    /// What the letter table is called. Bowling has none.
    pub letters: Option<String>,
    /// Whether the lowest score is the best, as in low-ball bowling.
    pub low_wins: bool,
}

/// The tables that have been met, each once, in order of first appearance.
#[derive(Default)]
pub(super) struct Tables(Vec<Table>);

impl Tables {
    /// The index of the table that a game was scored under, or `None` if it was not scored.
    pub fn index_of_card(&mut self, card: &Scorecard) -> Option<usize> {
        let (game, rules) = card.rules()?;
        let mut table = Table {
            game,
            rules: rules.to_owned(),
            letters: None,
            low_wins: false,
        };
        match &card.body {
            Body::Bowling(night) => table.low_wins = night.table.low_wins,
            Body::Scrabble(board) => table.letters = Some(board.tables.letters.origin.name.clone()),
            Body::Dropped { .. } => return None,
        }
        Some(self.index_of(table))
    }

    /// Takes in the tables of later games, and gives the index that each of them has here.
    pub fn merge(&mut self, later: Self) -> Vec<usize> {
        later.0.into_iter().map(|table| self.index_of(table)).collect()
    }

    /// The table at an index that this list gave out.
    pub fn get(&self, index: usize) -> &Table {
        &self.0[index]
    }

    fn index_of(&mut self, table: Table) -> usize {
        if let Some(index) = self.0.iter().position(|known| *known == table) {
            return index;
        }
        self.0.push(table);
        self.0.len() - 1
    }
}
