//! Holds the tiles that the turns have laid against the game's `board` block.

use super::board::Board;
use super::prepared::PreparedGame;
use super::{GameInput, supply};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::text::{counted, listed};

pub fn with_final_board(
    game: &GameInput,
    prepared: &PreparedGame,
    board: &Board,
    faults: &mut Vec<Diagnostic>,
) {
    let Some(final_board) = &prepared.grids.final_board else {
        return;
    };
    let letters = &game.tables.letters;
    let mut unplayed: Vec<(Square, _)> = Vec::new();
    let mut blamed = std::collections::HashSet::new();
    for square in board.size().squares() {
        let drawn = final_board.tiles[square];
        let Some((laid, index)) = board.tile(square).zip(board.laid_by(square)) else {
            unplayed.extend(drawn.map(|(_, span)| (square, span)));
            continue;
        };
        let step = &prepared.steps[index];
        // What a span lays is read off the board, and cannot differ from it.
        if step.word.is_empty() || final_board.shows(square, laid) || !blamed.insert(index) {
            continue;
        }
        let (shown, span) = drawn.map_or(
            ("nothing", final_board.rows[usize::from(square.row)]),
            |(tile, span)| (tile.text(letters), span),
        );
        let message = format!(
            "this lays {} on {square}, but the board shows {shown} there",
            laid.text(letters)
        );
        let fault = Diagnostic::new(
            Code::BoardMismatch,
            game.at(supply::written_at(prepared, step, square)),
            message,
        );
        faults.push(
            fault
                .also(game.at(span), format!("{square} on the board"))
                .help("correct the play or the board; lower case is a blank"),
        );
    }
    if let Some(&(_, first)) = unplayed.first().filter(|_| blamed.is_empty()) {
        let more = (unplayed.len() > 8).then(|| "more".to_owned());
        let squares = listed(
            unplayed
                .iter()
                .take(8)
                .map(|(square, _)| square.to_string())
                .chain(more),
            "and",
        );
        let message = format!(
            "no turn lays {} of the board: {squares}",
            counted(unplayed.len(), "tile")
        );
        let fault = Diagnostic::new(Code::UnplayedTile, game.at(first), message)
            .help("add the missing turn, or take the tiles off the board");
        faults.push(
            unplayed
                .iter()
                .take(8)
                .skip(1)
                .fold(fault, |fault, &(_, span)| fault.also(game.at(span), "")),
        );
    }
}
