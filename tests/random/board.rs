//! The standard Scrabble board, and what a word on it is worth in English tiles.

pub const SIZE: i32 = 15;
pub const CENTRE: Square = Square { row: 7, column: 7 };

const VALUES: [(&str, i64); 7] = [
    ("AEILNORSTU", 1),
    ("DG", 2),
    ("BCMP", 3),
    ("FHVWY", 4),
    ("K", 5),
    ("JX", 8),
    ("QZ", 10),
];
/// The premiums of the top left quarter of the board, which mirrors into the rest.
const QUARTER: [&str; 8] = [
    "T..d...T", ".D...t..", "..D...d.", "d..D...d", "....D...", ".t...t..", "..d...d.", "T..d...D",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub fn crosswise(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A place that may be off the board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: i32,
    pub column: i32,
}

impl Square {
    /// The square so many steps on, or back if `steps` is negative.
    pub fn step(mut self, direction: Direction, steps: i32) -> Self {
        match direction {
            Direction::Across => self.column += steps,
            Direction::Down => self.row += steps,
        }
        self
    }

    pub fn is_on_board(self) -> bool {
        (0..SIZE).contains(&self.row) && (0..SIZE).contains(&self.column)
    }

    fn premium(self) -> u8 {
        let mirrored = |index: i32| index.min(SIZE - 1 - index) as usize;
        QUARTER[mirrored(self.row)].as_bytes()[mirrored(self.column)]
    }
}

/// The tiles that have been played. A blank is the lower case of its letter.
#[derive(Clone, Copy, Default)]
pub struct Board([[Option<char>; SIZE as usize]; SIZE as usize]);

impl Board {
    pub fn tile(&self, square: Square) -> Option<char> {
        if !square.is_on_board() {
            return None;
        }
        self.0[square.row as usize][square.column as usize]
    }

    pub fn put(&mut self, square: Square, tile: char) {
        self.0[square.row as usize][square.column as usize] = Some(tile);
    }

    /// Each row as text, with `.` for an empty square.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let rows = self.0.iter();
        rows.map(|row| row.iter().map(|tile| tile.unwrap_or('.')).collect())
    }

    /// The first `count` empty squares from `start`, or fewer if the board ends.
    pub fn empty_squares(&self, start: Square, direction: Direction, count: usize) -> Vec<Square> {
        (0..SIZE)
            .map(|steps| start.step(direction, steps))
            .filter(|&square| square.is_on_board() && self.tile(square).is_none())
            .take(count)
            .collect()
    }

    /// The squares of the unbroken run of tiles that holds `square`.
    pub fn word_through(&self, square: Square, direction: Direction) -> Vec<Square> {
        let mut first = square;
        while self.tile(first.step(direction, -1)).is_some() {
            first = first.step(direction, -1);
        }
        (0..SIZE)
            .map(|steps| first.step(direction, steps))
            .take_while(|&square| self.tile(square).is_some())
            .collect()
    }

    /// What a word is worth. Only the premiums under `new` tiles count.
    pub fn score(&self, word: &[Square], new: &[Square]) -> i64 {
        let mut sum = 0;
        let mut word_factor = 1;
        for square in word {
            let mut value = self.tile(*square).map_or(0, value_of);
            if new.contains(square) {
                match square.premium() {
                    b'd' => value *= 2,
                    b't' => value *= 3,
                    b'D' => word_factor *= 2,
                    b'T' => word_factor *= 3,
                    _ => {}
                }
            }
            sum += value;
        }
        sum * word_factor
    }
}

fn value_of(tile: char) -> i64 {
    for (tiles, value) in VALUES {
        if tiles.contains(tile) {
            return value;
        }
    }
    0
}
