//! Turns one row of a sheet into lines of the AST: its games, then its note and its tags.

use super::bowler::HandicapCell;
use super::heading::Field;
use super::later_headers::LaterHeader;
use super::layout::ColumnRole;
use super::row::Row;
use super::{absence, bowler, cell, entries, meetings, quotes, stand_in, summary};
use crate::ast::{BowlerGame, Number, Text, Value};
use crate::diagnostic::Diagnostic;
use crate::syntax::line::{Item, Line, Role};

/// How many columns are kept as tags. Scoring apps export hundreds, which would take far more
/// memory than the games.
const MOST_TAGS: usize = 20;

/// Everything that one row says.
pub enum RowContent {
    /// The row holds no game: it is empty, is a header, sums up other rows or has a ditto
    /// mark. It neither starts nor ends a night, and has at most a line with a fault.
    NoGame(Option<Line>),
    /// The row holds one or more games, or was meant to and cannot be read.
    Games(RowGames),
}

impl RowContent {
    /// A row that is not meant as a game, with anything that the user is told of it.
    fn passed_over(row: &Row, fault: Option<Diagnostic>) -> Self {
        Self::NoGame(fault.map(|fault| Line::unread(row.record.span, Role::Stray, fault)))
    }
}

/// The games of one row, and what it says of their bowler.
pub struct RowGames {
    /// There are none if the row only gives its side a bye.
    pub lines: Vec<Line>,
    pub name: Option<Text>,
    pub team: Option<Text>,
    pub handicap: HandicapCell,
    pub average: Option<Number>,
    pub opponent: Option<Text>,
    /// Which game of the series a season's row says that it is, counted from 1.
    pub game_number: Option<usize>,
}

/// Reads one row. A fault in it becomes an unread line, so that other rows are still scored.
pub fn read(row: &Row) -> RowContent {
    if let Some(header) = LaterHeader::of(row) {
        return RowContent::passed_over(row, header.fault(row));
    }
    if let Some(warning) = summary::warning(row) {
        return RowContent::passed_over(row, Some(warning));
    }
    // The ditto mark may stand for the date, so the row cannot say which night it is of.
    if let Err(fault) = quotes::check_no_ditto(row) {
        return RowContent::NoGame(Some(Line::unread(row.record.span, Role::Entry, fault)));
    }
    let opponent = row.text(Field::Opponent).filter(|_| row.is_in_season());
    let has_bye = || {
        opponent
            .as_ref()
            .is_some_and(|name| meetings::is_bye(name.get(row.source)))
    };
    let mut lines = match entries::read(row) {
        Ok(lines) if lines.is_empty() && !has_bye() => return RowContent::NoGame(None),
        Ok(lines) => lines,
        Err(fault) => vec![Line::unread(row.record.span, Role::Entry, fault)],
    };

    let mut warnings = Vec::new();
    let handicap = bowler::handicap(row).unwrap_or_else(|warning| {
        warnings.push(warning);
        HandicapCell::Unusable
    });
    let average = bowler::average(row).unwrap_or_else(|warning| {
        warnings.push(warning);
        None
    });
    match absence::is_marked(row) {
        Ok(true) => games_among(&mut lines).for_each(entries::mark_absent),
        Ok(false) if lines.iter().any(stand_in::is_vacancy) => {}
        Ok(false) => warnings.extend(absence::only_in_name(row)),
        Err(warning) => warnings.push(warning),
    }
    // Notes, tags and warnings are about a game, so they are left out if none could be read.
    if games_among(&mut lines).next().is_some() {
        lines.extend(remarks(row));
        for warning in warnings {
            lines.push(Line::unread(warning.location.span, Role::Stray, warning));
        }
    }
    RowContent::Games(RowGames {
        lines,
        name: bowler::name(row),
        team: row.text(Field::Team),
        handicap,
        average,
        opponent,
        game_number: super::line_ups::game_number(row),
    })
}

/// The games among `lines` that could be read.
pub fn games_among(lines: &mut [Line]) -> impl Iterator<Item = &mut BowlerGame> {
    lines.iter_mut().filter_map(|line| match &mut line.item {
        Item::Entry(game) => Some(game),
        _ => None,
    })
}

/// The row's note and its tags.
pub fn remarks(row: &Row) -> impl Iterator<Item = Line> {
    let note = row.text(Field::Note);
    let note = note.map(|note| Line::setting(note.span, note.span, Value::Note(note)));
    note.into_iter().chain(tags(row))
}

/// A tag for each cell that is filled in under one of the first headings that have no other role.
/// A status is a tag too, since only an absence is read from it.
fn tags(row: &Row) -> Vec<Line> {
    let columns = row.layout.columns.iter().zip(&row.record.cells);
    let has_status = absence::has_status_column(row);
    let is_tag = |role: ColumnRole| {
        role.is_tag() || (has_status && role == ColumnRole::Field(Field::Absent))
    };
    let tag_columns =
        columns.filter(|(column, _)| is_tag(column.role) && !column.heading.is_empty());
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
