//! Scorecards and diagnostics, written out.

#[cfg(feature = "cli")]
pub mod convert;
#[cfg(feature = "cli")]
pub mod csv;
pub mod diagnostics;
#[cfg(feature = "cli")]
pub mod figures;
pub mod json;
#[cfg(feature = "cli")]
pub mod picture;
pub mod plain;
#[cfg(feature = "cli")]
pub mod text;
