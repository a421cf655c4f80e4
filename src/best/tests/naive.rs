//! Finds every play in the plainest way: each word is tried at each square, with each choice of
//! blanks. It shares nothing with the finder but the interpreter's rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use crate::ast::Direction;
use crate::grid::Square;
use crate::interpret::scrabble::{Board, NewTiles, Scoring, legality};
use crate::rules::Letters;
use crate::rules::letters::Letter;
use crate::scorecard::scrabble::{Play, Tile, Word};

/// The empty squares that a word covers, each with the letter that it needs.
type Gaps = Vec<(Square, Letter)>;

pub struct Naive<'a> {
    scoring: Scoring<'a>,
    words_by_length: BTreeMap<usize, BTreeSet<Vec<Letter>>>,
}

impl<'a> Naive<'a> {
    pub fn new(scoring: Scoring<'a>, words: &[String]) -> Self {
        let mut words_by_length: BTreeMap<usize, BTreeSet<_>> = BTreeMap::new();
        for word in words {
            let spelling = spell(word, &scoring.tables.letters);
            words_by_length
                .entry(spelling.len())
                .or_default()
                .insert(spelling);
        }
        Self {
            scoring,
            words_by_length,
        }
    }

    /// Every legal play, from the best down.
    pub fn plays(&self, board: &Board, rack: &[Tile]) -> Vec<Play> {
        // One tile that makes two words is found twice, and kept once.
        let mut by_tiles = BTreeMap::new();
        for square in board.size().squares() {
            for direction in [Direction::Across, Direction::Down] {
                for laid in self.layings(board, rack, square, direction) {
                    if let Some(play) = self.judge(board, &laid, direction) {
                        by_tiles.insert(laid, play);
                    }
                }
            }
        }
        let mut plays: Vec<Play> = by_tiles.into_values().collect();
        plays.sort_by_cached_key(|play| self.rank(play));
        plays
    }

    /// Every way to lay each word from this square, whatever it makes across its line.
    fn layings(
        &self,
        board: &Board,
        rack: &[Tile],
        start: Square,
        direction: Direction,
    ) -> Vec<NewTiles> {
        let mut all = Vec::new();
        for (&length, words) in &self.words_by_length {
            let squares = successors(Some(start), |square| Some(square.after(direction)));
            let squares: Vec<Square> = squares.take(length).collect();
            if self.allows(board, &squares) {
                for gaps in words.iter().filter_map(|word| gaps(board, &squares, word)) {
                    all.extend(fillings(&gaps, rack));
                }
            }
        }
        all
    }

    /// Whether the empty ones among these squares may be filled, which is the same for any tiles.
    fn allows(&self, board: &Board, squares: &[Square]) -> bool {
        if !board.size().contains(squares[squares.len() - 1]) {
            return false;
        }
        let empty = squares
            .iter()
            .filter(|&&square| board.tile(square).is_none());
        let new: NewTiles = empty.map(|&square| (square, Tile::Blank(None))).collect();
        legality::shape_flaw(board, &new).is_none()
            && !legality::misses_start(board, &new, &self.scoring.tables.rules)
    }

    fn judge(&self, board: &Board, laid: &NewTiles, direction: Direction) -> Option<Play> {
        let written = match laid.len() {
            1 => Direction::Across,
            _ => direction,
        };
        let words = board.words_formed(laid, written);
        if !words.iter().all(|word| self.is_listed(word)) {
            return None;
        }
        self.scoring.play(laid.clone(), words)
    }

    fn is_listed(&self, word: &Word) -> bool {
        let letters: Option<Vec<Letter>> =
            word.cells.iter().map(|cell| cell.tile.letter()).collect();
        let words = self.words_by_length.get(&word.cells.len());
        letters
            .zip(words)
            .is_some_and(|(letters, words)| words.contains(&letters))
    }

    /// Equal scores go by fewer blanks, row, column, across before down, and word.
    fn rank(&self, play: &Play) -> impl Ord + use<> {
        let main = &play.words[0];
        (
            Reverse(play.score),
            play.laid.iter().filter(|(_, tile)| tile.is_blank()).count(),
            main.first(),
            main.direction == Direction::Down,
            main.text(&self.scoring.tables.letters),
        )
    }
}

/// Cuts a word into tiles, always taking the longest.
fn spell(mut word: &str, letters: &Letters) -> Vec<Letter> {
    let name = |letter: &Letter| letters.kind(*letter).name.as_str();
    let mut spelling = Vec::new();
    while !word.is_empty() {
        let fitting = letters
            .letters()
            .filter(|tile| word.starts_with(name(tile)));
        let longest = fitting.max_by_key(|tile| name(tile).len()).unwrap();
        word = &word[name(&longest).len()..];
        spelling.push(longest);
    }
    spelling
}

/// What a word needs on these squares, unless it clashes with a tile there.
fn gaps(board: &Board, squares: &[Square], word: &[Letter]) -> Option<Gaps> {
    let mut gaps = Gaps::new();
    for (&square, &letter) in squares.iter().zip(word) {
        match board.tile(square) {
            None => gaps.push((square, letter)),
            Some(tile) if tile.letter() == Some(letter) => {}
            Some(_) => return None,
        }
    }
    Some(gaps)
}

/// Every way to fill the gaps from the rack.
fn fillings(gaps: &[(Square, Letter)], rack: &[Tile]) -> Vec<NewTiles> {
    let Some((&(square, letter), earlier)) = gaps.split_last() else {
        return vec![NewTiles::new()];
    };
    let mut all = Vec::new();
    if gaps.len() > rack.len() {
        return all;
    }
    for tile in [Tile::Real(letter), Tile::Blank(Some(letter))] {
        let Some(place) = rack.iter().position(|&held| held == tile.unplayed()) else {
            continue;
        };
        let mut rest = rack.to_vec();
        rest.swap_remove(place);
        for mut laid in fillings(earlier, &rest) {
            laid.push((square, tile));
            all.push(laid);
        }
    }
    all
}
