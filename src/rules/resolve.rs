//! Follows a table's chain of `extends` and merges it into one document.

use std::path::PathBuf;

use super::document::{self, Entry, Value};
use super::fields::{Fields, Section, bad_table};
use super::search::{self, TableFile};
use super::{Kind, Origin, Reference, Table};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::EXTENDS_DEPTH;
use crate::source::{Location, Span};
use crate::text::{choices, clip, fold, nearest};

pub struct Resolved {
    pub entries: Vec<Entry>,
    /// The table itself, then each one that it extends.
    chain: Vec<TableFile>,
    start: Location,
}

/// Every table that a reference could mean, in search order.
pub fn candidates(folders: &[PathBuf], kind: Kind, reference: &Reference) -> Vec<TableFile> {
    if search::is_path(&reference.text) {
        search::regular_file(&reference.base, &reference.text)
            .map(TableFile::File)
            .into_iter()
            .collect()
    } else {
        search::named(folders, kind, &reference.text)
    }
}

pub fn resolve(
    folders: &[PathBuf],
    kind: Kind,
    table_file: TableFile,
) -> Result<Resolved, Diagnostic> {
    let start = table_file.read()?;
    let mut layers = vec![document::parse(&start, kind, 0)?];
    let mut chain = vec![table_file];
    while let Some(extends) = layers
        .last()
        .and_then(|layer| layer.iter().find(|entry| entry.key == "extends"))
    {
        let location = extends.node.location.clone();
        let text = match &extends.node.value {
            Value::Text(text) => text.clone(),
            Value::Removed => break,
            _ => {
                return Err(bad_table(&location, "`extends` should name one table")
                    .help("write it like `extends = \"name\"`"));
            }
        };
        if chain.len() > EXTENDS_DEPTH {
            return Err(Diagnostic::new(
                Code::TooLarge,
                location,
                "this chain of `extends` is too long",
            )
            .help(format!("it may have {EXTENDS_DEPTH} levels")));
        }
        let base = chain.last().map(TableFile::folder).unwrap_or_default();
        let next = parent(
            folders,
            kind,
            &chain,
            &Reference {
                text,
                location,
                base,
            },
        )?;
        layers.push(document::parse(&next.read()?, kind, chain.len())?);
        chain.push(next);
    }
    let mut entries = Vec::new();
    for layer in layers.into_iter().rev() {
        // These speak of one file, so they are not inherited.
        entries.retain(|entry: &Entry| !super::fields::COMMON_KEYS.contains(&entry.key.as_str()));
        document::merge(&mut entries, layer, "");
    }
    Ok(Resolved {
        entries,
        chain,
        start: start.at(start.line(1).unwrap_or(Span::default())),
    })
}

fn parent(
    folders: &[PathBuf],
    kind: Kind,
    chain: &[TableFile],
    extends: &Reference,
) -> Result<TableFile, Diagnostic> {
    let mut found = candidates(folders, kind, extends);
    let in_chain = |table_file: &TableFile| chain.iter().any(|link| link.is(table_file));
    let child = &chain[chain.len() - 1];
    let own = found.iter().position(|table_file| table_file.is(child));
    match own {
        // Its own name means the next table of that name.
        Some(own) if !search::is_path(&extends.text) => drop(found.drain(..=own)),
        // A built-in table cannot know that a local one stands in for its parent.
        _ if child.file().is_none() => found.retain(|table_file| !in_chain(table_file)),
        _ => {}
    }
    match found.into_iter().next() {
        Some(next) if !in_chain(&next) => Ok(next),
        None if own.is_none() => {
            let fault = unknown_table(folders, kind, extends);
            Err(match kind_with(folders, &extends.text).map(Kind::name) {
                Some(other) => fault.help(format!("that is a {other} table, so this file is one too: use it with `{other} FILE.toml`")),
                None => fault,
            })
        }
        _ => Err(bad_table(
            &extends.location,
            format!("`{}` leads back to this table", clip(&extends.text)),
        )
        .help("extend a table that does not extend this one, or remove this line")),
    }
}

impl Resolved {
    pub fn read<T: Table>(&self, reference: &Reference) -> Result<T, Vec<Diagnostic>> {
        let folders: Vec<PathBuf> = self.chain.iter().map(TableFile::folder).collect();
        let root = Section {
            entries: &self.entries,
            location: &self.start,
        };
        let mut fields = Fields {
            root,
            folders: &folders,
            faults: Vec::new(),
        };
        let [description, _] =
            ["description", "source"].map(|key| root.get(key).and_then(|node| fields.text(node)));
        let origin = Origin {
            name: if search::is_path(&reference.text) {
                reference.text.clone()
            } else {
                fold(&reference.text)
            },
            file: self.chain.iter().find_map(TableFile::file).map(Into::into),
            description: description.map(Into::into),
        };
        let id = self.chain.iter().map(TableFile::id).collect();
        let table = T::read(&mut fields, id, origin);
        fields.faults.sort_by(|a, b| {
            (a.location.source.name(), a.location.span)
                .cmp(&(b.location.source.name(), b.location.span))
        });
        if fields.faults.is_empty() {
            Ok(table)
        } else {
            Err(fields.faults)
        }
    }
}

pub fn unknown_table(folders: &[PathBuf], kind: Kind, reference: &Reference) -> Diagnostic {
    let (text, name) = (&reference.text, kind.name());
    let fault = |message| Diagnostic::new(Code::UnknownTable, reference.location.clone(), message);
    if search::is_path(text) {
        let path = reference.base.join(text);
        return fault(format!("there is no table file `{}`", clip(text))).help(format!(
            "`{}` must be a regular file; a path starts from the file that names it",
            path.display()
        ));
    }
    let fault = fault(format!("there is no {name} table `{}`", clip(text)));
    let names = search::names(folders, kind);
    match (
        kind_with(folders, text).map(Kind::name),
        nearest(text, &names),
    ) {
        (Some(other @ ("letters" | "multipliers")), _) => fault.help(format!(
            "write `{other} {text}` on a line of its own: it is a {other} table"
        )),
        (Some(other), _) => fault.help(format!(
            "write `{other} {text}` as the header: it is a {other} table"
        )),
        (None, Some(near)) if reference.location.text() == text => fault.did_you_mean(near),
        (None, Some(near)) => fault.help(format!("did you mean `{near}`?")),
        (None, None) => fault.help(format!(
            "a table is {}, or a path that ends in `.toml`{}",
            if names.len() > 12 {
                "a name from `scoresheet rules list`".into()
            } else {
                choices(&names)
            },
            if matches!(kind, Kind::Bowling | Kind::Scrabble) {
                "; a title stands in \"quotes\""
            } else {
                ""
            },
        )),
    }
}

/// A kind that has a table of this name.
fn kind_with(folders: &[PathBuf], name: &str) -> Option<Kind> {
    Kind::ALL
        .into_iter()
        .find(|&kind| !search::named(folders, kind, name).is_empty())
}
