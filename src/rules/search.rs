//! Finds the file that a table's name or path means.
//!
//! A path means one file. A name such as `english` is looked for in the folder that `--rules-dir`
//! gives, then in the nearest `rules` folder in or above the game's own, and last among the built-in
//! tables. Names ignore letter case, so a folder must be listed to find one. It is listed only once,
//! or a run that names every table in it would take time in the square of their number.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::Cache;
use super::kind::Kind;
use super::reference::{Reference, is_path, is_toml};
use super::table_file::TableFile;
use super::text_file;
use crate::files::Files;
use crate::text::fold;

/// The name of the folder that is searched without being asked for.
pub const RULES_FOLDER: &str = "rules";

/// The places where tables are looked for.
pub struct SearchOrder {
    files: Arc<dyn Files>,
    /// The folders that come before the built-in tables. Each has a subfolder for a kind of table.
    folders: Vec<PathBuf>,
    listings: Cache<Kind, Arc<Listing>>,
}

/// The tables of one kind, as the folders held them when they were first searched.
struct Listing {
    /// The files of each name, in search order.
    by_name: HashMap<String, Vec<TableFile>>,
    /// The keys of `by_name`, in alphabetical order.
    names: Arc<[String]>,
}

impl SearchOrder {
    pub fn new(files: Arc<dyn Files>, folders: Vec<PathBuf>) -> Self {
        Self {
            files,
            folders,
            listings: Cache::new(),
        }
    }

    pub fn files(&self) -> &dyn Files {
        self.files.as_ref()
    }

    #[cfg(feature = "cli")]
    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The table that a reference means.
    pub fn find(&self, kind: Kind, reference: &Reference) -> Option<TableFile> {
        self.candidates(kind, reference).into_iter().next()
    }

    /// Every table that a reference could mean, in search order.
    pub fn candidates(&self, kind: Kind, reference: &Reference) -> Vec<TableFile> {
        let text = &reference.text;
        if !is_toml(text) {
            // `set.txt` is a name if there is a `set.txt.toml`, and otherwise a path to letters.
            let named = self.named(kind, text);
            if !named.is_empty() || kind != Kind::Letters || !is_path(text) {
                return named;
            }
        }
        match text_file::find(self.files(), &reference.base, text) {
            Some(path) => vec![TableFile::Local(path)],
            None => Vec::new(),
        }
    }

    /// The names of the tables of a kind, in alphabetical order and each once.
    pub fn names(&self, kind: Kind) -> Arc<[String]> {
        Arc::clone(&self.listing(kind).names)
    }

    /// The first kind that has a table of this name.
    pub fn kind_with_table(&self, name: &str) -> Option<Kind> {
        Kind::ALL
            .into_iter()
            .find(|&kind| !self.named(kind, name).is_empty())
    }

    /// The tables of one name, in search order.
    fn named(&self, kind: Kind, name: &str) -> Vec<TableFile> {
        let name = fold(name);
        let mut tables = match self.listing(kind).by_name.get(&name) {
            Some(tables) => tables.clone(),
            None => self.saved_since_listing(kind, &name),
        };
        // A folder or a pipe may be named like a table.
        tables.retain(|table| match table.local_path() {
            Some(path) => self.files.is_file(path),
            None => true,
        });
        tables
    }

    /// Where a table of this folded name would be if it was saved after its folder was listed, as
    /// it may be in a program that keeps one scorer for long.
    fn saved_since_listing(&self, kind: Kind, name: &str) -> Vec<TableFile> {
        let mut tables = Vec::new();
        for folder in &self.folders {
            let table = TableFile::Local(folder.join(kind.name()).join(format!("{name}.toml")));
            // A name with a slash in it would lead to another folder.
            if table.name().as_deref() == Some(name) {
                tables.push(table);
            }
        }
        tables
    }

    fn listing(&self, kind: Kind) -> Arc<Listing> {
        self.listings.get_or_make(kind, || {
            let mut by_name: HashMap<String, Vec<TableFile>> = HashMap::new();
            for table in self.all_files(kind) {
                if let Some(name) = table.name() {
                    by_name.entry(name).or_default().push(table);
                }
            }
            let mut names: Vec<String> = by_name.keys().cloned().collect();
            names.sort_unstable();
            Arc::new(Listing {
                by_name,
                names: names.into(),
            })
        })
    }

    /// Everything in the folders of a kind, in search order, whether or not it is named as a table.
    fn all_files(&self, kind: Kind) -> Vec<TableFile> {
        let mut found = Vec::new();
        for folder in &self.folders {
            let kind_folder = folder.join(kind.name());
            let mut paths = self.files.list(&kind_folder).unwrap_or_default();
            // The reverse order puts lower case first, so `house.toml` wins over `House.toml`.
            paths.sort();
            paths.reverse();
            found.extend(paths.into_iter().map(TableFile::Local));
        }
        found.extend(TableFile::built_in(kind));
        found
    }
}

/// The nearest folder named `rules` in or above `folder`. Messages show its path, so that starts
/// from the current folder where it can.
pub fn nearest_rules_folder(files: &dyn Files, folder: &Path) -> Option<PathBuf> {
    let start = files.canonical(folder)?;
    let found = start
        .ancestors()
        .map(|ancestor| ancestor.join(RULES_FOLDER))
        .find(|candidate| files.is_folder(candidate))?;
    let current_folder = files.canonical(Path::new("")).unwrap_or_default();
    let shortest = found.strip_prefix(current_folder).unwrap_or(&found);
    Some(shortest.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::TableStore;

    /// The file that a name of letters means for a game in `club/week`. `None` is a built-in one.
    fn found(name: &str, paths: &[&str]) -> Option<PathBuf> {
        let mut files = MemoryFiles::new().with("club/week/a.game", "");
        for path in paths {
            files.insert(path, "");
        }
        let store = TableStore::new(Arc::new(files), Some("mine".into()));
        let resolver = store.resolver(Path::new("club/week"));
        resolver.file(Kind::Letters, &Reference::given(Kind::Letters, name))
    }

    #[test]
    fn the_rules_dir_comes_before_a_nearby_folder() {
        let paths = ["mine/letters/a.toml", "club/rules/letters/a.toml"];
        assert_eq!(found("a", &paths), Some(paths[0].into()));
    }

    #[test]
    fn a_nearby_folder_comes_before_the_built_in_tables() {
        let path = "club/rules/letters/English.toml";
        assert_eq!(found("english", &[path]), Some(path.into()));
    }

    #[test]
    fn only_the_nearest_rules_folder_is_searched() {
        let paths = ["club/rules/letters/a.toml", "rules/letters/english.toml"];
        assert_eq!(found("english", &paths), None);
    }

    #[test]
    fn lower_case_wins_between_two_files_of_one_name() {
        let paths = ["mine/letters/House.toml", "mine/letters/house.toml"];
        assert_eq!(found("HOUSE", &paths), Some(paths[1].into()));
    }

    #[test]
    fn a_folder_that_is_named_like_a_table_is_passed_over() {
        assert_eq!(found("english", &["mine/letters/english.toml/a"]), None);
    }

    #[test]
    fn a_folder_is_listed_once() {
        let search = SearchOrder::new(Arc::new(MemoryFiles::new()), vec!["mine".into()]);
        let names = search.names(Kind::Letters);
        assert!(Arc::ptr_eq(&names, &search.names(Kind::Letters)));
    }

    #[test]
    fn a_name_cannot_lead_out_of_its_folder() {
        assert_eq!(found("sub/a", &["mine/letters/sub/a.toml"]), None);
    }

    #[test]
    fn a_path_may_have_backslashes() {
        assert_eq!(found("a\\b.toml", &["a/b.toml"]), Some("a/b.toml".into()));
    }
}
