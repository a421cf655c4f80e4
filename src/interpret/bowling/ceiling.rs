//! The highest score that a game can still reach.

use std::collections::HashMap;

use super::lane::{Lane, Refusal, State};
use crate::rules::bowling::Throw;

/// Bounds on the search, which only tables whose bonuses grow with later balls need.
const STEPS: usize = 500_000;
const RACK: u32 = 1000;

/// `None` if the table makes the search too long.
pub fn highest(lane: &Lane) -> Option<i64> {
    // Where clearing the rack sooner never earns less, no plan beats clearing it with every ball.
    let points = if lane
        .table
        .bonus
        .is_sorted_by(|sooner, later| sooner >= later)
    {
        let mut lane = lane.clone();
        while !lane.is_over() {
            lane.roll(Throw::count(lane.state.rack.standing), |_, _| {})
                .ok()?;
        }
        lane.points
    } else if lane.table.rack > RACK {
        return None;
    } else {
        lane.points
            + Search {
                best: HashMap::new(),
                steps: 0,
            }
            .still_to_gain(lane)?
    };
    Some(points.max(0))
}

struct Search {
    best: HashMap<State, i64>,
    steps: usize,
}

impl Search {
    /// Recurses once a ball, so the limits on tables bound its depth.
    fn still_to_gain(&mut self, lane: &Lane) -> Option<i64> {
        if lane.is_over() {
            return Some(0);
        }
        if let Some(&best) = self.best.get(&lane.state) {
            return Some(best);
        }
        let mut best = 0;
        for count in 0..=lane.state.rack.standing {
            self.steps += 1;
            let mut next = Lane {
                points: 0,
                ..lane.clone()
            };
            match next.roll(Throw::count(count), |_, _| {}) {
                _ if self.steps > STEPS => return None,
                Ok(_) => best = best.max(next.points + self.still_to_gain(&next)?),
                Err(Refusal::TooIntricate) => return None,
                Err(_) => {}
            }
        }
        self.best.insert(lane.state.clone(), best);
        Some(best)
    }
}
