//! Finds what a document takes from other files, which a copy of its text alone would lack.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;

use crate::api::Scorer;
use crate::app::Workspace;
use crate::files::{Files, MemoryFiles};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Needs {
    /// The included files, tables and word lists that the text names.
    files: BTreeSet<String>,
    /// Whether it has games in a league, whose other weeks may be in other files.
    has_season: bool,
}

pub fn of(workspace: &Workspace) -> Result<Needs, String> {
    let has_season = !workspace.document()?.seasons().is_empty();
    let opened = Arc::new(Mutex::new(BTreeSet::new()));
    let watched = WatchedFiles {
        files: workspace.files().clone(),
        opened: opened.clone(),
    };
    let open = workspace.open();
    let scorer = Scorer::new().files(watched);
    scorer.score_str(&open.name, &open.text);
    let files = opened.lock().map(|names| names.clone()).unwrap_or_default();
    Ok(Needs { files, has_season })
}

/// Files that note the name of each one that is read.
struct WatchedFiles {
    files: MemoryFiles,
    opened: Arc<Mutex<BTreeSet<String>>>,
}

impl Files for WatchedFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        let file = self.files.open(path)?;
        if let Some(name) = path.file_name()
            && let Ok(mut opened) = self.opened.lock()
        {
            opened.insert(name.to_string_lossy().into());
        }
        Ok(file)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.files.is_file(path)
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.files.canonical(path)
    }
}
