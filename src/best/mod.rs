//! Finds the highest-scoring plays for a rack, under any tables.

mod finder;
mod position;
mod review;
mod summary;

pub use finder::{Finder, TooLarge};
pub use position::{EMPTY_GAME, NoPosition, Position, drawn_tiles, read_rack};
pub use review::{Review, ReviewedTurn, review};
pub use summary::{Missed, PlayerSum, Summary, summarise};
