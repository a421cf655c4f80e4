//! Random legal games, scored in the plainest way and with none of the library's code.
//! The property tests and the benchmark share them.

// Each user takes only some of this.
#![allow(dead_code)]

use fastrand::Rng;

/// A tenpin game, with about a league bowler's strikes and spares.
pub struct Bowling {
    pub balls: Vec<u32>,
    pub frames: Vec<String>,
}

impl Bowling {
    pub fn new(rng: &mut Rng) -> Self {
        let (mut balls, mut frames) = (Vec::new(), Vec::new());
        for frame in 1..=10 {
            let (mut text, mut standing, mut fresh, mut allowed) = (String::new(), 10, true, 2);
            while text.len() < allowed {
                let pins = if rng.u32(..4) == 0 {
                    standing
                } else {
                    rng.u32(..=standing).max(rng.u32(..=standing))
                };
                balls.push(pins);
                text.push(match pins {
                    _ if pins == standing && fresh => 'X',
                    _ if pins == standing => '/',
                    0 => '-',
                    _ => char::from_digit(pins, 10).unwrap(),
                });
                (standing, fresh) = if pins == standing {
                    (10, true)
                } else {
                    (standing - pins, false)
                };
                if fresh {
                    allowed = if frame == 10 { 3 } else { 0 };
                }
            }
            frames.push(text);
        }
        Self { balls, frames }
    }

    pub fn running(&self) -> Vec<i64> {
        let (mut at, mut total) = (0, 0);
        let frame = |_| {
            let (own, counted) = match self.balls[at..] {
                [10, ..] => (1, 3),
                [first, second, ..] if first + second == 10 => (2, 3),
                _ => (2, 2),
            };
            total += i64::from(self.balls[at..at + counted].iter().sum::<u32>());
            at += own;
            total
        };
        (0..10).map(frame).collect()
    }
}

const BAG: &str = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ??";
const VALUES: [(&str, i64); 7] = [
    ("AEILNORSTU", 1),
    ("DG", 2),
    ("BCMP", 3),
    ("FHVWY", 4),
    ("K", 5),
    ("JX", 8),
    ("QZ", 10),
];
/// The top left quarter of the board, which mirrors into the rest.
const QUARTER: [&str; 8] = [
    "T..d...T", ".D...t..", "..D...d.", "d..D...d", "....D...", ".t...t..", "..d...d.", "T..d...D",
];

type Square = (i32, i32);

pub struct Play {
    pub squares: Vec<Square>,
    /// The whole word, and the same with `.` for tiles played through.
    pub word: String,
    pub dotted: String,
    pub rack: String,
    pub score: i64,
}

/// A two-player English game. Its words are any tiles at all.
pub struct Scrabble {
    pub board: [[char; 15]; 15],
    pub plays: Vec<Play>,
}

fn value(tile: char) -> i64 {
    VALUES
        .iter()
        .find(|(tiles, _)| tiles.contains(tile))
        .map_or(0, |(_, value)| *value)
}

fn name((row, column): Square) -> (char, i32) {
    (char::from(b'A' + column as u8), row + 1)
}

impl Scrabble {
    pub fn new(rng: &mut Rng) -> Self {
        let mut bag: Vec<char> = BAG.chars().collect();
        rng.shuffle(&mut bag);
        let mut game = Self {
            board: [['.'; 15]; 15],
            plays: Vec::new(),
        };
        for attempt in 0..4000 {
            let count = [2, 3, 3, 4, 4, 4, 5, 5, 7, 1][rng.usize(..10)];
            let rack = &bag[bag.len().saturating_sub(7)..];
            if count <= rack.len() && game.try_play(rng, rack, count, 20 - attempt / 200) {
                bag.truncate(bag.len() - count);
            }
        }
        game
    }

    fn tile(&self, (row, column): Square) -> Option<char> {
        Some(
            *self
                .board
                .get(usize::try_from(row).ok()?)?
                .get(usize::try_from(column).ok()?)?,
        )
        .filter(|&tile| tile != '.')
    }

    fn run(&self, mut square: Square, (down, across): Square) -> Vec<Square> {
        while self.tile((square.0 - down, square.1 - across)).is_some() {
            square = (square.0 - down, square.1 - across);
        }
        (0..)
            .map(|step| (square.0 + step * down, square.1 + step * across))
            .take_while(|&square| self.tile(square).is_some())
            .collect()
    }

    /// Like a player, it passes over plays worth less than `least`.
    fn try_play(&mut self, rng: &mut Rng, rack: &[char], count: usize, least: i64) -> bool {
        let (start, step) = (
            (rng.i32(0..15), rng.i32(0..15)),
            if rng.bool() { (0, 1) } else { (1, 0) },
        );
        let line = (0..)
            .map(|n| (start.0 + n * step.0, start.1 + n * step.1))
            .take_while(|&(row, column)| row < 15 && column < 15);
        let new: Vec<Square> = line
            .filter(|&square| self.tile(square).is_none())
            .take(count)
            .collect();
        if new.len() < count {
            return false;
        }
        let before = self.board;
        for (&(row, column), &tile) in new.iter().zip(rack.iter().rev()) {
            self.board[row as usize][column as usize] =
                if tile == '?' { rng.lowercase() } else { tile };
        }
        let main = self.run(new[0], step);
        let cross: Vec<_> = new
            .iter()
            .map(|&square| self.run(square, (step.1, step.0)))
            .filter(|word| word.len() > 1)
            .collect();
        let joined = if self.plays.is_empty() {
            new.contains(&(7, 7))
        } else {
            main.len() > count || !cross.is_empty()
        };
        let score = cross
            .iter()
            .chain([&main])
            .map(|word| self.score(word, &new))
            .sum::<i64>()
            + if count == 7 { 50 } else { 0 };
        // Real words seldom allow many others beside them, or grow out of long ones.
        if !joined
            || score < least
            || main.len() < 2
            || cross.len() > 2
            || main.len() > count + 2
            || cross.iter().any(|word| word.len() > 4)
        {
            self.board = before;
            return false;
        }
        let word = main
            .iter()
            .filter_map(|&square| self.tile(square))
            .collect();
        let dotted = main
            .iter()
            .map(|square| {
                self.tile(*square)
                    .filter(|_| new.contains(square))
                    .unwrap_or('.')
            })
            .collect();
        self.plays.push(Play {
            squares: main,
            word,
            dotted,
            rack: rack.iter().collect(),
            score,
        });
        true
    }

    fn score(&self, word: &[Square], new: &[Square]) -> i64 {
        let (mut sum, mut times) = (0, 1);
        for &(row, column) in word {
            let symbol =
                QUARTER[row.min(14 - row) as usize].as_bytes()[column.min(14 - column) as usize];
            let (letter, whole) = match symbol {
                _ if !new.contains(&(row, column)) => (1, 1),
                b'd' => (2, 1),
                b't' => (3, 1),
                b'D' => (1, 2),
                b'T' => (1, 3),
                _ => (1, 1),
            };
            sum += letter * self.tile((row, column)).map_or(0, value);
            times *= whole;
        }
        sum * times
    }

    pub fn scores(&self) -> Vec<i64> {
        self.plays.iter().map(|play| play.score).collect()
    }

    pub fn totals(&self) -> [i64; 2] {
        [0, 1].map(|player| self.scores().into_iter().skip(player).step_by(2).sum())
    }

    fn lines(&self, line: impl Fn(&str, &Play, i64) -> String) -> String {
        let mut totals = [0, 0];
        let each = self.plays.iter().enumerate().map(|(index, play)| {
            totals[index % 2] += play.score;
            line(["ann", "bob"][index % 2], play, totals[index % 2]) + "\n"
        });
        each.collect()
    }

    pub fn as_moves(&self) -> String {
        "scrabble\nplayers ann, bob\n".to_owned()
            + &self.lines(|name, play, _| format!("{name}: {} {}", play.start(), play.word))
    }

    fn with_board(&self, turns: String) -> String {
        let rows: String = self
            .board
            .iter()
            .map(|row| format!("  {}\n", String::from_iter(row)))
            .collect();
        format!("scrabble\nplayers ann, bob\nboard {{\n{rows}}}\norder {{\n{turns}}}\n")
    }

    pub fn as_board(&self) -> String {
        self.with_board(self.lines(|_, play, _| {
            let (first, last) = (play.squares[0], play.squares[play.squares.len() - 1]);
            format!(
                "  [{},{}; {},{}]",
                first.0 + 1,
                first.1 + 1,
                last.0 + 1,
                last.1 + 1
            )
        }))
    }

    /// A board and a paper sheet, for `solve`.
    pub fn as_photo(&self) -> String {
        self.with_board(self.lines(|_, play, _| format!("  ? +{}", play.score)))
    }

    /// With racks, totals and a note every few turns, as annotated files have.
    pub fn as_gcg(&self) -> String {
        let event = |name: &str, play: &Play, total| {
            let note = if play.score % 4 == 0 {
                "\n#note a better play was open on the other side"
            } else {
                ""
            };
            format!(
                ">{name}: {} {} {} +{} {total}{note}",
                play.rack,
                play.start(),
                play.dotted,
                play.score
            )
        };
        "#player1 ann Ann Lee\n#player2 bob Bob Ray\n".to_owned() + &self.lines(event)
    }
}

impl Play {
    pub fn start(&self) -> String {
        let (column, row) = name(self.squares[0]);
        if self.squares[0].0 == self.squares[1].0 {
            format!("{row}{column}")
        } else {
            format!("{column}{row}")
        }
    }
}
