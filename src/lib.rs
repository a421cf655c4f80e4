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
//! let players = report.games().iter().flat_map(|game| game.players());
//! let totals: Vec<i64> = players.map(|player| player.total()).collect();
//! assert_eq!(totals, [167, 42, 12]);
//!
//! let problem = &report.diagnostics()[0];
//! assert_eq!(problem.code(), "wrong-total");
//! assert_eq!(problem.line(), 2);
//! ```
//!
//! A scorer can also [`format`](Scorer::format), [`convert`](Scorer::convert) and
//! [`solve`](Scorer::solve) a text. Scored games give [`Statistics`], a [page](Report::to_html) and
//! [pictures](Game::to_svg), and a league's files give its [`Standings`]. A [`Document`] gives an
//! editor its completions, hovers and hints. With a word list, a Scrabble game gives its
//! [best plays](Game::review).
//!
//! The library writes no file, and reads them only through [`Files`]. Given [`MemoryFiles`], it
//! runs where there is no disk, as in a browser.
//!
//! The default feature `cli` builds the command and the language server. A library user can set
//! `default-features = false`.

mod api;
mod app;
mod ast;
mod best;
mod budget;
mod catalogue;
#[cfg(feature = "cli")]
mod cli;
mod convert;
mod diagnostic;
mod editor;
mod engine;
mod explain;
mod files;
mod format;
mod grid;
mod house_rules;
mod interpret;
mod limits;
#[cfg(feature = "cli")]
mod lsp;
mod output;
mod rules;
mod scorecard;
mod season;
mod solve;
mod source;
mod stats;
mod syntax;
mod text;
#[cfg(feature = "cli")]
mod word;

pub use api::{
    Annotation, BestPlay, BestPlayError, Completion, CompletionKind, Conversion, DateOrder,
    Diagnostic, Document, Edit, FileFormat, FormatError, Game, LaidTile, Player, Position, Report,
    ReviewedTurn, RuleTable, Scorer, Solution, Standing, Standings, Statistics, TableKind, Turn,
};
pub use files::{DiskFiles, Files, MemoryFiles};
pub use syntax::ChosenRole as ColumnRole;

/// For `main.rs` alone; no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;

/// For the browser app's binding alone; no part of the library's interface.
#[doc(hidden)]
pub use app::App as BrowserApp;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
