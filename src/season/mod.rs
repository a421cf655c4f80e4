//! Runs seasons over scorecards: running averages and handicaps, matches, standings and awards.
//!
//! A handicap depends on the nights before, so a game of a league is not complete until its whole
//! season has been seen. [`run`] takes the scorecards of all such games, and gives each a
//! [`Settlement`] that completes it, together with the [`Season`]s that they make up.
//!
//! [`grouping`] sorts the games into seasons, and [`nights`] puts each season in order. [`bowling`]
//! or [`scrabble`] then plays it night by night into the [`standings`].

mod award;
mod bowling;
mod findings;
mod grouping;
mod names;
mod nights;
mod ordered_map;
mod results;
mod scrabble;
mod settlement;
mod slips;
mod standings;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

pub use award::{Award, AwardKind, AwardValue};
pub use results::{
    BowlerNight, BowlerRecord, Match, MatchKind, MatchSide, Night, NightGame, Record, Season,
    Standing,
};
pub use settlement::{Average, AverageSource, SettledLine, Settlement};

use crate::ast::GameKind;
use crate::scorecard::Scorecard;
use crate::source::Location;
use findings::Findings;
use nights::Evening;

/// What a run of games comes to.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The seasons, in the order in which each one's first game was given.
    pub seasons: Vec<Season>,
    /// One for each scorecard that was given, in the same order. A cutoff does not change them.
    pub settlements: Vec<Settlement>,
    /// The Scrabble games, and the bowlers' lines, that count in no season.
    pub left_out: Vec<LeftOut>,
    /// The first night that has no date, or no week, for the cutoff to go by.
    pub night_without_cutoff: Option<Location>,
}

/// Where the seasons stop. A night is left out if it is past either.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cutoff {
    pub until: Option<Date>,
    pub week: Option<i64>,
}

impl Cutoff {
    fn is_set(self) -> bool {
        self.until.is_some() || self.week.is_some()
    }
}

/// A game that was scored, but counts for nothing.
#[derive(Clone, Debug)]
pub struct LeftOut {
    pub location: Location,
    pub reason: LeftOutReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOutReason {
    Unfinished,
    NotTwoPlayers,
    /// No game can reach the total that is written.
    Impossible,
}

/// Works out the seasons of these games, which are in the order of the input and not yet settled.
/// A scorecard with no [`league`](crate::scorecard::About::league) is passed over.
pub fn run(cards: &[Scorecard], cutoff: Cutoff) -> Outcome {
    let mut outcome = Outcome::default();
    let mut findings = Findings::default();
    let groups = grouping::seasons(cards);
    slips::strays::check(&groups, &mut findings);
    for group in groups {
        let evenings = nights::in_order(&group.games);
        slips::weeks::check_start(&evenings, &mut findings);
        slips::weeks::check_years(&evenings, &mut findings);
        let mut season = play(group.kind, &evenings, &mut findings);
        if cutoff.is_set() {
            if outcome.night_without_cutoff.is_none() {
                outcome.night_without_cutoff = nights::first_unplaced(&evenings, cutoff);
            }
            // The whole season has given the findings, so those of its first part are not kept.
            let first_part = nights::up_to(&evenings, cutoff);
            season = play(group.kind, &first_part, &mut Findings::default());
        }
        outcome.seasons.extend(season);
    }
    findings.hand_over(cards.len(), &mut outcome);
    outcome
}

/// Plays a season through. There is none if it has no nights.
fn play(kind: GameKind, evenings: &[Evening], findings: &mut Findings) -> Option<Season> {
    let latest = *evenings.last()?.games.last()?;
    let mut season = Season {
        game: kind,
        title: latest.league.title.clone(),
        table: latest.league.table.clone(),
        is_league: latest.league.is_named(),
        low_wins: false,
        has_teams: false,
        nights: Vec::new(),
        missing_weeks: nights::missing_weeks(evenings),
        void_matches: 0,
        standings: Vec::new(),
        bowlers: Vec::new(),
        awards: Vec::new(),
    };
    match kind {
        GameKind::Bowling => bowling::play(evenings, &mut season, findings),
        GameKind::Scrabble => scrabble::play(evenings, &mut season, findings),
    }
    Some(season)
}
