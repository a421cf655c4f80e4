//! Letter tables: each tile's value, how many of it a set has, and the ways to spell it.
//!
//! A tile is named in upper case, and may have several letters, as Spanish `CH` has. It can also be
//! spelt in lower case, which in a game means a blank that stands for it, and in any form that its
//! `also` lists, such as `É` for the French `E`.

pub(super) mod file;
mod read;
pub mod rows;
mod table;
#[cfg(test)]
mod tests;
mod uses;

#[cfg(test)]
pub use table::TileKind;
pub use table::{Letter, Letters, Spelling};
