//! Gathers what the seasons find for each game, and gives it back in the order of the input.

use hashbrown::HashMap;

use super::grouping::Game;
use super::settlement::SettledLine;
use super::{LeftOut, LeftOutReason, Outcome, Settlement};
use crate::diagnostic::Diagnostic;
use crate::source::Location;

/// Everything here is filed under its game's place in the input.
#[derive(Default)]
pub struct Findings {
    settlements: HashMap<usize, Settlement>,
    left_out: Vec<(usize, LeftOut)>,
}

impl Findings {
    pub fn report(&mut self, game: Game, fault: Diagnostic) {
        self.settlement(game).faults.push(fault);
    }

    pub(super) fn settle(&mut self, game: Game, lines: Vec<SettledLine>) {
        self.settlement(game).lines = lines;
    }

    pub fn leave_out(&mut self, game: Game, location: Location, reason: LeftOutReason) {
        let left_out = LeftOut { location, reason };
        self.left_out.push((game.index, left_out));
    }

    /// Gives the outcome a settlement for each of so many scorecards, and what was left out.
    pub fn hand_over(mut self, cards: usize, outcome: &mut Outcome) {
        outcome.settlements = vec![Settlement::default(); cards];
        for (index, mut settlement) in self.settlements {
            let faults = &mut settlement.faults;
            faults.sort_by_key(|fault| fault.location.span.start());
            outcome.settlements[index] = settlement;
        }
        self.left_out.sort_by_key(|(index, _)| *index);
        outcome.left_out = self.left_out.into_iter().map(|(_, game)| game).collect();
    }

    fn settlement(&mut self, game: Game) -> &mut Settlement {
        self.settlements.entry(game.index).or_default()
    }
}
