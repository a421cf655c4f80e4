//! A table's TOML as values that remember their file and span, even after `extends` merges them.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::Kind;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Location, Source, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub location: Location,
    /// How many `extends` away from the table that was asked for.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    /// `None` if it does not fit.
    Whole(Option<i64>),
    True,
    /// `false`. It stays in the tree, so that a misspelt key is still reported.
    Removed,
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// A fraction or a date, which no key takes.
    Other,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_location: Location,
    pub node: Node,
}

pub fn parse(source: &Arc<Source>, kind: Kind, depth: usize) -> Result<Vec<Entry>, Diagnostic> {
    let table = DeTable::parse(source.text()).map_err(|error| broken(source, &error))?;
    let mut entries = Walker { source, depth }.entries(table.get_ref());
    if kind == Kind::Letters {
        expand_short_tiles(&mut entries);
    }
    Ok(entries)
}

fn broken(source: &Arc<Source>, error: &toml::de::Error) -> Diagnostic {
    let (text, range) = (source.text(), error.span().unwrap_or_default());
    let span = Span::new(
        text.floor_char_boundary(range.start),
        text.ceil_char_boundary(range.end),
    );
    let line = source
        .line(source.line_number(span.start()))
        .unwrap_or_default();
    let help = if source.slice(line).contains(['“', '”', '‘', '’']) {
        "TOML needs straight quotes (\"), and this line has curly ones"
    } else if source.slice(line).contains('\u{A0}') {
        "TOML needs plain spaces, and this line has a no-break space"
    } else {
        "each line is `key = value`; text, and any key beyond A to Z and digits, stands in \"quotes\""
    };
    let message = format!("this table is not valid TOML: {}", error.message());
    Diagnostic::new(Code::BadTable, source.at(span), message).help(help)
}

struct Walker<'a> {
    source: &'a Arc<Source>,
    depth: usize,
}

impl Walker<'_> {
    fn location(&self, range: std::ops::Range<usize>) -> Location {
        self.source.at(Span::new(range.start, range.end))
    }

    fn entries(&self, table: &DeTable) -> Vec<Entry> {
        let entry = |(key, value): (&Spanned<toml::de::DeString>, _)| Entry {
            key: key.get_ref().nfc().collect(),
            key_location: self.location(key.span()),
            node: self.node(value),
        };
        let mut entries: Vec<Entry> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.key_location.span);
        entries
    }

    /// The TOML parser limits nesting, and so this recursion.
    fn node(&self, spanned: &Spanned<DeValue>) -> Node {
        let value = match spanned.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(n) => Value::Whole(i64::from_str_radix(n.as_str(), n.radix()).ok()),
            DeValue::Boolean(true) => Value::True,
            DeValue::Boolean(false) => Value::Removed,
            DeValue::Array(items) => {
                Value::List(items.iter().map(|item| self.node(item)).collect())
            }
            DeValue::Table(table) => Value::Table(self.entries(table)),
            DeValue::Float(_) | DeValue::Datetime(_) => Value::Other,
        };
        Node {
            value,
            location: self.location(spanned.span()),
            depth: self.depth,
        }
    }
}

/// `Q = 20` becomes `Q = { value = 20 }`, so that it keeps the count of the table it extends.
fn expand_short_tiles(entries: &mut [Entry]) {
    let Some(Entry {
        node: Node {
            value: Value::Table(tiles),
            ..
        },
        ..
    }) = entries.iter_mut().find(|entry| entry.key == "tiles")
    else {
        return;
    };
    for tile in tiles {
        if !matches!(tile.node.value, Value::Table(_) | Value::Removed) {
            let (key, key_location, node) =
                ("value".into(), tile.key_location.clone(), tile.node.clone());
            tile.node.value = Value::Table(vec![Entry {
                key,
                key_location,
                node,
            }]);
        }
    }
}

/// Lays a table's entries over those of the table it extends. `parent` is the key they stand under.
pub fn merge(base: &mut Vec<Entry>, over: Vec<Entry>, parent: &str) {
    let identity = |key: &str| {
        if parent == "marks" {
            key.to_uppercase()
        } else {
            key.to_owned()
        }
    };
    let mut inherited: std::collections::HashMap<String, usize> = base
        .iter()
        .enumerate()
        .map(|(index, entry)| (identity(&entry.key), index))
        .collect();
    for mut entry in over {
        let Some(index) = inherited.remove(&identity(&entry.key)) else {
            base.push(entry);
            continue;
        };
        // A mark or a symbol is one definition, and is replaced whole.
        if let (Value::Table(old), Value::Table(new)) =
            (&mut base[index].node.value, &mut entry.node.value)
            && !matches!(parent, "marks" | "symbols")
        {
            merge(old, std::mem::take(new), &entry.key);
            std::mem::swap(old, new);
        }
        base[index] = entry;
    }
}
