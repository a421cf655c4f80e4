//! Follows each player's average as it stood along the way, for the charts of a report.
//!
//! A trend has a point for each day of play if all of the player's games have dates, and otherwise
//! a point for each game. Either way, its last point is the player's overall average.

use std::collections::HashMap;

use jiff::civil::Date;

use super::Mean;
use super::figures::{Figures, PlayerFigures};
use super::table::Table;
use crate::scorecard::Scorecard;

/// Each player's figures, and every total that went into them.
#[derive(Default)]
pub struct Trends {
    pub figures: Figures,
    /// The games of each row of `figures`, in the order in which they were added.
    games_by_row: Vec<Vec<Game>>,
}

/// One player's total in one game.
#[derive(Clone, Copy)]
struct Game {
    date: Option<Date>,
    total: i64,
}

/// How one player's average has moved.
pub struct Trend<'a> {
    pub player: &'a PlayerFigures,
    /// The days that the points span, or `None` if the points are counted in games.
    pub period: Option<Period>,
    /// There are at least two points.
    pub points: Vec<TrendPoint>,
}

/// The days of a player's first and last games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub first: Date,
    pub last: Date,
}

/// A player's average at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrendPoint {
    /// How many days, or games, have passed since the first point.
    pub elapsed: f64,
    /// The average of all the games up to here.
    pub average: f64,
}

impl Trends {
    /// Counts a game.
    pub fn add(&mut self, card: &Scorecard) {
        self.figures.add_and_report(card, |counted| {
            if counted.row_index >= self.games_by_row.len() {
                self.games_by_row
                    .resize_with(counted.row_index + 1, Vec::new);
            }
            self.games_by_row[counted.row_index].push(Game {
                date: card.about.date,
                total: counted.total,
            });
        });
    }

    /// For each table, the trend of each player who has more than one game under it.
    pub fn by_table(&self) -> HashMap<&Table, Vec<Trend<'_>>> {
        let mut trends: HashMap<&Table, Vec<Trend>> = HashMap::new();
        for (row, games) in self.figures.rows().into_iter().zip(&self.games_by_row) {
            if games.len() < 2 {
                continue;
            }
            let period = period(games);
            let points = match period {
                Some(period) => points_by_day(games, period.first),
                None => points_by_game(games),
            };
            trends.entry(row.table).or_default().push(Trend {
                player: row.player,
                period,
                points,
            });
        }
        trends
    }
}

/// The days that the games span, or `None` if one has no date or all were played on one day.
fn period(games: &[Game]) -> Option<Period> {
    let mut first = Date::MAX;
    let mut last = Date::MIN;
    for game in games {
        let date = game.date?;
        first = first.min(date);
        last = last.max(date);
    }
    (first < last).then_some(Period { first, last })
}

/// The average at the end of each day of play.
fn points_by_day(games: &[Game], first_day: Date) -> Vec<TrendPoint> {
    let mut games = games.to_vec();
    games.sort_by_key(|game| game.date);

    let mut mean = Mean::default();
    let mut points = Vec::new();
    for same_day in games.chunk_by(|earlier, later| earlier.date == later.date) {
        for game in same_day {
            mean.add(game.total);
        }
        if let Some(day) = same_day[0].date
            && let Some(average) = mean.value()
        {
            let elapsed = (day.duration_since(first_day).as_hours() / 24) as f64;
            points.push(TrendPoint { elapsed, average });
        }
    }
    points
}

/// The average after each game.
fn points_by_game(games: &[Game]) -> Vec<TrendPoint> {
    let mut mean = Mean::default();
    let mut points = Vec::new();
    for (index, game) in games.iter().enumerate() {
        mean.add(game.total);
        if let Some(average) = mean.value() {
            let elapsed = index as f64;
            points.push(TrendPoint { elapsed, average });
        }
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::testing::scorecards;

    /// The points of the first trend, each as its time and its average.
    fn points(games: &str) -> Vec<[f64; 2]> {
        let mut trends = Trends::default();
        for card in scorecards(games) {
            trends.add(&card);
        }
        let table = trends.figures.rows()[0].table;
        let points = &trends.by_table()[table][0].points;
        points
            .iter()
            .map(|point| [point.elapsed, point.average])
            .collect()
    }

    #[test]
    fn dated_games_have_a_point_a_day_in_the_order_of_the_calendar() {
        let games = "\
            bowling\ndate 2026-03-08\nAnn: = 160\n\
            bowling\ndate 2026-03-01\nAnn: = 90\nAnn: = 110";
        assert_eq!(points(games), [[0.0, 100.0], [7.0, 120.0]]);
    }

    #[test]
    fn one_game_with_no_date_makes_a_point_a_game() {
        let games = "bowling\ndate 2026-03-08\nAnn: = 160\nbowling\nAnn: = 100";
        assert_eq!(points(games), [[0.0, 160.0], [1.0, 130.0]]);
    }
}
