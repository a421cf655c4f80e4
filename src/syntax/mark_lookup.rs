//! Lets the parser ask about a bowling table's marks, without depending on the rule tables.

use std::sync::Arc;

use crate::ast::{BowlerGame, Text};
use crate::source::Source;

/// Answers the one question that the parser must put to a rule table.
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
}
