//! Plays a bowling season, night by night.
//!
//! Each game of a night takes these steps:
//!
//! 1. [`seats`] gathers its lines into each bowler's series.
//! 2. [`averages`] gives each bowler her average, and [`handicaps`] her handicap and absent scores.
//! 3. [`sides`] makes the line-ups, and [`fixtures`] reads who meets whom.
//! 4. [`soundness`] decides whether a match can be scored, and [`matches`] scores it with [`points`].
//!
//! The night then goes into the [`records`], from which the [`awards`] come.

mod attendance;
mod averages;
mod awards;
mod fixtures;
mod handicaps;
mod highs;
mod matches;
mod night_lines;
mod night_order;
mod points;
mod records;
mod seats;
mod sides;
mod soundness;

use super::findings::Findings;
use super::names::Names;
use super::nights::{self, Evening};
use super::slips::size::SeasonSize;
use super::standings::Tally;
use super::{Match, Night, Season};
use crate::scorecard::league::MeetingKind;
use attendance::Attendance;
use averages::Averages;
use records::Records;
use seats::Sheet;
use sides::Sides;
use soundness::Judge;

/// Gives the season its nights, standings, bowlers and awards.
pub fn play(evenings: &[Evening], season: &mut Season, findings: &mut Findings) {
    let mut latest_first = nights::games(evenings).rev();
    let latest = latest_first.find_map(|game| Some((game, game.bowling()?)));
    season.low_wins = latest.is_some_and(|(_, card)| card.table.low_wins);
    attendance::check_matchless_nights(evenings, findings);
    night_order::check(evenings, findings);
    let mut house = House::default();
    for evening in evenings {
        season.nights.push(house.play_night(evening, findings));
    }
    let meetings = nights::games(evenings).flat_map(|game| &game.card.about.meetings);
    let written = meetings.filter(|meeting| !matches!(meeting.kind, MeetingKind::Forfeit(_)));
    season.void_matches = written.count().saturating_sub(house.decided);
    house.attendance.finish(&house.names, findings);
    house.tally.rank(&house.names, season);
    if let Some((game, card)) = latest {
        let terms = handicaps::Terms::new(game, card);
        season.bowlers = house.records.bowlers(&house.averages, terms, &house.names);
        season.awards = awards::all(season, &house.records, &house.averages, &house.names);
    }
}

/// The season so far.
#[derive(Default)]
struct House<'a> {
    names: Names,
    averages: Averages,
    tally: Tally,
    records: Records,
    size: SeasonSize,
    attendance: Attendance<'a>,
    /// How many matches and byes have been scored, or given up by every side.
    decided: usize,
}

impl<'a> House<'a> {
    fn play_night(&mut self, evening: &Evening<'a>, findings: &mut Findings) -> Night {
        let games = evening.games.iter();
        let mut sheets: Vec<Sheet> = games
            .filter_map(|&game| Sheet::read(game, &mut self.names))
            .collect();
        self.averages.begin_night(&sheets);
        sheets
            .retain_mut(|sheet| handicaps::settle(sheet, &self.averages, &mut self.size, findings));

        let mut night = evening.blank_night();
        let has_matches = evening.has_matches();
        for sheet in &sheets {
            let matches = self.play_sheet(sheet, has_matches, findings);
            night.matches.extend(matches);
        }
        attendance::check_series(&sheets, &self.names, findings);
        night.lines = night_lines::of(&sheets, &self.names);
        self.averages.end_night(&sheets);
        self.records.end_night();
        self.tally.end_night();
        night
    }

    fn play_sheet(
        &mut self,
        sheet: &Sheet<'a>,
        night_has_matches: bool,
        findings: &mut Findings,
    ) -> Vec<Match> {
        let programme = fixtures::read(sheet.game, &mut self.names, findings);
        let sides = Sides::new(sheet, &programme.named);
        for (name, side) in sides.iter() {
            let row = self.tally.row(name);
            row.is_team |= side.is_team;
            row.has_met |= side.has_meeting;
            side.add_games_to(&mut row.standing);
        }
        self.records.add_sheet(sheet, &sides);

        let judge = Judge::new(sheet, &sides, &self.names);
        let mut played = Vec::new();
        for fixture in &programme.fixtures {
            if let Some(contest) = judge.contest(fixture, findings) {
                played.push(matches::score(
                    sheet,
                    &contest,
                    &self.names,
                    &mut self.tally,
                ));
            }
        }
        let given_up = programme
            .fixtures
            .iter()
            .filter(|fixture| fixture.is_given_up());
        let decided = played.len() + given_up.count();
        self.decided += decided;
        // A side that seems to have no opponent is usually the other half of a fault.
        if night_has_matches
            && !programme.has_faults
            && !judge.has_unknown_side(&programme.fixtures)
        {
            let all_are_decided = decided == programme.fixtures.len();
            attendance::check_opponents(sheet, &sides, all_are_decided, &self.names, findings);
        }
        self.attendance.see(sheet, &sides, &self.names, findings);
        played
    }
}
