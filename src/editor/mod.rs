//! What an editor shows and offers for an open `.game` or GCG file.
//!
//! A front end opens a [`Document`], passes on each edit, and asks it for diagnostics, hints, colours,
//! hovers, completions, quick fixes, an outline or tidying edits. The answers are plain values
//! that belong to no protocol, so the language server and a web page can both use them. Rule
//! tables and word lists are read only through [`Files`](crate::files::Files).
//!
//! A document is cut at its headers into sections, and each section keeps its scores until its
//! text or the file's defaults change. So an edit costs about as much as the game that it is in.
//! A document with a league also has its season run again, over scores that are kept.

mod adding;
mod average;
mod colours;
mod completion;
mod defaults;
#[cfg(feature = "cli")]
mod diagnostics;
mod document;
mod file;
mod hints;
mod hover;
pub mod keypad;
mod named_table;
mod neighbours;
#[cfg(feature = "cli")]
mod outline;
mod position;
mod problems;
#[cfg(feature = "cli")]
mod quick_fixes;
mod salvage;
pub mod scrabble_keeper;
mod season;
mod section;
mod shown;
#[cfg(test)]
mod testing;
mod tidy;

pub use adding::whole_line;
pub use completion::CompletionKind;
pub use document::Document;
pub use position::{Edit, Position, Range};
pub use problems::{Place, Problem};
pub use shown::ShownGame;
#[cfg(feature = "cli")]
pub use {
    completion::Completion,
    diagnostics::{Diagnostic, Related},
    hints::Hint,
    hover::Hover,
    named_table::{BuiltInTable, NamedTable},
    outline::OutlineGame,
    quick_fixes::QuickFix,
};
