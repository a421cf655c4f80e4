//! Lets the parser ask about the marks and keys of rule tables, without depending on those tables.

use std::sync::Arc;

use crate::ast::{BowlerGame, GameKind, Text};
use crate::source::Source;

/// Answers the few questions that the parser must put to the rule tables.
///
/// `dat 2026-01-09` is a misspelt keyword and five-pin's `HP A2` is balls, but they look alike to
/// a grammar. Only the marks of the bowling table in force tell them apart.
pub trait MarkLookup {
    /// Whether a line with no name opens with a word that is not balls. `table` is the table that
    /// the game's header names, if it names one.
    fn opens_with_word(
        &self,
        source: &Arc<Source>,
        table: Option<&Text>,
        entry: &BowlerGame,
    ) -> bool;

    /// Whether a line above any header has a mark that its table lacks, as `Q = 8` has.
    fn has_unknown_mark(&self, source: &Arc<Source>, entry: &BowlerGame) -> bool;

    /// Whether the rule table of such a game may have this key, as Scrabble's has `bingo`.
    fn has_key(&self, game: GameKind, key: &str) -> bool;

    /// Whether a key such as `games` or `points.game` gives one value of a league table.
    fn is_league_key(&self, _key: &str) -> bool {
        false
    }

    /// Whether a word names a league table, so that advice does not take it for part of a title.
    fn is_league_table(&self, _name: &str) -> bool {
        false
    }
}
