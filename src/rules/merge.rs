//! Lays the values of a table over those of the tables that it extends.
//!
//! A value replaces the inherited one with the same key, and takes its place in the order. Sections
//! are merged key by key, so `tiles.Q = 20` leaves the other tiles as they were. Merging reads no
//! file and finds no fault: a layer may come from anywhere, and its values are checked afterwards.

use std::collections::HashMap;
use std::mem;
use std::path::PathBuf;

use super::document::{Entry, Node, Value};
use super::kind::{COMMON_KEYS, Kind};
use crate::source::Location;

/// The values that one file or one change gives to a table.
pub struct Layer {
    pub entries: Vec<Entry>,
    /// The folder that paths among these values start from.
    pub folder: PathBuf,
    /// Where the layer begins.
    pub start: Location,
}

/// The values of a table, with all that it inherits.
#[derive(Clone)]
pub struct Merged {
    pub entries: Vec<Entry>,
    /// The folder of each layer, indexed by [`Node::depth`].
    pub folders: Vec<PathBuf>,
    /// Where the top layer begins. A key that no layer has is reported there.
    pub start: Location,
}

impl Merged {
    /// Lays one more layer on top.
    pub fn add(&mut self, kind: Kind, mut layer: Layer) {
        self.entries
            .retain(|entry| !COMMON_KEYS.contains(&entry.key.as_str()));
        if kind == Kind::Scrabble {
            self.drop_sections_of_replaced_tables(&layer);
        }
        for entry in &mut self.entries {
            set_depth(&mut entry.node, |depth| depth + 1);
        }
        for entry in &mut layer.entries {
            set_depth(&mut entry.node, |_| 0);
        }
        expand_short_tiles(&mut layer.entries);
        merge_section(&mut self.entries, layer.entries, "");
        self.folders.insert(0, layer.folder);
        self.start = layer.start;
    }

    /// A scrabble table that names other letters starts afresh from them, so it does not inherit the
    /// `[tiles]` that were written for its parent's. So it is with multipliers and `[symbols]`.
    fn drop_sections_of_replaced_tables(&mut self, layer: &Layer) {
        for kind in [Kind::Letters, Kind::Multipliers] {
            if layer.entries.iter().any(|entry| entry.key == kind.name()) {
                self.entries
                    .retain(|entry| Some(entry.key.as_str()) != kind.section());
            }
        }
    }
}

/// Merges `top` over the layers that it inherits, of which the nearest comes first. `inspect` is
/// shown the entries so far and those of the next layer, before that is laid over them.
pub fn merge(
    kind: Kind,
    top: Layer,
    inherited: Vec<Layer>,
    mut inspect: impl FnMut(&[Entry], &[Entry]),
) -> Merged {
    let mut merged = Merged {
        entries: Vec::new(),
        folders: Vec::new(),
        start: top.start.clone(),
    };
    for layer in inherited.into_iter().rev().chain([top]) {
        inspect(&merged.entries, &layer.entries);
        merged.add(kind, layer);
    }
    merged
}

/// Gives a value, and each one inside it, the depth that `new_depth` makes of its own.
fn set_depth(node: &mut Node, new_depth: fn(usize) -> usize) {
    node.depth = new_depth(node.depth);
    match &mut node.value {
        Value::List(items) => {
            for item in items {
                set_depth(item, new_depth);
            }
        }
        Value::Table(entries) => {
            for entry in entries {
                set_depth(&mut entry.node, new_depth);
            }
        }
        Value::Text(_) | Value::Whole(_) | Value::True | Value::Removed | Value::Other => {}
    }
}

/// Turns `Q = 20` into `Q = { value = 20 }`, so that the tile keeps the count that it inherits.
fn expand_short_tiles(entries: &mut [Entry]) {
    let Some(section) = entries.iter_mut().find(|entry| entry.key == "tiles") else {
        return;
    };
    let Value::Table(tiles) = &mut section.node.value else {
        return;
    };
    for tile in tiles {
        if matches!(tile.node.value, Value::Table(_) | Value::Removed) {
            continue;
        }
        let value = Entry {
            key: "value".into(),
            key_location: tile.key_location.clone(),
            node: tile.node.clone(),
        };
        tile.node.value = Value::Table(vec![value]);
    }
}

/// Applies `changes` to the inherited entries of a section. The top level's name is empty.
fn merge_section(entries: &mut Vec<Entry>, changes: Vec<Entry>, section: &str) {
    let mut inherited_positions = HashMap::new();
    for (position, entry) in entries.iter().enumerate() {
        inherited_positions.insert(comparable_key(section, &entry.key), position);
    }
    // A mark or a symbol is one definition, so none of the inherited one's keys is kept.
    let replaces_whole = matches!(section, "marks" | "symbols");

    for mut change in changes {
        let key = comparable_key(section, &change.key);
        let Some(position) = inherited_positions.remove(&key) else {
            entries.push(change);
            continue;
        };
        // The tiers of a bingo only make sense together.
        let is_bingo = section.is_empty() && change.key == "bingo";
        if !replaces_whole
            && !is_bingo
            && let Value::Table(inherited) = &mut entries[position].node.value
            && let Value::Table(own) = &mut change.node.value
        {
            let mut combined = mem::take(inherited);
            merge_section(&mut combined, mem::take(own), &change.key);
            *own = combined;
        }
        entries[position] = change;
    }
}

/// The form in which two keys of a section are compared. Only marks ignore letter case.
fn comparable_key(section: &str, key: &str) -> String {
    if section == "marks" {
        key.to_uppercase()
    } else {
        key.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::{load_text, tile};
    use crate::rules::{Bowling, Letters};

    #[test]
    fn a_short_tile_changes_the_value_and_keeps_the_count() {
        let letters: &Letters = &load_text("extends = 'english'\ntiles.Q = 20").unwrap();
        assert_eq!(tile(letters, "Q").value, 20);
        assert_eq!(tile(letters, "Q").count, Some(1));
    }

    #[test]
    fn false_removes_an_inherited_tile() {
        let letters: &Letters = &load_text("extends = 'english'\ntiles.Z = false").unwrap();
        assert!(letters.spelt("Z").is_none());
    }

    #[test]
    fn a_mark_is_replaced_whole_in_any_letter_case() {
        let text = "extends = 'tenpin'\nmarks.x = { fells = [1] }";
        let table: &Bowling = &load_text(text).unwrap();
        assert_eq!(table.clearing_mark(1), None);
        assert_eq!(table.simple(b'X').unwrap().count, 1);
    }

    #[test]
    fn a_description_is_not_inherited() {
        let table: &Bowling = &load_text("extends = 'tenpin'").unwrap();
        assert_eq!(table.origin.description, None);
    }
}
