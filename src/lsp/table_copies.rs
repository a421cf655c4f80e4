//! Temporary copies of built-in tables, since "go to definition" can only lead to a file.

use std::io;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::editor::BuiltInTable;

/// The copies are removed when this is dropped, which is when the server ends.
#[derive(Default)]
pub struct TableCopies {
    /// The folder is made when the first copy is.
    folder: Option<TempDir>,
}

impl TableCopies {
    /// Writes a copy of a table, and gives its path.
    #[allow(
        clippy::disallowed_methods,
        reason = "the editor is another program, and can only open a file on the disk"
    )]
    pub fn write(&mut self, table: &BuiltInTable) -> io::Result<PathBuf> {
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(TempDir::with_prefix("scoresheet-")?),
        };
        let BuiltInTable { kind, name, toml } = table;
        let path = folder.path().join(format!("{kind}-{name}.toml"));
        let text = format!(
            "# A copy of a built-in table: a change here has no effect. For one of your own, run\n\
             #   scoresheet rules new {kind} NAME --from {name}\n\n{toml}"
        );
        std::fs::write(&path, text)?;
        Ok(path)
    }
}
