//! The identity of a loaded table.
//!
//! A name does not identify a table: two folders may each have a `house.toml`, and one file may be
//! both `house.toml` and `../house.toml`. A table is identified by the files that it is made from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Equal for two tables when they are made from the same files, however those were named, and
/// have the same changes, however those were written.
///
/// It covers the whole chain of `extends`, because a built-in table changes when a local one stands
/// in for its parent.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId {
    files: Arc<[FileId]>,
    /// What blocks and options have changed, in alphabetical order. It is `None` if nothing.
    changes: Option<Arc<[String]>>,
}

impl TableId {
    /// The identity of the table that this one was made from by changes.
    pub fn unchanged(&self) -> Self {
        Self {
            files: self.files.clone(),
            changes: None,
        }
    }

    /// The identity of this table with further changes, each a phrase such as `Q 8`.
    pub fn changed(&self, phrases: &[String]) -> Self {
        let mut changes = self.changes.as_deref().unwrap_or_default().to_vec();
        changes.extend_from_slice(phrases);
        changes.sort();
        Self {
            files: self.files.clone(),
            changes: (!changes.is_empty()).then(|| changes.into()),
        }
    }
}

/// The identity of one file in a chain of `extends`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum FileId {
    /// A shipped table, by its path below `rules/`.
    BuiltIn(&'static Path),
    /// A user's file, by its canonical path.
    Local(PathBuf),
}

impl FromIterator<FileId> for TableId {
    fn from_iter<I: IntoIterator<Item = FileId>>(chain: I) -> Self {
        Self {
            files: chain.into_iter().collect(),
            changes: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::Scrabble;
    use crate::rules::testing::load;

    /// The identity of the table that a game in `folder` gets when it asks for `table`.
    fn id(folder: &str, table: &str) -> TableId {
        let text = "extends = 'classic'";
        let files = MemoryFiles::new()
            .with("house.toml", text)
            .with("club/house.toml", text)
            .with("club/rules/scrabble/mine.toml", text)
            .with("school/rules/scrabble/classic.toml", text);
        load::<Scrabble>(&files, folder, table).unwrap().id.clone()
    }

    #[test]
    fn two_files_of_one_name_are_two_tables() {
        assert_ne!(id("", "house.toml"), id("club", "house.toml"));
    }

    #[test]
    fn two_paths_to_one_file_are_one_table() {
        assert_eq!(id("", "house.toml"), id("club", "../house.toml"));
    }

    #[test]
    fn the_name_and_the_path_of_one_file_are_one_table() {
        assert_eq!(id("club", "Mine"), id("club", "rules/scrabble/mine.toml"));
    }

    #[test]
    fn a_built_in_table_is_the_same_from_any_folder() {
        assert_eq!(id("", "tournament"), id("club", "tournament"));
    }

    #[test]
    fn a_built_in_table_differs_where_a_local_one_stands_in_for_its_parent() {
        assert_ne!(id("", "tournament"), id("school", "tournament"));
    }
}
