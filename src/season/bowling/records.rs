//! Keeps what each bowler and each team has done, for the list of bowlers and for the awards.

use std::cmp::Reverse;

use super::averages::Averages;
use super::handicaps::{Terms, fixed_handicap};
use super::highs::Highs;
use super::seats::{Seat, Sheet};
use super::sides::{Place, Sides};
use crate::scorecard::ranking::compare_scores;
use crate::season::BowlerRecord;
use crate::season::names::{ByName, Name, Names};

/// One bowler's season so far, apart from her average.
#[derive(Default)]
pub struct Career {
    pub highs: Highs,
    /// Whether a `player` line puts her in a team, which shows that she is not one herself.
    pub has_player_line: bool,
    /// The handicap of her latest line, if the league did not work it out.
    fixed_handicap: Option<i64>,
    /// How many games she has had for each team.
    teams: ByName<usize>,
}

#[derive(Default)]
pub struct Records {
    pub bowlers: ByName<Career>,
    pub teams: ByName<Highs>,
    night: usize,
}

impl Records {
    pub fn add_sheet(&mut self, sheet: &Sheet, sides: &Sides) {
        for seat in sheet.bowlers() {
            self.add_seat(sheet, seat);
        }
        for (name, side) in sides.iter().filter(|(_, side)| side.is_team) {
            let highs = self.teams.entry(name);
            let score = |place: &Place| place.game.counts.then_some(place.game.score);
            for line_up in side.games() {
                highs.add(sheet, self.night, line_up.iter().map(score).sum());
            }
        }
    }

    fn add_seat(&mut self, sheet: &Sheet, seat: &Seat) {
        let career = self.bowlers.entry(seat.bowler);
        for game in &seat.games {
            career.highs.add(sheet, self.night, game.bowled());
            career.fixed_handicap = fixed_handicap(sheet.game, game.line);
        }
        if let Some(team) = seat.team {
            *career.teams.entry(team) += seat.games.len();
            career.has_player_line |= seat.player_line().is_some();
        }
    }

    pub fn end_night(&mut self) {
        self.night += 1;
    }

    /// Each bowler, with the best average first, and her handicap for a next night on these terms.
    pub fn bowlers(&self, averages: &Averages, terms: Terms, names: &Names) -> Vec<BowlerRecord> {
        let mut careers: Vec<(Name, &Career)> = self.bowlers.iter().collect();
        careers.sort_by_cached_key(|&(name, _)| names.folded(name));
        let average = |name: Name| averages.form(name).earlier.value();
        careers.sort_by(
            |&(first, _), &(second, _)| match (average(first), average(second)) {
                (Some(first), Some(second)) => compare_scores(terms.low_wins, second, first),
                // Those who have only been absent come last.
                (first, second) => first.is_none().cmp(&second.is_none()),
            },
        );
        let record = |(name, career): (Name, &Career)| career.record(name, averages, terms, names);
        careers.into_iter().map(record).collect()
    }
}

impl Career {
    fn record(&self, name: Name, averages: &Averages, terms: Terms, names: &Names) -> BowlerRecord {
        let bowled = averages.form(name).earlier;
        let next_average = averages.current(name, terms.table).value;
        let usual_team = self.teams.iter().min_by_key(|(_, games)| Reverse(**games));
        BowlerRecord {
            name: names.text(name),
            team: usual_team.map(|(team, _)| names.text(team)),
            games: bowled.count as usize,
            pins: i64::try_from(bowled.sum).unwrap_or(i64::MAX),
            average: bowled.whole().unwrap_or(next_average),
            handicap: self.fixed_handicap.unwrap_or(terms.handicap(next_average)),
            high_game: self.highs.game.scratch,
            high_series: self.highs.series.scratch,
        }
    }
}
