//! Random tables and word lists, as the files that a user would write.

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;

use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;
use crate::scorecard::{Body, Scorecard, ScrabbleCard};

/// The rows and columns of the boards, among them those that are one square thick or 64 long.
#[rustfmt::skip]
const SIZES: [(usize, usize); 12] = [
    (1, 9), (8, 1), (2, 2), (3, 7), (5, 5), (6, 4), (7, 7), (4, 11), (8, 6), (1, 64), (2, 64), (64, 2),
];

/// Tiles of several letters, beside those that could spell them.
const JOINED_TILES: [&str; 7] = ["A", "C", "H", "L", "CH", "LL", "CHA"];

const TABLE_NAMES: &str = "letters = 'tiles.toml'\nmultipliers = 'squares.toml'\n";

pub struct Setup {
    engine: Engine,
    /// The tables as they are written, for the message of a failure.
    pub tables: String,
    pub words: Vec<String>,
    /// The few tiles that words and racks are made of, so that many plays are possible.
    pub common_tiles: Vec<String>,
    pub rack_size: usize,
}

impl Setup {
    pub fn random(rng: &mut Rng) -> Self {
        let alphabet = alphabet(rng);
        let common_tiles = common_tiles(&alphabet, rng);
        let words = words(&common_tiles, rng);
        let rack_size = rng.usize(2..=8);
        let tables = [
            rules(rack_size, rng),
            letters(&alphabet, rng),
            multipliers(rng),
        ];
        Self {
            common_tiles,
            rack_size,
            ..Self::of(&tables, words)
        }
    }

    /// One row with no multipliers, for these letters and a list of one word.
    pub fn plain(letters: &str, word: &str) -> Self {
        let tables = [
            TABLE_NAMES,
            letters,
            "grid = '.....'\n[symbols]\nd = { letter = 2 }\n",
        ];
        Self::of(&tables.map(String::from), vec![word.into()])
    }

    /// The tables are the rules, the letters and the multipliers.
    fn of(tables: &[String; 3], words: Vec<String>) -> Self {
        let files = MemoryFiles::new()
            .with("house.toml", &tables[0])
            .with("tiles.toml", &tables[1])
            .with("squares.toml", &tables[2])
            .with("list.txt", words.join("\n"));
        Self {
            engine: Engine::new(Arc::new(files), Options::default()),
            tables: tables.join("\n"),
            words,
            common_tiles: Vec::new(),
            rack_size: 0,
        }
    }

    /// Scores a game with these lines, which must have no fault.
    pub fn score(&self, lines: &str) -> ScrabbleCard {
        let text = format!("scrabble house.toml\nwords list.txt\n{lines}");
        let mut card = None;
        let batches = self.engine.open(Path::new("a.game"), text.as_bytes());
        for batch in batches.unwrap() {
            let scored = batch.unwrap().score(&mut |scorecard: &Scorecard| {
                if let Body::Scrabble(scrabble) = &scorecard.body {
                    card = Some(scrabble.clone());
                }
            });
            let faults: Vec<_> = scored.faults.iter().map(|fault| &fault.message).collect();
            assert!(faults.is_empty(), "{faults:?}\n{text}\n{}", self.tables);
        }
        card.unwrap()
    }
}

fn alphabet(rng: &mut Rng) -> Vec<String> {
    if rng.u8(0..4) == 0 {
        return JOINED_TILES.map(String::from).into();
    }
    let capitals = ('A'..='Z').chain('Α'..='Ρ').chain('А'..='Я');
    let size = rng.choice([3, 5, 26, 40, 75]).unwrap();
    capitals.take(size).map(String::from).collect()
}

/// Some of them lie 32 and 64 places apart, where a set of letters kept as bits would mix them up.
fn common_tiles(alphabet: &[String], rng: &mut Rng) -> Vec<String> {
    if alphabet.len() <= JOINED_TILES.len() {
        return alphabet.to_vec();
    }
    let mut tiles: Vec<String> = alphabet[rng.usize(0..8)..]
        .iter()
        .step_by(32)
        .cloned()
        .collect();
    for _ in 0..rng.usize(2..=4) {
        tiles.extend(rng.choice(alphabet).cloned());
    }
    tiles
}

fn words(tiles: &[String], rng: &mut Rng) -> Vec<String> {
    let count = rng.choice([8, 25, 100, 400]).unwrap();
    let mut word = || -> String {
        let length = rng.choice([1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 9]);
        (0..length.unwrap())
            .map(|_| rng.choice(tiles).unwrap().as_str())
            .collect()
    };
    (0..count).map(|_| word()).collect()
}

fn rules(rack_size: usize, rng: &mut Rng) -> String {
    let start = rng.choice(["centre", "anywhere"]).unwrap();
    // A higher tier is as likely to be worth less as more.
    let bingo = match rng.u8(0..3) {
        0 => rng.u8(0..60).to_string(),
        _ => format!(
            "{{ {} = {}, {} = {} }}",
            rng.u8(1..=3),
            rng.u8(0..40),
            rng.u8(4..=5),
            rng.u8(0..40)
        ),
    };
    format!("{TABLE_NAMES}rack = {rack_size}\nstart = '{start}'\nbingo = {bingo}\n")
}

fn letters(alphabet: &[String], rng: &mut Rng) -> String {
    // The narrow ranges make many ties.
    let values = rng
        .choice([1..=10, 0..=1, -6..=9, -2..=2, -9..=-1])
        .unwrap();
    let blank = rng.choice([0, 0, 1, 12, -3]).unwrap();
    let mut table = format!("[tiles]\n'?' = {{ value = {blank}, count = 1000 }}\n");
    for tile in alphabet {
        table += &format!("'{tile}' = {}\n", rng.i64(values.clone()));
    }
    table
}

fn multipliers(rng: &mut Rng) -> String {
    let combine = rng.choice(["multiply", "add"]).unwrap();
    let (rows, columns) = rng.choice(SIZES).unwrap();
    let squares = rng
        .choice(["abcd", "abcd....", "abcd............"])
        .unwrap();
    let mut table = format!("combine = '{combine}'\ngrid = '''\n");
    for _ in 0..rows {
        table.extend((0..columns).map(|_| char::from(rng.choice(squares.bytes()).unwrap())));
        table.push('\n');
    }
    table += "'''\n[symbols]\n";
    for symbol in 'a'..='d' {
        let letter = rng.choice([0, 1, 1, 2, 3]).unwrap();
        let word = rng.choice([0, 1, 1, 1, 2, 2, 3]).unwrap();
        let lasts = rng.choice(["turn", "turn", "game"]).unwrap();
        table += &format!("{symbol} = {{ letter = {letter}, word = {word}, lasts = '{lasts}' }}\n");
    }
    table
}
