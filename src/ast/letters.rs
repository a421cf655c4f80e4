//! Letter rows, which give tiles their values and counts, as `Q Z = 8` and `1 point: E ×12` do.
//!
//! Every way to write a row, and every kind of file that holds a letter table, is read to the same
//! list of tiles. Which tile a name spells is for the table to say.

use super::Number;
use crate::source::Span;

/// One row of a `letters { }` block, or of a file that holds a letter table.
#[derive(Clone, Debug)]
pub struct LetterRow {
    /// The tiles in the order in which they are written. A row has at least one.
    pub tiles: Vec<ListedTile>,
}

/// What a row says of one tile. Tiles that are listed together share the span of their value.
#[derive(Clone, Copy, Debug)]
pub struct ListedTile {
    /// The tile as it is written, without brackets or quotes.
    pub name: Span,
    /// Whether the name is one of those for the blank, such as `?` or `blank`.
    pub is_blank: bool,
    /// Only `2 blank tiles` gives no value.
    pub value: Option<Number>,
    /// How many of the tile the set has.
    pub count: Option<Number>,
    /// How a blank that stands for the tile is written, in a file that has a column for that.
    pub lower: Option<Span>,
}
