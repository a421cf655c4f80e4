//! Reports: any number of games as one HTML page, or one game as an SVG picture.
//!
//! A front end gives its scorecards to a [`Report`] and gets the text back. No file is touched.
//!
//! [`page`] and [`svg`] each lay a game out in their own way, but use the same boards and frames
//! from [`drawing`] and the same words from [`captions`]. All markup is written with maud, which
//! escapes the user's text.

pub mod captions;
mod drawing;
mod fault_owners;
mod live_board;
mod page;
mod report;
mod svg;
#[cfg(test)]
mod tests;

pub use fault_owners::faults_by_game;
pub use live_board::LiveBoard;
pub use page::fragments;
#[cfg(feature = "cli")]
pub use report::ReportError;
pub use report::{Report, ReportFormat};
