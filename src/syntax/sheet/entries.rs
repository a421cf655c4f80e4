//! Reads the games in one row as entries, which are the lines of the AST that hold a bowler's game.
//!
//! A row of a series gives an entry for each game's total, followed by the written sum. A row of
//! any other shape gives one entry, with its balls and its written totals.

use super::absence;
use super::bowler;
use super::cell::{self, Expected};
use super::heading::{Field, Part};
use super::layout::Shape;
use super::quotes;
use super::row::Row;
use super::stand_in;
use crate::ast::{Balls, BowlerGame, Cell, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::syntax::{read_cell, read_cells};

/// A total as a cell gives it: `152`, or `a152` for an absence.
#[derive(Clone, Copy)]
struct WrittenTotal {
    pins: Number,
    is_absence: bool,
}

/// The lines for the games in `row`, of which there are none if its scores are all empty.
pub fn read(row: &Row) -> Result<Vec<Line>, Diagnostic> {
    quotes::check_closed(row)?;
    row.check_cells()?;
    let total = match row.value(Field::Total) {
        Some(span) if stand_in::is_in_cell(row, span) => None,
        // The workbook has had a warning, and the play can be scored without its sum.
        Some(span) if cell::is_unsaved(row.source, span) && !needs_total(row) => None,
        Some(span) => Some(written_total(row, span)?),
        None => None,
    };
    // A formula sums a row of empty cells to 0.
    if total.is_none_or(|total| total.pins.value == 0)
        && let Some(lines) = stand_in::whole_row(row)
    {
        return Ok(lines);
    }
    if row.layout.shape == Shape::Series {
        return series(row, total.map(|total| total.pins));
    }
    match single_game(row, total)? {
        Some(entry) => Ok(vec![Line::new(row.record.span, Item::Entry(entry))]),
        None => Ok(Vec::new()),
    }
}

/// Whether the row's total is its only score, and not a sum of its games or its balls.
fn needs_total(row: &Row) -> bool {
    let mut parts = row.parts();
    let has_balls = row.value(Field::Balls).is_some()
        || parts.any(|value| value.part.frame_of_balls().is_some());
    row.layout.shape != Shape::Series && !has_balls
}

fn written_total(row: &Row, cell: Span) -> Result<WrittenTotal, Diagnostic> {
    stand_in::check_no_vacancy(row, cell)?;
    let absence = absence::in_cell(row.source, cell);
    let span = match &absence {
        Some(absence) => absence
            .score
            .ok_or_else(|| absence::has_no_score(row, cell, "absence"))?,
        None => cell,
    };
    Ok(WrittenTotal {
        pins: cell::number(row.source, span)?,
        is_absence: absence.is_some(),
    })
}

/// Makes an absence of a game that its row marks as one. With no total, its balls give its score.
pub fn mark_absent(game: &mut BowlerGame) {
    if game.total.is_some() {
        game.balls = Balls::Absent;
    } else if !matches!(game.balls, Balls::Absent) {
        game.own.get_or_insert_default().absent = true;
    }
}

/// The game of a row that holds one, or `None` if nothing was bowled.
fn single_game(row: &Row, written: Option<WrittenTotal>) -> Result<Option<BowlerGame>, Diagnostic> {
    let mut total = written.map(|total| total.pins);
    let mut cells = Vec::new();
    let mut running = Vec::new();
    for value in row.parts() {
        let span = value.span;
        match value.part {
            Part::Ball { frame, ball } => cells.push(ball_cell(row, span, frame, Some(ball))?),
            Part::Frame(frame) => cells.push(ball_cell(row, span, frame, None)?),
            Part::Running(_) if cell::is_unsaved(row.source, span) => {}
            Part::Running(frame) => running.push((frame, cell::number(row.source, span)?)),
            Part::Game(_) => {}
        }
    }

    let name = bowler::name(row);
    let whole_game = row.value(Field::Balls);
    let only_cell = match cells.as_slice() {
        [cell] => Some(cell.span),
        _ => whole_game,
    };
    let absence_score = match only_cell {
        Some(cell) => absence_in_balls(row, cell, total)?,
        None => None,
    };
    let balls = if absence_score.is_some() {
        total = absence_score;
        Balls::Absent
    } else if let Some(span) = whole_game {
        cell::check_not_rewritten(row.source, span, Expected::WholeGame)?;
        Balls::Typed(read_cell(row.source, span))
    } else if !cells.is_empty() {
        Balls::Cells(read_cells(row.source, &cells))
    } else if total.is_some_and(|total| total.value != 0 || name.is_some()) {
        Balls::None
    } else {
        // A total of 0 with no name is no game: a formula gives that on a sheet's empty rows.
        return Ok(None);
    };
    let mut game = BowlerGame {
        name,
        balls,
        total,
        running: running.into(),
        own: None,
    };
    if written.is_some_and(|total| total.is_absence) {
        mark_absent(&mut game);
    }
    Ok(Some(game))
}

/// The score of the absence that a row's only `cell` of balls holds, if it holds one.
fn absence_in_balls(
    row: &Row,
    cell: Span,
    total: Option<Number>,
) -> Result<Option<Number>, Diagnostic> {
    // Five-pin has a mark `A`, so a frame such as `A` or `A 2` is balls.
    let characters = row
        .source
        .slice(cell)
        .bytes()
        .filter(u8::is_ascii_alphanumeric);
    if characters.count() <= 2 {
        return Ok(None);
    }
    stand_in::check_no_vacancy(row, cell)?;
    let Some(absence) = absence::in_cell(row.source, cell) else {
        return Ok(None);
    };
    let Some(score) = absence.score else {
        return total
            .map(Some)
            .ok_or_else(|| absence::has_no_score(row, cell, "absence"));
    };
    let score = cell::number(row.source, score)?;
    match total {
        Some(total) if total.value != score.value => {
            let message = format!("this absence scores {}, not {}", score.value, total.value);
            let fault = Diagnostic::new(Code::WrongTotal, row.source.at(total.span), message);
            Err(fault.help("write the same score in both cells"))
        }
        _ => Ok(Some(score)),
    }
}

/// The cell at `span`, which holds one `ball` of `frame` or, with no `ball`, the whole frame.
fn ball_cell(row: &Row, span: Span, frame: usize, ball: Option<usize>) -> Result<Cell, Diagnostic> {
    cell::check_not_rewritten(row.source, span, Expected::OneValue)?;
    // In a frame, `9,0` is two balls.
    let is_one_number = ball.is_some() || row.source.slice(span).ends_with(",00");
    let span = if is_one_number {
        cell::without_zero_decimals(row.source, span)
    } else {
        span
    };
    Ok(Cell { span, frame, ball })
}

/// A line for each game of a series, and then one for their written `total`.
fn series(row: &Row, total: Option<Number>) -> Result<Vec<Line>, Diagnostic> {
    let mut lines = Vec::new();
    for game in row.parts() {
        lines.push(series_game(row, game.span));
    }
    if row.is_in_season() {
        count_skipped_games(row, &mut lines);
    }
    // The spans of lines must follow the order of the text. If the columns are in another order
    // than the games, each game is given the span of the whole row.
    if !lines.is_sorted_by_key(|line| line.span) {
        for line in &mut lines {
            line.span = row.record.span;
        }
    }

    // A sum may or may not hold the scores of absences, which are not known yet.
    let has_open_score = || row.parts().any(|game| stand_in::is_in_cell(row, game.span));
    let Some(total) = total.filter(|_| !has_open_score()) else {
        return Ok(lines);
    };
    let games = lines.len();
    if games > 0 {
        lines.push(Line::new(total.span, Item::Series { games, total }));
    } else if total.value != 0 {
        let message = "this row has a series, but none of its games";
        return Err(
            Diagnostic::new(Code::BadLine, row.source.at(total.span), message)
                .help("fill in each game's total"),
        );
    }
    Ok(lines)
}

/// Tells each game of a series how many its bowler sat out just before it. A vacancy that shares
/// her row sits out the games that she bowls.
fn count_skipped_games(row: &Row, lines: &mut [Line]) {
    let mut bowler_columns = row.layout.parts.iter();
    let mut vacancy_columns = row.layout.parts.iter();
    for (game, line) in row.parts().zip(lines) {
        let columns = if stand_in::is_vacancy(line) {
            &mut vacancy_columns
        } else {
            &mut bowler_columns
        };
        let skipped = columns.position(|column| column.part == game.part);
        if let (Some(skipped @ 1..), Item::Entry(entry)) = (skipped, &mut line.item) {
            entry.own.get_or_insert_default().games_skipped = skipped.try_into().unwrap_or(u8::MAX);
        }
    }
}

/// One game of a series. A total that cannot be read costs only that game.
fn series_game(row: &Row, span: Span) -> Line {
    if stand_in::is_in_cell(row, span) {
        return stand_in::game(row, span);
    }
    match written_total(row, span) {
        Ok(total) => {
            let entry = BowlerGame {
                name: bowler::name(row),
                balls: if total.is_absence {
                    Balls::Absent
                } else {
                    Balls::None
                },
                total: Some(total.pins),
                running: [].into(),
                own: None,
            };
            Line::new(span, Item::Entry(entry))
        }
        Err(fault) => Line::unread(span, Role::Entry, fault),
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{only_fault, totals};

    #[test]
    fn a_written_series_is_checked() {
        let fault = only_fault("Name,Game 1,Game 2,Total\nAnn,100,120,230\n");
        assert!(fault.text.contains("make 220, not 230"), "{fault:?}");
    }

    #[test]
    fn written_running_totals_are_checked() {
        let fault =
            only_fault("frames,Frame1Score,Frame2Score\nX 7/ 9- X -8 8/ -6 X X X81,20,40\n");
        assert!(fault.text.contains("after frame 2 is 39"), "{fault:?}");
    }

    #[test]
    fn a_total_of_nothing_is_a_game_only_beside_a_name() {
        assert_eq!(totals("Name,Score\nAnn,150\nBob,0\n,0\n"), [150, 0]);
    }
}
