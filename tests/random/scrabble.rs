//! A two-player game of English Scrabble, whose words are any tiles at all.
//!
//! A game grows by attempts. Each lays the next tiles of the bag somewhere, and is kept only if it
//! is legal and looks like a real play.

use fastrand::Rng;

use super::board::{Board, CENTRE, Direction, SIZE, Square};

/// Every tile of the game, with `?` for a blank.
pub const TILES: &str = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ??";
const RACK: usize = 7;
const FULL_RACK_BONUS: i64 = 50;

/// A play that may turn out to be illegal.
pub struct Attempt {
    /// The tiles go on the first empty squares from here.
    pub start: Square,
    pub direction: Direction,
    pub tile_count: usize,
    /// The letter that any blank stands for, in lower case.
    pub blank: char,
    /// Like a player, the attempt passes over a play that is worth less than this.
    pub least_score: i64,
}

#[derive(Clone)]
pub struct Play {
    /// The squares of the main word, with those of the tiles that it plays through.
    pub squares: Vec<Square>,
    pub direction: Direction,
    pub word: String,
    /// The main word, with `.` for each tile that it plays through.
    pub dotted: String,
    pub rack: String,
    pub score: i64,
}

#[derive(Clone)]
pub struct Scrabble {
    pub board: Board,
    pub plays: Vec<Play>,
    /// The tiles that are still to be played. The first seven are the next player's rack.
    bag: Vec<char>,
}

impl Scrabble {
    /// A game that uses about all the tiles, with about a club player's scores.
    pub fn new(rng: &mut Rng) -> Self {
        let mut bag: Vec<char> = TILES.chars().collect();
        rng.shuffle(&mut bag);
        let mut game = Self::with_bag(bag);
        for attempts_made in 0..4000 {
            game.attempt(&Attempt {
                start: Square {
                    row: rng.i32(0..SIZE),
                    column: rng.i32(0..SIZE),
                },
                direction: if rng.bool() {
                    Direction::Across
                } else {
                    Direction::Down
                },
                tile_count: rng.choice([1, 2, 3, 3, 4, 4, 4, 5, 5, 7]).unwrap(),
                blank: rng.lowercase(),
                least_score: 20 - attempts_made / 200,
            });
        }
        game
    }

    /// A game with no plays yet, whose tiles will be drawn in this order.
    pub fn with_bag(bag: Vec<char>) -> Self {
        Self {
            board: Board::default(),
            plays: Vec::new(),
            bag,
        }
    }

    /// Makes the play if it can be made, and otherwise changes nothing.
    pub fn attempt(&mut self, attempt: &Attempt) {
        let count = attempt.tile_count;
        let new = self
            .board
            .empty_squares(attempt.start, attempt.direction, count);
        if new.len() < count || self.bag.len() < count {
            return;
        }
        let mut board = self.board;
        for (&square, &tile) in new.iter().zip(&self.bag) {
            board.put(square, if tile == '?' { attempt.blank } else { tile });
        }
        if let Some(play) = self.play_on(&board, &new, attempt.direction)
            && play.score >= attempt.least_score
        {
            self.board = board;
            self.plays.push(play);
            self.bag.drain(..count);
        }
    }

    /// The play that has put tiles on the `new` squares of `board`, if it is legal and likely.
    fn play_on(&self, board: &Board, new: &[Square], direction: Direction) -> Option<Play> {
        let main = board.word_through(new[0], direction);
        let cross_words: Vec<Vec<Square>> = new
            .iter()
            .map(|&square| board.word_through(square, direction.crosswise()))
            .filter(|word| word.len() > 1)
            .collect();
        let is_joined = if self.plays.is_empty() {
            new.contains(&CENTRE)
        } else {
            main.len() > new.len() || !cross_words.is_empty()
        };
        // Real words seldom allow many others beside them, or grow out of long ones.
        let is_likely = main.len() <= new.len() + 2
            && cross_words.len() <= 2
            && cross_words.iter().all(|word| word.len() <= 4);
        if main.len() < 2 || !is_joined || !is_likely {
            return None;
        }

        let mut score = board.score(&main, new);
        for word in &cross_words {
            score += board.score(word, new);
        }
        if new.len() == RACK {
            score += FULL_RACK_BONUS;
        }
        let mut word = String::new();
        let mut dotted = String::new();
        for square in &main {
            let tile = board.tile(*square)?;
            word.push(tile);
            dotted.push(if new.contains(square) { tile } else { '.' });
        }
        let rack = self.bag.iter().take(RACK).collect();
        Some(Play {
            squares: main,
            direction,
            word,
            dotted,
            rack,
            score,
        })
    }

    /// The score of each turn.
    pub fn scores(&self) -> Vec<i64> {
        self.plays.iter().map(|play| play.score).collect()
    }

    /// The total of each player.
    pub fn totals(&self) -> [i64; 2] {
        let mut totals = [0, 0];
        for (turn, play) in self.plays.iter().enumerate() {
            totals[turn % 2] += play.score;
        }
        totals
    }
}
