//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Stop;
use crate::ast::Format;
use crate::engine::{DateOrder, Options};
use crate::rules::{Kind, Reference};
use crate::source::Location;

/// The tables that win over those a game names.
#[derive(Args)]
#[command(next_help_heading = "Rule tables (a name, or a path that ends in .toml)")]
pub struct TableFlags {
    /// Score bowling under this table
    #[arg(long, value_name = "TABLE")]
    bowling: Option<String>,
    /// Score Scrabble under this table
    #[arg(long, value_name = "TABLE")]
    scrabble: Option<String>,
    /// Use these letter values
    #[arg(long, value_name = "TABLE")]
    letters: Option<String>,
    /// Use these multipliers; a game's own grid still counts
    #[arg(long, value_name = "TABLE")]
    multipliers: Option<String>,
}

impl TableFlags {
    pub fn apply(&self, mut options: Options) -> Options {
        for (kind, table) in Kind::ALL.into_iter().zip([
            &self.bowling,
            &self.scrabble,
            &self.letters,
            &self.multipliers,
        ]) {
            table
                .iter()
                .for_each(|table| options.set_table(kind, table));
        }
        options
    }
}

#[derive(Args)]
pub struct RulesDir {
    /// Look for named tables here first, as KIND/NAME.toml
    #[arg(long, value_name = "DIR")]
    rules_dir: Option<PathBuf>,
}

impl RulesDir {
    pub fn get(&self) -> Result<Option<PathBuf>, Stop> {
        match &self.rules_dir {
            Some(folder) if !folder.is_dir() => Err(Stop::Failed(format!(
                "--rules-dir: {} is not a folder",
                folder.display()
            ))),
            folder => Ok(folder.clone()),
        }
    }
}

/// How games are read and replayed.
#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReplayFlags {
    /// Read the input as this format, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    from: Option<InputFormat>,
    /// Let every written turn score stand; a wrong one is then a warning
    #[arg(long)]
    as_written: bool,
    /// Warn of words that are not in this list, which has one word a line
    #[arg(long, value_name = "PATH")]
    words: Option<String>,
    /// How to read a date like 2/6/2026
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    dates: Option<Dates>,
    #[command(flatten)]
    rules_dir: RulesDir,
    /// How many threads to use [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum InputFormat {
    Game,
    Gcg,
    Csv,
    Tsv,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

impl ReplayFlags {
    pub fn options(&self) -> Result<Options, Stop> {
        if let Some(path) = self
            .words
            .as_ref()
            .filter(|path| !std::path::Path::new(path).is_file())
        {
            return Err(Stop::Failed(format!("--words: {path} is not a file")));
        }
        let words = |path: &String| Reference {
            text: path.clone(),
            location: Location::outside("<options>", "--words ", path),
            base: PathBuf::new(),
        };
        Ok(Options {
            rules_dir: self.rules_dir.get()?,
            words: self.words.as_ref().map(words),
            dates: self.dates.map(|dates| match dates {
                Dates::Dmy => DateOrder::DayFirst,
                Dates::Mdy => DateOrder::MonthFirst,
            }),
            format: self.from.map(|format| match format {
                InputFormat::Game => Format::Game,
                InputFormat::Gcg => Format::Gcg,
                InputFormat::Csv | InputFormat::Tsv => Format::Sheet,
            }),
            as_written: self.as_written,
            ..Options::default()
        })
    }

    /// More threads than this only cost memory.
    pub fn jobs(&self) -> usize {
        self.jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(32)
    }
}
