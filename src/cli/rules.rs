//! `scoresheet rules` lists, shows, checks and starts rule tables.
//!
//! The work is done in `catalogue`. This file searches folders for tables, prints, and saves.

use std::io;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use walkdir::{DirEntry, WalkDir};

use super::console::{Console, Style};
use super::flags::RulesDir;
use super::input::WalkFailure;
use super::{Outcome, Stop, atomic};
use crate::catalogue::{self, NewTable, NewTableError, TableGroup};
use crate::output::text::{BOLD, Column, Columns, Look};
use crate::rules::{self, Kind, TableResolver, TableStore};
use crate::text::printable;

/// List, show, check and start rule tables
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet rules list
  scoresheet rules new letters house --from english")]
pub struct Rules {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the tables, and where each comes from
    #[command(after_help = "Example:\n  scoresheet rules list letters")]
    List {
        /// List only the tables of this kind
        kind: Option<Kind>,
        #[command(flatten)]
        rules_dir: RulesDir,
    },
    /// Print a table, with all that it extends merged in
    #[command(after_help = "Example:\n  scoresheet rules show bowling five-pin")]
    Show {
        /// The kind of table
        kind: Kind,
        /// A name, or a .toml file; for letters also a .txt, .csv, .tsv or .quackle_alphabet file
        name: String,
        #[command(flatten)]
        rules_dir: RulesDir,
    },
    /// Show every mistake in table files
    #[command(after_help = "Example:\n  scoresheet rules check rules/")]
    Check {
        /// Table files, or folders of them
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// How to print the diagnostics
        #[arg(long, default_value = "pretty")]
        format: Style,
        #[command(flatten)]
        rules_dir: RulesDir,
    },
    /// Start a table of your own, as rules/KIND/NAME.toml
    #[command(after_help = "Example:\n  scoresheet rules new letters house --from english")]
    New {
        /// The kind of table
        kind: Kind,
        /// What games will call it, in letters, digits, - and _
        name: String,
        /// The table to extend, or a letters file in another format to rewrite as TOML
        /// [default: the usual one of its kind]
        #[arg(long, value_name = "TABLE")]
        from: Option<String>,
        #[command(flatten)]
        rules_dir: RulesDir,
    },
}

impl clap::ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl Action {
    fn rules_dir(&self) -> &RulesDir {
        match self {
            Self::List { rules_dir, .. }
            | Self::Show { rules_dir, .. }
            | Self::Check { rules_dir, .. }
            | Self::New { rules_dir, .. } => rules_dir,
        }
    }
}

impl Rules {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let store = self.action.rules_dir().table_store()?;
        // These are the tables that a game in the current folder would see.
        let resolver = store.resolver(Path::new(""));
        match &self.action {
            Action::List { kind, .. } => list(&resolver, *kind, console),
            Action::Show { kind, name, .. } => show(&resolver, *kind, name, console),
            Action::Check { paths, format, .. } => {
                console.check_mode(*format, false);
                for path in paths {
                    check(&store, path, console)?;
                }
                Ok(())
            }
            Action::New {
                kind, name, from, ..
            } => start(&resolver, *kind, name, from.as_deref(), console),
        }
    }
}

fn list(resolver: &TableResolver, only: Option<Kind>, console: &mut Console) -> Outcome {
    let kinds = match only {
        Some(kind) => vec![kind],
        None => Kind::ALL.to_vec(),
    };
    for kind in kinds {
        for group in catalogue::list(resolver, kind) {
            console.print(group_text(kind, group, console.look()))?;
        }
    }
    Ok(())
}

/// A heading that says where some tables come from, and below it a row for each.
fn group_text(kind: Kind, group: TableGroup, look: Look) -> String {
    let heading = match group.folder {
        Some(folder) => format!("{} tables in {}", kind.name(), folder.display()),
        None => format!("{} tables built in", kind.name()),
    };
    let heading = look.paint(BOLD, &printable(&heading));
    let mut columns = Columns::new([Column::left("Name"), Column::left("Description")]);
    for table in group.tables {
        columns.row([table.name, table.description]);
    }
    format!("{heading}\n{}\n", columns.write(look))
}

fn show(resolver: &TableResolver, kind: Kind, name: &str, console: &mut Console) -> Outcome {
    match catalogue::show(resolver, kind, name) {
        Ok(text) => {
            for line in text.lines() {
                console.print(format!("{}\n", printable(line)))?;
            }
        }
        Err(faults) => console.report(faults)?,
    }
    Ok(())
}

/// Checks the table at `path`, or every table in and below it if it is a folder.
fn check(store: &TableStore, path: &Path, console: &mut Console) -> Outcome {
    for found in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        match found {
            Ok(entry) if is_table(&entry) => check_file(store, entry.path(), console)?,
            Ok(_) => {}
            Err(error) => {
                let failure = WalkFailure::new(error, path);
                console.cannot("read", &failure.path, &failure.error)?;
            }
        }
    }
    Ok(())
}

/// A file that the user named is a table whatever it is called. One in a folder must be TOML, since
/// a text file or a sheet there may well be a word list or a night of games.
fn is_table(entry: &DirEntry) -> bool {
    if entry.file_type().is_dir() {
        return false;
    }
    entry.depth() == 0 || rules::is_toml(&entry.path().to_string_lossy())
}

fn check_file(store: &TableStore, file: &Path, console: &mut Console) -> io::Result<()> {
    let mut faults = Vec::new();
    let kind = catalogue::check_file(store, file, &mut faults);
    console.report(faults)?;
    match kind {
        Some(kind) => console.remark(format!(
            "{}: a sound {} table\n",
            printable(&file.to_string_lossy()),
            kind.name()
        )),
        None => Ok(()),
    }
}

/// Saves a new table that extends `parent`, and says how to use it.
fn start(
    resolver: &TableResolver,
    kind: Kind,
    name: &str,
    parent: Option<&str>,
    console: &mut Console,
) -> Outcome {
    let table = match catalogue::new_table(resolver, kind, name, parent) {
        Ok(table) => table,
        Err(NewTableError::FaultyParent(faults)) => return Ok(console.report(faults)?),
        Err(NewTableError::BadName) => {
            return Err(Stop::Failed(format!(
                "`{name}` cannot name a table: use letters, digits, `-` and `_`"
            )));
        }
    };
    if table.path.exists() {
        return Err(Stop::Failed(format!(
            "{} already exists; edit it, or choose another name",
            table.path.display()
        )));
    }
    match save(&table) {
        Ok(()) => console.print(format!(
            "Wrote {}. Use it with `{} {name}`.\n",
            printable(&table.path.to_string_lossy()),
            kind.name()
        ))?,
        Err(error) => console.cannot("write", &table.path, &error)?,
    }
    Ok(())
}

fn save(table: &NewTable) -> io::Result<()> {
    if let Some(folder) = table.path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    atomic::write(&table.path, table.text.as_bytes())
}
