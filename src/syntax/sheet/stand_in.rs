//! Reads a season's absences and vacancies that have no score, since the league works that out.

use pest::Parser;

use super::heading::Field;
use super::layout::Shape;
use super::records::{Rule, SheetParser};
use super::row::Row;
use super::{absence, bowler};
use crate::ast::{Balls, BowlerGame, OwnDetails};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line};
use crate::text::clip;

/// Whether `cell` marks an absence or a vacancy, and leaves its score to the season.
pub fn is_in_cell(row: &Row, cell: Span) -> bool {
    row.is_in_season()
        && (absence::in_cell(row.source, cell).is_some_and(|absence| absence.score.is_none())
            || says_vacant(row, cell))
}

/// The games of a season's row that has no scores, if one of its cells says that nobody bowled.
pub fn whole_row(row: &Row) -> Option<Vec<Line>> {
    if !row.is_in_season() {
        return None;
    }
    let cell = mark_of_row(row)?;
    let games = match row.layout.shape {
        Shape::Series => row.layout.parts.len(),
        _ => 1,
    };
    Some((0..games).map(|_| game(row, cell)).collect())
}

fn mark_of_row(row: &Row) -> Option<Span> {
    let parts = row.parts().map(|value| value.span);
    let mut play = parts.chain(row.value(Field::Balls));
    if let Some(cell) = play.next() {
        // A series is read game by game, and five-pin has a mark `A`.
        let may_cover_row = row.layout.shape != Shape::Series && cell.len() > 1;
        return (may_cover_row && play.next().is_none() && is_in_cell(row, cell)).then_some(cell);
    }
    if absence::is_marked(row).unwrap_or(false) {
        return row.cell(Field::Absent);
    }
    let total = row
        .value(Field::Total)
        .filter(|&cell| is_in_cell(row, cell));
    total.or_else(|| name_of_vacancy(row))
}

/// One game of the absence or the vacancy that `cell` marks.
pub fn game(row: &Row, cell: Span) -> Line {
    let is_vacancy = says_vacant(row, cell) || name_of_vacancy(row).is_some();
    let own = OwnDetails {
        is_vacancy,
        ..OwnDetails::default()
    };
    let game = BowlerGame {
        name: bowler::name(row).filter(|_| !is_vacancy),
        balls: Balls::Absent,
        total: None,
        running: [].into(),
        own: Some(Box::new(own)),
    };
    // The season knows the games of one vacancy by the span that they share.
    let span = if is_vacancy { row.record.span } else { cell };
    Line::new(span, Item::Entry(game))
}

/// Whether the line is a game of a vacancy.
pub fn is_vacancy(line: &Line) -> bool {
    matches!(&line.item, Item::Entry(game) if game.is_vacancy())
}

/// The row's name, if it is only a word such as `Vacant`.
fn name_of_vacancy(row: &Row) -> Option<Span> {
    let name = bowler::name(row)?.span;
    says_vacant(row, name).then_some(name)
}

/// Whether a cell marks a vacancy, with or without a score.
pub fn is_vacancy_cell(row: &Row, cell: Span) -> bool {
    says_vacant(row, cell) || score_of_vacancy(row.source.slice(cell)).is_some()
}

/// Refuses a vacancy in a cell that is to give a score. Only a league says what a vacancy scores.
pub fn check_no_vacancy(row: &Row, cell: Span) -> Result<(), Diagnostic> {
    let written = row.source.slice(cell);
    if says_vacant(row, cell) {
        return Err(absence::has_no_score(row, cell, "vacancy"));
    }
    let Some(score) = score_of_vacancy(written) else {
        return Ok(());
    };
    let message = format!("`{}` is a vacancy with a score of its own", clip(written));
    let help = format!(
        "write `a{}` to count these pins for the team; in a league, write `vacant`, which scores \
         the `average.default` of its table",
        clip(score)
    );
    Err(Diagnostic::new(Code::BadLine, row.source.at(cell), message).help(help))
}

/// The `120` of `v120`.
fn score_of_vacancy(written: &str) -> Option<&str> {
    if !written.contains(['v', 'V']) {
        return None;
    }
    let mut pairs = SheetParser::parse(Rule::scored_vacancy, written).ok()?;
    Some(pairs.next()?.as_str())
}

fn says_vacant(row: &Row, cell: Span) -> bool {
    let written = row.source.slice(cell);
    written.starts_with(['v', 'V']) && SheetParser::parse(Rule::vacancy, written).is_ok()
}
