//! Says how a changed table differs from the one that it was made from: `Q 8`, `bingo 35`.
//!
//! It compares values, not the text that gave them. So `q z = 8` and `--set Z=8 --set Q=8` make the
//! same difference, and a row that repeats what the table says makes none.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::document::{Entry, Node, Value};

/// A phrase for each value in which the top-level entries of two merged tables differ, in the order
/// in which the values were written.
pub fn phrases(before: &[Entry], after: &[Entry]) -> Vec<String> {
    let mut items = Vec::new();
    compare("", before, after, &mut items);
    items.sort_by_key(|item| (Reverse(item.depth), item.offset));
    items.into_iter().map(|item| item.phrase).collect()
}

/// One value that differs.
struct Item {
    phrase: String,
    /// How many layers below the top the value was written.
    depth: usize,
    /// Where in its layer it was written.
    offset: usize,
}

/// Compares one section. The top level's name is empty.
fn compare(section: &str, before: &[Entry], after: &[Entry], items: &mut Vec<Item>) {
    let old_entries: HashMap<&str, &Entry> =
        present(before).map(|entry| (&*entry.key, entry)).collect();
    for entry in after {
        let old = old_entries.get(entry.key.as_str()).copied();
        let is_same = match old {
            Some(old) => is_inherited(old, entry) || written(&old.node) == written(&entry.node),
            None => entry.is_removed(),
        };
        if is_same || entry.key == "description" || entry.key == "source" {
            continue;
        }
        let is_section = section.is_empty() && matches!(entry.node.value, Value::Table(_));
        // The tiers of a bingo are one value, which replaces the inherited one whole.
        if is_section && entry.key != "bingo" {
            let old_children = old.map(Entry::children).unwrap_or_default();
            compare(&entry.key, old_children, entry.children(), items);
            continue;
        }
        items.push(Item {
            phrase: phrase(section, entry, old),
            depth: entry.node.depth,
            offset: entry.key_location.span.start(),
        });
    }
}

/// Whether no change has touched an entry, which then still stands where it did. Most have not.
fn is_inherited(old: &Entry, new: &Entry) -> bool {
    let old_place = &old.key_location;
    let new_place = &new.key_location;
    Arc::ptr_eq(&old_place.source, &new_place.source) && old_place.span == new_place.span
}

fn present(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(|entry| !entry.is_removed())
}

/// What an entry of a section has become: `bingo 35`, `ending.gain 2` or `no rack`.
fn phrase(section: &str, entry: &Entry, old: Option<&Entry>) -> String {
    let name = match section {
        "tiles" if entry.key == "?" => "blank".into(),
        "" | "tiles" | "symbols" => entry.key.clone(),
        _ => format!("{section}.{}", entry.key),
    };
    if entry.is_removed() {
        format!("no {name}")
    } else if section == "tiles" {
        tile_phrase(name, entry, old)
    } else {
        format!("{name} {}", written(&entry.node))
    }
}

/// A tile's value, and whatever else of it has changed: `Q 8` or `E 1 x15`.
fn tile_phrase(name: String, tile: &Entry, old: Option<&Entry>) -> String {
    let old_fields = old.map(Entry::children).unwrap_or_default();
    let mut phrase = name;
    for key in ["value", "count", "lower", "also"] {
        let value = field(tile.children(), key);
        let has_changed = value != field(old_fields, key);
        match value {
            Some(value) if key == "value" => phrase += &format!(" {value}"),
            _ if !has_changed => {}
            Some(count) if key == "count" => phrase += &format!(" x{count}"),
            Some(value) => phrase += &format!(" {key} {value}"),
            None => phrase += &format!(" without {key}"),
        }
    }
    phrase
}

fn field(fields: &[Entry], key: &str) -> Option<String> {
    let entry = present(fields).find(|entry| entry.key == key)?;
    Some(written(&entry.node))
}

/// A value on one line, in a form that is the same for equal values.
fn written(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Value::Whole(Some(number)) => number.to_string(),
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(written).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(entries) => {
            let mut pairs: Vec<String> = present(entries)
                .map(|entry| format!("{} = {}", entry.key, written(&entry.node)))
                .collect();
            pairs.sort();
            format!("{{ {} }}", pairs.join(", "))
        }
        Value::Whole(None) | Value::True | Value::Removed | Value::Other => {
            node.location.text().into()
        }
    }
}
