//! Turns letter rows into the entries of a `[tiles]` section, so that the loader reads them just as
//! it reads TOML. `q z = 8` becomes `Q = { value = 8 }` and `Z = { value = 8 }`.

use std::collections::HashMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::read::BLANK;
use super::table::Letters;
use crate::ast::{LetterRow, ListedTile, Number};
use crate::diagnostic::Diagnostic;
use crate::rules::document::{Entry, Node, Value, bad_table};
use crate::source::{Location, Source};
use crate::text::clip;

/// The `[tiles]` entries that some rows stand for, located in the rows' `source`.
///
/// `base` is the table that the rows change, in any of whose spellings a tile may be written. An
/// entry has a `count` only if its row gives one, so that merging keeps the inherited count. It is
/// a fault to give one tile two different values or counts.
pub fn entries_of<'a>(
    rows: impl IntoIterator<Item = &'a LetterRow>,
    source: &Arc<Source>,
    base: Option<&Letters>,
) -> Result<Vec<Entry>, Vec<Diagnostic>> {
    let mut named: Vec<NamedTile> = Vec::new();
    let mut positions = HashMap::new();
    let mut faults = Vec::new();
    for &tile in rows.into_iter().flat_map(|row| &row.tiles) {
        let key = key_of(&tile, source, base);
        let position = *positions.entry(key.clone()).or_insert(named.len());
        match named.get_mut(position) {
            Some(earlier) => faults.extend(earlier.repeat(tile, source).err()),
            None => named.push(NamedTile { key, tile }),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }

    // A table that has an `I` already has said how its lower case is written.
    let inherits_i = base.is_some_and(|base| base.spelt("I").is_some());
    let is_turkish = positions.contains_key("İ") && !inherits_i;
    let entries = named.iter().map(|tile| tile.entry(source, is_turkish));
    Ok(entries.collect())
}

/// The key in `[tiles]` of the tile that a row names.
fn key_of(tile: &ListedTile, source: &Source, base: Option<&Letters>) -> String {
    if tile.is_blank {
        return BLANK.into();
    }
    let written = source.slice(tile.name);
    let capitals: String = written.nfc().map(capital).nfc().collect();
    if let Some(base) = base
        && let Some(spelling) = base.spelt(written).or_else(|| base.spelt(&capitals))
    {
        return base.kind(spelling.letter).name.clone();
    }
    capitals
}

/// A letter's capital, or the letter itself if, like ß, it has no capital of one character.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match capitals.next() {
        Some(capital) if capitals.next().is_none() => capital,
        _ => letter,
    }
}

/// All that the rows say of one tile, under its key in `[tiles]`.
struct NamedTile {
    key: String,
    tile: ListedTile,
}

impl NamedTile {
    /// Takes in a later mention of the tile, which may add to the first but not contradict it.
    fn repeat(&mut self, later: ListedTile, source: &Arc<Source>) -> Result<(), Diagnostic> {
        let figure = if differ(self.tile.value, later.value) {
            "values"
        } else if differ(self.tile.count, later.count) {
            "counts"
        } else {
            self.tile.value = self.tile.value.or(later.value);
            self.tile.count = self.tile.count.or(later.count);
            return Ok(());
        };
        let message = format!("the tile `{}` is given two {figure}", clip(&self.key));
        Err(bad_table(&source.at(later.name), message)
            .also(source.at(self.tile.name), "it is listed here too")
            .help("take it out of one of the two places"))
    }

    /// The tile as an entry. A Turkish set pairs `I` with `ı`, and `İ` with `i`.
    fn entry(&self, source: &Arc<Source>, is_turkish: bool) -> Entry {
        let location = source.at(self.tile.name);
        let mut fields = Vec::new();
        for (key, figure) in [("value", self.tile.value), ("count", self.tile.count)] {
            if let Some(figure) = figure {
                let value = Value::Whole(Some(figure.value));
                fields.push(entry(key, value, source.at(figure.span)));
            }
        }
        let lower = match (self.tile.lower, self.key.as_str()) {
            (_, BLANK) => None,
            (Some(span), _) => Some(source.slice(span)),
            (None, "I") if is_turkish => Some("ı"),
            (None, "İ") if is_turkish => Some("i"),
            (None, _) => None,
        };
        if let Some(lower) = lower
            && lower != self.key
            && lower != self.key.to_lowercase()
        {
            let written_at = source.at(self.tile.lower.unwrap_or(self.tile.name));
            fields.push(entry("lower", Value::Text(lower.into()), written_at));
        }
        entry(&self.key, Value::Table(fields), location)
    }
}

fn differ(first: Option<Number>, second: Option<Number>) -> bool {
    first
        .zip(second)
        .is_some_and(|(first, second)| first.value != second.value)
}

/// An entry whose key and value are both shown at `location`.
pub(super) fn entry(key: &str, value: Value, location: Location) -> Entry {
    Entry {
        key: key.into(),
        key_location: location.clone(),
        node: Node {
            value,
            location,
            depth: 0,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::load;
    use crate::source::Span;
    use crate::syntax::read_letter_row;

    fn keys(base: &str, row: &str) -> Vec<String> {
        let base: &Letters = &load(&MemoryFiles::new(), "", base).unwrap();
        let source = Source::new("a.game".into(), row.into(), 1);
        let row = read_letter_row(&source, Span::new(0, row.len())).unwrap();
        let entries = entries_of([&row], &source, Some(base)).unwrap();
        entries.into_iter().map(|entry| entry.key).collect()
    }

    #[test]
    fn a_tile_may_be_written_in_any_spelling_that_its_table_has() {
        assert_eq!(keys("french", "é E ù blank = 2"), ["E", "U", "?"]);
        assert_eq!(keys("turkish", "i ı = 2"), ["İ", "I"]);
        assert_eq!(keys("spanish", "Ch = 2"), ["CH"]);
    }

    #[test]
    fn a_new_tile_is_named_in_capitals() {
        assert_eq!(keys("english", "qu n\u{303} ß = 2 x1"), ["QU", "Ñ", "ß"]);
    }
}
