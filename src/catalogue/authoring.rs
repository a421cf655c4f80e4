//! Helps someone who writes a rule table: shows one whole, checks a file, and starts a new one.
//!
//! A new table is returned as a path and a text, for the caller to save.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::ast::GameKind;
use crate::diagnostic::Diagnostic;
use crate::engine::{DEFAULT_BOWLING, DEFAULT_SCRABBLE, usual_league};
use crate::rules::{Kind, Reference, Scrabble, TableResolver, TableStore, is_toml};
use crate::syntax::LetterFormat;

/// A table as TOML, with all that it extends merged in. `table` is a name or a path.
pub fn show(resolver: &TableResolver, kind: Kind, table: &str) -> Result<String, Vec<Diagnostic>> {
    let mut faults = Vec::new();
    let reference = Reference::given(kind, table);
    resolver.show(kind, &reference, &mut faults).ok_or(faults)
}

/// Checks a table's file and the tables that it names, and says which kind of table it is if
/// it has no errors. Errors and warnings are added to `faults`.
pub fn check_file(store: &TableStore, file: &Path, faults: &mut Vec<Diagnostic>) -> Option<Kind> {
    let resolver = store.resolver(file.parent().unwrap_or(file));
    let path = file.to_string_lossy();
    // Only letters come in more forms than one.
    let kind = if is_toml(&path) {
        resolver.kind_of(file)
    } else {
        Kind::Letters
    };
    let reference = Reference::given(kind, &path);
    resolver.check(kind, &reference, faults)?;
    Some(kind)
}

/// A table for a user to edit, which changes nothing yet.
#[derive(Debug)]
pub struct NewTable {
    /// Where it must be saved for games to find it by its name.
    pub path: PathBuf,
    pub text: String,
}

/// Why a table cannot be started.
#[derive(Debug)]
pub enum NewTableError {
    /// The name is empty, or has more than letters, digits, `-` and `_`.
    BadName,
    /// The table to extend is missing or has errors.
    FaultyParent(Vec<Diagnostic>),
}

/// Starts a table that extends `parent`, or with `None` the usual table of its kind. A letter
/// table in a file that is not TOML is not extended but written out whole.
pub fn new_table(
    resolver: &TableResolver,
    kind: Kind,
    name: &str,
    parent: Option<&str>,
) -> Result<NewTable, NewTableError> {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_".contains(character);
    if name.is_empty() || !name.chars().all(is_allowed) {
        return Err(NewTableError::BadName);
    }
    let parent = match parent {
        Some(table) => Reference::given(kind, table),
        None => usual_table(resolver, kind).map_err(NewTableError::FaultyParent)?,
    };
    let mut faults = Vec::new();
    let text = if LetterFormat::of(&parent.text).is_some() {
        whole_copy(resolver, kind, &parent, &mut faults)
    } else {
        resolver.template(kind, &parent, &mut faults)
    };
    let Some(text) = text else {
        return Err(NewTableError::FaultyParent(faults));
    };
    let file_name = format!("{}.toml", name.to_lowercase());
    let path = resolver.first_folder().join(kind.name()).join(file_name);
    Ok(NewTable { path, text })
}

/// A table as TOML that stands alone, and names the file that it was made from as its source.
fn whole_copy(
    resolver: &TableResolver,
    kind: Kind,
    original: &Reference,
    faults: &mut Vec<Diagnostic>,
) -> Option<String> {
    let values = resolver.show(kind, original, faults)?;
    let file_name = Path::new(&original.text).file_name()?.to_string_lossy();
    let source = toml::Value::from(file_name.as_ref());
    Some(format!(
        "description = \"House rules\"\nsource = {source}\n{values}"
    ))
}

/// The table of this kind that a game is scored under when it names none.
fn usual_table(resolver: &TableResolver, kind: Kind) -> Result<Reference, Vec<Diagnostic>> {
    Ok(match kind {
        Kind::Bowling => Reference::given(kind, DEFAULT_BOWLING),
        Kind::Scrabble => Reference::given(kind, DEFAULT_SCRABBLE),
        Kind::Letters => usual_scrabble(resolver)?.letters.clone(),
        Kind::Multipliers => usual_scrabble(resolver)?.multipliers.clone(),
        Kind::League => Reference::given(kind, usual_league(GameKind::Bowling)),
    })
}

fn usual_scrabble(resolver: &TableResolver) -> Result<Arc<Scrabble>, Vec<Diagnostic>> {
    let mut faults = Vec::new();
    let reference = Reference::given(Kind::Scrabble, DEFAULT_SCRABBLE);
    resolver.load(&reference, &mut faults).ok_or(faults)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;

    fn built_in_tables() -> Arc<TableResolver> {
        TableStore::new(Arc::new(MemoryFiles::new()), None).resolver(Path::new(""))
    }

    #[test]
    fn a_new_table_extends_the_usual_one_of_its_kind() {
        let table = new_table(&built_in_tables(), Kind::Letters, "House", None).unwrap();
        assert!(table.path.ends_with("rules/letters/house.toml"));
        assert_eq!(table.text.lines().nth(1), Some("extends = \"english\""));
    }

    #[test]
    fn a_table_from_a_sheet_is_written_out_whole() {
        let files = MemoryFiles::new().with("club/set.csv", "Q,1,7,0");
        let resolver = TableStore::new(Arc::new(files), None).resolver(Path::new(""));
        let table = new_table(&resolver, Kind::Letters, "ours", Some("club/set.csv")).unwrap();
        let ending = "source = \"set.csv\"\n\n[tiles]\nQ = { value = 7, count = 1 }\n";
        assert!(table.text.ends_with(ending), "{}", table.text);
    }

    #[test]
    fn a_name_cannot_lead_out_of_the_folder() {
        let result = new_table(&built_in_tables(), Kind::Letters, "../house", None);
        assert!(matches!(result, Err(NewTableError::BadName)));
    }

    #[test]
    fn a_table_cannot_extend_one_that_is_missing() {
        let result = new_table(&built_in_tables(), Kind::Letters, "house", Some("elvish"));
        assert!(matches!(result, Err(NewTableError::FaultyParent(_))));
    }
}
