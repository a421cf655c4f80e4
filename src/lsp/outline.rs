//! The list of a file's games.

use lsp_types::{Position, Range, SymbolKind};
use serde::Serialize;

use super::document::Document;
use super::text;
use crate::scorecard::{Body, Scorecard};
use crate::source::lines;
use crate::text::{clip, is_space};

/// Enough to tell a game by.
const MOST_RESULTS: usize = 8;

/// The protocol's document symbol. The one in lsp-types needs a deprecated field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Symbol {
    name: String,
    detail: String,
    kind: SymbolKind,
    range: Range,
    selection_range: Range,
}

pub fn games(document: &Document) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for placed in &document.parts {
        let own: Vec<&str> = lines(&placed.part.text).map(str::trim_end).collect();
        let opening =
            |card: &Scorecard| placed.range(text::range(card.source(), card.location.span));
        let mut cards = placed.part.cards.iter().peekable();
        while let Some(card) = cards.next() {
            let selection_range = opening(card);
            let next = cards
                .peek()
                .map(|next| opening(next).start.line.saturating_sub(placed.line));
            let above_next = own
                .iter()
                .enumerate()
                .take(next.map_or(own.len(), |n| n as usize));
            let last = above_next.rev().find(|(_, line)| !line.is_empty());
            let end =
                last.map(|(at, line)| Position::new(placed.line + at as u32, text::columns(line)));
            let end = end.unwrap_or_default().max(selection_range.end);
            symbols.push(Symbol {
                name: name(card),
                detail: detail(card),
                kind: SymbolKind::EVENT,
                range: Range::new(selection_range.start, end),
                selection_range,
            });
        }
    }
    symbols
}

/// Editors refuse an empty one.
fn name(card: &Scorecard) -> String {
    let names = [
        card.about.title.as_deref().unwrap_or_default(),
        card.location.text(),
    ];
    let said = |name: &&str| !name.chars().all(|c| is_space(c) || c.is_whitespace());
    clip(names.into_iter().find(said).unwrap_or("game"))
}

fn detail(card: &Scorecard) -> String {
    let result = |name: Option<&str>, total: i64| match name {
        Some(name) => format!("{} {total}", clip(name)),
        None => total.to_string(),
    };
    let mut parts: Vec<String> = match &card.body {
        Body::Bowling(game) => game
            .scored()
            .map(|line| result(line.name(card.source()), line.total))
            .collect(),
        Body::Scrabble(game) => game
            .players
            .iter()
            .map(|player| result(Some(&player.name), player.total))
            .collect(),
        Body::Dropped { .. } => vec!["not scored".into()],
    };
    if parts.len() > MOST_RESULTS {
        parts.splice(MOST_RESULTS.., ["…".into()]);
    }
    parts.splice(..0, card.about.date.map(|date| date.to_string()));
    parts.join(", ")
}
