//! Parses a table's TOML into values that remember where they were written.
//!
//! The `toml` crate gives spans as offsets into one text. A merged table mixes values from several
//! files, so here each key and value gets a [`Location`], which knows its file too. Nothing in this
//! step depends on the kind of table.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Location, Source, Span};

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub location: Location,
    /// How many layers below the table that was asked for this was written. Merging sets it.
    pub depth: usize,
}

/// A TOML value, in the terms that tables use.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    /// An integer, or `None` for one that does not fit in 64 bits.
    Whole(Option<i64>),
    True,
    /// `false`, which takes away an inherited value. It stays in the tree, so that a misspelt key
    /// is still reported.
    Removed,
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// A fraction or a date. The few keys that take a fraction read it from its text.
    Other,
}

/// One `key = value` of a TOML table.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The key in Unicode's composed form, so that a tile's accent matches however it was typed.
    pub key: String,
    pub key_location: Location,
    pub node: Node,
}

impl Entry {
    /// Whether this is `key = false`.
    pub fn is_removed(&self) -> bool {
        matches!(self.node.value, Value::Removed)
    }

    /// The entries of this one's value, which are none unless that is a table.
    pub fn children(&self) -> &[Self] {
        match &self.node.value {
            Value::Table(entries) => entries,
            _ => &[],
        }
    }
}

/// A `bad-table` error, which still needs its help.
pub fn bad_table(location: &Location, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::BadTable, location.clone(), message)
}

/// The top-level entries of a TOML text, in the order in which they were written.
pub fn parse(source: &Arc<Source>) -> Result<Vec<Entry>, Diagnostic> {
    parse_part(&source.at(Span::new(0, source.text().len())))
}

/// The top-level entries of TOML that is part of some other text, as in a `rules { }` block.
pub fn parse_part(toml: &Location) -> Result<Vec<Entry>, Diagnostic> {
    match DeTable::parse(&with_line_feeds(toml.text())) {
        Ok(table) => Ok(Walker { toml }.entries(table.get_ref())),
        Err(error) => Err(invalid_toml(toml, &error)),
    }
}

/// A `.game` file may end its lines in CR alone, which TOML does not allow. Every offset is kept.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') {
        text.into()
    } else {
        text.replace('\r', "\n").into()
    }
}

/// The error for text that is not TOML. Its help looks for what a word processor puts in.
fn invalid_toml(toml: &Location, error: &toml::de::Error) -> Diagnostic {
    let source = &toml.source;
    let text = toml.text();
    let range = error.span().unwrap_or_default();
    let start = text.floor_char_boundary(range.start);
    let span = toml.span.part(start..text.ceil_char_boundary(range.end));
    let line_number = source.line_number(span.start());
    let line = source.slice(source.line(line_number).unwrap_or_default());
    let help = if line.contains(['“', '”', '‘', '’']) {
        "TOML needs straight quotes (\"), and this line has curly ones"
    } else if line.contains('\u{A0}') {
        "TOML needs plain spaces, and this line has a no-break space"
    } else if text[start..].starts_with([',', ';']) {
        "give each `key = value` a line of its own, with no comma or semicolon after it"
    } else {
        "each line is `key = value`; text, and any key beyond A to Z and digits, stands in \"quotes\""
    };
    let message = format!("this table is not valid TOML: {}", error.message());
    bad_table(&source.at(span), message).help(help)
}

/// Copies the TOML parser's tree, and turns its offsets into locations.
struct Walker<'a> {
    /// The text that was parsed.
    toml: &'a Location,
}

impl Walker<'_> {
    fn location(&self, range: Range<usize>) -> Location {
        self.toml.source.at(self.toml.span.part(range))
    }

    fn entries(&self, table: &DeTable) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (key, value) in table {
            entries.push(Entry {
                key: key.get_ref().nfc().collect(),
                key_location: self.location(key.span()),
                node: self.node(value),
            });
        }
        // The parser does not keep keys in the order in which they were written.
        entries.sort_by_key(|entry| entry.key_location.span);
        entries
    }

    /// This recursion is bounded, because the TOML parser limits how deeply values nest.
    fn node(&self, spanned: &Spanned<DeValue>) -> Node {
        let value = match spanned.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(integer) => {
                Value::Whole(i64::from_str_radix(integer.as_str(), integer.radix()).ok())
            }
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
            depth: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Letters;
    use crate::rules::testing::fault_lines;

    #[test]
    fn invalid_toml_is_shown_at_its_line() {
        assert_eq!(fault_lines::<Letters>("\n[tiles\nA = 1"), [2]);
    }
}
