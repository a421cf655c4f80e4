//! Tests seasons from the text of a file to their figures and their faults.

mod averages;
mod matches;
mod scrabble;
mod slips;

use std::path::Path;
use std::sync::Arc;

use super::{Cutoff, Outcome, Season};
use crate::engine::{Engine, Options, Visitor};
use crate::files::MemoryFiles;
use crate::scorecard::Scorecard;

#[derive(Default)]
struct Cards(Vec<Scorecard>);

impl Visitor for Cards {
    fn scorecard(&mut self, card: &Scorecard, _: &crate::ast::WrittenGame) {
        self.0.push(card.clone());
    }

    fn bye(&mut self, card: &Scorecard) {
        self.0.push(card.clone());
    }
}

fn outcome_of(name: &str, text: &str, cutoff: Cutoff) -> Outcome {
    let options = Options {
        standings: true,
        ..Options::default()
    };
    let engine = Engine::new(Arc::new(MemoryFiles::new()), options);
    let mut cards = Cards::default();
    for batch in engine.open(Path::new(name), text.as_bytes()).unwrap() {
        batch.unwrap().score(&mut cards);
    }
    super::run(&cards.0, cutoff)
}

fn outcome(text: &str) -> Outcome {
    outcome_of("a.game", text, Cutoff::default())
}

fn season(text: &str) -> Season {
    outcome(text).seasons.remove(0)
}

/// The standings, as `place name points`.
fn table(text: &str) -> Vec<String> {
    let standings = season(text).standings.into_iter();
    standings
        .map(|side| format!("{} {} {}", side.place, side.name, side.points))
        .collect()
}

/// The season's own faults, as `line severity code`.
fn faults_of(outcome: Outcome) -> Vec<String> {
    let faults = outcome.settlements.into_iter().flat_map(|it| it.faults);
    faults
        .map(|fault| {
            let severity = if fault.is_error() { "error" } else { "warning" };
            let line = fault.location.start().line;
            format!("{line} {severity} {}", fault.code.name())
        })
        .collect()
}

fn faults(text: &str) -> Vec<String> {
    faults_of(outcome(text))
}

const NO_FAULTS: [&str; 0] = [];
