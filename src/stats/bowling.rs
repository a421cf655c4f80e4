//! What a bowler's balls come to.

use std::collections::HashMap;

use super::Mean;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::{Ball, BowlerLine};
use crate::source::Source;
use crate::text::fold;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub best_series: Option<Series>,
    /// Of racks.
    pub strikes: Mean,
    /// Of racks that had a second ball.
    pub spares: Mean,
    /// Of first balls that left a split and had a second.
    pub splits: Mean,
    pub first_ball: Mean,
    /// Of frames.
    pub open: Mean,
    /// Of games whose balls are known.
    pub clean: Mean,
}

/// Two or more finished lines of one name in one game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Series {
    pub total: i64,
    pub games: usize,
}

impl Series {
    fn beats(self, other: Self, low_wins: bool) -> bool {
        // Where low wins, bowling fewer games must not be the way to a record.
        if low_wins {
            (self.games, other.total) > (other.games, self.total)
        } else {
            self.total > other.total
        }
    }
}

impl Tally {
    fn of(line: &BowlerLine) -> Self {
        let mut tally = Self::default();
        for rack in line.balls.chunk_by(|_, next| next.of_rack > 1) {
            let [first, later @ ..] = rack else { continue };
            tally.strikes.add(first.cleared);
            tally.first_ball.add(first.pins);
            if let Some(second) = later.first() {
                tally.spares.add(second.cleared);
                if first.split {
                    tally.splits.add(second.cleared);
                }
            }
        }
        let is_open = |frame: &[Ball]| !frame.iter().take(2).any(|ball| ball.cleared);
        line.by_frame()
            .for_each(|frame| tally.open.add(is_open(frame)));
        if !line.is_total_only() {
            tally.clean.add(tally.open.sum == 0);
        }
        tally
    }

    pub(super) fn merge(&mut self, later: &Self, low_wins: bool) {
        if let Some(series) = later.best_series
            && self
                .best_series
                .is_none_or(|best| series.beats(best, low_wins))
        {
            self.best_series = Some(series);
        }
        self.strikes.merge(later.strikes);
        self.spares.merge(later.spares);
        self.splits.merge(later.splits);
        self.first_ball.merge(later.first_ball);
        self.open.merge(later.open);
        self.clean.merge(later.clean);
    }
}

/// The name, total and tally of each line that counts.
pub(super) fn games<'a>(
    card: &'a BowlingCard,
    source: &'a Source,
) -> impl Iterator<Item = (Option<&'a str>, i64, Tally)> {
    let lines = || card.scored().filter(|line| line.finished && !line.absent);
    let mut series = HashMap::<String, Series>::new();
    for (name, line) in lines().filter_map(|line| Some((line.name(source)?, line))) {
        let series = series.entry(fold(name)).or_default();
        series.total += line.total;
        series.games += 1;
    }
    lines().map(move |line| {
        let name = line.name(source);
        let series = name.and_then(|name| series.remove(&fold(name)));
        let best_series = series.filter(|series| series.games > 1);
        (
            name,
            line.total,
            Tally {
                best_series,
                ..Tally::of(line)
            },
        )
    })
}
