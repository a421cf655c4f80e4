//! Scores and checks bowling and Scrabble games, and shows every mistake where it stands.
//!
//! A [`Scorer`] reads `.game`, GCG, CSV and TSV text, replays each game under rule tables, and
//! gives a [`Report`]: the games that could be scored, and a [`Diagnostic`] for each fault.
//!
//! ```
//! use scoresheet::Scorer;
//!
//! let text = "\
//! bowling
//! Ann: X 7/ 9- X -8 8/ -6 X X X81 = 176
//! scrabble
//! Léa: 8G WOK
//! Max: G8 WU
//! ";
//! let report = Scorer::new().letters("french").score_str("night.game", text);
//!
//! let totals: Vec<i64> =
//!     report.games().iter().flat_map(|game| game.players()).map(|player| player.total()).collect();
//! assert_eq!(totals, [167, 42, 12]);
//!
//! let problem = &report.diagnostics()[0];
//! assert_eq!((problem.code(), problem.line(), problem.is_error()), ("wrong-total", 2, true));
//! ```
//!
//! The default feature `cli` builds the command and the language server. A library user can set
//! `default-features = false`.

// Without the command, some of what the inner layers offer has no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
mod ast;
mod catalogue;
#[cfg(feature = "cli")]
mod cli;
mod convert;
mod diagnostic;
mod engine;
mod explain;
mod files;
mod format;
mod grid;
mod interpret;
mod limits;
#[cfg(feature = "cli")]
mod lsp;
mod output;
mod rules;
mod scorecard;
mod solve;
mod source;
mod stats;
mod syntax;
mod text;
mod word;

pub use api::{Diagnostic, Game, Player, Report, Scorer, Turn};
/// For `main.rs` alone; no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
