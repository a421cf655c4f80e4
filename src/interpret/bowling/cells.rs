//! Makes rolls of a sheet's cells. Each cell is a frame or a ball, as its column says.

use std::sync::Arc;

use super::faults;
use super::rolls::{self, Roll, UnknownMark};
use crate::ast::{BallsPart, BowlerGame, Cell, FilledCell, WrittenBalls};
use crate::diagnostic::Diagnostic;
use crate::rules::Bowling;
use crate::rules::bowling::Throw;
use crate::source::Source;
use crate::text::is_digits;

/// Appends the rolls of an entry's `cells`, each in the frame of its column.
pub fn read(
    source: &Arc<Source>,
    entry: &BowlerGame,
    cells: &[FilledCell],
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Result<(), Diagnostic> {
    let mut previous = None;
    for FilledCell { cell, balls } in cells {
        let first = rolls.len();
        let text = source.slice(cell.span);
        if cell.ball.is_some() && is_digits(text) {
            let count = text.parse().unwrap_or(u32::MAX);
            rolls.push(Roll::new(cell.span, Throw::count(count)));
        } else if table.each_digit_is_a_ball() && has_word_ten(balls, source) {
            return Err(faults::ambiguous_ten(source.at(cell.span), table));
        } else if let Err(UnknownMark(span)) = rolls::read(balls, source, table, rolls) {
            return Err(faults::unknown_mark(source.at(span), table, entry));
        }
        check_ball_column(source, cell, previous, &rolls[first..])?;
        for roll in &mut rolls[first..] {
            roll.frame = cell.frame as u32;
        }
        previous = Some(cell);
    }
    Ok(())
}

fn has_word_ten(balls: &WrittenBalls, source: &Source) -> bool {
    let mut parts = balls.parts(source);
    parts.any(|part| matches!(part, BallsPart::Word(word) if source.slice(word) == "10"))
}

/// A cell in a ball's column must hold one ball, with no empty cell before it in its frame.
fn check_ball_column(
    source: &Arc<Source>,
    cell: &Cell,
    previous: Option<&Cell>,
    rolls: &[Roll],
) -> Result<(), Diagnostic> {
    let Some(ball) = cell.ball else {
        return Ok(());
    };
    let expected = match previous {
        Some(previous) if previous.frame == cell.frame => previous.ball.map_or(0, |ball| ball + 1),
        _ => 0,
    };
    match rolls {
        [_] if ball == expected => Ok(()),
        // Some sheets put a strike in the frame's last box, as paper ones do.
        [only] if expected == 0 && only.throw.clears => Ok(()),
        _ => Err(faults::not_one_ball(source.at(cell.span), cell, expected)),
    }
}
