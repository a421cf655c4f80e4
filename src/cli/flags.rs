//! The flags that several commands share, and the engine's options that they stand for.
//!
//! The comment on each flag is its line in `--help`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::pipeline::Pipeline;
use super::set_flag::SetFlag;
use super::{Stop, column_flag};
use crate::ast::Format;
use crate::engine::{DateOrder, Engine, Options};
use crate::files::DiskFiles;
use crate::rules::{Kind, TableStore};
use crate::syntax::ColumnChoice;

/// More threads than this only cost memory.
const MOST_THREADS: usize = 32;

/// The heading in `--help` of every flag that finds or changes a table.
pub const RULE_TABLES: &str = "Rule tables";

/// What `--help` says of `--letters`, whose tables alone come in several formats.
pub const LETTERS_HELP: &str =
    "Use these letter values: a name, or a .toml, .txt, .csv, .tsv or .quackle_alphabet file";

/// An engine that reads its tables, word lists and included files from the disk.
pub fn disk_engine(options: Options) -> Engine {
    Engine::new(Arc::new(DiskFiles), options)
}

/// The tables that win over those a game names.
#[derive(Args)]
#[command(next_help_heading = RULE_TABLES)]
pub struct TableFlags {
    /// Score bowling under this table: a name from `scoresheet rules list`, or a .toml file
    #[arg(long, value_name = "TABLE")]
    bowling: Option<String>,
    /// Score Scrabble under this table: a name, or a .toml file
    #[arg(long, value_name = "TABLE")]
    scrabble: Option<String>,
    #[arg(long, value_name = "TABLE", help = LETTERS_HELP)]
    letters: Option<String>,
    /// Use these multipliers: a name, or a .toml file; a game's own grid still counts
    #[arg(long, value_name = "TABLE")]
    multipliers: Option<String>,
    /// Put every game in a league with this table: a name, or a .toml file
    #[arg(long, value_name = "TABLE")]
    league: Option<String>,
    #[command(flatten)]
    set: SetFlag,
}

impl TableFlags {
    /// Adds the tables that were given, and the rows of `--set`, to `options`.
    pub fn apply(&self, mut options: Options) -> Result<Options, Stop> {
        let flags = [
            (Kind::Bowling, &self.bowling),
            (Kind::Scrabble, &self.scrabble),
            (Kind::Letters, &self.letters),
            (Kind::Multipliers, &self.multipliers),
            (Kind::League, &self.league),
        ];
        for (kind, table) in flags {
            if let Some(table) = table {
                options.set_table(kind, table);
            }
        }
        options.assignments = self.set.checked(&options)?;
        Ok(options)
    }
}

/// A folder of tables that wins over the nearest `rules` folder and the built-in tables.
#[derive(Args)]
pub struct RulesDir {
    /// Look for named tables in this folder first, as KIND/NAME.toml
    #[arg(long, value_name = "DIR", help_heading = RULE_TABLES)]
    rules_dir: Option<PathBuf>,
}

impl RulesDir {
    /// The folder, if one was given. A path that is no folder stops the command.
    fn get(&self) -> Result<Option<PathBuf>, Stop> {
        match &self.rules_dir {
            Some(folder) if !folder.is_dir() => Err(Stop::Failed(format!(
                "--rules-dir: {} is not a folder",
                folder.display()
            ))),
            folder => Ok(folder.clone()),
        }
    }

    /// The options of a command that has no other flag for reading.
    pub fn options(&self) -> Result<Options, Stop> {
        Ok(Options {
            rules_dir: self.get()?,
            ..Options::default()
        })
    }

    /// The tables for a command that reads no games.
    pub fn table_store(&self) -> Result<TableStore, Stop> {
        Ok(TableStore::new(Arc::new(DiskFiles), self.get()?))
    }
}

/// How games are read and replayed.
#[derive(Args)]
#[command(next_help_heading = "Reading games")]
pub struct ReplayFlags {
    /// Read the input as this format, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    from: Option<InputFormat>,
    #[arg(long = "column", value_name = "HEADING=ROLE", value_parser = column_flag::parse)]
    #[arg(allow_hyphen_values = true, help = column_flag::help())]
    columns: Vec<ColumnChoice>,
    /// Give every input the settings of this .game file; may be repeated
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// Let every written turn score stand; a wrong one is then a warning
    #[arg(long)]
    as_written: bool,
    /// Warn of words that are not in this list, which has one word a line
    #[arg(long, value_name = "PATH")]
    words: Option<String>,
    /// Read a date like 2/6/2026 with the day first or the month first
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    dates: Option<Dates>,
    #[command(flatten)]
    rules_dir: RulesDir,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// The values of `--from`.
#[derive(Clone, Copy, ValueEnum)]
enum InputFormat {
    Game,
    Gcg,
    Csv,
    Tsv,
}

impl From<InputFormat> for Format {
    fn from(format: InputFormat) -> Self {
        match format {
            InputFormat::Game => Self::Game,
            InputFormat::Gcg => Self::Gcg,
            // The reader of sheets finds the separator for itself.
            InputFormat::Csv | InputFormat::Tsv => Self::Sheet,
        }
    }
}

/// The values of `--dates`.
#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

impl From<Dates> for DateOrder {
    fn from(dates: Dates) -> Self {
        match dates {
            Dates::Dmy => Self::DayFirst,
            Dates::Mdy => Self::MonthFirst,
        }
    }
}

impl ReplayFlags {
    /// The options that these flags give. A path that leads nowhere stops the command.
    pub fn options(&self) -> Result<Options, Stop> {
        let word_list = self.word_list()?;
        let mut options = Options {
            dates: self.dates.map(DateOrder::from),
            format: self.from.map(Format::from),
            columns: self.columns.clone(),
            as_written: self.as_written,
            ..self.rules_dir.options()?
        };
        if let Some(path) = word_list {
            options.set_words(path);
        }
        for path in &self.include {
            options.include(path);
        }
        Ok(options)
    }

    fn word_list(&self) -> Result<Option<&str>, Stop> {
        match self.words.as_deref() {
            Some(path) if !Path::new(path).is_file() => {
                Err(Stop::Failed(format!("--words: {path} is not a file")))
            }
            list => Ok(list),
        }
    }

    /// A run of the engine over the paths, on as many threads as `--jobs` allows.
    pub fn pipeline<'a>(&self, paths: &'a [PathBuf], engine: Engine) -> Pipeline<'a> {
        Pipeline {
            paths,
            engine,
            jobs: self.jobs(),
        }
    }

    fn jobs(&self) -> usize {
        let wanted = match self.jobs {
            Some(jobs) => jobs,
            None => std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
        };
        wanted.get().min(MOST_THREADS)
    }
}
