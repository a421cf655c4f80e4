//! Writes a bowling game as rows of CSV that the sheet reader takes back.
//!
//! Each bowler's game is one row, which repeats the date, title and table. The cells stand in the
//! order of the header that [`Target::lead_in`](super::Target::lead_in) gives.

use super::changes;
use super::destination::Destination;
use crate::output::csv::{self, optional_text};
use crate::scorecard::{BowlingCard, Remark, Scorecard};
use crate::text::or_empty;

/// The game's rows, without the header.
pub fn write(card: &Scorecard, game: &BowlingCard, destination: &Destination) -> String {
    let about = &card.about;
    let date = or_empty(about.date);
    let table = destination.table_name(&game.table.origin);
    // The game's file and line keep two games of one day apart.
    let score_sheet = card.location.file_and_line();

    // Beside the handicaps of others, an empty cell would not be read as 0.
    let gives_handicap = game.gives_handicap();

    let mut rows = Vec::new();
    for (index, line) in game.scored().enumerate() {
        // The remarks on the whole game go into its first row.
        let mut notes = Vec::new();
        if index == 0 {
            notes.extend(changes::note(card));
            notes.extend(about.remarks_after(None).map(note));
        }
        notes.extend(about.remarks_after(Some(line.span)).map(note));
        let handicap = match line.handicap {
            0 if !gives_handicap => String::new(),
            handicap => handicap.to_string(),
        };
        let cells = [
            optional_text(line.name(card.source())),
            optional_text(line.team()),
            date.clone(),
            csv::text(&line.notation(&game.table)),
            line.total_on_sheet().to_string(),
            handicap,
            optional_text(about.title.as_deref()),
            optional_text(about.event.as_deref()),
            optional_text(about.place.as_deref()),
            csv::text(&notes.join("; ")),
            csv::text(&table),
            csv::text(&score_sheet),
        ];
        csv::row(cells, &mut rows);
    }
    String::from_utf8_lossy(&rows).into_owned()
}

/// A sheet has no tags, so a tag becomes a note that starts with its key.
fn note(remark: &Remark) -> String {
    match &remark.key {
        Some(key) => format!("{key}: {}", remark.text),
        None => remark.text.clone(),
    }
}
