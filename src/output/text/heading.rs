//! The lines above a game: its title, its rules, when and where it was played, and its notes.

use anstyle::Style;

use super::look::{BOLD, DIM, Look};
use super::wrap::{paragraph, paragraph_keeping};
use crate::rules::Origin;
use crate::scorecard::Scorecard;

/// The heading of one game.
pub fn write(card: &Scorecard, look: Look) -> String {
    let mut text = String::new();
    if let Some(title) = &card.about.title {
        text += &paragraph(title, "", BOLD, look);
    }
    text += &paragraph_keeping(&facts(card).join(" · "), &changes(card), Style::new(), look);
    let files = table_files(card);
    if !files.is_empty() {
        text += &paragraph(&format!("read from {}", files.join(", ")), "", DIM, look);
    }
    for note in card.about.notes_after(None) {
        text += &paragraph(note, "", DIM, look);
    }
    text
}

/// The game's tables, league, week, date, event and place, and where it stands in its file.
fn facts(card: &Scorecard) -> Vec<String> {
    let mut facts = card.table_labels();
    facts.extend(card.about.season_labels());
    if let Some(date) = card.about.date {
        facts.push(date.to_string());
    }
    if let Some(event) = &card.about.event {
        facts.push(event.to_string());
    }
    if let Some(place) = &card.about.place {
        facts.push(place.to_string());
    }
    facts.push(card.location.file_and_line());
    facts
}

/// Where each of the game's tables comes from, its league's included.
fn origins(card: &Scorecard) -> Vec<&Origin> {
    let mut origins = card.origins().into_vec();
    origins.extend(card.about.named_league().map(|league| &league.table.origin));
    origins
}

/// Each change to the game's tables, such as `U 1 x3`.
fn changes(card: &Scorecard) -> Vec<&str> {
    let mut changes = Vec::new();
    for origin in origins(card) {
        changes.extend(origin.changes.iter().map(String::as_str));
    }
    changes
}

/// The paths of those of the game's tables that come from the user's files and are not built in.
fn table_files(card: &Scorecard) -> Vec<String> {
    let origins = origins(card);
    let files = origins.iter().filter_map(|origin| origin.file.as_ref());
    files.map(|file| file.display().to_string()).collect()
}
