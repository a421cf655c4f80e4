//! Score sheets as HTML and SVG. Both are made of the same drawings, and maud escapes all text.

mod board;
mod bowling;
mod chart;
mod frames;
mod lettering;
mod overview;
mod page;
mod scrabble;
mod svg;

use std::borrow::Cow;

pub use page::page;
pub use svg::picture;

use crate::scorecard::{Body, Scorecard};
use crate::text::{listed, printable};

const DRAWING_CSS: &str = include_str!("drawing.css");

/// A game, and its number in the input, from 1.
pub struct Numbered {
    pub number: usize,
    pub card: Scorecard,
}

/// A user's text without the characters that reorder a page, or that XML forbids.
fn shown(text: &str) -> Cow<'_, str> {
    const FORBIDDEN: [char; 2] = ['\u{FFFE}', '\u{FFFF}'];
    match printable(text) {
        text if text.contains(FORBIDDEN) => text.replace(FORBIDDEN, "\u{FFFD}").into(),
        text => text,
    }
}

fn title(card: &Scorecard) -> String {
    let given = card.about.title.as_deref().or(card.about.event.as_deref());
    shown(
        &match (given.filter(|title| !title.trim().is_empty()), &card.body) {
            (Some(title), _) => title.into(),
            (None, Body::Scrabble(game)) if !game.players.is_empty() => {
                listed(game.players.iter().map(|player| &player.name), "and")
            }
            (None, Body::Scrabble(_)) => "Scrabble".into(),
            (None, Body::Bowling(_)) => "Bowling".to_owned(),
            (None, Body::Dropped { .. }) => "A game with errors".into(),
        },
    )
    .into()
}

/// When, where and under which tables.
fn facts(card: &Scorecard) -> String {
    let about = &card.about;
    let letters = match &card.body {
        Body::Scrabble(game) => Some(format!("letters {}", game.tables.letters.origin.name)),
        _ => None,
    };
    let facts = [
        about.date.map(|date| date.to_string()),
        about
            .title
            .as_ref()
            .and(about.event.as_deref())
            .map(Into::into),
        about.place.as_deref().map(Into::into),
        card.rules()
            .map(|(game, rules)| format!("{} {rules}", game.name())),
        letters,
    ];
    shown(&facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).into()
}

/// `Ann wins with 412`
fn verdict(winners: &[&str], total: i64) -> Option<String> {
    let text = match winners {
        [] => return None,
        [winner] => format!("{winner} wins with {total}"),
        _ => format!("{} tie with {total}", listed(winners, "and")),
    };
    Some(shown(&text).into())
}
