//! Rewrites the lines of `letters`, `rules` and `league` blocks.
//!
//! `LETTERS{Q=8}` becomes `letters { Q = 8 }`. The TOML of a `rules` block is only indented, and a
//! line inside one of its strings is not touched.

use crate::ast::{BlockKind, Opening, TableLine};
use crate::source::Source;
use crate::text::words;

use super::page::INDENT;

/// The tidy form of a block's first line, which may be the whole block.
pub fn opening(opening: &Opening, source: &Source) -> String {
    let mut parts: Vec<String> = vec![opening.kind.keyword().into()];
    for name in opening.table.iter().chain(&opening.title) {
        parts.push(source.slice(name.span).into());
    }
    if let Some(game) = opening.game {
        parts.push(game.name().into());
    }
    parts.push("{".into());
    if let Some(first_row) = opening.first_row {
        parts.push(row(source.slice(first_row), opening.kind));
    }
    if opening.is_whole_block {
        parts.push("}".into());
    }
    parts.join(" ")
}

/// The tidy form of a line between a block's first and last, without the block's own indentation.
pub fn inner_line(line: TableLine, text: &str, block: BlockKind) -> String {
    match line {
        TableLine::Nested { depth } => INDENT.repeat(depth.min(DEEPEST_INDENT)) + &row(text, block),
        TableLine::InString => text.into(),
    }
}

/// No rule table nests deeper than this, so a stray `[` on every line cannot make a file huge.
const DEEPEST_INDENT: usize = 4;

/// A letter row gets one space between its words and around its `=`. That sign may be a tile if
/// it is in quotes or brackets, and a space before a `#` would start a comment, so such a row stays.
fn row(text: &str, block: BlockKind) -> String {
    if block != BlockKind::Letters || text.contains(['"', '[', '#']) {
        return text.into();
    }
    let spaced = text.replace('=', " = ");
    words(&spaced).collect::<Vec<_>>().join(" ")
}
