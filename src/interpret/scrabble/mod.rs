//! Replays a Scrabble game, however its plays were written down.
//!
//! `prepared` first looks up the game's tiles, players and grids. `replay` then takes the turns in
//! order: `validator` finds the squares of each play, `legality` and `scoring` judge and score it,
//! and `ledger` keeps the totals. Written scores are held against the computed ones, and `recount`
//! looks for the slip behind each that is wrong.

mod board;
mod compare;
mod ending;
mod grids;
mod ledger;
pub mod legality;
mod locate;
mod move_numbers;
mod prepared;
mod rack;
mod recount;
mod replay;
mod roster;
mod scoring;
mod spell;
mod supply;
#[cfg(test)]
mod testing;
mod unclear_blanks;
mod validator;
mod word_check;

use std::sync::Arc;

pub use board::{Board, NewTiles, empty_word};
pub use grids::{FinalBoard, WrittenTile};
pub use prepared::{PreparedGame, Step};
pub use rack::missing_from_rack;
pub use roster::describe_allowed_count;
#[cfg(feature = "cli")]
pub use scoring::worth_of_cells;
pub use scoring::{CellWorth, Scoring, WordTally};
#[cfg(feature = "cli")]
pub use spell::tile_values;
pub use spell::{SpeltWord, lone_tiles};
pub use validator::PlayValidator;
pub use word_check::unlisted_word;

use super::{Checks, Profiles};
use crate::ast::{Format, Number, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::grid::{Notation, Square};
use crate::rules::WordList;
use crate::scorecard::scrabble::{ScrabbleCard, Tables, Tile};
use crate::source::{Location, Source, Span};

/// One game, with its tables and settings settled.
#[derive(Clone)]
pub struct GameInput<'a> {
    pub source: &'a Arc<Source>,
    /// The game's first line, where faults of the whole game are shown.
    pub header: Span,
    pub format: Format,
    pub written: &'a WrittenGame,
    pub tables: Tables,
    pub seating: Option<&'a Seating>,
    pub profiles: &'a Profiles,
    /// The totals of the game's `result` line.
    pub result: Option<&'a [Number]>,
    /// The list that every word must be in, if there is one.
    pub words: Option<Arc<WordList>>,
    pub checks: Checks,
}

/// What a `players` line says.
#[derive(Debug)]
pub struct Seating {
    pub count: i64,
    /// The players in their order. This is empty if only their count is given.
    pub names: Vec<String>,
    pub location: Location,
}

impl GameInput<'_> {
    pub fn at(&self, span: Span) -> Location {
        self.source.at(span)
    }

    /// How the game's squares are written. A table has no say in that for a GCG file.
    pub fn notation(&self) -> Notation {
        if self.format == Format::Gcg {
            return Notation::GCG;
        }
        self.tables.rules.notation
    }

    /// What a message calls a square of this game.
    pub fn square_name(&self, square: Square) -> String {
        self.notation().square_name(square)
    }

    /// The word that these tiles spell, if the game has a word list that lacks it.
    pub fn lacks_word(&self, tiles: impl Iterator<Item = Tile>) -> Option<String> {
        unlisted_word(self.words.as_ref()?, &self.tables.letters, tiles)
    }
}

/// The game's scorecard, unless a turn cannot be made.
pub fn score(game: &GameInput, faults: &mut Vec<Diagnostic>) -> Option<ScrabbleCard> {
    let prepared = PreparedGame::read(game, faults)?;
    let card = replay::run(game, &prepared, faults)
        .map_err(|fault| faults.push(fault))
        .ok()?;
    faults.extend(unclear_blanks::check(game, &prepared, &card, faults));
    Some(card)
}
