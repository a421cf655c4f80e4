//! Draws the part of the board around a play, for a diagnostic.
//!
//! The drawing shows the play's words with a margin of one square. New tiles are in brackets, and
//! the multipliers under them are listed below:
//!
//! ```text
//!    F  G  H  I  J
//!  7 .  .  .  .  .
//!  8 . [W][O][K] .
//!  9 .  .  .  .  .
//! H8: double word
//! ```

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::grid::{Notation, Square};
use crate::interpret::scrabble::board::Board;
use crate::interpret::scrabble::scoring::Scoring;
use crate::scorecard::scrabble::Play;

/// A column has room for at least one letter in brackets.
const LEAST_COLUMN_WIDTH: usize = 3;

/// Draws a play on the `board` as it was before the play.
pub fn around_play(board: &Board, scoring: Scoring, play: &Play, notation: Notation) -> String {
    let squares = squares_of(play);
    let size = board.size();
    let rows = with_margin(squares.iter().map(|square| square.row), size.rows);
    let columns = with_margin(squares.iter().map(|square| square.column), size.columns);
    let mut width = LEAST_COLUMN_WIDTH;
    for &square in &squares {
        width = width.max(square_text(board, scoring, play, square).width());
    }

    let mut heading = String::from("  ");
    for column in columns.clone() {
        heading += &format!("{:^width$}", notation.column_name(column));
    }
    let mut lines = vec![heading.trim_end().to_owned()];
    for row in rows {
        let mut line = format!("{:>2}", notation.row_name(row));
        for column in columns.clone() {
            let text = square_text(board, scoring, play, Square { row, column });
            line += &format!("{text:^width$}");
        }
        lines.push(line.trim_end().to_owned());
    }
    for &(square, _) in &play.laid {
        if let Some(multiplier) = scoring.layout[square] {
            let name = notation.square_name(square);
            lines.push(format!("{name}: {}", multiplier.describe()));
        }
    }
    lines.join("\n")
}

/// The squares of the play's new tiles and of all its words. Some are given more than once.
fn squares_of(play: &Play) -> Vec<Square> {
    let mut squares: Vec<Square> = play.laid.iter().map(|&(square, _)| square).collect();
    for word in &play.words {
        squares.extend(word.cells.iter().map(|cell| cell.square));
    }
    squares
}

/// The rows or columns that cover all the `used` ones and one more on each side, of the `count`
/// that the board has.
fn with_margin(used: impl Iterator<Item = u8> + Clone, count: u8) -> Range<u8> {
    let first = used.clone().min().unwrap_or(0);
    let last = used.max().unwrap_or(0);
    first.saturating_sub(1)..count.min(last + 2)
}

fn square_text(board: &Board, scoring: Scoring, play: &Play, square: Square) -> String {
    let letters = &scoring.tables.letters;
    match board.cell(square, &play.laid) {
        Some(cell) if cell.fresh => format!("[{}]", cell.tile.text(letters)),
        Some(cell) => cell.tile.text(letters).to_owned(),
        None => ".".to_owned(),
    }
}
