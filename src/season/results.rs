//! A season as it stands, in plain figures. Every output of standings is made from these alone.

use std::sync::Arc;

use jiff::civil::Date;

use super::Award;
use crate::ast::GameKind;
use crate::rules::League;
use crate::rules::league::Points;

/// All the games of one kind whose league has the same title and table name.
#[derive(Clone, Debug)]
pub struct Season {
    pub game: GameKind,
    pub title: Option<Arc<str>>,
    /// The league's table on its latest night.
    pub table: Arc<League>,
    /// Whether the games are in a league, and do not just borrow the default table.
    pub is_league: bool,
    /// Whether the lower score wins.
    pub low_wins: bool,
    /// Whether the sides are teams, and not single players.
    pub has_teams: bool,
    /// The nights, in the season's order.
    pub nights: Vec<Night>,
    /// The weeks that lie between the first and the last, and have no night.
    pub missing_weeks: Vec<std::ops::RangeInclusive<i64>>,
    /// How many matches and byes gave no points, because of errors.
    pub void_matches: usize,
    /// The sides, from first place down.
    pub standings: Vec<Standing>,
    /// Each bowler who has bowled or been absent, with the best average first. Scrabble has none.
    pub bowlers: Vec<BowlerRecord>,
    pub awards: Vec<Award>,
}

/// A side's line in the standings.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// From 1. Sides that are level share a place.
    pub place: usize,
    pub name: Arc<str>,
    pub points: Points,
    /// The points that its opponents won.
    pub lost: Points,
    /// The sum of its games, with handicap.
    pub total: i64,
    pub scratch: i64,
    /// Its total in matches, less its opponents'.
    pub spread: i64,
    /// How many games it has played, not counting a Scrabble bye. A team's game counts once.
    pub games: usize,
    /// Only a Scrabble player has one.
    pub record: Option<Record>,
    /// How it stood after each of the season's nights, for a chart of the race. A season too large
    /// to chart has none.
    pub points_by_night: Vec<Points>,
    /// The same for its total.
    pub total_by_night: Vec<i64>,
}

/// How a Scrabble player's games have gone. A bye is a win.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
    pub high_game: Option<i64>,
}

/// One night of bowling, or one round of Scrabble.
#[derive(Clone, Debug)]
pub struct Night {
    pub date: Option<Date>,
    pub week: Option<i64>,
    /// How many numbered rounds it holds, since a tournament plays several on one date.
    pub rounds: usize,
    /// The title of its first game, such as `Round 1`.
    pub title: Option<Arc<str>>,
    pub place: Option<Arc<str>>,
    /// The matches and byes that gave points, in the order written.
    pub matches: Vec<Match>,
    /// What each bowler bowled for each side, in the order written. Scrabble has none.
    pub lines: Vec<BowlerNight>,
}

#[derive(Clone, Debug)]
pub struct Match {
    pub kind: MatchKind,
    /// The two sides that met, or the one that had no opponent.
    pub sides: Vec<MatchSide>,
}

#[derive(Clone, Debug)]
pub enum MatchKind {
    Played,
    Bye {
        /// The score to beat in each game, if the bye had to be earned. It has the side's own
        /// handicap added, so that it can be set beside the side's games.
        target: Option<Vec<i64>>,
        /// The side whose forfeit made this a bye.
        forfeited_by: Option<Arc<str>>,
    },
}

/// One side's part in a match.
#[derive(Clone, Debug)]
pub struct MatchSide {
    pub name: Arc<str>,
    /// Its score in each game, with handicap. A Scrabble bye has none.
    pub games: Vec<i64>,
    /// Whether it won each of those games outright.
    pub games_won: Vec<bool>,
    pub total: i64,
    pub points: Points,
}

/// One bowler's night for one side, or a vacancy's.
#[derive(Clone, Debug)]
pub struct BowlerNight {
    pub name: Arc<str>,
    pub team: Option<Arc<str>>,
    /// Her average before bowling.
    pub average: i64,
    /// The handicap for each game.
    pub handicap: i64,
    pub games: Vec<NightGame>,
}

/// One game of a bowler's night.
#[derive(Clone, Copy, Debug)]
pub struct NightGame {
    /// Which game of the series it is, from 0.
    pub index: usize,
    pub scratch: i64,
    pub absent: bool,
}

/// A bowler's season so far. Absences count in none of it.
#[derive(Clone, Debug)]
pub struct BowlerRecord {
    pub name: Arc<str>,
    /// The team that she has bowled for most.
    pub team: Option<Arc<str>>,
    pub games: usize,
    pub pins: i64,
    /// Her pins over her games, with the fraction dropped. With no games, it is the average that
    /// she would be given.
    pub average: i64,
    /// Her handicap for the next night.
    pub handicap: i64,
    pub high_game: Option<i64>,
    /// Her best full series.
    pub high_series: Option<i64>,
}

impl Season {
    /// Whether there is anything for a notice board: the season is a league's, and has begun.
    pub fn has_notice(&self) -> bool {
        self.is_league && !self.nights.is_empty()
    }

    /// What the season is called: its title, or else the name of its table.
    pub fn name(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.table.origin.name)
    }

    /// Whether any points were played for. Otherwise the sides are simply ranked.
    pub fn has_matches(&self) -> bool {
        self.nights.iter().any(|night| !night.matches.is_empty())
    }

    /// Whether any bowler has had, or will have, a handicap.
    pub fn has_handicaps(&self) -> bool {
        let mut lines = self.nights.iter().flat_map(|night| &night.lines);
        lines.any(|line| line.handicap != 0)
            || self.bowlers.iter().any(|bowler| bowler.handicap != 0)
    }
}
