//! Checks that a converted game keeps its result.
//!
//! The new text is scored as if it had been saved, and its figures are compared with those of the
//! original. This catches whatever a format cannot say, with no list of such things to keep up.

use std::path::Path;

use super::refusal::Refusal;
use super::target::Target;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Engine;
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

/// What comes of scoring a converted game.
#[derive(Default)]
struct Reading {
    results: Results,
    faults: Vec<Diagnostic>,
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
        return Ok(());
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
        let findings = batch.score(&mut |card: &Scorecard| reading.results.add(card));
        reading.faults.extend(findings.faults);
    }
    reading
}
