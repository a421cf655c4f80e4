//! Keeps what each bowler and each team has done, for the list of bowlers and for the awards.

use std::cmp::Reverse;

use super::averages::Averages;
use super::handicaps::{Terms, fixed_handicap};
use super::highs::Highs;
use super::seats::{Seat, Sheet};
use super::sides::{Place, Sides};
use crate::season::BowlerRecord;
use crate::season::names::{ByName, Names};
use crate::text::fold;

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
        let mut records = Vec::new();
        for (name, career) in self.bowlers.iter() {
            let bowled = averages.form(name).earlier;
            let next_average = averages.current(name, terms.table).value;
            let team = career
                .teams
                .iter()
                .min_by_key(|(_, games)| Reverse(**games));
            records.push(BowlerRecord {
                name: names.text(name),
                team: team.map(|(team, _)| names.text(team)),
                games: bowled.games,
                pins: i64::try_from(bowled.pins).unwrap_or(i64::MAX),
                average: bowled.average().unwrap_or(next_average),
                handicap: career
                    .fixed_handicap
                    .unwrap_or(terms.handicap(next_average)),
                high_game: career.highs.game.scratch,
                high_series: career.highs.series.scratch,
            });
        }
        records.sort_by_cached_key(|record| fold(&record.name));
        records.sort_by(|first, second| {
            let lower_first = exact_average(first).total_cmp(&exact_average(second));
            let best_first = if terms.low_wins {
                lower_first
            } else {
                lower_first.reverse()
            };
            (first.games == 0)
                .cmp(&(second.games == 0))
                .then(best_first)
        });
        records
    }
}

fn exact_average(record: &BowlerRecord) -> f64 {
    record.pins as f64 / record.games.max(1) as f64
}
