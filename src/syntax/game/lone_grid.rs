//! Reads a grid that stands in no game, such as the board of a multipliers table.

use std::sync::Arc;

use super::{NoMarks, OpenBlock, Reader};
use crate::ast::{BlockKind, Node, Row};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};
use crate::syntax::line::Item;

/// The rows of a grid that stands at `span` in some other file, such as a rule table.
/// `not_a_row` makes the fault of a line that has another meaning in a game, such as a `}`.
pub fn grid_rows(
    source: &Arc<Source>,
    span: Span,
    not_a_row: impl Fn(Span) -> Diagnostic,
) -> Vec<Node<Row>> {
    let mut reader = Reader::new(source, &NoMarks);
    reader.offset = span.start();
    reader.block = Some(OpenBlock {
        kind: Some(BlockKind::Multipliers),
        opening: None,
    });
    reader.read_up_to(span.end());
    let mut rows = Vec::new();
    for line in reader.lines {
        let ends_the_grid = matches!(
            line.item,
            Item::Header(..) | Item::Open(..) | Item::Close(_)
        );
        let content = match line.item {
            Item::Comment => continue,
            Item::Row(row) => Ok(row),
            Item::Unread(_, fault) => Err(fault),
            _ => Err(not_a_row(line.span)),
        };
        rows.push(Node {
            span: line.span,
            comment: line.comment,
            content,
        });
        if ends_the_grid {
            break;
        }
    }
    rows
}
