//! How a caller receives the games of a batch. Each scorecard is lent as soon as it is made, so a
//! caller that only prints or counts never holds more than one.

use crate::ast::{WrittenFile, WrittenGame};
use crate::interpret::scrabble::GameInput;
use crate::scorecard::Scorecard;

/// Takes the games of a batch, in order.
pub trait Visitor {
    /// Sees the batch's whole tree, before any of its games.
    fn tree(&mut self, _tree: &WrittenFile) {}

    /// Takes a game's scorecard, with the game as it was written.
    fn scorecard(&mut self, card: &Scorecard, game: &WrittenGame);

    /// Takes a bye in a `results` block, which is part of a season but is no game. The scorecard has
    /// no body, and has the bye among its meetings.
    fn bye(&mut self, _card: &Scorecard) {}

    /// Learns that the last of the rows of results under one header has been handed over.
    fn end_of_round(&mut self, _round: &WrittenGame) {}

    /// Sees a Scrabble game whose tables and players are settled, before it is replayed.
    fn scrabble_game(&mut self, _game: &GameInput) {}
}

impl<F: FnMut(&Scorecard)> Visitor for F {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        self(card);
    }
}
