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

/// The values that one file gives to a table.
pub struct Layer {
    pub entries: Vec<Entry>,
    /// The folder that paths among these values start from.
    pub folder: PathBuf,
    /// Where the layer begins.
    pub start: Location,
}

/// The values of a table, with all that it inherits.
pub struct Merged {
    pub entries: Vec<Entry>,
    /// The folder of each layer, indexed by [`Node::depth`].
    pub folders: Vec<PathBuf>,
    /// Where the top layer begins. A key that no layer has is reported there.
    pub start: Location,
}

/// Merges `top` over the layers that it inherits, of which the nearest comes first.
pub fn merge(kind: Kind, top: Layer, inherited: Vec<Layer>) -> Merged {
    let start = top.start.clone();
    let mut layers = vec![top];
    layers.extend(inherited);
    let folders = layers.iter().map(|layer| layer.folder.clone()).collect();

    let mut entries: Vec<Entry> = Vec::new();
    for (depth, mut layer) in layers.into_iter().enumerate().rev() {
        for entry in &mut layer.entries {
            set_depth(&mut entry.node, depth);
        }
        if kind == Kind::Letters {
            expand_short_tiles(&mut layer.entries);
        }
        entries.retain(|entry| !COMMON_KEYS.contains(&entry.key.as_str()));
        merge_section(&mut entries, layer.entries, "");
    }
    Merged {
        entries,
        folders,
        start,
    }
}

fn set_depth(node: &mut Node, depth: usize) {
    node.depth = depth;
    match &mut node.value {
        Value::List(items) => {
            for item in items {
                set_depth(item, depth);
            }
        }
        Value::Table(entries) => {
            for entry in entries {
                set_depth(&mut entry.node, depth);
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
