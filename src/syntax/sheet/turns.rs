//! Recognises a list of Scrabble turns, whose `Player` and `Score` would pass for bowling.
//!
//! Such a sheet is refused if two of its columns give it away. One alone only gets a warning, since
//! a bowling sheet may keep anything in a spare column.

use pest::Parser;

use super::candidate::Candidate;
use super::choice::ChosenRole;
use super::heading::normalized;
use super::records::{Rule, SheetParser};
use super::sample::is_most;
use crate::diagnostic::{Code, Diagnostic};

/// The normalized headings of the tiles that a turn lays or holds.
const TILE_NAMES: [&str; 11] = [
    "word",
    "words",
    "wordplayed",
    "wordsplayed",
    "wordformed",
    "wordsformed",
    "mainword",
    "rack",
    "tiles",
    "tilesplayed",
    "letters",
];

/// These may head such tiles too, but also a kind of bowling, as in `open` and `league` play.
const PLAY_NAMES: [&str; 2] = ["play", "move"];

/// The normalized headings of a turn's number.
const COUNT_NAMES: [&str; 6] = [
    "turn",
    "turnno",
    "turnnumber",
    "move",
    "moveno",
    "movenumber",
];

/// The fault of a sheet that is surely a list of turns.
pub fn refusal(header: &Candidate) -> Option<Diagnostic> {
    let columns = telltale_columns(header);
    let is_sure = |index: usize| {
        let is_telling = is_headed(header, index, &TILE_NAMES) || holds_squares(header, index);
        is_telling && holds_tiles(header, index)
    };
    let tiles = columns.iter().copied().find(|&index| is_sure(index))?;
    if columns.len() == 1 && !has_squares(header) {
        return None;
    }
    let message = "this sheet lists Scrabble turns, which cannot be read from a spreadsheet";
    let fault = Diagnostic::new(Code::BadLine, header.location(tiles), message);
    Some(fault.help(advice(header, &columns)))
}

/// The warning for a sheet that is scored as bowling, but may be a list of turns.
pub fn warning(header: &Candidate) -> Option<Diagnostic> {
    let columns = telltale_columns(header);
    let first = *columns.first()?;
    let message = format!(
        "the column {} suggests Scrabble turns, but each row is scored as bowling",
        header.label(first)
    );
    let warning = Diagnostic::new(Code::UnreadColumn, header.location(first), message);
    Some(warning.help(advice(header, &columns)))
}

/// The columns of words, racks or turn numbers, unless the sheet is known to hold something else.
fn telltale_columns(header: &Candidate) -> Vec<usize> {
    let layout = &header.layout;
    let has_chosen_games = header.chosen.contains(&Some(ChosenRole::Game));
    if layout.shape.has_balls() || layout.holds_results() || has_chosen_games {
        return Vec::new();
    }
    (0..header.headings.len())
        .filter(|&index| layout.is_unread(index))
        .filter(|&index| holds_tiles(header, index) || counts_turns(header, index))
        .collect()
}

fn is_headed(header: &Candidate, index: usize, names: &[&str]) -> bool {
    names.contains(&normalized(&header.headings[index]).as_str())
}

fn holds_tiles(header: &Candidate, index: usize) -> bool {
    let has_heading =
        is_headed(header, index, &TILE_NAMES) || is_headed(header, index, &PLAY_NAMES);
    has_heading && (header.sample.holds_text(index) || holds_squares(header, index))
}

fn counts_turns(header: &Candidate, index: usize) -> bool {
    is_headed(header, index, &COUNT_NAMES) && header.sample.holds_numbers(index)
}

fn has_squares(header: &Candidate) -> bool {
    (0..header.headings.len()).any(|index| holds_squares(header, index))
}

/// Whether most of a column's cells start with a square of the board.
fn holds_squares(header: &Candidate, index: usize) -> bool {
    let values = || header.sample.values(index);
    let squares = values().filter(|value| SheetParser::parse(Rule::board_square, value).is_ok());
    is_most(squares.count(), values().count())
}

fn advice(header: &Candidate, columns: &[usize]) -> String {
    let flags: Vec<String> = columns
        .iter()
        .take(TILE_NAMES.len())
        .map(|&index| header.flag(index, ChosenRole::Ignore))
        .collect();
    format!(
        "write the turns in a .game file, as lines such as `Ann: 8D JAUNT +40` below the line \
         `scrabble`, or give each game's final scores a row under `Player,Score,Opponent,Opp \
         score`. If this is bowling, pass `{}`",
        flags.join(" ")
    )
}
