//! Writes a round of Scrabble results as one header with a `results` block.

use std::path::Path;

use super::destination::Destination;
use super::game::Writer;
use super::quoting::side_name;
use super::read_back;
use super::refusal::Refusal;
use super::typed::TypedGame;
use crate::ast::WrittenGame;
use crate::engine::{Engine, Visitor};
use crate::scorecard::{Body, Round, Scorecard};
use crate::text::printable;

/// The text of a round, whose header and settings are on `shared`. `typed` is `None` for a sheet.
pub fn write(
    round: &Round,
    shared: &Scorecard,
    typed: Option<&TypedGame>,
    destination: &Destination,
) -> Result<String, Refusal> {
    let mut writer = Writer::new(shared, typed, destination);
    match &shared.body {
        Body::Scrabble(game) => writer.scrabble_tables(game)?,
        // A round that has only byes is scored under no table.
        _ => writer.header("scrabble", None),
    }
    let games = round.rows().iter().filter_map(|row| match &row.body {
        Body::Scrabble(game) => Some(game),
        _ => None,
    });
    writer.scrabble_profiles(games.flat_map(|game| &game.players));
    writer.remarks_after(None);
    match typed {
        Some(typed) => writer.typed_lines(typed, true),
        None => write_rows(round, &mut writer),
    }
    Ok(writer.into_text())
}

/// A block holds only rows, so it ends above the remarks on a row, and another starts below them.
fn write_rows(round: &Round, writer: &mut Writer) {
    for rows in round
        .rows()
        .split_inclusive(|row| !row.about.remarks.is_empty())
    {
        writer.line("results {");
        for row in rows {
            writer.line(&format!("  {}", row_text(row)));
        }
        writer.line("}");
        for remark in rows.iter().flat_map(|row| &row.about.remarks) {
            writer.remark(remark);
        }
    }
}

fn row_text(row: &Scorecard) -> String {
    let mut sides = Vec::new();
    if let Body::Scrabble(game) = &row.body {
        for player in &game.players {
            sides.push(format!("{} {}", side_name(&player.name), player.total));
        }
    }
    if let Some(side) = row.bye() {
        sides.push(format!("{} bye", side_name(&side.text)));
    }
    sides.join(", ")
}

/// Refuses `text` unless, saved in `folder`, it would give the rows of `round`.
pub fn check(reader: &Engine, folder: &Path, round: &Round, text: &str) -> Result<(), Refusal> {
    let mut reading = Reading::default();
    let faults = read_back::read(reader, folder, text, &mut reading);
    // A name's control characters are written as visible ones.
    let texts = |round: &Round| -> Vec<String> {
        let rows = round.rows().iter();
        rows.map(|row| printable(&row_text(row)).into_owned())
            .collect()
    };
    if texts(&reading.0) == texts(round) {
        return Ok(());
    }
    Err(read_back::unreadable(&faults).unwrap_or(Refusal::OtherScores))
}

/// The rows of a converted round.
#[derive(Default)]
struct Reading(Round);

impl Visitor for Reading {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        self.0.add(card);
    }

    fn bye(&mut self, card: &Scorecard) {
        self.0.add(card);
    }
}
