//! Scorecards as text for a person at a terminal: at most 80 columns wide, and just as clear
//! without colour.
//!
//! [`write`] gives one game as a heading and then a bowling sheet, or a Scrabble board and its
//! turns. The parts that lay text out, [`Columns`] and [`paragraph`], serve the other commands too.

mod board;
mod bowling;
mod columns;
mod heading;
mod look;
#[cfg(feature = "cli")]
mod printer;
#[cfg(feature = "cli")]
mod results;
mod scrabble;
mod sheet;
mod verdict;
mod wrap;

pub use board::board;
#[cfg(feature = "cli")]
pub use board::{NEW_TILE, board_with};
pub use columns::{Align, Column, Columns, GAP};
#[cfg(feature = "cli")]
pub use heading::write as heading;
pub use look::{BOLD, DIM, Look, WIDTH};
#[cfg(feature = "cli")]
pub use printer::Printer;
#[cfg(feature = "cli")]
pub use scrabble::play_remarks;
pub use scrabble::{standing, unseen_tiles};
pub use wrap::{fit, line_breaks, paragraph};

use crate::scorecard::{Body, Scorecard};

/// The game and an empty line after it, or nothing if the game could not be scored.
pub fn write(card: &Scorecard, look: Look) -> String {
    let mut text = match &card.body {
        Body::Bowling(game) if card.is_scored() => bowling::write(card, game, look),
        Body::Scrabble(game) => scrabble::write(card, game, look),
        Body::Bowling(_) | Body::Dropped { .. } => return String::new(),
    };
    // The body can be very long, so it is not copied into a second string.
    text.insert_str(0, &heading::write(card, look));
    text.push('\n');
    text
}
