//! Counts a bowler's strikes, spares, splits, open frames and series.
//!
//! Most rates are taken over racks. A rack is a full set of pins: each frame starts with one, and
//! the fill balls of the last frame start more. So `X7/` is two racks, a strike and a spare.

use std::collections::HashMap;

use super::Mean;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::{Ball, BowlerLine};
use crate::scorecard::ranking::compare_scores;
use crate::source::Source;
use crate::text::fold;

/// One bowler's figures, over one game or many.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// This is `None` until the bowler has finished two games on one night.
    pub best_series: Option<Series>,
    /// How many racks the first ball cleared, out of all racks.
    pub strikes: Mean,
    /// How many racks the second ball cleared, out of those that had a second ball.
    pub spares: Mean,
    /// How many splits the second ball cleared, out of those that had a second ball.
    pub splits: Mean,
    /// The pins that the first ball of each rack counted for.
    pub first_ball: Mean,
    /// How many frames had neither a strike nor a spare, out of all frames.
    pub open_frames: Mean,
    /// How many games had no open frame, out of those whose balls are known.
    pub clean_games: Mean,
}

/// The games that one bowler finished on one night, which is to say under one header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub total: i64,
    pub games: usize,
}

/// One finished game of one bowler.
pub(super) struct FinishedGame<'a> {
    pub name: Option<&'a str>,
    pub total: i64,
    pub tally: Tally,
}

impl Series {
    /// Whether this series takes the record from `other`.
    fn beats(self, other: Self, low_wins: bool) -> bool {
        // Where the lowest score wins, bowling fewer games must not be the way to a record.
        if low_wins && self.games != other.games {
            return self.games > other.games;
        }
        compare_scores(low_wins, self.total, other.total).is_gt()
    }
}

impl Tally {
    /// The figures of one line of balls, without its series.
    fn of_line(line: &BowlerLine) -> Self {
        let mut tally = Self::default();
        for rack in line.balls.chunk_by(|_, next| next.of_rack > 1) {
            tally.add_rack(rack);
        }
        for frame in line.by_frame() {
            // A third ball that clears the pins, as in candlepin, still leaves the frame open.
            let is_strike_or_spare = frame.iter().take(2).any(|ball| ball.cleared);
            tally.open_frames.add(!is_strike_or_spare);
        }
        if !line.is_total_only() {
            tally.clean_games.add(tally.open_frames.sum == 0);
        }
        tally
    }

    /// Counts the balls that were bowled at one full set of pins.
    fn add_rack(&mut self, balls: &[Ball]) {
        let Some(first) = balls.first() else {
            return;
        };
        self.strikes.add(first.cleared);
        self.first_ball.add(first.pins);

        let Some(second) = balls.get(1) else {
            return;
        };
        self.spares.add(second.cleared);
        if balls.iter().any(|ball| ball.split) {
            self.splits.add(second.cleared);
        }
    }

    /// Adds the figures of later games. Of two equal series, the earlier keeps the record.
    pub(super) fn merge(&mut self, later: &Self, low_wins: bool) {
        if let Some(series) = later.best_series {
            let record = self.best_series;
            if record.is_none_or(|record| series.beats(record, low_wins)) {
                self.best_series = Some(series);
            }
        }
        self.strikes.merge(later.strikes);
        self.spares.merge(later.spares);
        self.splits.merge(later.splits);
        self.first_ball.merge(later.first_ball);
        self.open_frames.merge(later.open_frames);
        self.clean_games.merge(later.clean_games);
    }
}

/// The games of a night that count. A bowler's series is put on the first of their games.
pub(super) fn finished_games<'a>(
    card: &'a BowlingCard,
    source: &'a Source,
) -> impl Iterator<Item = FinishedGame<'a>> {
    let mut series_by_name = series_by_name(card, source);
    counted_lines(card).map(move |line| {
        let name = line.name(source);
        let mut tally = Tally::of_line(line);
        if let Some(name) = name
            && let Some(series) = series_by_name.remove(&fold(name))
            && series.games > 1
        {
            tally.best_series = Some(series);
        }
        FinishedGame {
            name,
            total: line.total,
            tally,
        }
    })
}

/// The lines that count in statistics: those that were really bowled, and to the end. A total
/// that no game can reach was not.
fn counted_lines(card: &BowlingCard) -> impl Iterator<Item = &BowlerLine> {
    card.scored()
        .filter(|line| line.finished && !line.absent && !line.impossible)
}

/// Each named bowler's sum over the night, under their folded name.
fn series_by_name(card: &BowlingCard, source: &Source) -> HashMap<String, Series> {
    let mut by_name: HashMap<String, Series> = HashMap::new();
    for line in counted_lines(card) {
        if let Some(name) = line.name(source) {
            let series = by_name.entry(fold(name)).or_default();
            series.total += line.total;
            series.games += 1;
        }
    }
    by_name
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::stats::Detail;
    use crate::stats::testing::statistics;

    /// The tally of the first bowler.
    fn tally(games: &str) -> Tally {
        match &statistics(games).rows()[0].player.detail {
            Detail::Bowling(tally) => tally.clone(),
            Detail::Scrabble(_) => panic!("these are not bowling games"),
        }
    }

    fn out_of(sum: i128, count: u64) -> Mean {
        Mean { sum, count }
    }

    #[test]
    fn fill_balls_are_racks_of_their_own() {
        // There are eleven racks, and the last is the fill balls `6/`.
        let tally = tally("Ann: X (7)/ (8)1 X 9- 8- -/ 7- X X6/");
        assert_eq!(tally.strikes, out_of(4, 11));
        assert_eq!(tally.spares, out_of(3, 7));
        assert_eq!(tally.splits, out_of(1, 2));
        assert_eq!(tally.first_ball, out_of(85, 11));
        assert_eq!(tally.open_frames, out_of(4, 10));
        assert_eq!(tally.clean_games, out_of(0, 1));
    }

    #[test]
    fn a_last_fill_ball_is_no_chance_at_a_spare() {
        let tally = tally("Ann: X X X X X X X X X XX(8)");
        assert_eq!(tally.strikes, out_of(11, 12));
        assert!(tally.spares.is_empty());
        assert!(tally.splits.is_empty());
        assert_eq!(tally.clean_games, out_of(1, 1));
    }

    #[test]
    fn a_rack_cleared_with_the_third_ball_is_open() {
        let tally = tally("bowling candlepin\nAnn: 721 7/ 111 111 111 111 111 111 111 111");
        assert_eq!(tally.spares, out_of(1, 10));
        assert_eq!(tally.open_frames, out_of(9, 10));
    }

    #[test]
    fn a_bare_total_counts_in_no_figure_that_needs_balls() {
        let tally = tally("bowling\nBob: = 120");
        assert!(tally.strikes.is_empty());
        assert!(tally.first_ball.is_empty());
        assert!(tally.clean_games.is_empty());
    }

    #[test]
    fn a_split_mark_anywhere_in_a_rack_marks_it_once() {
        let tally = tally("Ann: 8s1 7s/ 81s 8(1) (8)(1) F(8) 9- 9- 9- 9-");
        assert_eq!(tally.splits, out_of(1, 6));
    }

    #[test]
    fn one_game_is_no_series() {
        assert_eq!(tally("bowling\nBob: = 120").best_series, None);
    }

    #[test]
    fn a_series_leaves_out_absences_and_unfinished_games() {
        let night = "bowling\nZoë: = 300\nZOE\u{308}: = 100\nZoë: absent = 290\nZoë: X 9/";
        let series = tally(night).best_series.unwrap();
        assert_eq!(series.total, 400);
        assert_eq!(series.games, 2);
    }

    #[test]
    fn where_low_wins_the_record_is_the_lowest_of_the_longest_series() {
        let nights = "\
            bowling low-ball\nAnn: = 30\nAnn: = 31\n\
            bowling low-ball\nAnn: = 50\nAnn: = 60\nAnn: = 70\n\
            bowling low-ball\nAnn: = 40\nAnn: = 50\nAnn: = 60\n";
        assert_eq!(tally(nights).best_series.unwrap().total, 150);
    }

    fn is_cleared(rack: &[i32]) -> bool {
        rack.iter().sum::<i32>() == 10
    }

    /// The pins of each ball at one rack.
    fn any_rack() -> impl Strategy<Value = Vec<i32>> {
        let two_balls = (0..10, 0..=10_i32);
        let two_balls = two_balls.prop_map(|(first, second)| vec![first, second.min(10 - first)]);
        prop_oneof![Just(vec![10]), two_balls]
    }

    /// Keeps as much of twelve racks as the tenth frame earns.
    fn as_bowled(mut racks: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        if racks[9] == [10] && racks[10] == [10] {
            racks[11].truncate(1);
        } else if racks[9] == [10] {
            racks.truncate(11);
        } else if is_cleared(&racks[9]) {
            racks.truncate(11);
            racks[10].truncate(1);
        } else {
            racks.truncate(10);
        }
        racks
    }

    fn notation(rack: &[i32]) -> String {
        match rack {
            [10] => "X".to_owned(),
            [first, _] if is_cleared(rack) => format!("{first}/"),
            _ => rack.iter().map(i32::to_string).collect(),
        }
    }

    proptest! {
        #![proptest_config(Config {
            cases: 40,
            rng_seed: RngSeed::Fixed(2026),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn rates_agree_with_the_racks_that_were_drawn(
            racks in prop::collection::vec(any_rack(), 12).prop_map(as_bowled),
        ) {
            let line: String = racks.iter().map(|rack| notation(rack)).collect();
            let strikes = racks.iter().filter(|rack| **rack == [10]).count();
            let chances: Vec<_> = racks.iter().filter(|rack| rack.len() == 2).collect();
            let spares = chances.iter().filter(|rack| is_cleared(rack)).count();
            let open_frames = racks[..10].iter().filter(|rack| !is_cleared(rack)).count();
            let first_balls: i32 = racks.iter().map(|rack| rack[0]).sum();

            let tally = tally(&line);
            prop_assert_eq!(tally.strikes, out_of(strikes as i128, racks.len() as u64));
            prop_assert_eq!(tally.spares, out_of(spares as i128, chances.len() as u64));
            prop_assert_eq!(tally.open_frames, out_of(open_frames as i128, 10));
            prop_assert_eq!(tally.first_ball, out_of(first_balls.into(), racks.len() as u64));
        }
    }
}
