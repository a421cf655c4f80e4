//! Finds the highest-scoring plays for a rack, under any tables.

mod finder;
mod review;

pub use finder::{Finder, TooLarge};
pub use review::{Review, ReviewedTurn, review};
