//! Writes the changes to a game's tables as lines of a `.game` file, so that the game stands alone.
//!
//! A block is copied as it was typed, with its comments, even if it stood among the file's defaults.
//! A row of `--set` becomes a block of one line.

use super::destination::Destination;
use super::quoting::rest_of_line;
use super::refusal::Refusal;
use crate::rules::{Change, Form, Kind, Step};
use crate::scorecard::scrabble::Tables;
use crate::scorecard::{Body, Scorecard};
use crate::source;

/// Whether a block or a `--set` applies to the game.
pub fn has_any(card: &Scorecard) -> bool {
    let mut steps = card.about.steps.iter();
    steps.any(|step| matches!(step, Step::Change(_)))
}

/// The lines that name and change the game's tables, in the order in which they apply.
pub fn lines(card: &Scorecard, destination: &Destination) -> Result<Vec<String>, Refusal> {
    let steps = &card.about.steps;
    let mut lines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let starts_afresh =
            |later: &Step| matches!(later, Step::Name(kind, _) if *kind == step.kind());
        if steps[index + 1..].iter().any(starts_afresh) {
            continue;
        }
        match (step, &card.body) {
            (Step::Name(kind, table), _) => {
                let name = destination.reference_name(table);
                lines.push(format!("{} {}", kind.name(), rest_of_line(&name)));
            }
            (Step::Change(change), Body::Scrabble(game)) if change.form == Form::Row => {
                lines.extend(scrabble_row(change, &game.tables)?);
            }
            (Step::Change(change), _) => lines.extend(block(change)),
        }
    }
    Ok(lines)
}

/// The lines of a block, or of the block that holds one row.
pub fn block(change: &Change) -> Vec<String> {
    let keyword = match change.kind {
        Kind::Letters => "letters",
        Kind::League => "league",
        _ => "rules",
    };
    let text = match change.form {
        Form::Block => format!("{keyword} {}", change.location.text()),
        Form::Row | Form::Section => format!("{keyword} {{ {} }}", spaced(change.location.text())),
    };
    source::lines(&text).map(String::from).collect()
}

/// The lines for a row of `--set`, which are none if it is for a tile that the game lacks.
fn scrabble_row(change: &Change, tables: &Tables) -> Result<Vec<String>, Refusal> {
    match change.kind {
        Kind::Bowling | Kind::Scrabble | Kind::League => Ok(block(change)),
        Kind::Letters => Ok(Vec::from_iter(change.as_letters_block(&tables.letters))),
        Kind::Multipliers => Err(Refusal::RowHasNoBlock {
            row: change.location.text().into(),
        }),
    }
}

/// `bingo=35` as `bingo = 35`.
fn spaced(row: &str) -> String {
    row.replacen('=', " = ", 1)
}

/// A sentence that says how the game's tables were changed, for a format that has no blocks.
pub fn note(card: &Scorecard) -> Option<String> {
    Some(format!("scored under {}", card.changes()?))
}
