//! Writes out what `season` works out.
//!
//! [`Summary`] arranges a season as titled tables of text, in the same way for a terminal and a
//! page. [`text`] writes those for a terminal, and [`records`] writes a season for programs.

mod bowlers;
mod matches;
mod omissions;
pub mod records;
mod standings;
mod summary;
mod text;

pub use bowlers::by_team as bowlers_by_team;
pub use omissions::left_out;
pub use summary::Summary;
pub use text::text;
