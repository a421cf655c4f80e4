//! Checks that a converted game keeps its result.
//!
//! The new text is scored as if it had been saved, and its figures are compared with those of the
//! original. This catches whatever a format cannot say, with no list of such things to keep up.
//! The text must also be one game, with the same winners, and still show each kind of wrong figure.

use std::collections::BTreeSet;
use std::path::Path;

use super::refusal::Refusal;
use super::target::Target;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Engine;
use crate::scorecard::ranking::Contest;
use crate::scorecard::scrabble::Turn;
use crate::scorecard::{Body, Scorecard};

/// All the figures that a conversion must keep.
#[derive(Default, PartialEq, Eq)]
struct Results {
    bowlers: Vec<BowlerResult>,
    /// The Scrabble players' totals, in their order at the table.
    totals: Vec<i64>,
    /// The Scrabble turns that changed a total. Formats differ in which others they write down.
    scoring_turns: Vec<ScoringTurn>,
}

/// The figures of one bowler's game.
#[derive(PartialEq, Eq)]
struct BowlerResult {
    running_totals: Vec<i64>,
    total: i64,
    max: i64,
    handicap: i64,
    absent: bool,
}

#[derive(PartialEq, Eq)]
struct ScoringTurn {
    /// An index into the game's players.
    player: usize,
    score: i64,
}

impl Results {
    fn add(&mut self, card: &Scorecard) {
        match &card.body {
            Body::Bowling(game) => {
                for line in game.scored() {
                    self.bowlers.push(BowlerResult {
                        running_totals: line.running().collect(),
                        total: line.total,
                        max: line.max,
                        handicap: line.handicap,
                        absent: line.absent,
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
    faults: Vec<Diagnostic>,
}

impl Reading {
    fn add(&mut self, card: &Scorecard) {
        self.results.add(card);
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
    original.add(card);
    // GCG seats a second player even if the game never names one.
    if target == Target::Gcg && original.totals.len() < 2 {
        original.totals.resize(2, 0);
    }

    let whole_file = format!("{}{text}", target.lead_in(0));
    let reading = read(reader, folder, &whole_file);
    if reading.results == original {
        return reading.check_outcome(card, target);
    }
    Err(match reading.faults.iter().find(|fault| fault.is_fatal()) {
        Some(fault) if fault.code == Code::UnknownTable => Refusal::TableOutOfReach {
            message: fault.message.to_string(),
        },
        Some(fault) => Refusal::Unreadable {
            message: fault.message.to_string(),
        },
        None if target == Target::Gcg => Refusal::OtherGcgTotals {
            read_back: reading.results.totals,
            original: original.totals,
        },
        None => Refusal::OtherScores,
    })
}

/// Scores `text` as a file in `folder`. Text that cannot be read gives no results.
fn read(reader: &Engine, folder: &Path, text: &str) -> Reading {
    let mut reading = Reading::default();
    let Ok(batches) = reader.open(&folder.join("output"), text.as_bytes()) else {
        return reading;
    };
    for batch in batches.flatten() {
        let findings = batch.score(&mut |card: &Scorecard| reading.add(card));
        reading.faults.extend(findings.faults);
    }
    reading
}
