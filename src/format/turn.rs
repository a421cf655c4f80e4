//! Scrabble turns. Tiles keep their case, since it tells a blank.

use super::columns::{Cells, Style};
use crate::ast::{Action, BoardSpan, Exchange, Number, Turn};
use crate::source::{Source, Span};

pub fn cells(turn: &Turn, source: &Source) -> Cells {
    let signed = |score: Number| match source.slice(score.span) {
        bare if bare.starts_with(|c: char| c.is_ascii_digit()) => format!("+{bare}"),
        signed => signed.into(),
    };
    Cells {
        name: turn
            .name
            .iter()
            .map(|name| [source.slice(name.span), ":"].concat())
            .collect(),
        style: if matches!(turn.action, Action::Spans { .. }) {
            Style::Spans
        } else {
            Style::Words
        },
        body: action(turn, source),
        rack: turn
            .rack
            .map(|rack| format!("rack {}", source.slice(rack)))
            .unwrap_or_default(),
        score: turn.score.map(signed).unwrap_or_default(),
        stands: turn.stands,
        totals: turn
            .total
            .iter()
            .map(|total| source.slice(total.span).into())
            .collect(),
    }
}

fn action(turn: &Turn, source: &Source) -> Vec<String> {
    let with = |keyword: &str, what: Option<Span>| match what {
        Some(what) => vec![format!("{keyword} {}", source.slice(what))],
        None => vec![keyword.into()],
    };
    match &turn.action {
        Action::Placed { start, word, .. } => {
            vec![
                source.slice(start.span).to_ascii_uppercase(),
                source.slice(*word).into(),
            ]
        }
        Action::Unplaced(word) => ["?"]
            .into_iter()
            .chain(word.map(|word| source.slice(word)))
            .map(String::from)
            .collect(),
        Action::Spans { spans, number } => {
            let spans: Vec<String> = spans.iter().map(|found| span(found, source)).collect();
            let Some(number) = number else { return spans };
            let end = if source.slice(turn.action_span).ends_with(';') {
                ";"
            } else {
                ""
            };
            vec![
                format!("order({})", number.value),
                format!("= {{{}}}{end}", spans.join(", ")),
            ]
        }
        Action::Pass => with("pass", None),
        Action::Withdrawn => with("withdrawn", None),
        Action::Points(reason) => with(reason.keyword(), None),
        Action::Exchange(Exchange::Unknown) => with("exchange", None),
        Action::Exchange(Exchange::Count(count)) => with("exchange", Some(count.span)),
        Action::Exchange(Exchange::Tiles(tiles)) => with("exchange", Some(*tiles)),
        Action::Out(tiles) => with("out", *tiles),
        Action::Left(tiles) => with("left", Some(*tiles)),
    }
}

fn span(BoardSpan { first, last, span }: &BoardSpan, source: &Source) -> String {
    if source.slice(*span).starts_with('[') {
        format!(
            "[{},{}; {},{}]",
            first.row, first.column, last.row, last.column
        )
    } else {
        format!("{}-{}", source.slice(first.span), source.slice(last.span)).to_ascii_uppercase()
    }
}
