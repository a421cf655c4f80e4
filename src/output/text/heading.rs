//! The lines above a game: its title, its rules, when and where it was played, and its notes.

use anstyle::Style;

use super::look::{BOLD, DIM, Look};
use super::wrap::paragraph;
use crate::scorecard::{Body, Scorecard};

/// The heading of one game.
pub fn write(card: &Scorecard, look: Look) -> String {
    let mut text = String::new();
    if let Some(title) = &card.about.title {
        text += &paragraph(title, "", BOLD, look);
    }
    text += &paragraph(&facts(card).join(" · "), "", Style::new(), look);
    let files = table_files(card);
    if !files.is_empty() {
        text += &paragraph(&format!("read from {}", files.join(", ")), "", DIM, look);
    }
    for note in card.about.notes_after(None) {
        text += &paragraph(note, "", DIM, look);
    }
    text
}

/// The game's tables, date, event and place, and where it stands in its file.
fn facts(card: &Scorecard) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(rules) = card.rules() {
        facts.push(rules.to_string());
    }
    if let Body::Scrabble(game) = &card.body {
        facts.push(format!("letters {}", game.tables.letters.origin.name));
    }
    if let Some(date) = card.about.date {
        facts.push(date.to_string());
    }
    if let Some(event) = &card.about.event {
        facts.push(event.to_string());
    }
    if let Some(place) = &card.about.place {
        facts.push(place.to_string());
    }
    facts.push(format!("{}:{}", card.source().name(), card.line()));
    facts
}

/// The paths of those of the game's tables that come from the user's files and are not built in.
fn table_files(card: &Scorecard) -> Vec<String> {
    let origins = match &card.body {
        Body::Bowling(game) => vec![&game.table.origin],
        Body::Scrabble(game) => vec![
            &game.tables.rules.origin,
            &game.tables.letters.origin,
            &game.tables.multipliers.origin,
        ],
        Body::Dropped { .. } => Vec::new(),
    };
    let files = origins.iter().filter_map(|origin| origin.file.as_ref());
    files.map(|file| file.display().to_string()).collect()
}
