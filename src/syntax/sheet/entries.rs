//! Reads the games in one row as entries, which are the lines of the AST that hold a bowler's game.
//!
//! A row of a series gives an entry for each game's total, followed by the written sum. A row of
//! any other shape gives one entry, with its balls and its written totals.

use super::bowler;
use super::cell::{self, Expected};
use super::heading::{Field, Part};
use super::layout::Shape;
use super::row::Row;
use crate::ast::{Balls, BowlerGame, Cell, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::syntax::{read_cell, read_cells};

/// The lines for the games in `row`, of which there are none if its scores are all empty.
pub fn read(row: &Row) -> Result<Vec<Line>, Diagnostic> {
    row.check_cells()?;
    let total = match row.value(Field::Total) {
        Some(span) => Some(cell::number(row.source, span)?),
        None => None,
    };
    if row.layout.shape == Shape::Series {
        return series(row, total);
    }
    match single_game(row, total)? {
        Some(entry) => Ok(vec![Line::new(row.record.span, Item::Entry(entry))]),
        None => Ok(Vec::new()),
    }
}

/// The game of a row that holds one, or `None` if nothing was bowled.
fn single_game(row: &Row, total: Option<Number>) -> Result<Option<BowlerGame>, Diagnostic> {
    let mut cells = Vec::new();
    let mut running = Vec::new();
    for value in row.parts() {
        let span = value.span;
        match value.part {
            Part::Ball { frame, ball } => cells.push(ball_cell(row, span, frame, Some(ball))?),
            Part::Frame(frame) => cells.push(ball_cell(row, span, frame, None)?),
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
    let says_absent =
        only_cell.is_some_and(|span| row.source.slice(span).eq_ignore_ascii_case("absent"));
    let balls = if says_absent && total.is_some() {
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
    Ok(Some(BowlerGame {
        name,
        balls,
        total,
        running: running.into(),
    }))
}

/// The cell at `span`, which holds one `ball` of `frame` or, with no `ball`, the whole frame.
fn ball_cell(row: &Row, span: Span, frame: usize, ball: Option<usize>) -> Result<Cell, Diagnostic> {
    cell::check_not_rewritten(row.source, span, Expected::OneValue)?;
    Ok(Cell { span, frame, ball })
}

/// A line for each game of a series, and then one for their written `total`.
fn series(row: &Row, total: Option<Number>) -> Result<Vec<Line>, Diagnostic> {
    let mut lines = Vec::new();
    for game in row.parts() {
        lines.push(series_game(row, game.span));
    }
    // The spans of lines must follow the order of the text. If the columns are in another order
    // than the games, each game is given the span of the whole row.
    if !lines.is_sorted_by_key(|line| line.span) {
        for line in &mut lines {
            line.span = row.record.span;
        }
    }

    let Some(total) = total else {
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

/// One game of a series. A total that cannot be read costs only that game.
fn series_game(row: &Row, span: Span) -> Line {
    match cell::number(row.source, span) {
        Ok(total) => {
            let entry = BowlerGame {
                name: bowler::name(row),
                balls: Balls::None,
                total: Some(total),
                running: [].into(),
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
