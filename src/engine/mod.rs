//! Takes a file from text to scorecards: it applies the file's defaults and the user's options,
//! picks each game's tables, and calls the interpreter.
//!
//! [`Engine::open`] gives a file as a series of [`Batch`]es, each some whole games. The first batch
//! holds the file's defaults, which are settled once in a [`FileSetup`] that all the batches share.
//! After that the batches are independent, so they can be scored on any thread. Only the games of a
//! league depend on one another, and [`HeldBack`] makes those wait for their season.

mod batch;
mod bowling_game;
mod count;
mod dates;
mod defaults;
mod file_setup;
mod hold_back;
mod implied_letters;
mod include;
mod included_file;
mod league;
mod options;
mod other_letters;
mod placement;
mod results;
mod scrabble_game;
mod settings;
mod sheet_mode;
mod steps;
mod table_blocks;
mod tables;
#[cfg(test)]
mod tests;
mod visitor;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use batch::{Batch, Findings};
pub use count::Count;
pub use file_setup::FileSetup;
pub use hold_back::{Attempt, HeldBack};
#[cfg(feature = "cli")]
pub use league::usual_league;
pub use options::{DateOrder, Options};
pub use tables::TableChooser;
pub use tables::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};
pub use visitor::Visitor;

use self::include::Includes;
use crate::ast::Format;
#[cfg(feature = "cli")]
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::rules::TableStore;
#[cfg(feature = "cli")]
use crate::scorecard::scrabble::Tables;
use crate::syntax::{self, GameText, GameTexts, SheetMode};

/// Scores files under one set of options. It is cheap to clone, and clones share their tables.
#[derive(Clone)]
pub struct Engine {
    options: Arc<Options>,
    files: Arc<dyn Files>,
    table_store: Arc<TableStore>,
    includes: Arc<Includes>,
}

impl Engine {
    /// An engine that reads rule tables, word lists and included files from `files`.
    pub fn new(files: Arc<dyn Files>, options: Options) -> Self {
        Self {
            table_store: Arc::new(TableStore::new(files.clone(), options.rules_dir.clone())),
            includes: Arc::new(Includes::new()),
            files,
            options: Arc::new(options),
        }
    }

    pub fn table_store(&self) -> &TableStore {
        &self.table_store
    }

    /// Starts on a file. `path` names it, picks its reader, and says where its tables are.
    pub fn open<R: Read>(&self, path: &Path, reader: R) -> io::Result<Batches<R>> {
        let format = self.options.format.or_else(|| syntax::format_of(path));
        let mode = match format {
            Some(Format::Sheet) => sheet_mode::of(self, path),
            _ => SheetMode::default(),
        };
        Ok(Batches {
            texts: GameTexts::with_mode(path.to_string_lossy().into(), reader, format, &mode)?,
            engine: self.clone(),
            path: path.into(),
            setup: None,
        })
    }

    /// Chooses the tables for the games of the file at `path`.
    pub fn tables_for(&self, path: &Path) -> TableChooser {
        let folder = path.parent().unwrap_or(Path::new(""));
        TableChooser::new(
            self.options.clone(),
            self.table_store.clone(),
            folder.into(),
        )
    }

    /// The tables of a Scrabble game that names none, in the current folder. Their errors and
    /// warnings are added to `faults`.
    #[cfg(feature = "cli")]
    pub fn scrabble_tables(&self, faults: &mut Vec<Diagnostic>) -> Option<Tables> {
        let chooser = self.tables_for(Path::new(""));
        let steps = chooser.scrabble_steps(None, &[]);
        chooser.scrabble(None, &steps, faults)
    }

    /// The batch of a file's first games. Its [`Batch::setup`] makes the batches of later ones.
    pub fn first_batch(&self, path: &Path, text: GameText) -> Batch {
        Batch::first(self, path, text)
    }

    /// Whether the options, or any file that has been opened so far, include the file at `path`.
    #[cfg(feature = "cli")]
    pub fn has_included(&self, path: &Path) -> bool {
        let canonical = self.files.canonical(path);
        canonical.is_some_and(|path| self.includes.contains(&path))
    }
}

/// A file as a series of batches.
pub struct Batches<R> {
    texts: GameTexts<R>,
    engine: Engine,
    path: PathBuf,
    /// Known once the first batch has been read.
    setup: Option<Arc<FileSetup>>,
}

impl<R: Read> Batches<R> {
    /// How much of the file has been read, for a progress bar.
    #[cfg(feature = "cli")]
    pub fn bytes_read(&self) -> u64 {
        self.texts.bytes_read()
    }

    fn batch_of(&mut self, text: GameText) -> Batch {
        if let Some(setup) = &self.setup {
            return Batch::later(setup.clone(), text);
        }
        let first = self.engine.first_batch(&self.path, text);
        self.setup = Some(first.setup().clone());
        first
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.texts.next()?;
        Some(text.map(|text| self.batch_of(text)))
    }
}
