//! Gathers the lines of one game into series: one for each bowler and side, and one for each vacancy.

use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::scorecard::{BowlingCard, Profile};
use crate::season::grouping::Game;
use crate::season::names::{Name, Names};
use crate::season::ordered_map::OrderedMap;
use crate::source::{Location, Span};

/// The lines under one `bowling` header.
pub struct Sheet<'a> {
    pub game: Game<'a>,
    pub card: &'a BowlingCard,
    /// In the order of each one's first line.
    pub seats: Vec<Seat<'a>>,
    /// How many lines errors have dropped. Nothing says whose they were.
    pub lost_lines: usize,
    /// The first line that has neither a name nor a team.
    pub nameless: Option<Span>,
    /// Whether the league's table cannot apply to the game, so that no match of it gives points.
    pub has_wrong_terms: bool,
}

/// A bowler's games for one side, or a vacancy's. There is at least one.
pub struct Seat<'a> {
    pub bowler: Name,
    pub team: Option<Name>,
    pub is_vacancy: bool,
    /// The average for the night, once the sheet is settled.
    pub average: i64,
    pub first_line: &'a BowlerLine,
    pub games: Vec<SeatGame<'a>>,
}

/// One line of a seat.
pub struct SeatGame<'a> {
    pub line: &'a BowlerLine,
    /// The line's place on its scorecard.
    pub line_index: usize,
    /// Which game of the series it is, from 0.
    pub index: usize,
    pub score: Score,
    /// Whether it has a result that can be counted.
    pub counts: bool,
}

/// The result of a game, or the sum of several.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub scratch: i64,
    pub handicap: i64,
}

impl Score {
    pub fn total(self) -> i64 {
        self.scratch + self.handicap
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, score| Self {
            scratch: sum.scratch + score.scratch,
            handicap: sum.handicap + score.handicap,
        })
    }
}

impl SeatGame<'_> {
    pub fn is_absence(&self) -> bool {
        self.line.absent || self.line.stand_in.is_some()
    }

    pub fn is_unfinished(&self) -> bool {
        !self.line.finished && self.line.stand_in.is_none()
    }

    /// Its score, if it counts in the bowler's own average and records.
    pub fn bowled(&self) -> Option<Score> {
        (self.counts && !self.is_absence()).then_some(self.score)
    }
}

impl<'a> Seat<'a> {
    /// The bowler's `player` line. A `team` line or a sheet's row gives her a profile without one.
    pub fn player_line(&self) -> Option<&'a Profile> {
        let profile = self.first_line.profile.as_deref();
        profile.filter(|profile| profile.is_declared)
    }

    /// What all the lines of one seat have in common. A team may have several vacancies, which only
    /// the places where they are written tell apart.
    fn key(&self) -> (Name, Option<Name>, Option<usize>) {
        let vacancy = self.is_vacancy.then(|| self.first_line.span.start());
        (self.bowler, self.team, vacancy)
    }

    fn add(&mut self, line: &'a BowlerLine, line_index: usize) {
        let next = self.games.last().map_or(0, |game| game.index + 1);
        self.games.push(SeatGame {
            line,
            line_index,
            index: next + usize::from(line.games_skipped),
            score: Score {
                scratch: line.total,
                handicap: line.handicap,
            },
            counts: line.stand_in.is_some() || (line.finished && !line.impossible),
        });
    }
}

impl<'a> Sheet<'a> {
    /// The game's sheet, unless errors have dropped the game.
    pub fn read(game: Game<'a>, names: &mut Names) -> Option<Self> {
        let card = game.bowling()?;
        let mut seats = OrderedMap::default();
        let mut nameless = None;
        for (line_index, line) in card.lines.iter().enumerate() {
            let Some(line) = line else {
                continue;
            };
            match empty_seat(game, line, names) {
                Some(seat) => seats.get_or(seat.key(), || seat).add(line, line_index),
                None => nameless = nameless.or(Some(line.span)),
            }
        }
        Some(Self {
            game,
            card,
            seats: seats.into_values(),
            lost_lines: card.lines.len() - card.scored().count(),
            nameless,
            has_wrong_terms: false,
        })
    }

    /// The seats of real bowlers.
    pub fn bowlers(&self) -> impl Iterator<Item = &Seat<'a>> {
        self.seats.iter().filter(|seat| !seat.is_vacancy)
    }

    pub fn at(&self, span: Span) -> Location {
        self.game.card.source().at(span)
    }

    /// Where the bowler's name is, or the whole line if it has none.
    pub fn name_location(&self, line: &BowlerLine) -> Location {
        self.at(line.name.as_ref().map_or(line.span, |name| name.span))
    }

    /// Where the name of the line's team is, as near as is known.
    pub fn team_location(&self, line: &BowlerLine) -> Location {
        let written = line.profile.as_ref().and_then(|it| it.team_at.clone());
        written.unwrap_or_else(|| self.name_location(line))
    }
}

/// A seat for the line's bowler. A team's line with no name is the team's own, as a Baker game is.
fn empty_seat<'a>(game: Game<'a>, line: &'a BowlerLine, names: &mut Names) -> Option<Seat<'a>> {
    let is_vacancy = line.stand_in == Some(StandIn::Vacancy);
    let unnamed = if is_vacancy {
        Some("vacant")
    } else {
        line.team()
    };
    let bowler = line.name(game.card.source()).or(unnamed)?;
    Some(Seat {
        bowler: names.of(bowler),
        team: line.team().map(|team| names.of(team)),
        is_vacancy,
        average: 0,
        first_line: line,
        games: Vec::new(),
    })
}
