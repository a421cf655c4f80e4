//! Works out figures over many games: each player's averages, records and rates, and how the
//! same games come out under different rule tables.
//!
//! Everything here takes scorecards and gives values, which `output::figures` writes as text, JSON
//! or CSV. [`Statistics`] is the way in for figures, [`Trends`] for averages over time, and
//! [`compare::Plan`] for a comparison.

pub mod bowling;
#[cfg(feature = "cli")]
pub mod compare;
mod figures;
mod filter;
mod play_name;
pub mod scrabble;
pub mod sides;
mod statistics;
mod table;
#[cfg(test)]
pub mod testing;
mod trend;

pub use crate::scorecard::Mean;
pub use figures::{Detail, PlayerFigures, Row};
pub use filter::Filter;
#[cfg(feature = "cli")]
pub use filter::read_day;
pub use statistics::Statistics;
pub use table::Table;
pub use trend::{Trend, Trends};
