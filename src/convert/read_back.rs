//! Checks that a converted game keeps its result.
//!
//! The new text is scored as if it had been saved, and its figures are compared with those of the
//! original. This catches whatever a format cannot say, with no list of such things to keep up.
//! The text must also be one game, with the same winners, and still show each kind of wrong figure.

use std::collections::BTreeSet;
use std::path::Path;

use super::refusal::Refusal;
use super::season;
use super::target::Target;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Engine, Visitor};
use crate::scorecard::bowling::{BowlerLine, StandIn};
use crate::scorecard::ranking::Contest;
use crate::scorecard::scrabble::Turn;
use crate::scorecard::{Body, Scorecard};
use crate::text::{fold, printable};

/// All the figures that a conversion must keep.
#[derive(Default, PartialEq, Eq)]
struct Results {
    bowlers: Vec<BowlerResult>,
    /// The Scrabble players' totals, in their order at the table.
    totals: Vec<i64>,
    /// The Scrabble turns that changed a total. Formats differ in which others they write down.
    scoring_turns: Vec<ScoringTurn>,
    /// The lines of the matches, byes and forfeits, in a format that has them.
    meetings: Vec<String>,
}

/// The figures of one bowler's game.
#[derive(PartialEq, Eq)]
struct BowlerResult {
    running_totals: Vec<i64>,
    total: i64,
    max: i64,
    handicap: i64,
    absent: bool,
    terms: Option<LeagueTerms>,
}

/// What a season works a line's handicap and score out from.
#[derive(PartialEq, Eq)]
struct LeagueTerms {
    /// The folded name of the team.
    team: Option<String>,
    average: Option<i64>,
    own_handicap: Option<i64>,
    stand_in: Option<StandIn>,
    games_skipped: u8,
}

impl BowlerResult {
    fn of(line: &BowlerLine) -> Self {
        Self {
            running_totals: line.running().collect(),
            total: line.total,
            max: line.max,
            handicap: line.handicap,
            absent: line.absent,
            terms: None,
        }
    }

    /// A game is read back alone, without the rest of its season. So the figures that a season
    /// gives are left out, and what it gives them by is compared in their place.
    fn before_season(line: &BowlerLine) -> Self {
        let mut result = Self::of(line);
        result.handicap = 0;
        if line.stand_in.is_some() {
            result.total = 0;
            result.max = 0;
        }
        result.terms = Some(LeagueTerms {
            team: line.team().map(|team| fold(&printable(team))),
            average: line.profile.as_ref().and_then(|profile| profile.average),
            own_handicap: line.own_handicap(),
            stand_in: line.stand_in,
            games_skipped: line.games_skipped,
        });
        result
    }
}

/// Whether the game is in a league, and the format can say so.
fn stays_in_league(card: &Scorecard, target: Target) -> bool {
    target == Target::Game && card.about.named_league().is_some()
}

#[derive(PartialEq, Eq)]
struct ScoringTurn {
    /// An index into the game's players.
    player: usize,
    score: i64,
}

impl Results {
    fn add(&mut self, card: &Scorecard, target: Target) {
        if target == Target::Game {
            self.meetings
                .extend(card.about.meetings.iter().map(season::meeting_line));
        }
        match &card.body {
            Body::Bowling(game) => {
                for line in game.scored() {
                    self.bowlers.push(if stays_in_league(card, target) {
                        BowlerResult::before_season(line)
                    } else {
                        BowlerResult::of(line)
                    });
                }
            }
            Body::Scrabble(game) => {
                for player in &game.players {
                    self.totals.push(player.total);
                }
                for turn in game.turns.iter().filter(|turn| turn.score != 0) {
                    self.scoring_turns.push(ScoringTurn {
                        player: turn.player,
                        score: turn.score,
                    });
                }
            }
            Body::Dropped { .. } => {}
        }
    }
}

/// Who won, as places in the order of play. Names are not compared, since a format may respell them.
#[derive(Default, PartialEq, Eq)]
struct Winners {
    players: Vec<usize>,
    teams: Vec<usize>,
}

impl Winners {
    fn of(card: &Scorecard) -> Self {
        match &card.body {
            Body::Bowling(game) => {
                let ranking = game.ranking(card.source());
                Self {
                    players: winning_places(&ranking.bowlers),
                    teams: winning_places(&ranking.teams),
                }
            }
            Body::Scrabble(game) => Self {
                players: game.winners(),
                teams: Vec::new(),
            },
            Body::Dropped { .. } => Self::default(),
        }
    }
}

fn winning_places(contest: &Contest) -> Vec<usize> {
    let winners = contest.winners.iter();
    let names: BTreeSet<&str> = winners.flat_map(|won| won.names.iter().copied()).collect();
    let mut places = Vec::new();
    for (place, standing) in contest.standings.iter().enumerate() {
        if names.contains(standing.name) {
            places.push(place);
        }
    }
    places
}

/// Whether the converted game may have other winners, because a diagnostic or the format says why.
fn winners_may_change(card: &Scorecard, target: Target) -> bool {
    match &card.body {
        // The winner depends on the season's handicaps, which a game that is read alone lacks.
        Body::Bowling(_) if stays_in_league(card, target) => true,
        // A line with an error leaves its night without a winner, and is itself left out.
        Body::Bowling(game) => game.lines.iter().any(Option::is_none),
        // GCG seats a second player, and `tie` warns that it makes a broken tie a draw.
        Body::Scrabble(game) => {
            target == Target::Gcg && (game.players.len() < 2 || game.tie_break().is_some())
        }
        Body::Dropped { .. } => true,
    }
}

/// What a message calls each wrong figure of a game. Scrabble's scores count as one, since a
/// format may carry one slip on into other totals.
fn wrong_figures(card: &Scorecard) -> Vec<&'static str> {
    let mut figures = Vec::new();
    match &card.body {
        Body::Bowling(game) => {
            for line in game.scored() {
                figures.extend(line.miswritten.map(|_| "total"));
                figures.extend(line.miswritten_series.map(|_| "series sum"));
            }
        }
        Body::Scrabble(game) => {
            // A wrong score that stands is part of the result, and no mistake to be found.
            let is_miswritten = |turn: &Turn| {
                turn.miswritten_score()
                    .or(turn.miswritten_total())
                    .is_some()
            };
            if game.turns.iter().any(is_miswritten) {
                figures.push("score");
            }
            if game
                .players
                .iter()
                .any(|player| player.miswritten.is_some())
            {
                figures.push("`result`");
            }
        }
        Body::Dropped { .. } => {}
    }
    figures
}

/// What comes of scoring a converted game.
#[derive(Default)]
struct Reading {
    results: Results,
    game_count: usize,
    /// The winners of the last game.
    winners: Winners,
    wrong_figures: Vec<&'static str>,
}

impl Reading {
    fn add(&mut self, card: &Scorecard, target: Target) {
        self.results.add(card, target);
        self.game_count += 1;
        self.winners = Winners::of(card);
        self.wrong_figures.extend(wrong_figures(card));
    }

    /// Refuses a text whose scores are those of `card`, if it differs in anything else that counts.
    fn check_outcome(&self, card: &Scorecard, target: Target) -> Result<(), Refusal> {
        if self.game_count > 1 {
            let count = self.game_count;
            return Err(Refusal::SeveralGames { count });
        }
        if !winners_may_change(card, target) && self.winners != Winners::of(card) {
            return Err(Refusal::OtherWinner);
        }
        // The figures that are kept are in their order, so any that is passed over is lost.
        let mut kept = self.wrong_figures.iter();
        for figure in wrong_figures(card) {
            if !kept.any(|&other| other == figure) {
                return Err(Refusal::HidesMistake { figure });
            }
        }
        Ok(())
    }
}

/// Refuses `text` unless, saved in `folder`, it would give the results on `card`.
pub fn check(
    reader: &Engine,
    folder: &Path,
    target: Target,
    card: &Scorecard,
    text: &str,
) -> Result<(), Refusal> {
    let mut original = Results::default();
    original.add(card, target);
    // GCG seats a second player even if the game never names one.
    if target == Target::Gcg && original.totals.len() < 2 {
        original.totals.resize(2, 0);
    }

    let whole_file = format!("{}{text}", target.lead_in(0));
    let mut reading = Reading::default();
    let mut add = |card: &Scorecard| reading.add(card, target);
    let faults = read(reader, folder, &whole_file, &mut add);
    if reading.results == original {
        return reading.check_outcome(card, target);
    }
    Err(match unreadable(&faults) {
        Some(refusal) => refusal,
        None if target == Target::Gcg => Refusal::OtherGcgTotals {
            read_back: reading.results.totals,
            original: original.totals,
        },
        None => Refusal::OtherScores,
    })
}

/// The refusal of a text that has these faults, if one of them costs it a result.
pub fn unreadable(faults: &[Diagnostic]) -> Option<Refusal> {
    let fault = faults.iter().find(|fault| fault.is_fatal())?;
    let message = fault.message.to_string();
    Some(match fault.code {
        Code::UnknownTable => Refusal::TableOutOfReach { message },
        _ => Refusal::Unreadable { message },
    })
}

/// Scores `text` as a file in `folder`, and gives its faults. No season settles its games.
pub fn read(
    reader: &Engine,
    folder: &Path,
    text: &str,
    visitor: &mut impl Visitor,
) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    if let Ok(batches) = reader.open(&folder.join("output"), text.as_bytes()) {
        for batch in batches.flatten() {
            faults.extend(batch.score(visitor).faults);
        }
    }
    faults
}
