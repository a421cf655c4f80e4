//! Lays a row of a `results` block out as cells, which `columns` lines up with the other rows.
//!
//! `Ann: 401 - Bob: 400` becomes `Ann`, `401,`, `Bob` and `400`.

use super::columns::{Cells, Style};
use crate::ast::ResultRow;
use crate::source::{Source, Span};

/// The second player takes the columns that a turn has for its rack and its score.
pub fn cells(row: &ResultRow, source: &Source) -> Cells {
    let text = |span: Span| source.slice(span).to_owned();
    match row {
        ResultRow::Game([first, second]) => Cells {
            name: text(first.name.span),
            style: Style::Score,
            body: vec![text(first.score.span) + ","],
            rack: text(second.name.span),
            score: text(second.score.span),
            ..Cells::default()
        },
        ResultRow::Bye(name, _) => Cells {
            name: text(name.span),
            body: vec!["bye".into()],
            ..Cells::default()
        },
    }
}
