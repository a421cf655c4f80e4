//! Gives each game file the resolver for its folder.
//!
//! What a name means depends on the `rules` folder that is nearest to the game. Games with the same
//! nearest folder share one resolver, and so share the tables that it has loaded.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::Cache;
use super::resolver::TableResolver;
use super::search::{SearchOrder, nearest_rules_folder};
use crate::files::Files;

/// All the tables of a run.
pub struct TableStore {
    files: Arc<dyn Files>,
    /// The folder that is searched before any other, which `--rules-dir` gives.
    rules_dir: Option<PathBuf>,
    by_game_folder: Cache<PathBuf, Arc<TableResolver>>,
    /// The key is `None` for games that have no `rules` folder in or above their own.
    by_rules_folder: Cache<Option<PathBuf>, Arc<TableResolver>>,
}

impl TableStore {
    pub fn new(files: Arc<dyn Files>, rules_dir: Option<PathBuf>) -> Self {
        Self {
            files,
            rules_dir,
            by_game_folder: Cache::new(),
            by_rules_folder: Cache::new(),
        }
    }

    pub fn files(&self) -> &Arc<dyn Files> {
        &self.files
    }

    /// The tables that a game file in `folder` sees.
    pub fn resolver(&self, folder: &Path) -> Arc<TableResolver> {
        self.by_game_folder.get_or_make(folder.to_owned(), || {
            let nearest = nearest_rules_folder(self.files.as_ref(), folder);
            self.by_rules_folder
                .get_or_make(nearest.clone(), || self.new_resolver(nearest))
        })
    }

    fn new_resolver(&self, nearest_rules: Option<PathBuf>) -> Arc<TableResolver> {
        let mut folders = Vec::new();
        folders.extend(self.rules_dir.clone());
        folders.extend(nearest_rules);
        let search = SearchOrder::new(Arc::clone(&self.files), folders);
        Arc::new(TableResolver::new(search))
    }
}
