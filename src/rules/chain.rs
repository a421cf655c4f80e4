//! Follows `extends` from a table to the one that it changes, and on to the end of the chain.
//!
//! `extends` takes a name or a path, as a game does. A table may extend its own name: a user's
//! `english.toml` with `extends = "english"` changes the next `english` in the search order.

use std::path::PathBuf;

use super::document::{self, Entry, Value, bad_table};
use super::id::{FileId, TableId};
use super::kind::Kind;
use super::letters;
use super::merge::Layer;
use super::merge::{Merged, merge};
use super::reference::{Reference, is_toml};
use super::search::SearchOrder;
use super::table_file::TableFile;
use super::unknown_table::unknown_parent;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::EXTENDS_DEPTH;
use crate::text::clip;

/// A table and all that it extends, parsed but not yet merged.
pub struct Chain {
    pub id: TableId,
    /// The first file of the chain that is not built in.
    pub nearest_local_file: Option<PathBuf>,
    /// The values of the table that was asked for.
    pub top: Layer,
    /// The values of its parent, then those of its parent's parent, and so on.
    pub inherited: Vec<Layer>,
}

/// Reads a table and each one that it extends. The first file with a fault ends the chain.
pub fn follow(
    search: &SearchOrder,
    kind: Kind,
    start: TableFile,
) -> Result<Chain, Vec<Diagnostic>> {
    let top = read_layer(search, &start)?;
    let mut inherited = Vec::new();
    let mut visited = vec![start.id(search.files())];
    let mut nearest_local_file = start.local_path().map(PathBuf::from);
    let mut child = start;

    while let Some(extends) = extends_of(inherited.last().unwrap_or(&top)).map_err(only)? {
        if visited.len() > EXTENDS_DEPTH {
            let message = "this chain of `extends` is too long";
            return Err(vec![
                Diagnostic::new(Code::TooLarge, extends.location, message)
                    .help(format!("it may have {EXTENDS_DEPTH} levels")),
            ]);
        }
        let entries = &inherited.last().unwrap_or(&top).entries;
        let parent =
            find_parent(search, kind, &extends, &child, entries, &visited).map_err(only)?;
        inherited.push(read_layer(search, &parent)?);
        visited.push(parent.id(search.files()));
        if nearest_local_file.is_none() {
            nearest_local_file = parent.local_path().map(PathBuf::from);
        }
        child = parent;
    }
    Ok(Chain {
        id: visited.into_iter().collect(),
        nearest_local_file,
        top,
        inherited,
    })
}

/// The values of a table with all that it inherits, unchecked. `None` if its chain is broken.
pub fn merged(search: &SearchOrder, kind: Kind, file: TableFile) -> Option<Merged> {
    let chain = follow(search, kind, file).ok()?;
    Some(merge(kind, chain.top, chain.inherited, |_, _| {}))
}

/// The values of one file, without those that it inherits.
pub fn read_layer(search: &SearchOrder, file: &TableFile) -> Result<Layer, Vec<Diagnostic>> {
    let source = file.read(search.files()).map_err(only)?;
    let entries = match file.letter_format() {
        Some(format) => letters::file::parse(&source, format)?,
        None => document::parse(&source).map_err(only)?,
    };
    let first_line = source.line(1).unwrap_or_default();
    Ok(Layer {
        entries,
        folder: file.folder(),
        start: source.at(first_line),
    })
}

/// The faults of a step that stops at its first.
fn only(fault: Diagnostic) -> Vec<Diagnostic> {
    vec![fault]
}

/// The table that a layer extends, if it extends one.
fn extends_of(layer: &Layer) -> Result<Option<Reference>, Diagnostic> {
    let Some(entry) = layer.entries.iter().find(|entry| entry.key == "extends") else {
        return Ok(None);
    };
    let location = &entry.node.location;
    match &entry.node.value {
        Value::Text(text) => Ok(Some(Reference {
            text: text.clone(),
            location: location.clone(),
            base: layer.folder.clone(),
        })),
        Value::Removed => Ok(None),
        _ => Err(bad_table(location, "`extends` should name one table")
            .help("write it like `extends = \"name\"`")),
    }
}

/// The file that the `extends` of `child` means. `visited` is the chain so far, `child` included.
fn find_parent(
    search: &SearchOrder,
    kind: Kind,
    extends: &Reference,
    child: &TableFile,
    child_entries: &[Entry],
    visited: &[FileId],
) -> Result<TableFile, Diagnostic> {
    let files = search.files();
    let is_visited = |file: &TableFile| visited.contains(&file.id(files));
    let child_id = child.id(files);
    let mut candidates = search.candidates(kind, extends);
    let own_position = candidates
        .iter()
        .position(|candidate| candidate.id(files) == child_id);

    if let Some(position) = own_position
        && !is_toml(&extends.text)
    {
        // A table's own name means the next table of that name.
        candidates.drain(..=position);
    } else if child.local_path().is_none() {
        // A built-in table cannot know that a local one, which extends it, stands in for its
        // parent. That is no circle: it gets the parent that it was written for.
        candidates.retain(|candidate| !is_visited(candidate));
    }

    match candidates.into_iter().next() {
        Some(parent) if !is_visited(&parent) => Ok(parent),
        None if own_position.is_none() => Err(unknown_parent(search, kind, extends, child_entries)),
        _ => {
            let message = format!("`{}` leads back to this table", clip(&extends.text));
            Err(bad_table(&extends.location, message)
                .help("extend a table that does not extend this one, or remove this line"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::{fault_lines, load, tile};
    use crate::rules::{Bowling, Letters, Scrabble};

    #[test]
    fn a_table_that_extends_its_own_name_changes_the_next_of_that_name() {
        let table = "extends = 'english'\ntiles.V = 100";
        let files = MemoryFiles::new().with("rules/letters/English.toml", table);
        let letters: &Letters = &load(&files, "", "english").unwrap();
        assert_eq!(tile(letters, "V").value, 100);
        assert_eq!(tile(letters, "X").value, 8);
    }

    #[test]
    fn a_local_table_may_extend_a_built_in_child_of_the_one_it_stands_in_for() {
        let files = MemoryFiles::new();
        let tournament = load::<Scrabble>(&files, "", "tournament").unwrap();
        let files = files.with("rules/scrabble/classic.toml", "extends = 'tournament'");
        let classic = load::<Scrabble>(&files, "", "classic").unwrap();
        assert_eq!(classic.gain, tournament.gain);
    }

    #[test]
    fn a_path_starts_from_the_table_that_names_it() {
        let files = MemoryFiles::new()
            .with("club/house.toml", "extends = 'short.toml'")
            .with("club/short.toml", "extends = 'tenpin'\nframes = 3");
        let table = load::<Bowling>(&files, "", "club/house.toml").unwrap();
        assert_eq!(table.frames, 3);
    }

    #[test]
    fn a_table_cannot_extend_itself_under_any_spelling() {
        assert_eq!(fault_lines::<Letters>("\nextends = 'own.toml'"), [2]);
        assert_eq!(fault_lines::<Letters>("\nextends = './own.toml'"), [2]);
    }

    #[test]
    fn a_chain_may_reach_the_limit_but_not_pass_it() {
        let mut files = MemoryFiles::new().with("1.toml", "extends = 'tenpin'");
        for level in 1..=EXTENDS_DEPTH {
            let path = format!("{}.toml", level + 1);
            files.insert(path, format!("extends = '{level}.toml'"));
        }
        let load_level = |level| load::<Bowling>(&files, "", &format!("{level}.toml"));
        assert!(load_level(EXTENDS_DEPTH).is_ok());
        let faults = load_level(EXTENDS_DEPTH + 1).unwrap_err();
        assert_eq!(faults[0].code, Code::TooLarge);
    }
}
