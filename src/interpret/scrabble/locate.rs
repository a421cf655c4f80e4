//! Finds the text that put a tile on a square, so that a diagnostic can point at one letter.

use super::GameInput;
use super::prepared::{PreparedGame, Step};
use crate::ast::{Action, Coordinate, Direction};
use crate::grid::Square;
use crate::source::Span;

/// Where the tile that `step` lays on `square` is written. That is a letter of the word for a play
/// such as `8D STAIR`, and a square of the `board` block for a play such as `B2-B5`.
pub fn tile_span(game: &GameInput, prepared: &PreparedGame, step: &Step, square: Square) -> Span {
    let span = match step.turn.action {
        Action::Placed {
            start, direction, ..
        } => {
            let start = game.notation().read_coordinate(start);
            let direction = game.notation().read_direction(direction);
            letter_in_word(step, start, direction, square)
        }
        _ => square_on_final_board(prepared, square),
    };
    span.unwrap_or(step.turn.action_span)
}

fn letter_in_word(
    step: &Step,
    start: Coordinate,
    direction: Direction,
    square: Square,
) -> Option<Span> {
    // A square counts from 0, and a written coordinate counts from 1.
    let offset = match direction {
        Direction::Across => i64::from(square.column) + 1 - start.column,
        Direction::Down => i64::from(square.row) + 1 - start.row,
    };
    let letter = step.word.get(usize::try_from(offset).ok()?)?;
    Some(letter.span)
}

fn square_on_final_board(prepared: &PreparedGame, square: Square) -> Option<Span> {
    let final_board = prepared.grids.final_board.as_ref()?;
    let span = final_board.tiles[square]?.span;
    Some(span)
}
