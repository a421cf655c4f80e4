//! Follows how many tiles are in the bag and on the racks, turn by turn.

use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Action;

/// When a game's tiles ran out. Neither is known if its tables give no rack or no counts.
#[derive(Default)]
pub struct Bag {
    /// The index of the first turn before which the bag was empty for good.
    empty_from: Option<usize>,
    /// The player who has played their last tile when the record ends.
    pub went_out: Option<usize>,
}

impl Bag {
    pub fn of(game: &ScrabbleCard) -> Self {
        let (Some(rack_size), Some(set)) = (game.tables.rules.rack, game.unseen_after(0)) else {
            return Self::default();
        };
        let seats = game.players.len().max(2);
        let mut in_bag = set.len().saturating_sub(seats.saturating_mul(rack_size));
        let mut on_racks = vec![rack_size; seats];
        let mut empty_from = (in_bag == 0).then_some(0);
        let withdrawn = withdrawn_plays(game);
        for (index, turn) in game.turns.iter().enumerate() {
            if let Action::Play(play) = &turn.action
                && !withdrawn[index]
            {
                let drawn = play.laid.len().min(in_bag);
                in_bag -= drawn;
                let on_rack = &mut on_racks[turn.player];
                *on_rack = on_rack.saturating_sub(play.laid.len() - drawn);
                if in_bag == 0 {
                    empty_from.get_or_insert(index + 1);
                }
            }
        }
        Self {
            empty_from,
            went_out: on_racks.iter().position(|&tiles| tiles == 0),
        }
    }

    pub fn is_empty_before(&self, turn: usize) -> bool {
        self.empty_from.is_some_and(|first| first <= turn)
    }
}

/// Tells for each turn whether it is a play that is later withdrawn.
fn withdrawn_plays(game: &ScrabbleCard) -> Vec<bool> {
    let mut withdrawn = vec![false; game.turns.len()];
    for turn in &game.turns {
        if let Action::Withdrawn(play) = turn.action {
            withdrawn[play] = true;
        }
    }
    withdrawn
}
