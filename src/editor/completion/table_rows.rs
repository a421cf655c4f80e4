//! What can open a row of a block that changes a table: a key in `rules { }` or `league { }`, and a
//! tile in `letters { }`.

use std::sync::Arc;

use super::surroundings::Surroundings;
use crate::ast::{BlockKind, GameKind};
use crate::editor::named_table::TableName;
use crate::engine::TableChooser;
use crate::rules::{Kind, Letters, Scrabble};
use crate::text::is_space;

/// The words that fit in a row, and the letters before the cursor that they replace.
pub struct RowWords<'a> {
    pub begun: &'a str,
    pub words: Vec<String>,
}

/// What fits after `row`, which is the row up to the cursor. Nothing fits in a value or a comment.
pub fn words_after<'a>(
    row: &'a str,
    surroundings: &Surroundings,
    tables: &TableChooser,
) -> Option<RowWords<'a>> {
    if row.contains(['=', '#', '}']) {
        return None;
    }
    let begun = row.rsplit(|c| is_space(c) || ",.:[".contains(c)).next()?;
    if surroundings.block == Some(BlockKind::Letters) {
        let words = tiles(surroundings, tables)?;
        return Some(RowWords { begun, words });
    }
    let before = &row[..row.len() - begun.len()];
    let path = match before.strip_prefix('[') {
        Some(in_heading) => in_heading.trim_start_matches('[').to_owned(),
        None => format!("{}.{before}", surroundings.heading),
    };
    let words = keys(&path, surroundings, tables)?;
    Some(RowWords { begun, words })
}

/// The keys under a dotted `path`, such as `ending.`, in the kind of table that the block changes.
fn keys(path: &str, surroundings: &Surroundings, tables: &TableChooser) -> Option<Vec<String>> {
    let steps: Vec<&str> = path
        .split(['.', ' '])
        .filter(|step| !step.is_empty())
        .collect();
    if surroundings.block == Some(BlockKind::League) {
        return fixed_keys(Kind::League, &steps);
    }
    let usual = TableName::usual(surroundings.block_game.or(surroundings.game)?);
    let kind = usual.kind;
    if let Some(keys) = fixed_keys(kind, &steps) {
        return Some(keys);
    }
    if kind == Kind::Scrabble && steps == ["tiles"] {
        return tiles(surroundings, tables);
    }
    // The keys of any other section are taken from the usual table, which fills in its sections.
    let text = tables
        .resolver()
        .show(kind, &usual.reference(), &mut Vec::new())?;
    let table: toml::Table = text.parse().ok()?;
    let mut section = &table;
    for step in steps {
        section = section.get(step)?.as_table()?;
    }
    let is_bare = |key: &&String| key.chars().all(|c| c.is_ascii_alphanumeric());
    Some(section.keys().filter(is_bare).cloned().collect())
}

/// The keys at the top of a table, or in one of those sections whose keys the user cannot choose.
fn fixed_keys(kind: Kind, steps: &[&str]) -> Option<Vec<String>> {
    let keys = match steps {
        [] => kind.keys(),
        [section] => kind.section_keys(section)?,
        _ => return None,
    };
    Some(keys.iter().map(|&key| key.into()).collect())
}

/// The tiles of the letters in force, and the blank.
fn tiles(surroundings: &Surroundings, tables: &TableChooser) -> Option<Vec<String>> {
    let resolver = tables.resolver();
    let letters: Arc<Letters> = match &surroundings.letters {
        Some(named) => resolver.load(named, &mut Vec::new())?,
        None => {
            let usual = TableName::usual(GameKind::Scrabble).reference();
            let named = surroundings.header_table.as_ref().unwrap_or(&usual);
            let rules: Arc<Scrabble> = resolver.load(named, &mut Vec::new())?;
            resolver.load(&rules.letters, &mut Vec::new())?
        }
    };
    let mut names: Vec<String> = letters.kinds.iter().map(|tile| tile.name.clone()).collect();
    names.push("blank".into());
    Some(names)
}
