//! Legal games, played and scored in the plainest way and with none of the library's code.
//!
//! A game is built from a list of choices, such as the pins that each ball would knock down. The
//! property tests let proptest draw those choices, so that it can shrink them. The benchmark draws
//! them from a seeded generator, with `Bowling::new` and `Scrabble::new`.

#![allow(
    dead_code,
    unused_imports,
    reason = "each user takes only some of this"
)]

mod board;
mod bowling;
mod notation;
mod scrabble;
mod season;

pub use board::{CENTRE, Direction, Square};
pub use bowling::Bowling;
pub use scrabble::{Attempt, Scrabble, TILES};
pub use season::Season;
