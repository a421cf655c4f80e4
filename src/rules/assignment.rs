//! Reads `KEY=VALUE`, one row that is given outside any file and stands over every other layer.
//!
//! The key says which kind of table the row is for. One that no kind has is taken for a tile. The
//! row is TOML, but quotes may be left out, since a shell would take them away: `start=anywhere`.

use std::path::Path;
use std::sync::Arc;

use super::change::{Change, Form, Rows};
use super::document::{self, Entry, bad_table};
use super::kind::{Kind, section_with_key};
use super::letters::Letters;
use super::reference::Reference;
use super::resolver::TableResolver;
use super::scrabble::Scrabble;
use super::table::unknown_keys;
use crate::diagnostic::Diagnostic;
use crate::source::Location;
use crate::text::{clip, nearest};

/// One `KEY=VALUE`.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// The key as it was given.
    pub key: String,
    /// The value as it was given, which names a column of a comparison.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub value: String,
    /// What the row changes, or why it cannot be read.
    pub change: Result<Arc<Change>, Diagnostic>,
}

impl Assignment {
    pub fn new(key: &str, value: &str) -> Self {
        let key = key.trim();
        let value = value.trim();
        Self {
            key: key.into(),
            value: value.into(),
            change: read(key, value).map(Arc::new),
        }
    }

    /// Checks that the key is one of some kind of table, or else a tile. The tile may be one of any
    /// table that has a name, or of those that the options give as `tables`.
    pub fn check_key(
        &self,
        resolver: &TableResolver,
        tables: &[(Kind, Reference)],
    ) -> Result<(), Diagnostic> {
        let change = self.change.as_ref().map_err(Clone::clone)?;
        let Rows::Tile(tile) = &change.rows else {
            return unknown_keys(change).into_iter().next().map_or(Ok(()), Err);
        };
        if is_tile_anywhere(&tile.key, resolver, tables) {
            return Ok(());
        }
        let message = format!("no table has a key or a tile `{}`", clip(&self.key));
        let fault = bad_table(&tile.key_location, message);
        if let Some(section) = section_with_key(&self.key) {
            return Err(fault.did_you_mean(&format!("{section}.{}", self.key)));
        }
        let keys = Kind::ALL.into_iter().flat_map(Kind::keys);
        let (first, rest) = self
            .key
            .split_at(self.key.find('.').unwrap_or(self.key.len()));
        Err(match nearest(first, keys) {
            Some(near) => fault.did_you_mean(&format!("{near}{rest}")),
            None => fault.help("give one tile, as in `Q=8`, or a table's key, as in `bingo=35`"),
        })
    }

    /// Whether a fault is in this row's key, and not in its value or in another place.
    #[cfg(feature = "cli")]
    pub fn is_blamed_on_key(&self, fault: &Diagnostic) -> bool {
        let Ok(change) = &self.change else {
            return false;
        };
        let key_end = change.location.span.start() + toml_key(&self.key).len();
        fault.is_error() && change.holds(&fault.location) && fault.location.span.end() <= key_end
    }
}

fn read(key: &str, value: &str) -> Result<Change, Diagnostic> {
    let kind = kind_with_key(key);
    let written_key = match kind {
        Some(_) => toml_key(key),
        None => bare_or_quoted(key),
    };
    let row = format!("{written_key}={}", toml_value(value));
    let location = Location::outside("<options>", "--set ", &row);
    let mut entries = document::parse_part(&location)?;
    let Some(kind) = kind else {
        let tile: Option<Entry> = entries.pop();
        let rows = tile.map_or(Rows::Unreadable, Rows::Tile);
        return Ok(Change::shared(Kind::Letters, Form::Row, location, rows));
    };
    let change = Change::shared(kind, Form::Row, location, Rows::Unreadable);
    Ok(change.with_toml(entries, Path::new("")))
}

/// The kind of table whose top level has the first part of a key such as `ending.gain`. The tiles
/// and symbols count as a scrabble table's, as they do in a `rules { }` block.
fn kind_with_key(key: &str) -> Option<Kind> {
    let first = key.split('.').next()?.trim();
    Kind::ALL
        .into_iter()
        .find(|kind| kind.allowed_keys().contains(&first))
}

/// A dotted key with quotes around each part that needs them, as in `marks."/"`.
fn toml_key(key: &str) -> String {
    if key.contains(['"', '\'']) {
        return key.into();
    }
    let parts: Vec<String> = key.split('.').map(str::trim).map(bare_or_quoted).collect();
    parts.join(".")
}

fn bare_or_quoted(key: &str) -> String {
    if !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        key.into()
    } else {
        toml::Value::from(key).to_string()
    }
}

/// The value as it is if that is TOML or is meant to be, and otherwise as text in quotes.
fn toml_value(value: &str) -> String {
    let is_toml = toml::de::DeValue::parse(value).is_ok();
    if is_toml || value.starts_with(['[', '{']) {
        value.into()
    } else {
        toml::Value::from(value).to_string()
    }
}

fn is_tile_anywhere(tile: &str, resolver: &TableResolver, tables: &[(Kind, Reference)]) -> bool {
    let has_tile = |reference: &Reference, changes: &[Arc<Change>]| {
        let letters = resolver.load_changed::<Letters>(reference, changes, &mut Vec::new());
        letters.is_some_and(|letters| letters.key_of(tile).is_some())
    };
    for (kind, reference) in tables {
        let is_found = match kind {
            Kind::Letters => has_tile(reference, &[]),
            Kind::Scrabble => resolver
                .load::<Scrabble>(reference, &mut Vec::new())
                .is_some_and(|rules| has_tile(&rules.letters, rules.tiles.as_slice())),
            Kind::Bowling | Kind::Multipliers | Kind::League => false,
        };
        if is_found {
            return true;
        }
    }
    let names = resolver.names(Kind::Letters);
    names
        .iter()
        .any(|name| has_tile(&Reference::given(Kind::Letters, name), &[]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::resolver;

    fn row(key: &str, value: &str) -> String {
        let change = Assignment::new(key, value).change.unwrap();
        change.location.text().into()
    }

    fn check(key: &str) -> Result<(), Diagnostic> {
        Assignment::new(key, "1").check_key(&resolver(&MemoryFiles::new(), ""), &[])
    }

    #[test]
    fn quotes_may_be_left_out() {
        assert_eq!(row("start", "anywhere"), "start=\"anywhere\"");
        assert_eq!(row("marks./", "false"), "marks.\"/\"=false");
    }

    #[test]
    fn a_value_cannot_hold_a_second_row() {
        let change = Assignment::new("bingo", "1\nrack = 2").change.unwrap();
        assert_eq!(change.entries(None).unwrap().len(), 1);
    }

    #[test]
    fn a_tile_of_any_shipped_table_is_a_key() {
        for key in ["Q", "q", "?", "blank", "Ñ", "CH"] {
            assert!(check(key).is_ok(), "{key}");
        }
    }

    #[test]
    fn the_nearest_key_is_suggested() {
        let fault = check("endnig.gain").unwrap_err();
        assert_eq!(fault.help.as_deref(), Some("did you mean `ending.gain`?"));
    }

    #[test]
    fn a_key_without_its_section_is_given_it() {
        let fault = check("tie").unwrap_err();
        assert_eq!(fault.help.as_deref(), Some("did you mean `ending.tie`?"));
    }
}
