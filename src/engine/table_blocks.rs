//! Turns a `letters { }` or `rules { }` block of the tree into a change for the loader of tables.

use std::path::Path;
use std::sync::Arc;

use crate::ast::Block;
use crate::diagnostic::Diagnostic;
use crate::rules::{BlockPlace, Change, Kind};
use crate::source::{Source, Span};

/// Reads the blocks of one scope.
pub struct BlockReader<'a> {
    pub source: &'a Arc<Source>,
    /// The folder that paths in the blocks start from.
    pub folder: &'a Path,
    /// The blocks stand above their file's first game.
    pub are_defaults: bool,
}

impl BlockReader<'_> {
    /// The change that a block makes to a table of `kind`. A block that cannot be read gives one
    /// with which no table can be made, so it costs only the games that it applies to.
    pub fn read(&self, block: &Block, kind: Kind, faults: &mut Vec<Diagnostic>) -> Change {
        let place = BlockPlace {
            location: self.source.at(from_brace_to_end(block)),
            folder: self.folder,
            is_default: self.are_defaults,
        };
        if !block.is_readable() {
            return Change::unreadable(kind, &place);
        }
        if kind == Kind::Letters {
            let rows = block.letter_rows.iter().filter_map(|row| row.value());
            return Change::of_letters(rows.cloned().collect(), &place);
        }
        match Change::of_rules(kind, &self.source.at(block.contents), &place) {
            Ok(change) => change,
            Err(fault) => {
                faults.push(fault);
                Change::unreadable(kind, &place)
            }
        }
    }
}

/// The block from its `{` to the end of its last line, with any comment there.
fn from_brace_to_end(block: &Block) -> Span {
    let last_piece = match &block.closing {
        Some(closing) => closing.comment.unwrap_or(closing.span),
        None => block.opening.comment.unwrap_or(block.opening.span),
    };
    // A block that is never closed has no contents to start from.
    let brace = block.contents.start().checked_sub(1);
    let start = brace.unwrap_or(block.opening.span.start());
    Span::new(start, last_piece.end())
}
