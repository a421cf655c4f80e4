//! The library's only way to a file.
//!
//! Games name other files: rule tables, word lists and shared settings. All of those are read through [`Files`], so
//! the same code runs on a disk and in a browser, which has none.

mod disk;
mod memory;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use disk::DiskFiles;
pub use memory::MemoryFiles;

/// A place where files can be read.
///
/// [`DiskFiles`] and [`MemoryFiles`] serve most programs. Implement this for any other store, such
/// as an archive, and give it to [`Scorer::files`](crate::Scorer::files).
pub trait Files: Send + Sync {
    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>>;

    /// Whether the path leads to a regular file, and not to a folder, a pipe or nothing.
    fn is_file(&self, path: &Path) -> bool;

    /// Whether the path leads to a folder.
    fn is_folder(&self, path: &Path) -> bool {
        self.list(path).is_some()
    }

    /// The paths of all that a folder holds, in any order. `None` if there is no such folder.
    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>>;

    /// The one absolute path that every spelling of `path` shares. `None` if nothing is there.
    fn canonical(&self, path: &Path) -> Option<PathBuf>;

    /// A path that leads to the same place from any folder. Where there are links, it should keep
    /// them as the user named them, which [`canonical`](Self::canonical) does not.
    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        self.canonical(path)
    }
}

/// How a game that is saved in `folder` can name `file`.
pub fn path_from(files: &dyn Files, folder: &Path, file: &Path) -> String {
    let canonical = |path: &Path| files.canonical(path).unwrap_or_else(|| path.into());
    let file = canonical(file);
    let shortest = file.strip_prefix(canonical(folder)).unwrap_or(&file);
    shortest.display().to_string()
}
