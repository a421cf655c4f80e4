//! Works out the points that one side wins from another.

use std::cmp::Ordering;

use crate::rules::league::{Points, PointsRule};
use crate::season::standings::share;

/// A side's figures in a match: for each game, one for each place of its line-up.
pub struct Figures(pub Vec<Vec<i64>>);

impl Figures {
    pub fn games(&self) -> Vec<i64> {
        self.0.iter().map(|places| places.iter().sum()).collect()
    }

    pub fn total(&self) -> i64 {
        self.0.iter().flatten().sum()
    }

    /// The series of each place. A substitute carries on that of the bowler whose place she takes.
    fn series_by_place(&self) -> Vec<i64> {
        let mut series = vec![0; self.0.iter().map(Vec::len).max().unwrap_or(0)];
        for places in &self.0 {
            for (sum, figure) in series.iter_mut().zip(places) {
                *sum += figure;
            }
        }
        series
    }
}

/// What a side takes from a match.
pub struct Winnings {
    pub points: Points,
    pub games_won: Vec<bool>,
}

/// What `ours` wins against `theirs`, which has the same shape. `result` compares two figures, and
/// is `Greater` if the first is the better.
pub fn winnings(
    rule: PointsRule,
    ours: &Figures,
    theirs: &Figures,
    result: impl Fn(i64, i64) -> Ordering,
) -> Winnings {
    let results = |ours: &[i64], theirs: &[i64]| -> Vec<Ordering> {
        let pairs = ours.iter().zip(theirs);
        pairs.map(|(&our, &their)| result(our, their)).collect()
    };
    let won = |stake: Points, results: &[Ordering]| -> Points {
        results.iter().map(|&result| share(stake, result)).sum()
    };
    let games = results(&ours.games(), &theirs.games());
    let mut points = won(rule.game, &games);
    points += share(rule.series, result(ours.total(), theirs.total()));
    for (our_places, their_places) in ours.0.iter().zip(&theirs.0) {
        points += won(rule.bowler_game, &results(our_places, their_places));
    }
    let series = results(&ours.series_by_place(), &theirs.series_by_place());
    points += won(rule.bowler_series, &series);
    Winnings {
        points,
        games_won: games.into_iter().map(Ordering::is_gt).collect(),
    }
}
