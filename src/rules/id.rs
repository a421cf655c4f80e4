//! The identity of a loaded table.
//!
//! A name does not identify a table: two folders may each have a `house.toml`, and one file may be
//! both `house.toml` and `../house.toml`. A table is identified by the files that it is made from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Equal for two tables when they are made from the same files, however those were named.
///
/// It covers the whole chain of `extends`, because a built-in table changes when a local one stands
/// in for its parent.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(Arc<[FileId]>);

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
        Self(chain.into_iter().collect())
    }
}
