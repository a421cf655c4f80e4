//! Rule tables and word lists, and the loader that reads them.
//!
//! A rule table is a TOML file that holds the scoring policy of a game. There are five kinds:
//! [`Bowling`], [`Scrabble`], [`Letters`], [`Multipliers`] and [`League`]. A game names a table, as
//! in `bowling five-pin`, and a [`TableResolver`] loads it in five steps:
//!
//! 1. `search` finds the file that the name means: a user's own, or one that is built in.
//! 2. `document` turns a file's TOML into values that remember where they were written.
//!    `letters::file` does the same for a letter table in a text file or a sheet.
//! 3. `chain` follows `extends`, and so gathers one layer of values for each file.
//! 4. `merge` lays each layer over the one that it extends.
//! 5. [`Table::read`] checks the merged values through `fields`, and builds the typed table.
//!
//! A block in a game, or a row of `--set`, is a [`Change`]. `changed` takes it through the last two
//! steps as one more layer.
//!
//! Every value keeps its location to the end, so a fault is shown in the file that it comes from.
//! All files are read through [`Files`](crate::files::Files).

mod assignment;
mod bingo;
pub mod bowling;
mod cache;
mod chain;
mod change;
mod changed;
mod difference;
mod document;
mod fields;
#[cfg(feature = "cli")]
mod guess_kind;
mod id;
mod joined_tiles;
mod kind;
pub mod league;
pub mod letters;
pub mod lexicon;
mod loaded;
mod merge;
pub mod multipliers;
mod reference;
mod resolver;
pub mod scrabble;
mod search;
mod section;
mod show;
mod table;
mod table_file;
mod table_store;
#[cfg(test)]
pub mod testing;
pub mod text_file;
mod unknown_key;
mod unknown_table;
mod words;

pub use assignment::Assignment;
pub use bowling::Bowling;
pub use cache::Cache;
pub use change::{BlockPlace, Change, Form, Step};
pub use document::parse_part;
pub use id::TableId;
pub use kind::Kind;
pub use league::League;
pub use letters::Letters;
pub use multipliers::Multipliers;
pub use reference::{Reference, is_path, is_toml};
pub use resolver::TableResolver;
pub use scrabble::{Scrabble, Tie};
pub use table::{Origin, Table, unknown_keys};
pub use table_store::TableStore;
pub use words::WordList;
