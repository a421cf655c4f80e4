//! Tests that walk every state of a lane, to check each table against what is known of its game.
//!
//! Games that reach the same state share their endings, so even tenpin's can be counted exactly.

use std::collections::{BTreeMap, HashMap};

use super::ceiling::highest;
use super::lane::{Lane, State};
use super::testing::table;
use crate::rules::bowling::Throw;

/// How many ways there are to gain each number of points.
type Ways = BTreeMap<i64, u128>;

/// The ways to finish the game from here. `known` holds them for each state already walked.
fn ways(lane: &Lane, known: &mut HashMap<State, Ways>) -> Ways {
    if lane.is_over() {
        return Ways::from([(0, 1)]);
    }
    if let Some(found) = known.get(&lane.state) {
        return found.clone();
    }
    let mut found = Ways::new();
    // One more than stands, so that the lane has to refuse it.
    for count in 0..=lane.table.rack + 1 {
        let mut next = Lane {
            points: 0,
            ..lane.clone()
        };
        if next.roll(Throw::count(count), |_, _| {}).is_ok() {
            for (points, games) in ways(&next, known) {
                *found.entry(points + next.points).or_default() += games;
            }
        }
    }
    known.insert(lane.state.clone(), found.clone());
    found
}

/// How many whole games end in each score under a table.
fn scores(name: &str) -> Ways {
    ways(&Lane::new(&table(name)), &mut HashMap::new())
}

#[test]
fn tenpin_has_its_known_number_of_games() {
    let scores = scores("tenpin");
    assert_eq!(scores.values().sum::<u128>(), 5_726_805_883_325_784_576);
    assert_eq!(scores[&0], 1);
    assert_eq!(scores[&1], 20);
    assert_eq!(scores[&300], 1);
    assert_eq!(scores.len(), 301);
}

#[test]
fn a_world_game_cannot_score_290_to_299() {
    let top: Vec<i64> = scores("world")
        .into_keys()
        .filter(|&score| score >= 289)
        .collect();
    assert_eq!(top, [289, 300]);
}

#[test]
fn each_table_has_its_known_best_score() {
    let known = [
        ("tenpin", 300),
        ("world", 300),
        ("no-tap-9", 300),
        ("no-tap-8", 300),
        ("3-6-9", 300),
        ("low-ball", 20),
        ("duckpin", 300),
        ("candlepin", 300),
        ("five-pin", 450),
    ];
    for (name, best) in known {
        let table = table(name);
        let scores = scores(name);
        let lowest = scores.keys().next().copied();
        let top = scores.keys().last().copied();
        assert_eq!(
            if table.low_wins { lowest } else { top },
            Some(best),
            "{name}"
        );
        assert_eq!(highest(&Lane::new(&table)), top, "{name}");
    }
}

#[test]
fn the_quick_ceiling_is_right_in_every_state() {
    for name in ["tenpin", "world", "no-tap-8", "low-ball", "five-pin"] {
        let table = table(name);
        let mut known = HashMap::new();
        ways(&Lane::new(&table), &mut known);
        for (state, ways) in known {
            let lane = Lane {
                table: &table,
                state,
                points: 0,
            };
            assert_eq!(highest(&lane), ways.keys().last().copied(), "{name}");
        }
    }
}
