//! Lists the tables that a game can be given.

use std::path::Path;

use serde::Serialize;

use super::GameFile;
use crate::catalogue;
use crate::rules::{Kind, Reference, is_path};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TableChoice {
    /// The table's name, or the path of its file.
    pub name: String,
    pub description: String,
    /// Whether it is one of the user's files, and not a shipped table.
    pub is_own: bool,
}

/// The tables of a kind that have a name, and then the files beside the game that are such tables.
pub fn choices(file: &GameFile, kind: Kind) -> Vec<TableChoice> {
    let tables = file.engine.tables_for(&file.path);
    let mut choices = Vec::new();
    for group in catalogue::list(tables.resolver(), kind) {
        for table in group.tables {
            choices.push(TableChoice {
                name: table.name,
                description: table.description,
                is_own: group.folder.is_some(),
            });
        }
    }
    let beside = file.engine.table_store().files().list(tables.folder());
    for path in beside.unwrap_or_default() {
        let name = Path::file_name(&path).unwrap_or_default().to_string_lossy();
        let reference = Reference {
            base: tables.folder().into(),
            ..Reference::given(kind, &name)
        };
        if is_path(&name)
            && let Some(origin) = tables.resolver().check(kind, &reference, &mut Vec::new())
        {
            choices.push(TableChoice {
                name: name.into_owned(),
                description: origin.description.unwrap_or_default(),
                is_own: true,
            });
        }
    }
    choices
}
