//! Writes out what the layers below have worked out. Each module gives text or bytes, and leaves it
//! to a front end to print or save them.
//!
//! Scorecards are written for people by [`text`] and [`picture`], and for programs by [`plain`],
//! [`csv`] and [`json`]. Statistics and comparisons are written by [`figures`], standings by
//! [`season`], and faults by [`diagnostics`]. Names and figures that several of these show are
//! arranged once, as a [`table`].

#[cfg(feature = "cli")]
pub mod best;
pub mod best_caption;
pub mod csv;
pub mod diagnostics;
pub mod figures;
pub mod json;
pub mod picture;
#[cfg(feature = "cli")]
pub mod plain;
pub mod season;
mod table;
pub mod text;
