//! Helpers for the loader's tests, which keep their tables in memory.

use std::path::Path;
use std::sync::Arc;

use super::letters::TileKind;
use super::{Kind, Letters, Reference, Table, TableResolver, TableStore};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::MemoryFiles;

/// The resolver for a game in `folder`.
pub fn resolver(files: &MemoryFiles, folder: &str) -> Arc<TableResolver> {
    TableStore::new(Arc::new(files.clone()), None).resolver(Path::new(folder))
}

/// Loads a table as a game in `folder` would.
pub fn load<T: Table>(
    files: &MemoryFiles,
    folder: &str,
    table: &str,
) -> Result<Arc<T>, Vec<Diagnostic>> {
    let mut reference = Reference::given(T::KIND, table);
    reference.base = folder.into();
    let mut faults = Vec::new();
    let table = resolver(files, folder).load(&reference, &mut faults);
    table.ok_or(faults)
}

/// Loads `text` as the file `own.toml`.
pub fn load_text<T: Table>(text: &str) -> Result<Arc<T>, Vec<Diagnostic>> {
    load(&MemoryFiles::new().with("own.toml", text), "", "own.toml")
}

/// The line of each fault of a table. All must be `bad-table` errors in the table's own file.
#[track_caller]
pub fn fault_lines<T: Table>(text: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for fault in load_text::<T>(text).err().unwrap_or_default() {
        assert_eq!(fault.code, Code::BadTable, "{fault:?}");
        assert_eq!(fault.location.source.name(), "own.toml", "{fault:?}");
        lines.push(fault.location.start().line);
    }
    lines
}

/// A valid table as `rules show` prints it.
#[track_caller]
pub fn show(files: &MemoryFiles, kind: Kind, table: &str) -> String {
    let mut faults = Vec::new();
    let shown = resolver(files, "").show(kind, &Reference::given(kind, table), &mut faults);
    assert!(faults.is_empty(), "{table}: {faults:?}");
    shown.unwrap()
}

/// The tile that `spelling` spells.
#[track_caller]
pub fn tile<'a>(letters: &'a Letters, spelling: &str) -> &'a TileKind {
    letters.kind(letters.spelt(spelling).unwrap().letter)
}
