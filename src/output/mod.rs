//! Scorecards and diagnostics, written out.

pub mod csv;
pub mod diagnostics;
pub mod figures;
pub mod json;
pub mod picture;
pub mod plain;
pub mod text;
