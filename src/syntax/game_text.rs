//! A run of whole games as text, ready to be parsed on any thread.

use std::sync::Arc;

use super::sheet::Layout;
use super::{game, gcg, sheet, tree};
use crate::ast::{Entry, Format, Text, WrittenFile};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// Answers the one question that the parser must put to a rule table.
///
/// `dat 2026-01-09` is a misspelt keyword and five-pin's `HP A2` is balls, but they look alike to
/// a grammar. Only the marks of the bowling table in force tell them apart.
pub trait MarkLookup {
    /// Whether a line with no name opens with a word that is not balls. `table` is the table that
    /// the game's header names, if it names one.
    fn opens_with_word(&self, source: &Arc<Source>, table: Option<&Text>, entry: &Entry) -> bool;
}

/// Some whole games of one file, as the splitter has cut them. It is cheap to clone.
#[derive(Clone)]
pub enum GameText {
    Game(Arc<Source>),
    Gcg(Arc<Source>),
    Sheet {
        source: Arc<Source>,
        layout: Arc<Layout>,
        /// The offset in `source` of the first row of games, which is past any header row.
        rows_start: usize,
    },
    /// Text that is not read at all, and why.
    Refused(Diagnostic),
}

impl GameText {
    pub fn source(&self) -> &Arc<Source> {
        match self {
            Self::Game(source) | Self::Gcg(source) | Self::Sheet { source, .. } => source,
            Self::Refused(fault) => &fault.location.source,
        }
    }

    /// The format that the text is read in, unless it is refused.
    pub fn format(&self) -> Option<Format> {
        match self {
            Self::Game(_) => Some(Format::Game),
            Self::Gcg(_) => Some(Format::Gcg),
            Self::Sheet { .. } => Some(Format::Sheet),
            Self::Refused(_) => None,
        }
    }

    /// Reads the text into a tree. This cannot fail: what cannot be read becomes an error node.
    pub fn parse(&self, marks: &dyn MarkLookup) -> WrittenFile {
        let lines = match self {
            Self::Game(source) => game::read(source, marks),
            Self::Gcg(source) => gcg::read(source),
            Self::Sheet {
                source,
                layout,
                rows_start,
            } => sheet::read(source, layout, *rows_start),
            Self::Refused(fault) => return tree::refused(fault.clone()),
        };
        tree::build(self.source().clone(), lines)
    }
}
