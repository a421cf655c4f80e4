//! The best plays found so far, and the order in which plays are ranked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::ast::Direction;
use crate::grid::Square;
use crate::interpret::scrabble::NewTiles;

/// How a play ranks, apart from its word. A lesser rank is a better one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub score: Reverse<i128>,
    pub blanks: usize,
    /// The first square of the main word.
    pub start: Square,
    pub direction: Direction,
}

/// A play that has a place. A lesser one is a better one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Placed {
    pub rank: Rank,
    pub word: String,
    pub laid: NewTiles,
}

/// Keeps as many plays as there are places.
pub struct Podium {
    places: usize,
    /// The worst play is on top, since it is the one to beat.
    plays: BinaryHeap<Placed>,
}

impl Podium {
    pub fn new(places: usize) -> Self {
        Self {
            places,
            plays: BinaryHeap::new(),
        }
    }

    /// The rank that a play must at least equal, once every place is taken.
    fn rank_to_beat(&self) -> Option<Rank> {
        let worst = self.plays.peek()?;
        (self.plays.len() == self.places).then_some(worst.rank)
    }

    /// Whether a play of this score could win a place.
    pub fn has_room_for_score(&self, score: i128) -> bool {
        self.rank_to_beat().is_none_or(|rank| score >= rank.score.0)
    }

    /// Whether a play of this rank could win a place.
    pub fn has_room_for(&self, rank: Rank) -> bool {
        self.rank_to_beat().is_none_or(|to_beat| rank <= to_beat)
    }

    pub fn offer(&mut self, play: Placed) {
        self.plays.push(play);
        if self.plays.len() > self.places {
            self.plays.pop();
        }
    }

    /// The plays, from the best down.
    pub fn into_plays(self) -> Vec<Placed> {
        self.plays.into_sorted_vec()
    }
}
