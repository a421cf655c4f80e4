//! Adds up what each side has won and scored, and ranks the sides.

use std::cmp::Ordering;

use super::names::{ByName, Name, Names};
use super::{Season, Standing};
use crate::rules::league::{Points, RankKey};
use crate::scorecard::ranking::compare_scores;

/// The most sides times nights for which the race is kept night by night.
const MOST_CHARTED: usize = 250_000;

/// One side's season so far.
#[derive(Default)]
pub struct Row {
    /// Its sums. The name, the place and the race are filled in when the sides are ranked.
    pub standing: Standing,
    pub is_team: bool,
    /// Whether it has been named in a match, a bye or a forfeit.
    pub has_met: bool,
    /// How it stood before each night on which it changed.
    history: Vec<Snapshot>,
}

struct Snapshot {
    night: usize,
    points: Points,
    total: i64,
}

#[derive(Default)]
pub struct Tally {
    rows: ByName<Row>,
    /// The night that is being played, from 0.
    night: usize,
}

impl Tally {
    /// A side's row, for tonight's results to be added to.
    pub fn row(&mut self, side: Name) -> &mut Row {
        let row = self.rows.entry(side);
        if row.history.last().map(|last| last.night) != Some(self.night) {
            row.history.push(Snapshot {
                night: self.night,
                points: row.standing.points,
                total: row.standing.total,
            });
        }
        row
    }

    pub fn end_night(&mut self) {
        self.night += 1;
    }

    /// Gives the season its standings. It must have its nights already.
    pub fn rank(&self, names: &Names, season: &mut Season) {
        season.has_teams = self.rows.iter().any(|(_, row)| row.is_team);
        let mut rows: Vec<(Name, &Row)> = self.rows.iter().collect();
        // Among teams, a bowler who has neither a team nor an opponent bowls for her average alone.
        rows.retain(|(_, row)| row.is_team || row.has_met || !season.has_teams);
        let keys = rank_keys(season);
        let low_wins = season.low_wins;
        let compare = |first: &Row, second: &Row| {
            let mut orders = keys
                .iter()
                .map(|&key| order(key, low_wins, &first.standing, &second.standing));
            let deciding = orders.find(|order| order.is_ne());
            deciding.unwrap_or(Ordering::Equal)
        };
        rows.sort_by_cached_key(|&(name, _)| names.folded(name));
        rows.sort_by(|first, second| compare(first.1, second.1));

        let is_charted = rows.len().saturating_mul(self.night) <= MOST_CHARTED;
        let charted_nights = if is_charted { self.night } else { 0 };
        let mut place = 1;
        for (index, &(name, row)) in rows.iter().enumerate() {
            if index > 0 && compare(rows[index - 1].1, row).is_ne() {
                place = index + 1;
            }
            let (points_by_night, total_by_night) = row.race(charted_nights).unzip();
            season.standings.push(Standing {
                place,
                name: names.text(name),
                points_by_night,
                total_by_night,
                ..row.standing.clone()
            });
        }
    }
}

impl Row {
    /// Its points and its total after each of so many nights.
    fn race(&self, nights: usize) -> impl Iterator<Item = (Points, i64)> {
        (0..nights).map(|night| {
            let next = self.history.partition_point(|before| before.night <= night);
            match self.history.get(next) {
                Some(before) => (before.points, before.total),
                None => (self.standing.points, self.standing.total),
            }
        })
    }
}

/// The table's keys. Without matches, points and spread would leave everyone level.
fn rank_keys(season: &Season) -> Vec<RankKey> {
    let mut keys = season.table.rank.clone();
    if !season.has_matches() && !keys.contains(&RankKey::Scratch) {
        keys.push(RankKey::Total);
    }
    keys
}

/// Which of two sides comes first by one key.
fn order(key: RankKey, low_wins: bool, first: &Standing, second: &Standing) -> Ordering {
    let by = |figure: fn(&Standing) -> i64| compare_scores(low_wins, figure(second), figure(first));
    // Bowling fewer games must not be a way to have the lowest total.
    let by_games = if low_wins {
        second.games.cmp(&first.games)
    } else {
        Ordering::Equal
    };
    match key {
        RankKey::Points => second.points.cmp(&first.points),
        RankKey::Total => by_games.then(by(|side| side.total)),
        RankKey::Scratch => by_games.then(by(|side| side.scratch)),
        RankKey::Spread => by(|side| side.spread),
    }
}

/// What a side gets of `stake`, when its result is better than, level with or worse than the other's.
pub fn share(stake: Points, result: Ordering) -> Points {
    match result {
        Ordering::Greater => stake,
        Ordering::Equal => stake.half(),
        Ordering::Less => Points::ZERO,
    }
}
