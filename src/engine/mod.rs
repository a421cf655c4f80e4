//! From text to scorecards, a game at a time: file defaults, flags and the choice of tables.

mod batch;
mod other_letters;
mod settings;
mod setup;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use batch::{Batch, Findings, Visitor};
use setup::File;
pub use setup::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};

use crate::ast::Format;
use crate::diagnostic::{Code, Diagnostic};
use crate::files::Files;
use crate::interpret::Checks;
use crate::rules::{Kind, Reference, TableStore};
use crate::source::Location;
use crate::syntax::{self, Cutter, Piece};
use crate::text::counted;

/// Which of two numbers in a date is the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What wins over the files.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Of several of one kind, the last counts.
    pub tables: Vec<(Kind, Reference)>,
    pub rules_dir: Option<PathBuf>,
    pub words: Option<Reference>,
    pub dates: Option<DateOrder>,
    pub format: Option<Format>,
    pub as_written: bool,
    /// Check written scores even under other tables than the file's.
    pub always_check: bool,
    /// Leave balls, notes and tags off the scorecards, which halves the memory of a long game.
    pub figures_only: bool,
}

impl Options {
    pub fn set_table(&mut self, kind: Kind, table: &str) {
        self.tables.push((kind, Reference::given(kind, table)));
    }

    fn table(&self, kind: Kind) -> Option<&Reference> {
        self.tables
            .iter()
            .rev()
            .find(|(of, _)| *of == kind)
            .map(|(_, table)| table)
    }

    fn checks(&self) -> Checks {
        Checks {
            written: self.always_check || self.tables.is_empty(),
            as_written: self.as_written,
            trial: false,
        }
    }
}

/// Cheap to clone, and clones share their loaded tables.
#[derive(Clone)]
pub struct Engine {
    options: Arc<Options>,
    table_store: Arc<TableStore>,
}

impl Engine {
    pub fn new(files: Arc<dyn Files>, options: Options) -> Self {
        Self {
            table_store: Arc::new(TableStore::new(files, options.rules_dir.clone())),
            options: Arc::new(options),
        }
    }

    pub fn table_store(&self) -> &TableStore {
        &self.table_store
    }

    /// Starts on a file. `path` names it, picks its reader, and says where its tables are.
    pub fn open<R: Read>(&self, path: &Path, reader: R) -> io::Result<Batches<R>> {
        let format = self.options.format.or_else(|| syntax::format_of(path));
        let cutter = Cutter::new(path.to_string_lossy().into(), reader, format)?;
        Ok(Batches {
            engine: self.clone(),
            folder: path.parent().unwrap_or(Path::new("")).into(),
            cutter,
            file: None,
        })
    }
}

/// A file as a series of batches, which can be scored on any thread.
pub struct Batches<R> {
    engine: Engine,
    folder: PathBuf,
    cutter: Cutter<R>,
    file: Option<Arc<File>>,
}

impl<R: Read> Batches<R> {
    pub fn bytes_read(&self) -> u64 {
        self.cutter.bytes_read()
    }

    fn batch(&mut self, piece: Piece) -> Batch {
        if let Some(file) = &self.file {
            return Batch {
                file: file.clone(),
                piece,
                head: 0,
                head_faults: Vec::new(),
            };
        }
        // The defaults stand in the first piece, and every later one needs them.
        let (mut chunk, mut head_faults) = (piece.parse(), Vec::new());
        let (file, head) = File::new(
            &self.engine,
            std::mem::take(&mut self.folder),
            &mut chunk,
            &mut head_faults,
        );
        let file = self.file.insert(Arc::new(file)).clone();
        Batch {
            file,
            piece: Piece::Parsed(chunk),
            head,
            head_faults,
        }
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(
            self.cutter
                .next_piece()
                .transpose()?
                .map(|piece| self.batch(piece)),
        )
    }
}

/// Follows the batches of one file, in order, to check the count on its first line.
#[derive(Default)]
pub struct Count {
    written: Option<(i64, Location)>,
    found: usize,
}

impl Count {
    pub fn add(&mut self, later: Self) {
        self.written = self.written.take().or(later.written);
        self.found += later.found;
    }

    /// At the end of the file.
    pub fn finish(&mut self) -> Option<Diagnostic> {
        let Self { written, found } = std::mem::take(self);
        let (count, location) =
            written.filter(|(count, _)| usize::try_from(*count) != Ok(found))?;
        let message = format!(
            "the file announces {}, but has {found}",
            counted(count, "game")
        );
        let fault = Diagnostic::new(Code::WrongCount, location, message);
        Some(
            fault
                .help(format!(
                    "write `{found}`, or remove this line; every game is scored all the same"
                ))
                .fix(found.to_string()),
        )
    }
}
