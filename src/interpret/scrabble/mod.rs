//! Replays a Scrabble game, however its plays were written down.

mod board;
mod compare;
mod ending;
mod grids;
mod ledger;
pub mod legality;
mod locate;
mod prepared;
mod rack;
mod recount;
mod replay;
mod roster;
mod scoring;
mod spell;
mod supply;
mod validator;
mod word_check;

use std::sync::Arc;

pub use board::{Board, NewTiles, empty_word};
pub use grids::FinalBoard;
pub use prepared::{PreparedGame, Step};
pub use rack::missing_from_rack;
pub use scoring::Scoring;
pub use spell::{SpeltWord, face_value};
pub use validator::PlayValidator;

use super::{Checks, Profiles};
use crate::ast::{Format, Number, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::rules::WordList;
use crate::scorecard::scrabble::{ScrabbleCard, Tables, Tile};
use crate::source::{Location, Source, Span};

/// One game with its settings settled.
#[derive(Clone)]
pub struct GameInput<'a> {
    pub source: &'a Arc<Source>,
    pub header: Span,
    pub format: Format,
    pub written: &'a WrittenGame,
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
    pub location: Location,
}

impl GameInput<'_> {
    pub fn at(&self, span: Span) -> Location {
        self.source.at(span)
    }

    /// The word that these tiles spell, if the user's list lacks it. A blank with no letter could make any.
    pub fn lacks_word(&self, mut tiles: impl Iterator<Item = Tile>) -> Option<String> {
        let (list, letters) = (self.words.as_ref()?, &self.tables.letters);
        let word = tiles.try_fold(String::new(), |word, tile| {
            Some(word + &letters.kind(tile.letter()?).name)
        })?;
        (!list.contains(&word)).then_some(word)
    }
}

/// The game's scorecard, unless a turn cannot be made.
pub fn score(game: &GameInput, faults: &mut Vec<Diagnostic>) -> Option<ScrabbleCard> {
    let prepared = PreparedGame::read(game, faults)?;
    replay::run(game, &prepared, faults)
        .map_err(|fault| faults.push(fault))
        .ok()
}
