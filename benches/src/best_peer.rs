//! The `scrabble` crate as a whole command that prints the top score before each turn.
//!
//! The crate's own GCG reader refuses a challenge's bonus and takes a withdrawn play for a pass, so
//! the few fields that matter are picked out here.

use std::fs;
use std::io::{BufWriter, Write, stdout};
use std::path::Path;

use scrabble::prelude::*;

use crate::peers::sorted_files;

/// A line of a game that changes the board or gives its player a choice.
enum Event {
    /// A play, or with no tiles a pass or an exchange.
    Turn {
        rack: Option<Rack>,
        laid: Vec<(Coord, Square)>,
    },
    Withdrawn,
}

pub fn run(list: &Path, folder: &Path) {
    let config = GameConfig::standard();
    let lexicon = lexicon(&fs::read_to_string(list).unwrap(), &config);
    let mut generator = MoveGenerator::new(&config);
    let mut out = BufWriter::new(stdout().lock());
    for path in sorted_files(folder) {
        let mut board = Board::new(&config.layout);
        let mut last_laid = Vec::new();
        for (number, event) in events(&fs::read_to_string(&path).unwrap(), &config).unwrap() {
            let Event::Turn { rack, laid } = event else {
                for Coord { row, col } in last_laid.drain(..) {
                    board.clear(row, col);
                }
                continue;
            };
            if let Some(rack) = rack {
                let best = generator.best_by_score(&board, &rack, &lexicon);
                let score = best.map(|play| play.score().into());
                writeln!(out, "{}", line(&path, number, score)).unwrap();
            }
            last_laid.clear();
            for (coord, square) in laid {
                // A record may spell out the tiles that a word plays through.
                if board.get(coord.row, coord.col).is_empty() {
                    board.set(coord.row, coord.col, square);
                    last_laid.push(coord);
                }
            }
        }
    }
}

/// What is printed for one position.
pub fn line(file: &Path, number: usize, top_score: Option<i64>) -> String {
    format!("{}:{number} {top_score:?}", file.display())
}

/// The list as the crate holds it, without the words that are too long for the board.
pub fn lexicon(list: &str, config: &GameConfig) -> Lexicon {
    let words = list.lines().filter(|word| word.len() <= config.width());
    Lexicon::from_words(&config.alphabet, words).unwrap()
}

pub fn can_read(game: &str) -> bool {
    events(game, &GameConfig::standard()).is_some()
}

/// The events of a game, each with the number of its line.
fn events(game: &str, config: &GameConfig) -> Option<Vec<(usize, Event)>> {
    let mut events = Vec::new();
    for (index, line) in game.lines().enumerate() {
        let Some(turn) = line.strip_prefix('>') else {
            continue;
        };
        let (_, turn) = turn.split_once(':')?;
        let mut fields = turn.split_whitespace().peekable();
        let rack = fields
            .next_if(|field| {
                field
                    .chars()
                    .all(|tile| tile.is_alphabetic() || tile == '?')
            })
            .map(|rack| Rack::parse(&config.alphabet, rack))
            .transpose()
            .ok()?;
        // The crate would lay more tiles than the rules allow.
        if rack.is_some_and(|rack| rack.len() > config.rack_size) {
            return None;
        }
        let laid = match fields.next()? {
            "--" => {
                events.push((index + 1, Event::Withdrawn));
                continue;
            }
            points if points.starts_with('(') => continue,
            exchange if exchange.starts_with('-') => Vec::new(),
            position => placements(position, fields.next()?, config)?,
        };
        events.push((index + 1, Event::Turn { rack, laid }));
    }
    Some(events)
}

fn placements(position: &str, word: &str, config: &GameConfig) -> Option<Vec<(Coord, Square)>> {
    let (start, direction) = Coord::parse(position)?;
    let (lane, first) = Board::to_lane(direction, start);
    let mut placements = Vec::new();
    for (offset, tile) in word.chars().enumerate().filter(|&(_, tile)| tile != '.') {
        let coord = Board::from_lane(direction, lane, first + offset);
        if coord.row >= config.height() || coord.col >= config.width() {
            return None;
        }
        let square = match config.alphabet.parse_char(tile)? {
            (letter, true) => Square::blank_letter(letter),
            (letter, false) => Square::letter(letter),
        };
        placements.push((coord, square));
    }
    Some(placements)
}
