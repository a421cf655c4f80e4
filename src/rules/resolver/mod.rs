//! Turns references into tables and word lists.
//!
//! A table is loaded when a game first needs it. The outcome is kept whether it is a table or a
//! fault, so a thousand games under one table read its files once.

#[cfg(feature = "cli")]
mod authoring;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::bowling::Bowling;
use super::cache::Cache;
use super::chain;
use super::change::Change;
use super::changed::ChangedTables;
use super::id::TableId;
use super::joined_tiles::{self, Notation};
use super::kind::Kind;
use super::league::League;
use super::letters::Letters;
use super::loaded::Loaded;
use super::merge::merge;
use super::multipliers::Multipliers;
use super::reference::{Reference, is_path};
use super::scrabble::Scrabble;
use super::search::SearchOrder;
use super::show;
use super::table::{Origin, Table};
use super::table_file::TableFile;
use super::text_file;
use super::unknown_table::{file_of_another_form, unknown_table};
use super::words::WordList;
use crate::diagnostic::Diagnostic;
use crate::source::Location;
use crate::text::fold;

/// The tables that are found by one search order.
pub struct TableResolver {
    search: SearchOrder,
    tables: Cache<TableKey, Outcome>,
    changed: ChangedTables,
    /// What [`Self::letters_with_uses`] gives.
    letters_with_uses: OnceLock<Vec<Arc<Letters>>>,
    word_lists: Cache<WordListKey, Result<Arc<WordList>, String>>,
}

/// A table as it was asked for. Each spelling has its own entry, because output repeats it.
#[derive(PartialEq, Eq, Hash)]
struct TableKey {
    kind: Kind,
    text: String,
    /// The folder that a path starts from. A name has none, since it means the same everywhere.
    base: Option<PathBuf>,
}

/// A list's words are kept as tiles, so one file gives a different list for each table of letters.
/// Changes that leave the spellings alone, as `Q = 8` does, share one list.
#[derive(PartialEq, Eq, Hash)]
struct WordListKey {
    path: PathBuf,
    letters: TableId,
    /// What each spelling means, if the letters have been changed.
    changed_spellings: Vec<String>,
    /// The order of their tiles in that case, since a list's lexicon knows tiles by number.
    changed_order: Vec<String>,
}

/// What came of loading a table.
#[derive(Clone)]
enum Outcome {
    Table(Arc<Loaded>),
    Faulty(Arc<[Diagnostic]>),
    /// There is no such table. The error is kept because its advice takes a search to work out.
    Missing(Diagnostic),
}

impl TableResolver {
    pub(super) fn new(search: SearchOrder) -> Self {
        Self {
            search,
            tables: Cache::new(),
            changed: ChangedTables::new(),
            letters_with_uses: OnceLock::new(),
            word_lists: Cache::new(),
        }
    }

    /// The table that a reference means. If there is none, `faults` gains the reasons, and if there
    /// is one, its warnings.
    pub fn load<T: Table>(
        &self,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        self.load_changed(reference, &[], faults)
    }

    /// The table that a reference means, with these changes laid over it in order.
    pub fn load_changed<T: Table>(
        &self,
        reference: &Reference,
        changes: &[Arc<Change>],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let base = self.load_file::<T>(reference, faults)?;
        let unchanged = base.take(faults);
        if changes.is_empty() {
            return unchanged;
        }
        match self.changed.get::<T>(&base, changes) {
            Ok(changed) => changed.take(faults),
            Err(found) => {
                faults.extend(found);
                None
            }
        }
    }

    fn load_file<T: Table>(
        &self,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<Loaded>> {
        let key = TableKey {
            kind: T::KIND,
            text: reference.text.clone(),
            base: is_path(&reference.text).then(|| reference.base.clone()),
        };
        match self.tables.get_or_make(key, || self.read::<T>(reference)) {
            Outcome::Table(table) => return Some(table),
            Outcome::Faulty(table_faults) => faults.extend_from_slice(&table_faults),
            // A name is looked up once for many folders, and only some may have a file called that.
            Outcome::Missing(_)
                if let Some(fault) = file_of_another_form(&self.search, T::KIND, reference) =>
            {
                faults.push(fault);
            }
            // The advice depends on how the name was written, such as whether it has quotes.
            Outcome::Missing(fault) if fault.location.text() == reference.location.text() => {
                faults.push(fault.moved(reference.location.clone()));
            }
            Outcome::Missing(_) => faults.push(unknown_table(&self.search, T::KIND, reference)),
        }
        None
    }

    fn read<T: Table>(&self, reference: &Reference) -> Outcome {
        let Some(file) = self.search.find(T::KIND, reference) else {
            // The error is moved out of the game's text, so that the cache does not keep that alive.
            let detached = Location::outside("", "", reference.location.text());
            let fault = unknown_table(&self.search, T::KIND, reference);
            return Outcome::Missing(fault.moved(detached));
        };
        match self.build::<T>(reference, file) {
            Ok(table) => Outcome::Table(Arc::new(table)),
            Err(faults) => Outcome::Faulty(faults.into_iter().map(Diagnostic::shared).collect()),
        }
    }

    /// Takes a table's file through the steps of the loader.
    fn build<T: Table>(
        &self,
        reference: &Reference,
        file: TableFile,
    ) -> Result<Loaded, Vec<Diagnostic>> {
        let name = if is_path(&reference.text) {
            reference.text.clone()
        } else {
            fold(&reference.text)
        };
        let chain = chain::follow(&self.search, T::KIND, file)?;
        let mut warnings = Vec::new();
        let values = merge(T::KIND, chain.top, chain.inherited, |inherited, layer| {
            // A scrabble table's tiles are looked at when they are laid over its letters.
            if T::KIND == Kind::Letters {
                warnings.extend(joined_tiles::find(inherited, layer, Notation::Toml));
            }
        });
        let origin = Origin::new(name, chain.nearest_local_file);
        let mut loaded = Loaded::build::<T>(values, chain.id, origin)?;
        loaded.warnings = warnings.into_iter().map(Diagnostic::shared).collect();
        Ok(loaded)
    }

    /// Loads a table of any kind, and the tables that it names.
    pub fn check(
        &self,
        kind: Kind,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Origin> {
        let origin = match kind {
            Kind::Bowling => self.load::<Bowling>(reference, faults)?.origin.clone(),
            Kind::Letters => self.load::<Letters>(reference, faults)?.origin.clone(),
            Kind::Multipliers => self.load::<Multipliers>(reference, faults)?.origin.clone(),
            Kind::League => self.load::<League>(reference, faults)?.origin.clone(),
            Kind::Scrabble => {
                let table = self.load::<Scrabble>(reference, faults)?;
                let letters =
                    self.load_changed::<Letters>(&table.letters, table.tiles.as_slice(), faults);
                let multipliers = self.load_changed::<Multipliers>(
                    &table.multipliers,
                    table.symbols.as_slice(),
                    faults,
                );
                if letters.is_none() || multipliers.is_none() {
                    return None;
                }
                table.origin.clone()
            }
        };
        Some(origin)
    }

    /// The table as TOML, with all that it extends merged in.
    pub fn show(
        &self,
        kind: Kind,
        reference: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<String> {
        self.check(kind, reference, faults)?;
        let file = self.search.find(kind, reference)?;
        let merged = chain::merged(&self.search, kind, file)?;
        Some(show::toml(&merged.entries))
    }

    /// The file that a reference leads to, unless the table is built in or missing.
    pub fn file(&self, kind: Kind, reference: &Reference) -> Option<PathBuf> {
        let file = self.search.find(kind, reference)?;
        file.local_path().map(Path::to_owned)
    }

    /// The names of the tables of a kind, in alphabetical order.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        self.search.names(kind).to_vec()
    }

    /// The letter tables that name a lexicon or a board, with the best claim first.
    pub fn letters_with_uses(&self) -> &[Arc<Letters>] {
        self.letters_with_uses.get_or_init(|| {
            let mut tables: Vec<Arc<Letters>> = Vec::new();
            for name in self.names(Kind::Letters) {
                tables.extend(self.load(&Reference::given(Kind::Letters, &name), &mut Vec::new()));
            }
            tables.retain(|table| !table.uses.is_empty());
            // A user's variant of a table, whether it extends that or is a copy, yields to it.
            tables.sort_by_key(|table| (table.uses.inherited_through, table.origin.file.is_some()));
            tables
        })
    }

    /// The word list at a path, spelt in these letters, or why it cannot be read.
    pub fn word_list(
        &self,
        reference: &Reference,
        letters: &Letters,
    ) -> Result<Arc<WordList>, String> {
        let mut changed_spellings = Vec::new();
        let mut changed_order = Vec::new();
        if !letters.origin.changes.is_empty() {
            changed_spellings = letters.list_spellings();
            changed_order.extend(letters.kinds.iter().map(|kind| kind.name.clone()));
        }
        let key = WordListKey {
            path: reference.base.join(&reference.text),
            letters: letters.id.unchanged(),
            changed_spellings,
            changed_order,
        };
        self.word_lists.get_or_make(key, || {
            let files = self.search.files();
            let path = text_file::find(files, &reference.base, &reference.text)
                .ok_or("there is no such file")?;
            WordList::read(files, &path, letters).map(Arc::new)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::{resolver, show};

    /// Runs `check` on the kind and the name of each built-in table.
    fn for_each_built_in(check: impl Fn(Kind, &str)) {
        for kind in Kind::ALL {
            for name in resolver(&MemoryFiles::new(), "").names(kind) {
                check(kind, &name);
            }
        }
    }

    #[test]
    fn every_built_in_table_is_valid_and_cites_its_source() {
        for_each_built_in(|kind, name| {
            let shown = show(&MemoryFiles::new(), kind, name);
            assert!(shown.contains("\nsource = "), "{name}");
        });
    }

    #[test]
    fn a_shown_table_reads_back_as_the_same_table() {
        for_each_built_in(|kind, name| {
            let shown = show(&MemoryFiles::new(), kind, name);
            let files = MemoryFiles::new().with("shown.toml", &shown);
            assert_eq!(show(&files, kind, "shown.toml"), shown, "{name}");
            let guessed = resolver(&files, "").kind_of(Path::new("shown.toml"));
            assert_eq!(guessed, kind, "{name}");
        });
    }

    #[test]
    fn a_template_has_the_values_of_its_parent() {
        let values = |shown: String| {
            let mut table: toml::Table = shown.parse().unwrap();
            table.remove("description");
            table.remove("source");
            table
        };
        for_each_built_in(|kind, name| {
            let files = MemoryFiles::new();
            let parent = Reference::given(kind, name);
            let template = resolver(&files, "").template(kind, &parent, &mut Vec::new());
            let files = files.with("new.toml", template.unwrap());
            let new_values = values(show(&files, kind, "new.toml"));
            assert_eq!(new_values, values(show(&files, kind, name)), "{name}");
        });
    }

    #[test]
    fn a_file_with_no_keys_of_its_own_has_the_kind_of_its_parent() {
        let files = MemoryFiles::new().with("own.toml", "extends = 'tenpin'");
        let kind = resolver(&files, "").kind_of(Path::new("own.toml"));
        assert_eq!(kind, Kind::Bowling);
    }

    #[test]
    fn a_table_is_read_once() {
        let resolver = resolver(&MemoryFiles::new(), "");
        let reference = Reference::given(Kind::Bowling, "tenpin");
        let load = || resolver.load::<Bowling>(&reference, &mut Vec::new());
        assert!(Arc::ptr_eq(&load().unwrap(), &load().unwrap()));
    }
}
