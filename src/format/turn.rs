//! Lays a Scrabble turn out as the cells of a row, which `columns` lines up with the other turns.
//!
//! `ann:8d STaIR 12=12` becomes `ann:`, `8D`, `STaIR`, `+12` and `12`. Squares are put in capitals
//! and keywords in lower case. Tiles are copied as they are, since their case tells a blank.

use super::columns::{Cells, Style};
use crate::ast::{Action, BoardSpan, Exchange, Number, SpanNotation, Turn, WrittenTiles};
use crate::source::Source;

/// The cells of a turn's row.
pub fn cells(turn: &Turn, source: &Source) -> Cells {
    let mut cells = Cells {
        name: String::new(),
        style: match turn.action {
            Action::Spans { .. } => Style::Spans,
            _ => Style::Words,
        },
        body: action_cells(turn, source),
        rack: String::new(),
        score: String::new(),
        stands: turn.stands,
        totals: Vec::new(),
    };
    if let Some(name) = &turn.name {
        cells.name = format!("{}:", source.slice(name.span));
    }
    if let Some(rack) = &turn.rack {
        cells.rack = format!("rack {}", source.slice(rack.span));
    }
    if let Some(score) = turn.score {
        cells.score = with_sign(score, source);
    }
    if let Some(total) = turn.total {
        cells.totals.push(source.slice(total.span).into());
    }
    cells
}

/// A score as it was written, with a `+` before it if it had no sign.
fn with_sign(score: Number, source: &Source) -> String {
    let written = source.slice(score.span);
    if written.starts_with(|first: char| first.is_ascii_digit()) {
        format!("+{written}")
    } else {
        written.into()
    }
}

/// The cells of a turn's action. A play has several, so that squares and words line up.
fn action_cells(turn: &Turn, source: &Source) -> Vec<String> {
    let text = |tiles: &WrittenTiles| source.slice(tiles.span).to_owned();
    match &turn.action {
        Action::Placed { start, word, .. } => {
            vec![source.slice(start.span).to_ascii_uppercase(), text(word)]
        }
        Action::Unplaced(None) => vec!["?".into()],
        Action::Unplaced(Some(word)) => vec!["?".into(), text(word)],
        Action::Spans { spans, number } => {
            let spans: Vec<String> = spans.iter().map(|span| span_text(span, source)).collect();
            match number {
                Some(number) => order_item_cells(*number, &spans, source.slice(turn.action_span)),
                None => spans,
            }
        }
        Action::Pass => vec!["pass".into()],
        Action::Withdrawn => vec!["withdrawn".into()],
        Action::Points(reason) => vec![reason.keyword().into()],
        Action::Exchange(Exchange::Unknown) => vec!["exchange".into()],
        Action::Exchange(Exchange::Count(count)) => {
            vec![format!("exchange {}", source.slice(count.span))]
        }
        Action::Exchange(Exchange::Tiles(tiles)) => vec![format!("exchange {}", text(tiles))],
        Action::Out(None) => vec!["out".into()],
        Action::Out(Some(tiles)) => vec![format!("out {}", text(tiles))],
        Action::Left(tiles) => vec![format!("left {}", text(tiles))],
    }
}

/// The cells of `order(3) = {[3,3; 3,7]};`, which keeps its last semicolon if it was `written` so.
fn order_item_cells(number: Number, spans: &[String], written: &str) -> Vec<String> {
    let end = if written.ends_with(';') { ";" } else { "" };
    vec![
        format!("order({})", number.value),
        format!("= {{{}}}{end}", spans.join(", ")),
    ]
}

/// A span in the notation that its writer chose.
fn span_text(span: &BoardSpan, source: &Source) -> String {
    let BoardSpan { first, last, .. } = span;
    match span.notation {
        SpanNotation::Numbered => format!(
            "[{},{}; {},{}]",
            first.row, first.column, last.row, last.column
        ),
        SpanNotation::Lettered => {
            let written = format!("{}-{}", source.slice(first.span), source.slice(last.span));
            written.to_ascii_uppercase()
        }
    }
}
