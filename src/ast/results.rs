//! The rows of a `results` block, each of which is a Scrabble game of its own or a bye.

use super::{BlockKind, Format, GameKind, Number, Text, WrittenGame};

/// One row of results. It is an [`Entry`](super::Entry) of the game whose header and settings it
/// shares, and a row that cannot be read is an error node among those entries.
///
/// A sheet has no braces, so its reader gives no block. For each round it gives a Scrabble header
/// in [`Format::Sheet`], the round's settings, and then an `Item::Result` for each row, or an
/// `Item::Unread` in the role of an entry. All spans point into the sheet. A note or a tag below a
/// row is about that row's game.
#[derive(Debug)]
pub enum ResultRow {
    /// `Ann 401, Bob 400`
    Game([FinalScore; 2]),
    /// `Ed bye`. A sheet may give it scores, and the number is then the spread that they make.
    Bye(Text, Option<Number>),
}

/// One player's half of a row.
#[derive(Debug)]
pub struct FinalScore {
    pub name: Text,
    pub score: Number,
}

impl WrittenGame {
    /// Whether it is a list of Scrabble results, and so stands for any number of games.
    pub fn lists_results(&self) -> bool {
        self.header().is_some_and(|header| {
            header.game == GameKind::Scrabble
                && (header.format == Format::Sheet || self.body.block(BlockKind::Results).is_some())
        })
    }
}
