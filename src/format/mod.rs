//! Tidies `.game` text. It moves no line, loses no comment and changes no result.
//!
//! A [`Tidier`] reads a file a few games at a time. `line` takes each line apart into cells, with
//! the help of `setting`, `balls` and `turn`. `page` gathers neighbouring lines into paragraphs,
//! and `columns` lines up their cells. What comes out is a [`Rewrite`] for each line, which an
//! editor can apply as it is, and from which [`write_draft`] makes a tidy file or a diff.

mod balls;
mod columns;
#[cfg(feature = "cli")]
mod diff;
#[cfg(feature = "cli")]
mod draft;
mod line;
mod page;
mod result_row;
mod rewrite;
mod setting;
mod table_block;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tidier;
mod turn;
mod within_limits;

#[cfg(feature = "cli")]
pub use diff::Diff;
#[cfg(feature = "cli")]
pub use draft::{DraftForm, Verdict, write_draft};
pub use rewrite::Rewrite;
pub use tidier::Tidier;
