//! Writes seasons for programs, as `standings --format json` and `--format csv` do.
//!
//! Programs rely on these fields: more may be added, but none may change.

use serde::{Serialize, Serializer};

use crate::output::{csv, json};
use crate::rules::league::Points;
use crate::season::{
    Award, AwardValue, BowlerNight, BowlerRecord, Match, MatchSide, Season, Standing,
};
use crate::text::or_empty;

const CSV_HEADER: &str =
    "league,place,name,points,lost,total,scratch,spread,wins,losses,draws,high_game\n";

/// One object a line: each season's standings, its nights, its bowlers and its awards.
pub fn json(seasons: &[Season]) -> Vec<u8> {
    let mut out = Vec::new();
    for season in seasons {
        let league = season.name();
        let mut write = |fields: Fields| json::line(&Object { league, fields }, &mut out);
        season.standings.iter().map(standing).for_each(&mut write);
        for (number, night) in (1..).zip(&season.nights) {
            for played in &night.matches {
                write(match_of(number, played));
            }
            for line in &night.lines {
                write(line_of(number, line));
            }
        }
        season.bowlers.iter().map(bowler).for_each(&mut write);
        season.awards.iter().map(award).for_each(&mut write);
    }
    out
}

/// A header, and a row for each side. A bowling side leaves the columns of Scrabble empty.
pub fn csv(seasons: &[Season]) -> Vec<u8> {
    let mut out = CSV_HEADER.as_bytes().to_vec();
    for season in seasons {
        for side in &season.standings {
            csv::row(csv_cells(season, side), &mut out);
        }
    }
    out
}

fn csv_cells(season: &Season, side: &Standing) -> [String; 12] {
    [
        csv::text(season.name()),
        side.place.to_string(),
        csv::text(&side.name),
        side.points.to_string(),
        side.lost.to_string(),
        side.total.to_string(),
        side.scratch.to_string(),
        side.spread.to_string(),
        or_empty(side.record.map(|record| record.wins)),
        or_empty(side.record.map(|record| record.losses)),
        or_empty(side.record.map(|record| record.draws)),
        or_empty(side.record.and_then(|record| record.high_game)),
    ]
}

#[derive(Serialize)]
struct Object<'a> {
    league: &'a str,
    #[serde(flatten)]
    fields: Fields<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Fields<'a> {
    Standing {
        place: usize,
        name: &'a str,
        #[serde(serialize_with = "write_points")]
        points: Points,
        #[serde(serialize_with = "write_points")]
        lost: Points,
        total: i64,
        scratch: i64,
        spread: i64,
        #[serde(flatten)]
        scrabble: Option<ScrabbleFields>,
    },
    Match {
        night: usize,
        sides: Vec<SideFields<'a>>,
    },
    Line {
        night: usize,
        name: &'a str,
        team: Option<&'a str>,
        average: i64,
        handicap: i64,
        games: Vec<i64>,
        absent: Vec<bool>,
    },
    Bowler {
        name: &'a str,
        games: usize,
        pins: i64,
        average: i64,
        handicap: i64,
        high_game: Option<i64>,
        high_series: Option<i64>,
    },
    Award {
        award: &'static str,
        name: &'a str,
        #[serde(serialize_with = "write_award_value")]
        value: AwardValue,
    },
}

#[derive(Serialize)]
struct ScrabbleFields {
    wins: usize,
    losses: usize,
    draws: usize,
    high_game: Option<i64>,
}

#[derive(Serialize)]
struct SideFields<'a> {
    name: &'a str,
    games: &'a [i64],
    total: i64,
    #[serde(serialize_with = "write_points")]
    points: Points,
}

/// Writes `3` or `3.5`, and never `3.0`.
fn write_points<S: Serializer>(points: &Points, serializer: S) -> Result<S::Ok, S::Error> {
    match points.whole() {
        Some(whole) => whole.serialize(serializer),
        None => points.value().serialize(serializer),
    }
}

fn write_award_value<S: Serializer>(value: &AwardValue, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        AwardValue::Score(score) => score.serialize(serializer),
        AwardValue::Average(average) => average.serialize(serializer),
    }
}

fn standing(side: &Standing) -> Fields<'_> {
    Fields::Standing {
        place: side.place,
        name: &side.name,
        points: side.points,
        lost: side.lost,
        total: side.total,
        scratch: side.scratch,
        spread: side.spread,
        scrabble: side.record.map(|record| ScrabbleFields {
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
            high_game: record.high_game,
        }),
    }
}

fn match_of(night: usize, played: &Match) -> Fields<'_> {
    let sides = played.sides.iter().map(match_side).collect();
    Fields::Match { night, sides }
}

fn match_side(side: &MatchSide) -> SideFields<'_> {
    SideFields {
        name: &side.name,
        games: &side.games,
        total: side.total,
        points: side.points,
    }
}

fn line_of(night: usize, line: &BowlerNight) -> Fields<'_> {
    Fields::Line {
        night,
        name: &line.name,
        team: line.team.as_deref(),
        average: line.average,
        handicap: line.handicap,
        games: line.games.iter().map(|game| game.scratch).collect(),
        absent: line.games.iter().map(|game| game.absent).collect(),
    }
}

fn bowler(bowler: &BowlerRecord) -> Fields<'_> {
    Fields::Bowler {
        name: &bowler.name,
        games: bowler.games,
        pins: bowler.pins,
        average: bowler.average,
        handicap: bowler.handicap,
        high_game: bowler.high_game,
        high_series: bowler.high_series,
    }
}

fn award(award: &Award) -> Fields<'_> {
    Fields::Award {
        award: award.kind.id(),
        name: &award.name,
        value: award.value,
    }
}
