//! Looks up keys in one section of a merged table: its top level, a `[section]` or a `{ ... }`.

use super::document::{Entry, Node};
use crate::source::Location;
use crate::text::nearest;

/// The entries of one TOML table.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    /// All the entries, with those that are set to `false`.
    pub entries: &'a [Entry],
    /// Where to point when the section lacks a key.
    pub location: &'a Location,
}

impl<'a> Section<'a> {
    /// The value of a key, unless it is left out or removed with `false`.
    pub fn get(self, key: &str) -> Option<&'a Node> {
        let entry = self.present().find(|entry| entry.key == key)?;
        Some(&entry.node)
    }

    /// The entries that are not removed with `false`.
    pub fn present(self) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(|entry| !entry.is_removed())
    }

    /// Whether every key of the section is among `keys`.
    pub fn has_only(self, keys: &[&str]) -> bool {
        self.entries
            .iter()
            .all(|entry| keys.contains(&entry.key.as_str()))
    }

    /// Whether the section has a key that is nearly `key`, but not quite.
    pub fn has_misspelling_of(self, key: &str) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.key != key && nearest(&entry.key, [key]).is_some())
    }
}
