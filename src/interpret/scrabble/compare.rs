//! Compares the board that the turns have built with the final board in the game's `board` block.
//!
//! A turn that lays a tile which the block does not show is reported once, at its first such tile.
//! Tiles of the block that no turn lays are reported together.

use std::collections::HashSet;

use super::board::Board;
use super::grids::FinalBoard;
use super::prepared::{PreparedGame, Step};
use super::{GameInput, locate};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::scorecard::scrabble::Tile;
use crate::source::Span;
use crate::text::{counted, listed};

/// How many of the tiles that no turn lays are named in the message.
const MOST_SQUARES_NAMED: usize = 8;

/// The differences between the replayed `board` and the game's `board` block, if it has one.
pub fn with_final_board(
    game: &GameInput,
    prepared: &PreparedGame,
    board: &Board,
) -> Vec<Diagnostic> {
    let Some(final_board) = &prepared.grids.final_board else {
        return Vec::new();
    };
    let comparison = Comparison {
        game,
        prepared,
        board,
        final_board,
    };
    let mut faults = comparison.mismatched_plays();
    // A play in the wrong place leaves tiles of the block unplayed, which is the same mistake.
    if faults.is_empty() {
        faults.extend(comparison.unplayed_tiles());
    }
    faults
}

/// The two boards, and the game that both belong to.
struct Comparison<'a> {
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    board: &'a Board,
    final_board: &'a FinalBoard,
}

/// A tile of the `board` block that no turn lays.
struct UnplayedTile {
    square: Square,
    span: Span,
}

impl Comparison<'_> {
    /// One fault for each play that lays a tile which the final board does not show.
    fn mismatched_plays(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let mut reported_steps = HashSet::new();
        for square in self.board.size().squares() {
            let Some(laid) = self.board.tile(square) else {
                continue;
            };
            let Some(step_index) = self.board.laid_by(square) else {
                continue;
            };
            let step = &self.prepared.steps[step_index];
            // A play with no written word reads its tiles off the final board, so it cannot differ.
            if step.word.is_empty() || self.final_board.shows(square, laid) {
                continue;
            }
            if reported_steps.insert(step_index) {
                faults.push(self.mismatch(step, square, laid));
            }
        }
        faults
    }

    fn mismatch(&self, step: &Step, square: Square, laid: Tile) -> Diagnostic {
        let letters = &self.game.tables.letters;
        let (shown, shown_at) = match self.final_board.tiles[square] {
            Some(written) => (written.tile.text(letters), written.span),
            None => ("nothing", self.final_board.rows[usize::from(square.row)]),
        };
        let laid = laid.text(letters);
        let name = self.game.square_name(square);
        let message = format!("this lays {laid} on {name}, but the board shows {shown} there");
        let span = locate::tile_span(self.game, self.prepared, step, square);
        Diagnostic::new(Code::BoardMismatch, self.game.at(span), message)
            .also(self.game.at(shown_at), format!("{name} on the board"))
            .help("correct the play or the board; lower case is a blank")
    }

    /// One fault for all the tiles of the final board that no turn lays.
    fn unplayed_tiles(&self) -> Option<Diagnostic> {
        let mut unplayed = Vec::new();
        for square in self.board.size().squares() {
            if let Some(written) = self.final_board.tiles[square]
                && self.board.tile(square).is_none()
            {
                unplayed.push(UnplayedTile {
                    square,
                    span: written.span,
                });
            }
        }
        let named = &unplayed[..unplayed.len().min(MOST_SQUARES_NAMED)];
        let (first, others) = named.split_first()?;

        let mut squares = Vec::new();
        for tile in named {
            squares.push(self.game.square_name(tile.square));
        }
        if unplayed.len() > named.len() {
            squares.push("more".to_owned());
        }
        let message = format!(
            "no turn lays {} of the board: {}",
            counted(unplayed.len(), "tile"),
            listed(squares, "and")
        );
        let mut fault = Diagnostic::new(Code::UnplayedTile, self.game.at(first.span), message)
            .help("add the missing turn, or take the tiles off the board");
        for tile in others {
            fault = fault.also(self.game.at(tile.span), "");
        }
        Some(fault)
    }
}
