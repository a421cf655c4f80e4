//! The rules on where a play's new tiles may go.
//!
//! Each function looks only at the board before the play, the new tiles and the rule table. The
//! validator turns their answers into diagnostics, and a search uses them to discard candidates.

use super::board::Board;
use crate::ast::Direction;
use crate::grid::Square;
use crate::rules::Scrabble;
use crate::scorecard::scrabble::Tile;

/// A way in which a set of new tiles fails to be one play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeFlaw {
    NoNewTiles,
    /// The tiles are not in one row or column, or there is an empty square between them.
    Scattered,
    /// The first play of the game is a single tile.
    FormsNoWord,
    /// No new tile is beside a tile that is already on the board.
    Disconnected,
}

/// What is wrong with the shape of a play whose tiles could be anywhere.
pub fn shape_flaw(board: &Board, new: &[(Square, Tile)]) -> Option<ShapeFlaw> {
    if !is_unbroken_line(board, new) {
        return Some(ShapeFlaw::Scattered);
    }
    line_flaw(board, new)
}

/// What is wrong with the shape of a play whose tiles are known to be in one unbroken line.
pub fn line_flaw(board: &Board, new: &[(Square, Tile)]) -> Option<ShapeFlaw> {
    if new.is_empty() {
        Some(ShapeFlaw::NoNewTiles)
    } else if connects(board, new) {
        None
    } else if board.is_empty() {
        Some(ShapeFlaw::FormsNoWord)
    } else {
        Some(ShapeFlaw::Disconnected)
    }
}

/// Whether the new tiles join those on the board or, on an empty board, make a word by themselves.
pub fn connects(board: &Board, new: &[(Square, Tile)]) -> bool {
    if board.is_empty() {
        return new.len() > 1;
    }
    new.iter().any(|&(square, _)| board.has_neighbour(square))
}

/// Whether this is a first play that must cover the centre square, and does not.
pub fn misses_start(board: &Board, new: &[(Square, Tile)], rules: &Scrabble) -> bool {
    if !rules.starts_in_centre || !board.is_empty() {
        return false;
    }
    let centre = board.size().centre();
    new.iter().all(|&(square, _)| square != centre)
}

/// Whether all the new tiles belong to a single word, counting the tiles that they play through.
fn is_unbroken_line(board: &Board, new: &[(Square, Tile)]) -> bool {
    let Some(&(first, _)) = new.first() else {
        return true;
    };
    let direction = if new.iter().all(|(square, _)| square.row == first.row) {
        Direction::Across
    } else {
        Direction::Down
    };
    let word = board.word_through(first, direction, new);
    let new_in_word = word.cells.iter().filter(|cell| cell.fresh).count();
    new_in_word == new.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn tiles(squares: &[(u8, u8)]) -> Vec<(Square, Tile)> {
        squares
            .iter()
            .map(|&(row, column)| (Square { row, column }, Tile::Blank(None)))
            .collect()
    }

    fn flaw(on_board: &[(u8, u8)], new: &[(u8, u8)]) -> Option<ShapeFlaw> {
        let mut board = Board::new(Size {
            rows: 5,
            columns: 5,
        });
        board.lay(&tiles(on_board), 0);
        shape_flaw(&board, &tiles(new))
    }

    #[test]
    fn a_play_may_pass_through_a_tile() {
        assert_eq!(flaw(&[(2, 2), (3, 2)], &[(2, 1), (2, 3)]), None);
    }

    #[test]
    fn a_gap_or_a_corner_scatters_a_play() {
        assert_eq!(flaw(&[], &[(2, 1), (2, 3)]), Some(ShapeFlaw::Scattered));
        assert_eq!(
            flaw(&[], &[(2, 1), (2, 2), (3, 2)]),
            Some(ShapeFlaw::Scattered)
        );
    }

    #[test]
    fn only_a_first_play_needs_two_tiles() {
        assert_eq!(flaw(&[], &[(2, 2)]), Some(ShapeFlaw::FormsNoWord));
        assert_eq!(flaw(&[(2, 2), (2, 3)], &[(2, 4)]), None);
    }

    #[test]
    fn a_diagonal_neighbour_does_not_connect() {
        assert_eq!(
            flaw(&[(2, 2), (2, 3)], &[(1, 0), (1, 1)]),
            Some(ShapeFlaw::Disconnected)
        );
    }

    #[test]
    fn a_play_needs_a_tile() {
        assert_eq!(flaw(&[(2, 2), (2, 3)], &[]), Some(ShapeFlaw::NoNewTiles));
    }
}
