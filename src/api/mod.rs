//! The public face. Every item here is a promise, so there are few and their fields are private.

mod diagnostic;
mod game;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use diagnostic::Diagnostic;
pub use game::{Game, Player, Turn};

use crate::diagnostic::Reported;
use crate::engine::{Count, Engine, Options};
use crate::files::DiskFiles;
use crate::rules::Kind;
use crate::scorecard::Scorecard;

/// Scores games under rule tables. It can be shared between threads.
///
/// A table is a name, such as `"french"`, or a path that ends in `.toml`. One given here wins over
/// the one that a game names, and the game's written scores are checked under it. A scorer reads
/// each table once, so make a new one to see a change to a table's file.
#[derive(Clone)]
pub struct Scorer {
    options: Options,
    engine: Engine,
}

impl Scorer {
    /// A scorer that uses the tables that each game names.
    pub fn new() -> Self {
        Self::with(Options {
            always_check: true,
            ..Options::default()
        })
    }

    /// Scores every bowling game under this table.
    #[must_use]
    pub fn bowling(self, table: &str) -> Self {
        self.table(Kind::Bowling, table)
    }

    /// Scores every Scrabble game under this table.
    #[must_use]
    pub fn scrabble(self, table: &str) -> Self {
        self.table(Kind::Scrabble, table)
    }

    /// Scores every Scrabble game with these letter values.
    #[must_use]
    pub fn letters(self, table: &str) -> Self {
        self.table(Kind::Letters, table)
    }

    /// Scores every Scrabble game with these multipliers. A game's own grid still counts.
    #[must_use]
    pub fn multipliers(self, table: &str) -> Self {
        self.table(Kind::Multipliers, table)
    }

    /// Looks for named tables in this folder first, as `KIND/NAME.toml`.
    #[must_use]
    pub fn rules_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self::with(Options {
            rules_dir: Some(folder.into()),
            ..self.options
        })
    }

    /// Scores `text` as if it were the file `name`, whose extension picks the reader.
    ///
    /// A game can name a table or a word list by its path, and that file is then read from disk.
    pub fn score_str(&self, name: &str, text: &str) -> Report {
        // Reading from memory cannot fail.
        self.score(Path::new(name), text.as_bytes())
            .unwrap_or_default()
    }

    /// Scores a file, in any of the encodings that the command reads.
    ///
    /// # Errors
    ///
    /// Only if the file cannot be read. Faults in its text are the report's diagnostics.
    pub fn score_file(&self, path: impl AsRef<Path>) -> io::Result<Report> {
        self.score(path.as_ref(), std::fs::File::open(path.as_ref())?)
    }

    fn with(options: Options) -> Self {
        Self {
            engine: Engine::new(Arc::new(DiskFiles), options.clone()),
            options,
        }
    }

    fn table(mut self, kind: Kind, table: &str) -> Self {
        self.options.set_table(kind, table);
        Self::with(self.options)
    }

    fn score(&self, path: &Path, reader: impl Read) -> io::Result<Report> {
        let (mut games, mut faults, mut count) = (Vec::new(), Vec::new(), Count::default());
        for batch in self.engine.open(path, reader)? {
            let found = batch?.score(&mut |card: &Scorecard| games.extend(Game::new(card)));
            faults.extend(found.faults);
            count.add(found.count);
        }
        let mut reported = Reported::default();
        let faults = faults
            .into_iter()
            .chain(count.finish())
            .filter(|fault| reported.is_new(fault));
        Ok(Report {
            games,
            diagnostics: faults.map(Diagnostic::new).collect(),
        })
    }
}

impl Default for Scorer {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Scorer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Scorer").finish_non_exhaustive()
    }
}

/// All that was found in one file.
#[derive(Debug, Default)]
pub struct Report {
    games: Vec<Game>,
    diagnostics: Vec<Diagnostic>,
}

impl Report {
    /// The games that could be scored, in the order of the file.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Every error and warning, in the order of the file.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}
