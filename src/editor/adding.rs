//! What the score keepers of both games need in order to start a game and to add lines to one.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::Document;
use crate::ast::{Part, WrittenGame};
use crate::catalogue::{self, ListedTable};
use crate::engine::Options;
use crate::files::MemoryFiles;
use crate::rules::Kind;
use crate::source::{Source, Span};
use crate::text::{fold, printable, words};

impl Document {
    /// A text with no files beside it, so that it can name only the built-in tables.
    pub(super) fn alone(text: String) -> Option<Self> {
        let files = Arc::new(MemoryFiles::new());
        Self::open(files, &Options::default(), Path::new("new.game"), text)
    }
}

/// The built-in tables of one kind.
pub fn shipped(kind: Kind) -> Vec<ListedTable> {
    let Some(document) = Document::alone(String::new()) else {
        return Vec::new();
    };
    let groups = catalogue::list(document.file.tables().resolver(), kind);
    groups.into_iter().flat_map(|group| group.tables).collect()
}

/// The names of a form's players, or else the first name that is given twice.
pub fn names_from_form(typed_names: &[String], role: &str) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    let mut taken = HashSet::new();
    for (index, typed) in typed_names.iter().enumerate() {
        let name = name_from_form(typed, role, index);
        if !taken.insert(fold(&name)) {
            return Err(name);
        }
        names.push(name);
    }
    Ok(names)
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
