//! Finds the highest-scoring plays for a rack, under any tables.
//!
//! Only the best few plays are wanted, so most of the board is never searched for words:
//!
//! 1. `lines` notes for each empty square which letters the word across it allows, and what a tile
//!    there adds through that word.
//! 2. `slots` lists every run of squares that a word could fill, each with a score that no play in
//!    it can beat.
//! 3. `finder` takes the slots from the highest bound down, and stops when the next one cannot beat
//!    the plays that `podium` already holds.
//! 4. For each slot, `anagrams` looks up the words that the rack can make with the tiles in it, and
//!    `fit` lays those that agree with its squares, with each choice of blanks.
//!
//! No rule is stated here a second time. The bounds are added up by the interpreter's own tally,
//! and each play that is given has been judged and scored by the interpreter.

mod anagrams;
mod finder;
mod fit;
mod lines;
mod podium;
mod position;
#[cfg(feature = "cli")]
mod question;
mod rack;
mod review;
mod slots;
mod summary;

pub use finder::{Finder, TooLarge};
pub use position::{NoPosition, Position, drawn_tiles, read_rack};
#[cfg(feature = "cli")]
pub use question::{Answer, Lack, Question, Suggestions, place_of_turn};
pub use review::{Review, ReviewedTurn, review, review_turn};
pub use summary::{Missed, PlayerSum, summarise};

#[cfg(test)]
mod tests;
