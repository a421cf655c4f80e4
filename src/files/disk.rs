//! The computer's own files.

#![allow(
    clippy::disallowed_methods,
    reason = "this is the library's way to the disk"
)]

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Files;

/// Reads files from the disk. A relative path starts from the current folder.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiskFiles;

impl Files for DiskFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let entries = folder.read_dir().ok()?;
        Some(entries.flatten().map(|entry| entry.path()).collect())
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        // The folder of a bare file name is the empty path, which the system does not know.
        Path::new(".").join(path).canonicalize().ok()
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        std::path::absolute(path).ok()
    }
}
