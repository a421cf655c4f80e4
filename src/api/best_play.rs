//! A play that the search has found, as library users see it.

use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Play;

/// One of the highest-scoring plays. [`Game::best_plays`](crate::Game::best_plays) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestPlay {
    at: String,
    word: String,
    score: i64,
    is_bingo: bool,
    tiles: Vec<LaidTile>,
}

impl BestPlay {
    pub(super) fn new(card: &ScrabbleCard, play: &Play) -> Self {
        let letters = &card.tables.letters;
        let mut tiles = Vec::new();
        for &(square, tile) in &play.laid {
            tiles.push(LaidTile {
                row: usize::from(square.row) + 1,
                column: usize::from(square.column) + 1,
                text: tile.text(letters).to_owned(),
                value: tile.value(letters),
                is_blank: tile.is_blank(),
            });
        }
        let main_word = play.words.first();
        Self {
            at: main_word.map_or_else(String::new, |word| word.position(card.notation)),
            word: main_word.map_or_else(String::new, |word| word.text(letters)),
            score: play.score,
            is_bingo: play.bingo.is_some(),
            tiles,
        }
    }

    /// Where the word starts and which way it runs, such as `8D`, in the game's own notation.
    pub fn at(&self) -> &str {
        &self.at
    }

    /// The main word, spelt out whole, with its blanks in lower case.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The points of every word that the play forms, with any bonus.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// Whether the play earns the bonus for a bingo.
    pub fn is_bingo(&self) -> bool {
        self.is_bingo
    }

    /// The tiles that come from the rack, without those that were on the board.
    pub fn tiles(&self) -> &[LaidTile] {
        &self.tiles
    }
}

/// A tile of a [`BestPlay`], with the square that it goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaidTile {
    row: usize,
    column: usize,
    text: String,
    value: i64,
    is_blank: bool,
}

impl LaidTile {
    /// The row, counted from 1 at the top.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The column, counted from 1 at the left.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The tile's letter or letters, in lower case for a blank.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tile's points, before any multiplier.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether the tile is a blank.
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }
}
