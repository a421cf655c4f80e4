//! Writes the games of a batch as they are scored.

use super::look::Look;
use super::results;
use crate::ast::WrittenGame;
use crate::engine::Visitor;
use crate::scorecard::{Round, Scorecard};

/// Gives each game a sheet of its own, except that a round of results is one list.
pub struct Printer<'a> {
    out: &'a mut Vec<u8>,
    look: Look,
    round: Round,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut Vec<u8>, look: Look) -> Self {
        Self {
            out,
            look,
            round: Round::default(),
        }
    }
}

impl Visitor for Printer<'_> {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        if card.about.round.is_some() {
            self.round.add(card);
        } else {
            self.out.extend(super::write(card, self.look).into_bytes());
        }
    }

    fn bye(&mut self, card: &Scorecard) {
        self.round.add(card);
    }

    fn end_of_round(&mut self, _: &WrittenGame) {
        let round = std::mem::take(&mut self.round);
        self.out
            .extend(results::write(&round, self.look).into_bytes());
    }
}
