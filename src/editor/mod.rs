//! What an editor shows and offers for an open `.game` or GCG file.
//!
//! A front end opens a [`Document`], passes on each edit, and asks it for diagnostics, hints,
//! hovers, completions, quick fixes, an outline or tidying edits. The answers are plain values
//! that belong to no protocol, so the language server and a web page can both use them. Rule
//! tables and word lists are read only through [`Files`](crate::files::Files).
//!
//! A document is cut at its headers into sections, and each section keeps its scores until its
//! text or the file's defaults change. So an edit costs about as much as the game that it is in.

mod completion;
mod defaults;
mod diagnostics;
mod document;
mod file;
mod hints;
mod hover;
mod named_table;
mod outline;
mod position;
mod quick_fixes;
mod salvage;
mod section;
#[cfg(test)]
mod testing;
mod tidy;

pub use completion::{Completion, CompletionKind};
pub use diagnostics::{Diagnostic, Related};
pub use document::Document;
pub use hints::Hint;
pub use hover::Hover;
pub use named_table::{BuiltInTable, NamedTable};
pub use outline::OutlineGame;
pub use position::{Edit, Position, Range};
pub use quick_fixes::QuickFix;
