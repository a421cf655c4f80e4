//! Replays a Scrabble game, however its plays were written down.

mod board;
mod ending;
mod grids;
mod ledger;
mod place;
mod recount;
mod replay;
mod roster;
mod script;
mod spell;
mod supply;

use std::sync::Arc;

pub use board::{Board, Scoring};
pub use script::Script;
pub use spell::face_value;

use super::{Checks, Profiles};
use crate::ast::{Format, Line, Number};
use crate::diagnostic::Diagnostic;
use crate::rules::WordList;
use crate::scorecard::scrabble::{ScrabbleCard, Tables};
use crate::source::{Place, Source, Span};

/// One game with its settings settled.
#[derive(Clone)]
pub struct Game<'a> {
    pub source: &'a Arc<Source>,
    pub header: Span,
    pub format: Format,
    pub lines: &'a [Line],
    pub tables: Tables,
    pub seating: Option<&'a Seating>,
    pub profiles: &'a Profiles,
    pub result: Option<&'a [Number]>,
    pub words: Option<Arc<WordList>>,
    pub checks: Checks,
}

/// A `players` line.
#[derive(Debug)]
pub struct Seating {
    pub count: i64,
    /// Empty if only the count is given.
    pub names: Vec<String>,
    pub place: Place,
}

impl Game<'_> {
    pub fn at(&self, span: Span) -> Place {
        self.source.at(span)
    }
}

/// The game's scorecard, unless a turn cannot be made.
pub fn score(game: &Game, faults: &mut Vec<Diagnostic>) -> Option<ScrabbleCard> {
    let script = Script::read(game, faults)?;
    replay::run(game, &script, faults).map_err(|fault| faults.push(fault)).ok()
}
