//! Loads each table once a run, and only when a game needs it.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::document::{self, Entry};
use super::resolve::{candidates, resolve, unknown_table};
use super::search::{self, TableFile};
use super::{
    Bowling, Kind, Letters, Multipliers, Origin, Reference, Scrabble, Table, WordList, show,
};
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::source::Location;

struct Cache<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    /// So that a file which names a million different tables still runs in flat memory.
    const CAPACITY: usize = 1024;

    fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        let mut map = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if map.len() > Self::CAPACITY {
            map.clear();
        }
        map.entry(key).or_insert_with(make).clone()
    }
}

/// All the tables of a run.
pub struct TableStore {
    files: Arc<dyn Files>,
    rules_dir: Option<PathBuf>,
    by_folder: Cache<PathBuf, Arc<TableResolver>>,
    by_rules: Cache<Option<PathBuf>, Arc<TableResolver>>,
}

impl TableStore {
    pub fn new(files: Arc<dyn Files>, rules_dir: Option<PathBuf>) -> Self {
        Self {
            files,
            rules_dir,
            by_folder: Cache::default(),
            by_rules: Cache::default(),
        }
    }

    pub fn files(&self) -> &Arc<dyn Files> {
        &self.files
    }

    /// The tables that a game file in `folder` sees.
    pub fn resolver(&self, folder: &Path) -> Arc<TableResolver> {
        self.by_folder.get(folder.to_owned(), || {
            let nearest = search::nearest_rules(folder);
            let folders = self.rules_dir.iter().chain(&nearest).cloned().collect();
            self.by_rules.get(nearest, || {
                Arc::new(TableResolver {
                    folders,
                    ..TableResolver::default()
                })
            })
        })
    }
}

#[derive(Clone)]
enum Loaded {
    Table(Arc<dyn Any + Send + Sync>),
    Faulty(Arc<[Diagnostic]>),
    /// With the fault as it was first reported.
    Missing(Diagnostic),
}

/// The list's path, and the name and file of the letters that it is spelt in.
type WordListKey = (PathBuf, String, Option<PathBuf>);

/// The tables that are found by one search order.
#[derive(Default)]
pub struct TableResolver {
    folders: Vec<PathBuf>,
    tables: Cache<(Kind, Option<PathBuf>, String), Loaded>,
    word_lists: Cache<WordListKey, Result<Arc<WordList>, String>>,
}

impl TableResolver {
    /// The table, or else its faults in `faults`.
    pub fn load<T: Table>(
        &self,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let base = search::is_path(&reference.text).then(|| reference.base.clone());
        match self
            .tables
            .get((T::KIND, base, reference.text.clone()), || {
                self.read::<T>(reference)
            }) {
            Loaded::Table(table) => return table.downcast().ok(),
            Loaded::Faulty(found) => faults.extend_from_slice(&found),
            Loaded::Missing(first) if first.location.text() == reference.location.text() => {
                faults.push(first.moved(reference.location.clone()));
            }
            Loaded::Missing(_) => faults.push(unknown_table(&self.folders, T::KIND, reference)),
        }
        None
    }

    fn read<T: Table>(&self, reference: &Reference) -> Loaded {
        let Some(table_file) = self.locate(T::KIND, reference) else {
            // Moved out of its file, so that the cache does not keep that text alive.
            let nowhere = Location::outside("", "", reference.location.text());
            return Loaded::Missing(
                unknown_table(&self.folders, T::KIND, reference).moved(nowhere),
            );
        };
        let resolved = resolve(&self.folders, T::KIND, table_file).map_err(|fault| vec![fault]);
        match resolved.and_then(|resolved| resolved.read::<T>(reference)) {
            Ok(table) => Loaded::Table(Arc::new(table)),
            Err(faults) => Loaded::Faulty(
                faults
                    .into_iter()
                    .take(100)
                    .map(Diagnostic::shared)
                    .collect(),
            ),
        }
    }

    fn locate(&self, kind: Kind, reference: &Reference) -> Option<TableFile> {
        candidates(&self.folders, kind, reference)
            .into_iter()
            .next()
    }

    /// Loads a table of any kind, and those that it names.
    pub fn check(
        &self,
        kind: Kind,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Origin> {
        Some(match kind {
            Kind::Bowling => self.load::<Bowling>(reference, faults)?.origin.clone(),
            Kind::Letters => self.load::<Letters>(reference, faults)?.origin.clone(),
            Kind::Multipliers => self.load::<Multipliers>(reference, faults)?.origin.clone(),
            Kind::Scrabble => {
                let table = self.load::<Scrabble>(reference, faults)?;
                let letters = self.load::<Letters>(&table.letters, faults);
                self.load::<Multipliers>(&table.multipliers, faults)
                    .and(letters)?;
                table.origin.clone()
            }
        })
    }

    /// The table as TOML, with all that it extends merged in.
    pub fn show(
        &self,
        kind: Kind,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<String> {
        self.check(kind, reference, faults)?;
        Some(show::toml(
            &resolve(&self.folders, kind, self.locate(kind, reference)?)
                .ok()?
                .entries,
        ))
    }

    /// The text of a new table that extends `parent`, with the values that it inherits as comments.
    pub fn template(
        &self,
        kind: Kind,
        parent: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<String> {
        let inherited = self.show(kind, parent, faults)?;
        let path = search::is_path(&parent.text)
            .then(|| std::path::absolute(parent.base.join(&parent.text)).ok())
            .flatten();
        Some(show::template(
            &path.map_or(parent.text.clone(), |path| path.display().to_string()),
            &inherited,
        ))
    }

    /// Where a new table is found before any other.
    pub fn first_folder(&self) -> &Path {
        self.folders
            .first()
            .map_or(Path::new("rules"), PathBuf::as_path)
    }

    /// The kind of a table file: that of its folder, or of its own keys, or of the table it extends.
    pub fn kind_of(&self, file: &Path) -> Kind {
        let path = std::path::absolute(file).unwrap_or_default();
        let folder = path.parent().and_then(Path::file_name);
        let fit = |&kind: &Kind| {
            let table_file = TableFile::File(file.into());
            let own = table_file
                .read()
                .and_then(|source| document::parse(&source, kind, 0))
                .unwrap_or_default();
            let known = |entries: &[Entry]| {
                entries
                    .iter()
                    .filter(|entry| kind.keys().contains(&entry.key.as_str()))
                    .count()
            };
            let inherited = resolve(&self.folders, kind, table_file)
                .map_or(0, |resolved| known(&resolved.entries));
            (folder == Some(kind.name().as_ref()), known(&own), inherited)
        };
        Kind::ALL
            .into_iter()
            .max_by_key(fit)
            .unwrap_or(Kind::Letters)
    }

    /// The file that a reference leads to, unless the table is built in or missing.
    pub fn file(&self, kind: Kind, reference: &Reference) -> Option<PathBuf> {
        self.locate(kind, reference)?.file().map(Path::to_owned)
    }

    /// The names of the tables of a kind, in order.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        search::names(&self.folders, kind)
    }

    /// The word list at a path, spelt in these letters, or why it cannot be read.
    pub fn word_list(
        &self,
        reference: &Reference,
        letters: &Letters,
    ) -> Result<Arc<WordList>, String> {
        let Origin { name, file, .. } = letters.origin.clone();
        self.word_lists
            .get((reference.base.join(&reference.text), name, file), || {
                let path = search::regular_file(&reference.base, &reference.text)
                    .ok_or("there is no such file")?;
                WordList::read(&path, letters).map(Arc::new)
            })
    }
}

impl Reference {
    /// A table that no file names: a default, or one given on the command line.
    pub fn given(kind: Kind, table: &str) -> Self {
        let location = Location::outside("<options>", &format!("--{} ", kind.name()), table);
        Self {
            text: table.into(),
            location,
            base: PathBuf::new(),
        }
    }
}
