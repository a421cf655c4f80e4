//! The board as rows and as columns, with what the words across them demand of each empty square.
//!
//! A play changes only a few squares, so the rest are kept from one position of a game to the next.

use super::TooLarge;
use crate::ast::Direction;
use crate::grid::{Size, Square};
use crate::interpret::scrabble::{Board, CellWorth, Scoring, WordTally};
use crate::limits;
use crate::rules::letters::Letter;
use crate::rules::lexicon::{Key, Lexicon};
use crate::rules::multipliers::Multiplier;
use crate::scorecard::scrabble::{Cell, Tile};

/// Some of the letters of a table.
#[derive(Clone, Copy, Default)]
pub struct LetterSet([u64; 4]);

impl LetterSet {
    fn insert(&mut self, letter: Letter) {
        self.0[letter.index() / 64] |= 1 << (letter.index() % 64);
    }

    pub fn has(&self, letter: Letter) -> bool {
        self.0[letter.index() / 64] & (1 << (letter.index() % 64)) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }
}

/// One square, as a play along its line sees it.
#[derive(Clone, Copy)]
pub struct Spot {
    pub square: Square,
    pub tile: Option<Tile>,
    /// The value of its tile, or 0 with none, and the multiplier that would count in the next play.
    pub worth: CellWorth,
    /// The word that a tile laid here would form across the line, if it would form one.
    pub crossing: Option<Crossing>,
}

/// A word that lacks only the tile of one square. It scores `base + weight × the tile's value`.
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    /// The letters that make it a word of the list.
    pub allowed: LetterSet,
    pub base: i64,
    pub weight: i64,
}

/// Every row and every column of a board.
pub struct Lines<'a> {
    scoring: Scoring<'a>,
    lexicon: &'a Lexicon,
    rows: Vec<Vec<Spot>>,
    columns: Vec<Vec<Spot>>,
    /// The squares whose tiles have changed since the words beside them were last looked at.
    changed: Vec<Square>,
}

impl Spot {
    fn new(square: Square, tile: Option<Tile>, scoring: Scoring) -> Self {
        let worth = match tile {
            Some(tile) => scoring.cell(&Cell {
                square,
                tile,
                fresh: false,
            }),
            None => CellWorth {
                value: 0,
                multiplier: scoring.layout[square],
            },
        };
        Self {
            square,
            tile,
            worth,
            crossing: None,
        }
    }

    /// What the square would add to a word if a tile of this value were laid on it.
    pub fn worth_with(&self, value: i64) -> CellWorth {
        CellWorth {
            value,
            ..self.worth
        }
    }

    /// How many times the square's own multiplier counts a tile.
    pub fn letter_factor(&self) -> i64 {
        let factor = |multiplier: Multiplier| multiplier.letter;
        self.worth.multiplier.map_or(1, factor)
    }
}

impl<'a> Lines<'a> {
    /// The lines of an empty board.
    pub fn new(scoring: Scoring<'a>, lexicon: &'a Lexicon) -> Self {
        let Size { rows, columns } = scoring.layout.size();
        let spot = |row, column| Spot::new(Square { row, column }, None, scoring);
        let one_row = |row| (0..columns).map(|column| spot(row, column)).collect();
        let one_column = |column| (0..rows).map(|row| spot(row, column)).collect();
        Self {
            scoring,
            lexicon,
            rows: (0..rows).map(one_row).collect(),
            columns: (0..columns).map(one_column).collect(),
            changed: Vec::new(),
        }
    }

    pub fn along(&self, direction: Direction) -> &[Vec<Spot>] {
        match direction {
            Direction::Across => &self.rows,
            Direction::Down => &self.columns,
        }
    }

    /// Some squares in a line, all of which must be on the board.
    pub fn run(&self, start: Square, direction: Direction, length: usize) -> &[Spot] {
        let row = usize::from(start.row);
        let column = usize::from(start.column);
        match direction {
            Direction::Across => &self.rows[row][column..column + length],
            Direction::Down => &self.columns[column][row..row + length],
        }
    }

    /// Brings the lines up to date with a board of the same size.
    pub fn follow(&mut self, board: &Board) -> Result<(), TooLarge> {
        for known in self.rows.iter_mut().flatten() {
            let square = known.square;
            let tile = board.tile(square);
            if tile != known.tile {
                *known = Spot::new(square, tile, self.scoring);
                self.columns[usize::from(square.column)][usize::from(square.row)] = *known;
                self.changed.push(square);
            }
        }
        while let Some(&square) = self.changed.last() {
            let row = usize::from(square.row);
            let column = usize::from(square.column);
            self.find_crossings(Direction::Across, row, column)?;
            self.find_crossings(Direction::Down, column, row)?;
            self.changed.pop();
        }
        Ok(())
    }

    /// Looks again at the words along a line that a change at one place of it bears on. Those are
    /// the words of that square itself, and of the nearest empty square on each side.
    fn find_crossings(
        &mut self,
        direction: Direction,
        index: usize,
        changed: usize,
    ) -> Result<(), TooLarge> {
        let line = &self.along(direction)[index];
        let is_empty = |&place: &usize| line[place].tile.is_none();
        let before = (0..changed).rev().find(is_empty);
        let after = (changed + 1..line.len()).find(is_empty);
        for place in [before, Some(changed), after].into_iter().flatten() {
            let crossing = self.crossing_at(&self.along(direction)[index], place)?;
            let crossing_lines = match direction {
                Direction::Across => &mut self.columns,
                Direction::Down => &mut self.rows,
            };
            crossing_lines[place][index].crossing = crossing;
        }
        Ok(())
    }

    /// The word that a tile at this place would form along the line.
    fn crossing_at(&self, line: &[Spot], place: usize) -> Result<Option<Crossing>, TooLarge> {
        let has_tile = |spot: &&Spot| spot.tile.is_some();
        if has_tile(&&line[place]) {
            return Ok(None);
        }
        let before = line[..place].iter().rev().take_while(has_tile).count();
        let after = line[place + 1..].iter().take_while(has_tile).count();
        if before + after == 0 {
            return Ok(None);
        }
        let word = &line[place - before..=place + after];
        let allowed = self.letters_that_complete(word, before);
        if allowed.is_empty() {
            return Ok(Some(Crossing::default()));
        }
        let mut tally = WordTally::default();
        for spot in word {
            tally.add(spot.worth, &self.scoring.tables.multipliers);
        }
        let weight = tally.times_factor(line[place].letter_factor().into());
        Ok(Some(Crossing {
            allowed,
            base: limits::exact(tally.total()).ok_or(TooLarge)?,
            weight: limits::exact(weight).ok_or(TooLarge)?,
        }))
    }

    /// The letters that make a word of these squares, of which only the one at `gap` is empty.
    fn letters_that_complete(&self, squares: &[Spot], gap: usize) -> LetterSet {
        let mut allowed = LetterSet::default();
        let Some(shelf) = self.lexicon.shelf(squares.len()) else {
            return allowed;
        };
        let known = Key::of_all(squares.iter().filter_map(|spot| spot.tile?.letter()));
        // A blank of unknown letter agrees with no word.
        let agrees = |(spot, &letter): (&Spot, &Letter)| {
            spot.tile.is_none_or(|tile| tile.letter() == Some(letter))
        };
        for letter in self.scoring.tables.letters.letters() {
            let anagrams = shelf.anagrams(known + Key::of(letter)).unwrap_or_default();
            for word in anagrams.chunks_exact(squares.len()) {
                if squares.iter().zip(word).all(agrees) {
                    allowed.insert(word[gap]);
                }
            }
        }
        allowed
    }
}
