//! The highest score that a game can still reach.
//!
//! Under most tables it comes from clearing the rack with every ball. Where a later ball earns a
//! larger bonus than an earlier one, every way to finish the game has to be searched.

use std::collections::HashMap;

use super::lane::{Lane, Refusal, State};
use crate::rules::Bowling;
use crate::rules::bowling::Throw;

/// The search gives up after trying this many balls.
const MOST_STEPS: usize = 500_000;
/// The search is not started for a rack that is worth more than this.
const LARGEST_SEARCHED_RACK: u32 = 1000;

/// The score of a perfect game, or `None` if the table makes the search too long.
pub fn highest_score(table: &Bowling) -> Option<i64> {
    highest(&Lane::new(table))
}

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

/// A search through the counts of every remaining ball.
#[derive(Default)]
struct Search {
    /// The most that can be gained from each state that has been searched.
    known: HashMap<State, i64>,
    steps: usize,
}

/// A point in the game from which the search tries the next ball.
struct Branch<'a> {
    /// The lane, whose `points` are those of the one ball that led here.
    lane: Lane<'a>,
    /// The count to try next, unless all have been tried.
    next_count: Option<u32>,
    /// The most that any count so far has led to.
    most: i64,
}

impl<'a> Branch<'a> {
    fn new(lane: Lane<'a>) -> Self {
        Self {
            next_count: (!lane.is_over()).then_some(0),
            lane,
            most: 0,
        }
    }

    /// Gives each count that is worth trying, from the lowest.
    ///
    /// Where every pin is worth 1 and there are no awards, pins are best felled all by the ball for
    /// which they count most, except for one that is left so that a later ball clears the rack. So
    /// a ball need only fell none, all but one, or all.
    fn take_count(&mut self) -> Option<u32> {
        let count = self.next_count?;
        let table = self.lane.table;
        let standing = self.lane.state.rack.standing;
        let only_extremes = table.rack as usize == table.pins.len() && table.awards.is_empty();
        self.next_count = if count == standing {
            None
        } else if only_extremes {
            Some((count + 1).max(standing - 1))
        } else {
            Some(count + 1)
        };
        Some(count)
    }
}

impl Search {
    /// A game may have thousands of balls, so the search keeps its own stack and does not recurse.
    fn most_to_gain(&mut self, lane: &Lane) -> Option<i64> {
        let mut branch = Branch::new(lane.clone());
        let mut earlier_branches: Vec<Branch> = Vec::new();
        loop {
            let Some(count) = branch.take_count() else {
                let Some(mut earlier) = earlier_branches.pop() else {
                    return Some(branch.most);
                };
                earlier.most = earlier.most.max(branch.lane.points + branch.most);
                self.known.insert(branch.lane.state, branch.most);
                branch = earlier;
                continue;
            };
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return None;
            }
            let mut next = branch.lane.clone();
            next.points = 0;
            match next.roll(Throw::count(count), |_, _| {}) {
                Ok(_) => {}
                Err(Refusal::TooIntricate) => return None,
                Err(_) => continue,
            }
            if let Some(&most) = self.known.get(&next.state) {
                branch.most = branch.most.max(next.points + most);
            } else {
                earlier_branches.push(branch);
                branch = Branch::new(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Bowling;
    use crate::rules::testing::load_text;

    fn highest_under(text: &str) -> Option<i64> {
        let table: &Bowling = &load_text(text).unwrap();
        highest(&Lane::new(table))
    }

    #[test]
    fn the_largest_game_is_searched_to_its_end() {
        // A spare earns the next ball, which is best at 127 pins, and at 128 as the fill ball.
        let text = "frames = 250\nballs = 20\npins = 128\nbonus.balls = [0, 1]";
        assert_eq!(highest_under(text), Some(250 * 128 + 249 * 127 + 128));
    }

    #[test]
    fn trying_only_the_extreme_counts_loses_nothing() {
        // This award changes no score, but it makes the search try every count.
        let award = "[[award]]\nball = 1\nleft = [0]";
        for bonus in ["[0, 1]", "[1, 3]", "[1, 0, 4]", "[0, 2, 3]", "[2, 3, 1]"] {
            for from in ["next", "first"] {
                let text = format!(
                    "frames = 4\nballs = 3\npins = 5\nbonus = {{ balls = {bonus}, from = '{from}' }}"
                );
                let full_search = highest_under(&format!("{text}\n{award}"));
                assert_eq!(highest_under(&text), full_search, "{text}");
            }
        }
    }
}
