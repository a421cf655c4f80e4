//! `scoresheet rules`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::PossibleValue;

use super::console::{Console, Style};
use super::flags::RulesDir;
use super::{Outcome, Stop, atomic};
use crate::engine::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};
use crate::files::DiskFiles;
use crate::output::text::{Align, BOLD, Columns, Look};
use crate::rules::{self, Kind, Reference, Scrabble, TableResolver, TableStore};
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
        /// Only tables of this kind
        kind: Option<Kind>,
        #[command(flatten)]
        rules_dir: RulesDir,
    },
    /// Print a table, with all that it extends merged in
    #[command(after_help = "Example:\n  scoresheet rules show bowling five-pin")]
    Show {
        kind: Kind,
        /// A name, or a path that ends in .toml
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
        kind: Kind,
        name: String,
        /// The table to extend [default: the usual one of its kind]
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

impl Rules {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let (Action::List { rules_dir, .. }
        | Action::Show { rules_dir, .. }
        | Action::Check { rules_dir, .. }
        | Action::New { rules_dir, .. }) = &self.action;
        let table_store = TableStore::new(Arc::new(DiskFiles), rules_dir.get()?);
        let resolver = table_store.resolver(Path::new(""));
        match &self.action {
            Action::List { kind, .. } => list(&resolver, *kind, console),
            Action::Show { kind, name, .. } => {
                let mut faults = Vec::new();
                let text = resolver
                    .show(*kind, &Reference::given(*kind, name), &mut faults)
                    .unwrap_or_default();
                text.lines()
                    .try_for_each(|line| console.print(format!("{}\n", printable(line))))?;
                Ok(console.report(faults)?)
            }
            Action::Check { paths, format, .. } => {
                console.check_mode(*format, false);
                paths
                    .iter()
                    .try_for_each(|path| check(&table_store, path, console))
            }
            Action::New {
                kind, name, from, ..
            } => new(&resolver, *kind, name, from.as_deref(), console),
        }
    }
}

fn list(resolver: &TableResolver, only: Option<Kind>, console: &mut Console) -> Outcome {
    let look = Look {
        colour: console.colour(),
        detail: false,
    };
    for kind in Kind::ALL
        .into_iter()
        .filter(|&kind| only.is_none_or(|only| only == kind))
    {
        let mut groups: Vec<(Option<PathBuf>, Columns)> = Vec::new();
        for name in resolver.names(kind) {
            let reference = Reference::given(kind, &name);
            let folder = resolver
                .file(kind, &reference)
                .and_then(|file| Some(file.parent()?.to_owned()));
            let description = match resolver.check(kind, &reference, &mut Vec::new()) {
                Some(origin) => origin.description.unwrap_or_default(),
                None => "has errors, which `scoresheet rules check` shows".into(),
            };
            let at = groups
                .iter()
                .position(|(other, _)| *other == folder)
                .unwrap_or(groups.len());
            if at == groups.len() {
                groups.push((
                    folder,
                    Columns::new([("Name", Align::Left), ("Description", Align::Left)]),
                ));
            }
            groups[at].1.row([name, description]);
        }
        for (folder, tables) in groups {
            let from = folder.map_or("built in".into(), |folder| {
                format!("in {}", folder.display())
            });
            console.print(format!(
                "{}\n{}\n",
                look.paint(BOLD, &printable(&format!("{} tables {from}", kind.name()))),
                tables.write(look)
            ))?;
        }
    }
    Ok(())
}

fn check(table_store: &TableStore, path: &Path, console: &mut Console) -> Outcome {
    for entry in walkdir::WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
    {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(path).to_owned();
                console.cannot(
                    "read",
                    &path,
                    &error
                        .into_io_error()
                        .unwrap_or_else(|| std::io::Error::other("it is a link that loops")),
                )?;
                continue;
            }
        };
        let (file, name) = (entry.path(), entry.path().to_string_lossy());
        if entry.file_type().is_dir() || entry.depth() > 0 && !rules::is_path(&name) {
            continue;
        }
        let (resolver, mut faults) = (
            table_store.resolver(file.parent().unwrap_or(file)),
            Vec::new(),
        );
        let kind = resolver.kind_of(file);
        resolver.check(kind, &Reference::given(kind, &name), &mut faults);
        if faults.is_empty() {
            console.remark(format!(
                "{}: a sound {} table\n",
                printable(&name),
                kind.name()
            ))?;
        }
        console.report(faults)?;
    }
    Ok(())
}

fn new(
    resolver: &TableResolver,
    kind: Kind,
    name: &str,
    from: Option<&str>,
    console: &mut Console,
) -> Outcome {
    if name.is_empty()
        || !name
            .chars()
            .all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
    {
        return Err(Stop::Failed(format!(
            "`{name}` cannot name a table: use letters, digits, `-` and `_`"
        )));
    }
    let mut faults = Vec::new();
    let mut usual = || {
        resolver.load::<Scrabble>(
            &Reference::given(Kind::Scrabble, DEFAULT_SCRABBLE),
            &mut faults,
        )
    };
    let parent = match (from, kind) {
        (Some(table), _) => Some(Reference::given(kind, table)),
        (None, Kind::Bowling) => Some(Reference::given(kind, DEFAULT_BOWLING)),
        (None, Kind::Scrabble) => Some(Reference::given(kind, DEFAULT_SCRABBLE)),
        (None, Kind::Letters) => usual().map(|rules| rules.letters.clone()),
        (None, Kind::Multipliers) => usual().map(|rules| rules.multipliers.clone()),
    };
    let Some(text) = parent.and_then(|parent| resolver.template(kind, &parent, &mut faults)) else {
        return Ok(console.report(faults)?);
    };
    let folder = resolver.first_folder().join(kind.name());
    let path = folder.join(format!("{}.toml", name.to_lowercase()));
    if path.exists() {
        return Err(Stop::Failed(format!(
            "{} already exists; edit it, or choose another name",
            path.display()
        )));
    }
    match std::fs::create_dir_all(&folder).and_then(|()| atomic::write(&path, text.as_bytes())) {
        Ok(()) => console.print(format!(
            "Wrote {}. Use it with `{} {name}`.\n",
            printable(&path.to_string_lossy()),
            kind.name()
        ))?,
        Err(error) => console.cannot("write", &path, &error)?,
    }
    Ok(())
}
