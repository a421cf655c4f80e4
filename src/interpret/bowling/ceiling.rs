//! The highest score that a game can still reach.
//!
//! Under most tables it comes from clearing the rack with every ball. Where a later ball earns a
//! larger bonus than an earlier one, every way to finish the game has to be searched.

use std::collections::HashMap;

use super::lane::{Lane, Refusal, State};
use crate::rules::bowling::Throw;

/// The search gives up after trying this many balls.
const MOST_STEPS: usize = 500_000;
/// The search is not started for a rack that is worth more than this.
const LARGEST_SEARCHED_RACK: u32 = 1000;

/// The highest final score from here, or `None` if the table makes the search too long.
pub fn highest(lane: &Lane) -> Option<i64> {
    let bonuses = &lane.table.bonus;
    let sooner_is_better = bonuses.is_sorted_by(|sooner, later| sooner >= later);
    let points = if sooner_is_better {
        clear_every_rack(lane.clone())?
    } else if lane.table.rack <= LARGEST_SEARCHED_RACK {
        lane.points + Search::default().most_to_gain(lane)?
    } else {
        return None;
    };
    Some(points.max(0))
}

/// The final points if each ball from here fells all that stands.
fn clear_every_rack(mut lane: Lane) -> Option<i64> {
    while !lane.is_over() {
        let throw = Throw::count(lane.state.rack.standing);
        lane.roll(throw, |_, _| {}).ok()?;
    }
    Some(lane.points)
}

/// A search through every count of every remaining ball.
#[derive(Default)]
struct Search {
    /// The most that can be gained from each state that has been searched.
    known: HashMap<State, i64>,
    steps: usize,
}

impl Search {
    /// It recurses once for each ball, so the limits on tables bound its depth.
    fn most_to_gain(&mut self, lane: &Lane) -> Option<i64> {
        if lane.is_over() {
            return Some(0);
        }
        if let Some(&most) = self.known.get(&lane.state) {
            return Some(most);
        }
        let mut most = 0;
        for count in 0..=lane.state.rack.standing {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return None;
            }
            let mut next = lane.clone();
            next.points = 0;
            match next.roll(Throw::count(count), |_, _| {}) {
                Ok(_) => most = most.max(next.points + self.most_to_gain(&next)?),
                Err(Refusal::TooIntricate) => return None,
                Err(_) => {}
            }
        }
        self.known.insert(lane.state.clone(), most);
        Some(most)
    }
}
