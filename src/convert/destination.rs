//! Names rule tables and word lists so that a converted game still finds them.
//!
//! A path in a game is relative to the game's own folder. When the game is saved in another folder,
//! each path has to be written again from there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{self, Files};
use crate::rules::{self, Origin, Reference};

/// The folder that converted text will be saved in.
pub struct Destination {
    files: Arc<dyn Files>,
    folder: PathBuf,
}

impl Destination {
    pub fn new(files: Arc<dyn Files>, folder: &Path) -> Self {
        Self {
            files,
            folder: folder.into(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The path by which a game in this folder can name `file`.
    pub fn path_to(&self, file: &Path) -> String {
        files::path_from(&*self.files, &self.folder, file)
    }

    /// What a game in this folder must call the table that a reference means.
    pub fn reference_name(&self, table: &Reference) -> String {
        if rules::is_path(&table.text) {
            self.path_to(&table.base.join(&table.text))
        } else {
            table.text.clone()
        }
    }

    /// What a game in this folder must call a table. One that was found by its name keeps the name.
    pub fn table_name(&self, origin: &Origin) -> String {
        match &origin.file {
            Some(file) if rules::is_path(&origin.name) => self.path_to(file),
            _ => origin.name.clone(),
        }
    }
}
