//! What a play is worth.
//!
//! A word's tiles are added up, each times its square's letter multiplier, and the word
//! multipliers then apply to the sum. A play is worth all its words, plus the bingo bonus if it
//! lays enough tiles. Nothing here looks at the source text or makes a diagnostic.

use super::board::NewTiles;
use crate::limits;
use crate::rules::multipliers::{Multiplier, MultiplierGrid, Multipliers};
use crate::scorecard::scrabble::{Cell, Play, Tables, Word};

/// The tables and the multiplier squares that turn words into points.
#[derive(Clone, Copy)]
pub struct Scoring<'a> {
    pub tables: &'a Tables,
    pub layout: &'a MultiplierGrid,
}

/// What one square of a word contributes to its score.
#[derive(Clone, Copy)]
pub struct CellWorth {
    /// The face value of the tile.
    pub value: i64,
    /// The multiplier of the square, if it has one that counts in this turn.
    pub multiplier: Option<Multiplier>,
}

impl Scoring<'_> {
    /// Scores the words that the `laid` tiles form. `None` if a score is past the limit on numbers.
    pub fn play(self, laid: NewTiles, mut words: Vec<Word>) -> Option<Play> {
        let bingo = self.bingo(laid.len());
        let mut score = i128::from(bingo.unwrap_or(0));
        for word in &mut words {
            word.score = limits::exact(self.word(word))?;
            score += i128::from(word.score);
        }
        Some(Play {
            laid,
            words,
            bingo,
            score: limits::exact(score)?,
        })
    }

    /// The bonus for laying this many tiles, if they make a bingo.
    pub fn bingo(self, tile_count: usize) -> Option<i64> {
        self.tables.rules.bingo.bonus(tile_count)
    }

    /// What a cell is worth by the rules.
    pub fn cell(self, cell: &Cell) -> CellWorth {
        CellWorth {
            value: cell.tile.value(&self.tables.letters),
            multiplier: cell.multiplier(self.layout),
        }
    }

    /// What a word is worth by the rules. The result saturates far past the limit on numbers.
    pub fn word(self, word: &Word) -> i128 {
        self.word_counted_as(word, |cell| self.cell(cell))
    }

    /// What a word would be worth if each cell counted as `worth_of` says, which lets a caller
    /// repeat a scorer's mistake.
    pub fn word_counted_as(self, word: &Word, worth_of: impl Fn(&Cell) -> CellWorth) -> i128 {
        worth_of_cells(word.cells.iter().map(worth_of), &self.tables.multipliers)
    }
}

/// What a word with these cells is worth. The result saturates far past the limit on numbers.
pub fn worth_of_cells(cells: impl Iterator<Item = CellWorth>, table: &Multipliers) -> i128 {
    let mut tally = WordTally::default();
    for worth in cells {
        tally.add(worth, table);
    }
    tally.total()
}

/// A word's score, as it is added up square by square.
#[derive(Clone, Copy, Default)]
pub struct WordTally {
    sum: i128,
    word_factor: Option<i128>,
}

impl WordTally {
    #[inline]
    pub fn add(&mut self, worth: CellWorth, table: &Multipliers) {
        let letter_factor = worth.multiplier.map_or(1, |multiplier| multiplier.letter);
        let word_factor = worth.multiplier.map_or(1, |multiplier| multiplier.word);
        self.sum += i128::from(worth.value) * i128::from(letter_factor);
        if word_factor != 1 {
            self.word_factor = Some(combine(self.word_factor, word_factor.into(), table));
        }
    }

    /// The tiles so far, each times its letter multiplier.
    pub fn sum(&self) -> i128 {
        self.sum
    }

    /// What the word multipliers so far make of some points.
    pub fn times_factor(&self, points: i128) -> i128 {
        match self.word_factor {
            Some(factor) => points.saturating_mul(factor),
            None => points,
        }
    }

    pub fn total(&self) -> i128 {
        self.times_factor(self.sum)
    }
}

/// Joins another word multiplier to those already met. The table says whether two triples make six
/// or nine.
fn combine(so_far: Option<i128>, next: i128, table: &Multipliers) -> i128 {
    match so_far {
        None => next,
        Some(factor) if table.adds => factor + next,
        Some(factor) => factor.saturating_mul(next),
    }
}
