//! Warns of `QZ = 8`, which makes one new tile where values for Q and Z were probably meant.
//!
//! A real tile of several letters is told by its count, as in `CH = 5 x1`.

use std::collections::HashSet;

use super::document::{Entry, Value};
use super::kind::{ENDING_KEYS, Kind};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{clip, listed};

/// How the tiles of a layer are written, which the advice follows.
#[derive(Clone, Copy)]
pub enum Notation {
    Toml,
    LetterRows,
}

/// A warning for each new tile of `layer` that has no count, and whose letters are all `inherited`
/// tiles. Both are the top-level entries of a table.
pub fn find(inherited: &[Entry], layer: &[Entry], notation: Notation) -> Vec<Diagnostic> {
    let known: HashSet<&str> = tiles(inherited).map(|tile| tile.key.as_str()).collect();
    let mut warnings = Vec::new();
    for tile in tiles(layer) {
        if known.contains(tile.key.as_str()) || field(tile, "count").is_some() {
            continue;
        }
        let letters: Vec<String> = tile.key.chars().map(String::from).collect();
        if letters.len() > 1 && letters.iter().all(|letter| known.contains(letter.as_str())) {
            warnings.push(warning(tile, &letters, notation));
        }
    }
    warnings
}

/// The tiles of a table that are not removed.
fn tiles(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    let section = entries.iter().find(|entry| entry.key == "tiles");
    let tiles = section.map(Entry::children).unwrap_or_default();
    tiles.iter().filter(|tile| !tile.is_removed())
}

fn field<'a>(tile: &'a Entry, key: &str) -> Option<&'a Entry> {
    tile.children().iter().find(|field| field.key == key)
}

fn warning(tile: &Entry, letters: &[String], notation: Notation) -> Diagnostic {
    let name = clip(&tile.key);
    let value = match field(tile, "value").unwrap_or(tile).node.value {
        Value::Whole(Some(value)) => value,
        _ => 1,
    };
    let apart = letters.join(" ");
    let message = format!("`{name}` makes one new tile, and changes none of its letters");
    let warning = Diagnostic::new(Code::JoinedTiles, tile.key_location.clone(), message);
    if matches!(notation, Notation::LetterRows)
        && let Some(key) = rule_named(&tile.key)
    {
        return warning.help(format!(
            "to change the rule, write `rules scrabble {{ {key} = {value} }}` outside this block"
        ));
    }
    match notation {
        Notation::LetterRows => warning.fix(&apart).help(format!(
            "to change each letter, write `{apart} = {value}`; \
             if it is one tile, give its count, as in `{name} = {value} x1`"
        )),
        Notation::Toml => {
            let rows = letters.iter().map(|letter| format!("`{letter} = {value}`"));
            warning.help(format!(
                "to change each letter, write {} on lines of their own, or `{apart} = {value}` \
                 in a `letters {{ }}` block; if it is one tile, give its count, \
                 as in `{name} = {{ value = {value}, count = 1 }}`",
                listed(rows, "and")
            ))
        }
    }
}

/// The key of a scrabble table that a tile's name spells, as in `letters { bingo = 35 }`.
fn rule_named(tile: &str) -> Option<String> {
    let key = tile.to_lowercase();
    if ENDING_KEYS.contains(&key.as_str()) {
        return Some(format!("ending.{key}"));
    }
    Kind::Scrabble.keys().contains(&key.as_str()).then_some(key)
}

#[cfg(test)]
mod tests {
    use crate::files::MemoryFiles;
    use crate::rules::testing::resolver;
    use crate::rules::{Kind, Reference};

    fn warnings(table: &str) -> usize {
        let files = MemoryFiles::new().with("own.toml", table);
        let reference = Reference::given(Kind::Letters, "own.toml");
        let mut faults = Vec::new();
        let origin = resolver(&files, "").check(Kind::Letters, &reference, &mut faults);
        assert!(origin.is_some(), "{faults:?}");
        faults.len()
    }

    #[test]
    fn two_letters_run_together_are_a_warning() {
        assert_eq!(warnings("extends = 'english'\ntiles.QZ = 8"), 1);
    }

    #[test]
    fn a_count_shows_that_one_tile_is_meant() {
        let table = "extends = 'english'\ntiles.QU = { value = 8, count = 1 }";
        assert_eq!(warnings(table), 0);
    }

    #[test]
    fn an_inherited_tile_of_two_letters_may_be_changed() {
        assert_eq!(warnings("extends = 'spanish'\ntiles.CH = 8"), 0);
    }

    #[test]
    fn a_table_that_changes_no_other_may_have_any_tiles() {
        assert_eq!(warnings("[tiles]\nC = 1\nH = 1\nCH = 8"), 0);
    }

    #[test]
    fn a_rule_among_the_letters_is_recognised() {
        assert_eq!(super::rule_named("BINGO").unwrap(), "bingo");
        assert_eq!(super::rule_named("GAIN").unwrap(), "ending.gain");
        assert_eq!(super::rule_named("QZ"), None);
    }
}
