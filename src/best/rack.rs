//! A rack, arranged for the questions that a search keeps asking of it.

use std::cmp::Reverse;

use super::lines::LetterSet;
use crate::rules::Letters;
use crate::rules::letters::Letter;
use crate::scorecard::scrabble::Tile;

/// The tiles that a player holds.
pub struct Rack<'a> {
    letters: &'a Letters,
    /// How many real tiles there are of each letter of the table.
    pub counts: Vec<usize>,
    pub blanks: usize,
    /// The letters of the real tiles, each once, in the order of the table.
    pub held: Vec<Letter>,
    /// The value of every tile, from the highest down.
    pub values: Vec<i64>,
}

impl<'a> Rack<'a> {
    pub fn new(tiles: &[Tile], letters: &'a Letters) -> Self {
        let mut rack = Self {
            letters,
            counts: vec![0; letters.kinds.len()],
            blanks: 0,
            held: Vec::with_capacity(tiles.len()),
            values: tiles.iter().map(|tile| tile.value(letters)).collect(),
        };
        for tile in tiles {
            match *tile {
                Tile::Real(letter) => {
                    rack.counts[letter.index()] += 1;
                    rack.held.push(letter);
                }
                Tile::Blank(_) => rack.blanks += 1,
            }
        }
        rack.held.sort_unstable();
        rack.held.dedup();
        rack.values.sort_unstable_by_key(|&value| Reverse(value));
        rack
    }

    /// The value of the best tile that can be one of these letters, if any tile can.
    pub fn best_value_among(&self, allowed: &LetterSet) -> Option<i64> {
        let playable = self.held.iter().filter(|&&letter| allowed.has(letter));
        let best_real = playable
            .map(|&letter| self.letters.kind(letter).value)
            .max();
        let can_use_blank = self.blanks > 0 && !allowed.is_empty();
        best_real.max(can_use_blank.then_some(self.letters.blank_value))
    }
}
