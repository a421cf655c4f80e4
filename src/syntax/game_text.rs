//! A run of whole games as text, ready to be parsed on any thread.

use std::sync::Arc;

use super::line::{Line, Role};
use super::sheet::Layout;
use super::{MarkLookup, game, gcg, sheet, tree};
use crate::ast::WrittenFile;
use crate::diagnostic::Diagnostic;
use crate::source::Source;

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
        /// Whether the first rows stand under a second header, and so are not read.
        in_other_table: bool,
    },
    /// Text that is not read at all, and why.
    Refused(Diagnostic),
    /// A warning about a part of a workbook, which stands in no game.
    Remark(Diagnostic),
}

impl GameText {
    pub fn source(&self) -> &Arc<Source> {
        match self {
            Self::Game(source) | Self::Gcg(source) | Self::Sheet { source, .. } => source,
            Self::Refused(fault) | Self::Remark(fault) => &fault.location.source,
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
                in_other_table,
            } => sheet::read(source, layout, *rows_start, *in_other_table),
            Self::Refused(fault) => return tree::refused(fault.clone()),
            Self::Remark(fault) => {
                vec![Line::unread(
                    fault.location.span,
                    Role::Stray,
                    fault.clone(),
                )]
            }
        };
        tree::build(self.source().clone(), lines)
    }
}
