//! What the score keepers of both games need in order to start a game and to add lines to one.

use std::path::Path;
use std::sync::Arc;

use super::Document;
use crate::ast::{Part, WrittenGame};
use crate::catalogue::{self, ListedTable};
use crate::engine::Options;
use crate::files::MemoryFiles;
use crate::rules::Kind;
use crate::source::{Source, Span};
use crate::text::{printable, words};

impl Document {
    /// A text with no files beside it, so that it can name only the built-in tables.
    pub(super) fn alone(text: String) -> Option<Self> {
        let files = Arc::new(MemoryFiles::new());
        Self::open(files, &Options::default(), Path::new("new.game"), text)
    }

    /// The tables of one kind that the document can name.
    pub(super) fn listed_tables(&self, kind: Kind) -> Vec<ListedTable> {
        let groups = catalogue::list(self.file.tables().resolver(), kind);
        groups.into_iter().flat_map(|group| group.tables).collect()
    }
}

/// A name from a form, fit to stand on one line. An empty one becomes the `role` and its number.
pub fn name_from_form(typed: &str, role: &str, index: usize) -> String {
    let name = words(&printable(typed)).collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        format!("{role} {}", index + 1)
    } else {
        name
    }
}

/// The line that a span starts on, with its indentation and its comment.
pub fn whole_line(source: &Source, span: Span) -> Span {
    let number = source.line_number(span.start());
    source.line(number).unwrap_or(span)
}

/// The end of a game's last line. Comments below that may be about the next game.
pub fn end_of_game(source: &Source, game: &WrittenGame) -> usize {
    let lines = game.lines();
    let last = lines.iter().rfind(|line| !matches!(line.part, Part::Aside));
    whole_line(source, last.map_or(game.span, |line| line.span)).end()
}
