//! The library's public face: text goes in, and values or text come out.
//!
//! Every item here is a promise, so there are few, and each wraps the inner type that does the work
//! behind private fields. `scorer` has the settings of a [`Scorer`]. Each of its jobs, such as
//! scoring or tidying, has a file of its own, with the types that the job gives back.

mod best;
mod best_play;
mod convert;
mod diagnostic;
mod document;
mod format;
mod game;
mod position;
mod report;
mod run;
mod score;
mod scorer;
mod solve;
mod standings;
mod statistics;
mod tables;

pub use best::{BestPlayError, ReviewedTurn};
pub use best_play::{BestPlay, LaidTile};
pub use convert::{Conversion, FileFormat};
pub use diagnostic::Diagnostic;
pub use document::{Annotation, Completion, CompletionKind, Document};
pub use format::FormatError;
pub use game::{Game, Player, Turn};
pub use position::{Edit, Position};
pub use report::Report;
pub(crate) use run::Run;
pub use scorer::{DateOrder, Scorer};
pub use solve::Solution;
pub use standings::{Standing, Standings};
pub use statistics::Statistics;
pub use tables::{RuleTable, TableKind};

/// Takes what one of the writers of `output` has written, which is always UTF-8.
fn into_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
