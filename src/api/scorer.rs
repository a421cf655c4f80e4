//! A scorer and its settings: the tables, the word list, and the files that it may read.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::{self, Engine, Options};
use crate::files::{DiskFiles, Files};
use crate::rules::{Assignment, Kind};
use crate::syntax::{ChosenRole as ColumnRole, ColumnChoice};

/// Scores games under rule tables. It can be shared between threads.
///
/// A table is a name, such as `"french"`, or a path that ends in `.toml`. One given here wins over
/// the one that a game names, and the game's written scores are checked under it. A scorer reads
/// each table once, so make a new one to see a change to a table's file.
///
/// Most methods take a file's name beside its text. The name's extension picks the reader, and its
/// folder is where the paths in the text start from. No file of that name has to exist.
///
/// ```
/// use scoresheet::{DateOrder, MemoryFiles, Scorer};
///
/// let files = MemoryFiles::new().with("words.txt", "wok\nwhisky\n");
/// let scorer = Scorer::new()
///     .files(files)
///     .letters("french")
///     .words("words.txt")
///     .dates(DateOrder::DayFirst);
///
/// let report = scorer.score_str("night.game", "scrabble\ndate 1/2/2026\nLéa: 8G WOK");
/// assert_eq!(report.games()[0].players()[0].total(), 42);
/// assert!(report.diagnostics().is_empty());
/// ```
#[derive(Clone)]
pub struct Scorer {
    pub(super) files: Arc<dyn Files>,
    pub(super) options: Options,
    /// Made from the two fields above. It keeps the tables that have been read.
    pub(super) engine: Engine,
}

impl Scorer {
    /// A scorer that uses the tables that each game names, and reads their files from the disk.
    pub fn new() -> Self {
        let options = Options {
            always_check: true,
            ..Options::default()
        };
        Self::build(Arc::new(DiskFiles), options)
    }

    /// Reads every table, word list and file of games from here, and never from the disk.
    #[must_use]
    pub fn files(self, files: impl Files + 'static) -> Self {
        Self::build(Arc::new(files), self.options)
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

    /// Puts every game in a league with this table. A league that a file names keeps its title.
    #[must_use]
    pub fn league(self, table: &str) -> Self {
        self.table(Kind::League, table)
    }

    /// Changes one value, over every table and block, in each game whose tables can have the key.
    ///
    /// The key is one of a table, such as `bingo` or `ending.gain`, or else a tile. The value is
    /// TOML, in which text needs no quotes. A mistake in either is a `bad-table` diagnostic.
    ///
    /// ```
    /// let scorer = scoresheet::Scorer::new().set("Q", "8").set("Z", "8");
    /// let report = scorer.score_str("night.game", "scrabble\nAnn: 8G QUIZ");
    /// assert_eq!(report.games()[0].players()[0].total(), 36);
    /// ```
    #[must_use]
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.options.assignments.push(Assignment::new(key, value));
        Self::build(self.files, self.options)
    }

    /// Looks for named tables in this folder first, as `KIND/NAME.toml`.
    #[must_use]
    pub fn rules_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.rules_dir = Some(folder.into());
        Self::build(self.files, self.options)
    }

    /// Warns of every played word that is not in the list at this path, which has one word a line.
    #[must_use]
    pub fn words(mut self, path: &str) -> Self {
        self.options.set_words(path);
        Self::build(self.files, self.options)
    }

    /// Takes a Scrabble game with a `board` and no turns as a position to find the
    /// [best plays](crate::Game::best_plays) in. Otherwise it is a fault that no turn laid its tiles.
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new().with("words.txt", "tan\ntank");
    /// let scorer = Scorer::new().files(files).words("words.txt").positions();
    /// let text = "scrabble\nmultipliers plain\nboard {\n  TAN.\n  ....\n}";
    /// let report = scorer.score_str("puzzle.game", text);
    ///
    /// assert!(report.diagnostics().is_empty());
    /// assert_eq!(report.games()[0].best_plays("K", 0, 1)?[0].score(), 8);
    /// # Ok::<(), scoresheet::BestPlayError>(())
    /// ```
    #[must_use]
    pub fn positions(mut self) -> Self {
        self.options.positions = true;
        Self::build(self.files, self.options)
    }

    /// Gives every game the settings of the `.game` file at this path, which holds no games. A
    /// file's own settings win over them, and so do those of a file that is included later.
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new().with("club.game", "letters french\n");
    /// let scorer = Scorer::new().files(files).include("club.game");
    ///
    /// let report = scorer.score_str("night.game", "scrabble\nLéa: 8G WOK");
    /// assert_eq!(report.games()[0].players()[0].total(), 42);
    /// ```
    #[must_use]
    pub fn include(mut self, path: &str) -> Self {
        self.options.include(path);
        Self::build(self.files, self.options)
    }

    /// Says how to read a date such as `1/2/2026`, in which either number could be the day.
    #[must_use]
    pub fn dates(mut self, order: DateOrder) -> Self {
        self.options.dates = Some(match order {
            DateOrder::DayFirst => engine::DateOrder::DayFirst,
            DateOrder::MonthFirst => engine::DateOrder::MonthFirst,
        });
        Self::build(self.files, self.options)
    }

    /// Says what the columns with this heading hold, in every sheet. `#3` is the third column,
    /// whatever its heading. A sheet that has no such column gets an `unused-setting` warning.
    ///
    /// ```
    /// use scoresheet::{ColumnRole, Scorer};
    ///
    /// let scorer = Scorer::new()
    ///     .column("Wer", ColumnRole::Name)
    ///     .column("Holz", ColumnRole::Game);
    ///
    /// let report = scorer.score_str("night.csv", "Wer,Holz\nAnn,183\n");
    /// assert_eq!(report.games()[0].players()[0].total(), 183);
    /// assert!(report.diagnostics().is_empty());
    /// ```
    #[must_use]
    pub fn column(mut self, heading: &str, role: ColumnRole) -> Self {
        let heading = heading.into();
        self.options.columns.push(ColumnChoice { heading, role });
        Self::build(self.files, self.options)
    }

    fn table(mut self, kind: Kind, table: &str) -> Self {
        self.options.set_table(kind, table);
        Self::build(self.files, self.options)
    }

    fn build(files: Arc<dyn Files>, options: Options) -> Self {
        Self {
            engine: Engine::new(files.clone(), options.clone()),
            files,
            options,
        }
    }
}

impl Default for Scorer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Scorer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Scorer").finish_non_exhaustive()
    }
}

// A `dyn Files` hides these two traits, which callers of `catch_unwind` rely on. A scorer only
// reads its files, so a panic cannot leave them half changed.
impl UnwindSafe for Scorer {}
impl RefUnwindSafe for Scorer {}

/// Which number comes first in a date such as `1/2/2026`. [`Scorer`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateOrder {
    /// That date is the 1st of February.
    DayFirst,
    /// That date is the 2nd of January.
    MonthFirst,
}
