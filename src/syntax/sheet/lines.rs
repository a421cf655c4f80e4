//! Turns one row of a sheet into lines of the AST: its games, then its note and its tags.

use super::heading::Field;
use super::row::Row;
use super::{bowler, cell, entries, summary};
use crate::ast::{Number, Player, Text, Value};
use crate::syntax::line::{Item, Line, Role};

/// How many columns are kept as tags. Scoring apps export hundreds, which would take far more
/// memory than the games.
const MOST_TAGS: usize = 20;

/// Everything that one row says.
pub enum RowContent {
    /// The row holds no game: it is empty, repeats the header, or sums up other rows. It belongs to
    /// no night, and has at most a line with a warning.
    NoGame(Option<Line>),
    /// The row holds one or more games, or was meant to and cannot be read.
    Games {
        lines: Vec<Line>,
        /// The row's bowler, if it gives them a team or a handicap.
        player: Option<Player>,
    },
}

/// Reads one row. A fault in it becomes an unread line, so that other rows are still scored.
pub fn read(row: &Row) -> RowContent {
    if row.repeats_header() {
        return RowContent::NoGame(None);
    }
    if let Some(warning) = summary::warning(row) {
        return RowContent::NoGame(Some(Line::unread(row.record.span, Role::Stray, warning)));
    }
    let mut lines = match entries::read(row) {
        Ok(lines) if lines.is_empty() => return RowContent::NoGame(None),
        Ok(lines) => lines,
        Err(fault) => vec![Line::unread(row.record.span, Role::Entry, fault)],
    };

    let handicap = bowler::handicap(row);
    let player = match handicap {
        Ok(pins) => player(row, pins),
        Err(_) => player(row, None),
    };
    // Notes, tags and warnings are about a game, so they are left out if none could be read.
    if lines.iter().any(|line| matches!(line.item, Item::Entry(_))) {
        if let Some(note) = row.text(Field::Note) {
            lines.push(Line::setting(note.span, note.span, Value::Note(note)));
        }
        lines.extend(tags(row));
        if let Err(warning) = handicap {
            lines.push(Line::unread(warning.location.span, Role::Stray, warning));
        }
    }
    RowContent::Games { lines, player }
}

/// What a `player` line would say of the row's bowler, if they have a team or a handicap.
fn player(row: &Row, handicap: Option<Number>) -> Option<Player> {
    let team = row.text(Field::Team);
    if team.is_none() && handicap.is_none() {
        return None;
    }
    Some(Player {
        name: bowler::name(row)?,
        full_name: None,
        team,
        average: None,
        handicap,
    })
}

/// A tag for each cell that is filled in under one of the first headings that have no other role.
fn tags(row: &Row) -> Vec<Line> {
    let columns = row.layout.columns.iter().zip(&row.record.cells);
    let tag_columns =
        columns.filter(|(column, _)| column.role.is_tag() && !column.heading.is_empty());
    let mut tags = Vec::new();
    for (column, &span) in tag_columns.take(MOST_TAGS) {
        if span.is_empty() {
            continue;
        }
        let words: Vec<&str> = column.heading.split_whitespace().collect();
        let tag = Value::Tag {
            key: Text::new(span, words.join(" ")),
            value: cell::text(row.source, span),
        };
        tags.push(Line::setting(span, span, tag));
    }
    tags
}
