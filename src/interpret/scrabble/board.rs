//! The tiles on the board, the words that new ones form, and what those are worth.

use smallvec::SmallVec;

use crate::ast::Direction;
use crate::grid::{Grid, Size, Square};
use crate::limits;
use crate::rules::Scrabble;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};
use crate::scorecard::scrabble::{Cell, Play, Tables, Tile, Word};

pub type NewTiles = SmallVec<[(Square, Tile); 7]>;

#[derive(Clone)]
pub struct Board {
    /// Each tile, with the number of the step that laid it.
    squares: Grid<Option<(Tile, u32)>>,
    count: usize,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self {
            squares: Grid::empty(size),
            count: 0,
        }
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// `None` off the board as well.
    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.squares.get(square)?.map(|(tile, _)| tile)
    }

    pub fn laid_by(&self, square: Square) -> Option<usize> {
        self.squares.get(square)?.map(|(_, step)| step as usize)
    }

    pub fn lay(&mut self, tiles: &[(Square, Tile)], step: usize) {
        tiles
            .iter()
            .for_each(|&(square, tile)| self.squares[square] = Some((tile, step as u32)));
        self.count += tiles.len();
    }

    pub fn lift(&mut self, tiles: &[(Square, Tile)]) {
        tiles
            .iter()
            .for_each(|&(square, _)| self.squares[square] = None);
        self.count -= tiles.len();
    }

    /// Whether `new` joins the tiles on the board, or on an empty board makes a word by itself.
    pub fn connects(&self, new: &[(Square, Tile)]) -> bool {
        if self.is_empty() {
            new.len() > 1
        } else {
            new.iter().any(|&(square, _)| self.touches(square))
        }
    }

    pub fn misses_start(&self, new: &[(Square, Tile)], rules: &Scrabble) -> bool {
        rules.starts_in_centre
            && self.is_empty()
            && new
                .iter()
                .all(|&(square, _)| square != self.size().centre())
    }

    fn touches(&self, square: Square) -> bool {
        let beside = |direction| {
            self.tile(square.before(direction))
                .or(self.tile(square.after(direction)))
        };
        beside(Direction::Across)
            .or(beside(Direction::Down))
            .is_some()
    }

    /// The square as it would be with `new` laid.
    pub fn cell(&self, square: Square, new: &[(Square, Tile)]) -> Option<Cell> {
        match self.tile(square) {
            Some(tile) => Some(Cell {
                square,
                tile,
                fresh: false,
            }),
            None => new
                .iter()
                .find(|(at, _)| *at == square)
                .map(|&(_, tile)| Cell {
                    square,
                    tile,
                    fresh: true,
                }),
        }
    }

    /// The unbroken run of tiles through a square, with `new` laid. It is not scored yet.
    pub fn run(&self, mut square: Square, direction: Direction, new: &[(Square, Tile)]) -> Word {
        while self.cell(square.before(direction), new).is_some() {
            square = square.before(direction);
        }
        let mut cells = SmallVec::new();
        while let Some(cell) = self.cell(square, new) {
            cells.push(cell);
            square = square.after(direction);
        }
        Word {
            direction,
            cells,
            score: 0,
        }
    }

    /// Every word of two or more tiles that `new` would form, those along `direction` first.
    pub fn formed(&self, new: &[(Square, Tile)], direction: Direction) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::with_capacity(2);
        for direction in [direction, direction.other()] {
            let first = words.len();
            for &(square, _) in new {
                let covered = |word: &Word| word.covers(square);
                let joined = |next| self.cell(next, new).is_some();
                if !words[first..].iter().any(covered)
                    && (joined(square.before(direction)) || joined(square.after(direction)))
                {
                    words.push(self.run(square, direction, new));
                }
            }
        }
        words
    }
}

/// The tables and the multipliers that turn words into points.
#[derive(Clone, Copy)]
pub struct Scoring<'a> {
    pub tables: &'a Tables,
    pub layout: &'a MultiplierGrid,
}

impl Scoring<'_> {
    /// `None` if a score is past the limit on numbers.
    pub fn play(self, laid: NewTiles, mut words: Vec<Word>) -> Option<Play> {
        let bingo = self.bingo(laid.len());
        let mut score = i128::from(bingo.unwrap_or(0));
        for word in &mut words {
            word.score = limits::exact(self.word(word, |cell| self.usual(cell)))?;
            score += i128::from(word.score);
        }
        Some(Play {
            laid,
            words,
            bingo,
            score: limits::exact(score)?,
        })
    }

    /// The bonus for laying this many tiles, if there is one.
    pub fn bingo(self, tiles: usize) -> Option<i64> {
        (self.tables.rules.rack == Some(tiles)).then_some(self.tables.rules.bingo)
    }

    /// A cell's value and multiplier by the rules.
    pub fn usual(self, cell: &Cell) -> (i64, Option<Multiplier>) {
        (
            cell.tile.value(&self.tables.letters),
            cell.multiplier(self.layout),
        )
    }

    /// A word's worth, with each cell counted as `count` says. Saturates far past the limit.
    pub fn word(self, word: &Word, count: impl Fn(&Cell) -> (i64, Option<Multiplier>)) -> i128 {
        let (mut sum, mut factor) = (0i128, None::<i128>);
        for (value, multiplier) in word.cells.iter().map(count) {
            let (letter, times) =
                multiplier.map_or((1, 1), |found| (found.letter, i128::from(found.word)));
            sum += i128::from(value) * i128::from(letter);
            factor = match factor {
                _ if times == 1 => factor,
                None => Some(times),
                Some(factor) if self.tables.multipliers.adds => Some(factor + times),
                Some(factor) => Some(factor.saturating_mul(times)),
            };
        }
        factor.map_or(sum, |factor| sum.saturating_mul(factor))
    }
}
