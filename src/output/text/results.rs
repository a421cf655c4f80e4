//! A round of Scrabble results as text: one heading, and a line for each game and each bye.

use std::cmp::Ordering;

use super::columns::{Column, Columns};
use super::heading;
use super::look::{DIM, Look};
use super::wrap::paragraph;
use crate::scorecard::{Body, Round, Scorecard};

/// The round and an empty line after it, or nothing if none of its rows could be scored.
pub fn write(round: &Round, look: Look) -> String {
    let Some(shared) = round.shared() else {
        return String::new();
    };
    let mut table = Columns::new([
        Column::left("Player"),
        Column::right("Score"),
        Column::left(""),
        Column::left("Opponent"),
        Column::right("Score"),
    ]);
    for row in round.rows() {
        table.row(cells(row));
        for note in row.about.remarks.iter().filter(|remark| remark.is_note()) {
            table.below(&paragraph(&note.text, "  ", DIM, look));
        }
    }
    format!("{}\n{}\n", heading::write(&shared, look), table.write(look))
}

fn cells(row: &Scorecard) -> Vec<String> {
    if let Body::Scrabble(game) = &row.body
        && let [first, second] = game.players.as_slice()
    {
        let outcome = match first.total.cmp(&second.total) {
            Ordering::Greater => "beat",
            Ordering::Less => "lost to",
            Ordering::Equal => "drew with",
        };
        return vec![
            first.name.clone(),
            first.total.to_string(),
            outcome.into(),
            second.name.clone(),
            second.total.to_string(),
        ];
    }
    let name = row.bye().map(|side| side.text.to_string());
    vec![name.unwrap_or_default(), String::new(), "had a bye".into()]
}
