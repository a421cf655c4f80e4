//! Guesses the kind of a table's file for `rules check`, since the file itself does not say.

use std::path::Path;

use super::chain;
use super::document::Entry;
use super::kind::{COMMON_KEYS, Kind};
use super::search::SearchOrder;
use super::table_file::TableFile;

/// The kind that the file at `path` most likely is.
pub fn guess_kind(search: &SearchOrder, path: &Path) -> Kind {
    let absolute = search.files().absolute(path).unwrap_or_default();
    let folder_name = absolute.parent().and_then(Path::file_name);
    let file = TableFile::Local(path.into());
    let own_entries = match chain::read_layer(search, &file) {
        Ok(layer) => layer.entries,
        Err(_) => Vec::new(),
    };
    let likeliest = Kind::ALL.into_iter().max_by_key(|&kind| {
        let merged = chain::merged(search, kind, file.clone());
        KindEvidence {
            is_in_its_folder: folder_name == Some(kind.name().as_ref()),
            fits: merged.is_some() && own_entries.iter().all(|entry| may_have(kind, entry)),
            has_parent: merged.is_some(),
            own_keys: count_keys_of(kind, &own_entries),
            merged_keys: merged.map_or(0, |merged| count_keys_of(kind, &merged.entries)),
        }
    });
    likeliest.unwrap_or(Kind::Letters)
}

/// The signs that a file is a table of one kind. They are compared in order, the strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KindEvidence {
    /// The file's folder is named after the kind.
    is_in_its_folder: bool,
    /// What it extends is a table of the kind, and it has no key that the kind cannot have.
    fits: bool,
    /// What it extends, if anything, is a table of the kind.
    has_parent: bool,
    /// How many of the kind's keys the file itself has.
    own_keys: usize,
    /// How many it has with those that it inherits.
    merged_keys: usize,
}

fn may_have(kind: Kind, entry: &Entry) -> bool {
    let key = entry.key.as_str();
    COMMON_KEYS.contains(&key) || kind.allowed_keys().contains(&key)
}

fn count_keys_of(kind: Kind, entries: &[Entry]) -> usize {
    entries
        .iter()
        .filter(|entry| kind.keys().contains(&entry.key.as_str()))
        .count()
}
