//! The board in the middle of a game: which tiles lie where, and which words new tiles would form.
//!
//! The board knows no rules. `legality` says whether tiles may be laid, and `scoring` says what
//! their words are worth. All three take the new tiles apart from the board, so a play can be
//! tried without being made.

use std::iter;

use smallvec::SmallVec;

use crate::ast::Direction;
use crate::grid::{Grid, Size, Square};
use crate::scorecard::scrabble::{Cell, Tile, Word};

/// Few plays form more words than this.
const USUAL_WORDS: usize = 4;

/// The tiles that one play lays, each with its square.
pub type NewTiles = SmallVec<[(Square, Tile); 7]>;

/// A tile that lies on the board.
#[derive(Clone, Copy)]
struct LaidTile {
    tile: Tile,
    /// The index of the step that laid it, so that a message can point at that line.
    step: u32,
}

/// The tiles that the turns so far have laid.
#[derive(Clone)]
pub struct Board {
    squares: Grid<Option<LaidTile>>,
    tile_count: usize,
}

impl Board {
    /// A board with no tiles on it.
    pub fn new(size: Size) -> Self {
        Self {
            squares: Grid::empty(size),
            tile_count: 0,
        }
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn is_empty(&self) -> bool {
        self.tile_count == 0
    }

    /// The tile on a square. A square that is off the board counts as empty.
    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.squares.get(square)?.map(|laid| laid.tile)
    }

    /// The index of the step that laid the tile on a square.
    pub fn laid_by(&self, square: Square) -> Option<usize> {
        self.squares.get(square)?.map(|laid| laid.step as usize)
    }

    /// Puts tiles on empty squares, and remembers which step of the game laid them.
    pub fn lay(&mut self, tiles: &[(Square, Tile)], step: usize) {
        let step = step as u32;
        for &(square, tile) in tiles {
            self.squares[square] = Some(LaidTile { tile, step });
        }
        self.tile_count += tiles.len();
    }

    /// Takes the tiles of an earlier [`Board::lay`] off again.
    pub fn lift(&mut self, tiles: &[(Square, Tile)]) {
        for &(square, _) in tiles {
            self.squares[square] = None;
        }
        self.tile_count -= tiles.len();
    }

    /// Whether a tile lies on any of the four squares beside this one.
    pub fn has_neighbour(&self, square: Square) -> bool {
        self.has_neighbour_along(square, Direction::Across)
            || self.has_neighbour_along(square, Direction::Down)
    }

    /// Whether a tile lies just before or just after a square.
    #[inline]
    fn has_neighbour_along(&self, square: Square, direction: Direction) -> bool {
        self.tile(square.before(direction)).is_some()
            || self.tile(square.after(direction)).is_some()
    }

    /// What a square would hold if the `new` tiles were laid.
    pub fn cell(&self, square: Square, new: &[(Square, Tile)]) -> Option<Cell> {
        if let Some(tile) = self.tile(square) {
            return Some(Cell {
                square,
                tile,
                fresh: false,
            });
        }
        let &(_, tile) = new.iter().find(|(other, _)| *other == square)?;
        Some(Cell {
            square,
            tile,
            fresh: true,
        })
    }

    /// The unbroken line of tiles through a square if the `new` tiles were laid, not yet scored.
    pub fn word_through(
        &self,
        mut square: Square,
        direction: Direction,
        new: &[(Square, Tile)],
    ) -> Word {
        while self.cell(square.before(direction), new).is_some() {
            square = square.before(direction);
        }
        let mut word = empty_word(direction);
        while let Some(cell) = self.cell(square, new) {
            word.cells.push(cell);
            square = square.after(direction);
        }
        word
    }

    /// Every word of two or more tiles that the `new` tiles would form, not yet scored.
    /// The words that run in the play's own direction come first.
    pub fn words_formed(&self, new: &[(Square, Tile)], play_direction: Direction) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::with_capacity(USUAL_WORDS);
        for direction in [play_direction, play_direction.other()] {
            let first_in_direction = words.len();
            for &(square, _) in new {
                let found = &words[first_in_direction..];
                if found.iter().any(|word| word.covers(square)) {
                    continue;
                }
                if self.cell(square.before(direction), new).is_some()
                    || self.cell(square.after(direction), new).is_some()
                {
                    words.push(self.word_through(square, direction, new));
                }
            }
        }
        words
    }

    /// The same as [`Board::words_formed`], for `new` tiles that are known to lie in order in one
    /// unbroken line. No square then has to be searched for among them.
    pub fn words_of_line(&self, new: &[(Square, Tile)], direction: Direction) -> Vec<Word> {
        let mut words = Vec::with_capacity(USUAL_WORDS);
        match *new {
            [] => {}
            [(square, _)] if !self.has_neighbour_along(square, direction) => {}
            _ => words.push(self.word_of_line(new, direction)),
        }
        let crossing = direction.other();
        for &(square, tile) in new {
            if self.has_neighbour_along(square, crossing) {
                words.push(self.word_of_line(&[(square, tile)], crossing));
            }
        }
        words
    }

    /// The word that holds the `new` tiles, which lie in order in one unbroken line.
    fn word_of_line(&self, new: &[(Square, Tile)], direction: Direction) -> Word {
        let mut word = empty_word(direction);
        let Some(&(mut square, _)) = new.first() else {
            return word;
        };
        while self.tile(square.before(direction)).is_some() {
            square = square.before(direction);
        }
        // Each empty square takes the next new tile, so the word ends when there is none left.
        let mut new_tiles = new.iter().map(|&(_, tile)| tile);
        word.cells.extend(iter::from_fn(|| {
            let lying = self.tile(square);
            let cell = Cell {
                square,
                tile: lying.or_else(|| new_tiles.next())?,
                fresh: lying.is_none(),
            };
            square = square.after(direction);
            Some(cell)
        }));
        word
    }
}

/// A word with no cells and no score, to which the caller adds cells.
pub fn empty_word(direction: Direction) -> Word {
    Word {
        direction,
        cells: SmallVec::new(),
        score: 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size {
        rows: 6,
        columns: 6,
    };

    fn blank_on(square: Square) -> (Square, Tile) {
        (square, Tile::Blank(None))
    }

    #[test]
    fn a_line_of_tiles_forms_the_same_words_either_way() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..500 {
            let mut board = Board::new(SIZE);
            let lying = SIZE.squares().filter(|_| random.u8(..3) == 0);
            board.lay(&lying.map(blank_on).collect::<Vec<_>>(), 0);

            let direction = [Direction::Across, Direction::Down][random.usize(..2)];
            let first = random.choice(SIZE.squares().collect::<Vec<_>>());
            let new: NewTiles = iter::successors(first, |square| Some(square.after(direction)))
                .take(random.usize(1..=5))
                .filter(|&square| SIZE.contains(square) && board.tile(square).is_none())
                .map(blank_on)
                .collect();
            assert_eq!(
                format!("{:?}", board.words_of_line(&new, direction)),
                format!("{:?}", board.words_formed(&new, direction))
            );
        }
    }
}
