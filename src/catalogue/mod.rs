//! Looks after rule tables outside any game. This file lists them, and `authoring` helps to write one.
//!
//! Tables are found just as a game would find them, through a [`TableResolver`].

#[cfg(feature = "cli")]
mod authoring;

use std::path::{Path, PathBuf};

#[cfg(feature = "cli")]
pub use authoring::{NewTable, NewTableError, check_file, new_table, show};

use crate::rules::{Kind, Reference, TableResolver};

/// The tables of one kind that come from one place.
pub struct TableGroup {
    /// The folder that holds their files, or `None` for the built-in tables.
    pub folder: Option<PathBuf>,
    pub tables: Vec<ListedTable>,
}

/// A table that a game can name.
pub struct ListedTable {
    pub name: String,
    /// What the table says of itself, or else that it has errors.
    pub description: String,
}

/// All the tables of a kind that have a name, grouped by where they come from.
pub fn list(resolver: &TableResolver, kind: Kind) -> Vec<TableGroup> {
    let mut groups: Vec<TableGroup> = Vec::new();
    for name in resolver.names(kind) {
        let reference = Reference::given(kind, &name);
        let file = resolver.file(kind, &reference);
        let folder = file.as_deref().and_then(Path::parent).map(Path::to_owned);
        let description = match resolver.check(kind, &reference, &mut Vec::new()) {
            Some(origin) => origin.description.unwrap_or_default(),
            None => "has errors, which `scoresheet rules check` shows".into(),
        };
        let table = ListedTable { name, description };
        match groups.iter_mut().find(|group| group.folder == folder) {
            Some(group) => group.tables.push(table),
            None => groups.push(TableGroup {
                folder,
                tables: vec![table],
            }),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::TableStore;

    #[test]
    fn the_built_in_tables_are_one_group() {
        let store = TableStore::new(Arc::new(MemoryFiles::new()), None);
        let groups = list(&store.resolver(Path::new("")), Kind::Bowling);
        assert_eq!(groups.len(), 1);
        assert!(groups[0].tables.iter().any(|table| table.name == "tenpin"));
    }
}
