//! Takes one line apart, without regard to its neighbours.
//!
//! Headers and settings become finished text. Lines of balls, turns and the rows of a board become
//! cells, to be lined up later. A line that other spaces would give another meaning stays as it is.

use super::columns::{Cells, Layout};
use super::page::{Line, Role};
use super::{balls, result_row, setting, table_block, turn};
use crate::ast::{BlockKind, Entry, Part, Row, TableLine, WrittenLine};
use crate::rules::Bowling;
use crate::source::Source;
use crate::text::words;

/// All that the page needs to know of `written`, whose whole text is `old`.
/// `table` is the bowling table in force.
pub fn take_apart(
    old: &str,
    written: &WrittenLine,
    source: &Source,
    table: Option<&Bowling>,
) -> Line {
    let text = source.slice(written.span);
    let mut layout = layout(written, source, table);
    if matches!(written.part, Part::Closing) && text.trim_end_matches(';') != "}" {
        // A last row stands before the `}`. It may end a string, so even its indentation stays.
        let indent = old.find(text).map_or("", |start| &old[..start]);
        layout = Layout::Plain(format!("{indent}{text}"));
    } else if changes_comments(text, &layout) {
        layout = Layout::Plain(text.into());
    }
    let is_in_string = matches!(written.part, Part::TableLine(TableLine::InString));
    Line {
        old: old.into(),
        role: role(written),
        is_indented: written.inside.is_some() && !is_in_string,
        layout,
        comment: written.comment.map(|span| source.slice(span).into()),
    }
}

fn role(written: &WrittenLine) -> Role {
    match written.part {
        Part::TableLine(TableLine::Nested { .. }) if written.span.is_empty() => Role::Comment,
        Part::Opening(Some(opening)) if opening.is_whole_block => Role::Content,
        Part::Aside => Role::Comment,
        Part::Header(_) => Role::Header,
        Part::Opening(_) => Role::BlockOpening,
        Part::Closing => Role::BlockClosing,
        Part::Setting(_) | Part::Row(_) | Part::TableLine(_) | Part::Entry(_) => Role::Content,
    }
}

fn layout(written: &WrittenLine, source: &Source, table: Option<&Bowling>) -> Layout {
    let text = source.slice(written.span);
    match written.part {
        Part::Header(Some(header)) => Layout::Plain(setting::header(header, text, source)),
        Part::Setting(Some(found)) => Layout::Plain(setting::setting(found, written.span, source)),
        Part::Opening(Some(opening)) if opening.kind.changes_table() => {
            Layout::Plain(table_block::opening(opening, source))
        }
        Part::TableLine(line) => {
            let block = written.inside.unwrap_or(BlockKind::Rules);
            Layout::Plain(table_block::inner_line(line, text, block))
        }
        Part::Opening(Some(opening)) => Layout::Plain(setting::opening(opening, text, source)),
        Part::Closing => Layout::Plain("}".into()),
        Part::Row(Some(row)) => Layout::Cells(row_cells(row, text)),
        Part::Entry(Some(Entry::Turn(found))) => Layout::Cells(turn::cells(found, source)),
        Part::Entry(Some(Entry::Result(row))) => Layout::Cells(result_row::cells(row, source)),
        Part::Entry(Some(Entry::Balls(entry))) if balls::can_respace(entry, source, table) => {
            Layout::Cells(balls::cells(entry, source))
        }
        Part::Entry(Some(Entry::Games(series))) => {
            Layout::Cells(balls::series_cells(series, source))
        }
        Part::Entry(Some(Entry::Vacancy { .. })) => Layout::Plain(text.to_ascii_lowercase()),
        _ => Layout::Plain(text.into()),
    }
}

/// A row of a grid has a cell for each square if it is written with spaces between them.
/// In any other row a space may be a square itself, so the row stays whole.
fn row_cells(row: &Row, text: &str) -> Cells {
    let body = if row.spaced {
        words(text).map(String::from).collect()
    } else {
        vec![text.into()]
    };
    Cells {
        body,
        ..Cells::default()
    }
}

/// Whether the new spaces would make or unmake a comment. In `Ann:#x`, for one, a space after the
/// colon would turn the rest into a comment.
fn changes_comments(text: &str, layout: &Layout) -> bool {
    text.contains('#') && comment_signs(&layout.unaligned()) != comment_signs(text)
}

/// How many words would start a comment, were they outside quotes. A word like `#1` would not.
fn comment_signs(text: &str) -> usize {
    words(text)
        .filter_map(|word| word.strip_prefix('#'))
        .filter(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        .count()
}
