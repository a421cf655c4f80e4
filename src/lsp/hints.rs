//! The score at the end of each line.

use lsp_types::{Position, Range};
use serde::Serialize;

use super::document::Document;
use super::text;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{Body, Scorecard};
use crate::source::Span;

pub struct Hint {
    position: Position,
    label: String,
}

/// The protocol's inlay hint, with its label borrowed.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown<'a> {
    position: Position,
    label: &'a str,
    padding_left: bool,
}

pub fn of(card: &Scorecard) -> Vec<Hint> {
    let hint = |line: Span, label| Hint {
        position: text::position(card.source(), line.end()),
        label,
    };
    match &card.body {
        Body::Bowling(game) => game
            .scored()
            .map(|line| hint(line.span, total(line)))
            .collect(),
        Body::Scrabble(game) => game
            .turns
            .iter()
            .filter_map(|turn| {
                Some(hint(
                    turn.span?,
                    format!("{:+}, total {}", turn.score, turn.total),
                ))
            })
            .collect(),
        Body::Dropped { .. } => Vec::new(),
    }
}

pub fn total(line: &BowlerLine) -> String {
    match line.handicap {
        _ if !line.finished => format!("{} so far, at most {}", line.total, line.max),
        0 => format!("total {}", line.total),
        handicap => format!(
            "total {}, {} with handicap",
            line.total,
            line.total + handicap
        ),
    }
}

pub fn within(document: &Document, range: Range) -> Vec<Shown<'_>> {
    let each = document.parts_in(range).flat_map(|placed| {
        placed.part.hints.iter().map(|hint| Shown {
            position: placed.position(hint.position),
            label: &hint.label,
            padding_left: true,
        })
    });
    each.filter(|hint| (range.start.line..=range.end.line).contains(&hint.position.line))
        .collect()
}
