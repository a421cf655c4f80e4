//! Files that exist only in memory, for a browser and for tests.
//!
//! There is no current folder, so `club/a.game` and `/club/a.game` are one file. There are no links
//! either, so `.` and `..` are worked out from the text of a path. A folder exists when a file lies
//! somewhere below it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Files;

/// Files that are held in memory. There is no current folder, so every path starts from the root.
///
/// ```
/// use scoresheet::{MemoryFiles, Scorer};
///
/// let files = MemoryFiles::new()
///     .with("club/short.toml", "extends = 'tenpin'\nframes = 2")
///     .with("club/night.game", "bowling short.toml\nAnn: X XXX");
/// let report = Scorer::new().files(files).score_file("club/night.game")?;
/// assert_eq!(report.games()[0].players()[0].total(), 60);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    /// The bytes of each file, by its normalised path.
    contents: BTreeMap<PathBuf, Arc<[u8]>>,
}

impl MemoryFiles {
    /// Starts with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, in place of any that has the same path.
    pub fn insert(&mut self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = normalise(path.as_ref());
        self.contents.insert(path, contents.as_ref().into());
    }

    /// Adds a file as [`insert`](Self::insert) does, in a form that can be chained.
    #[must_use]
    pub fn with(mut self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Self {
        self.insert(path, contents);
        self
    }

    pub(crate) fn remove(&mut self, path: impl AsRef<Path>) {
        self.contents.remove(&normalise(path.as_ref()));
    }

    /// The files at or below a normalised path, each as a path that starts from there.
    fn files_from<'a>(&'a self, start: &'a Path) -> impl Iterator<Item = &'a Path> {
        // Paths sort by their components, so all that lie below one folder are neighbours.
        self.contents
            .range(start.to_owned()..)
            .map_while(move |(path, _)| path.strip_prefix(start).ok())
    }

    /// Whether a normalised path is a file or a folder. The root is a folder even when it is empty.
    fn exists(&self, path: &Path) -> bool {
        path.parent().is_none() || self.files_from(path).next().is_some()
    }
}

impl Files for MemoryFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        match self.contents.get(&normalise(path)) {
            Some(bytes) => Ok(Box::new(Cursor::new(Arc::clone(bytes)))),
            None => Err(io::Error::new(
                io::ErrorKind::NotFound,
                "there is no such file",
            )),
        }
    }

    fn is_file(&self, path: &Path) -> bool {
        self.contents.contains_key(&normalise(path))
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let start = normalise(folder);
        if !self.exists(&start) || self.is_file(&start) {
            return None;
        }
        let names: BTreeSet<Component> = self
            .files_from(&start)
            .filter_map(|path| path.components().next())
            .collect();
        Some(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        let path = normalise(path);
        self.exists(&path).then_some(path)
    }
}

/// The path from the root, with no `.` or `..`. As on a disk, the root is its own parent.
///
/// This does not ask `Path::is_absolute`, which is false for `/a` on wasm32.
fn normalise(path: &Path) -> PathBuf {
    let mut normalised = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::RootDir | Component::CurDir => {}
            Component::ParentDir => {
                normalised.pop();
            }
            Component::Prefix(_) | Component::Normal(_) => normalised.push(component),
        }
    }
    normalised
}

#[cfg(test)]
mod tests {
    use super::*;

    fn club() -> MemoryFiles {
        MemoryFiles::new()
            .with("club/house.toml", "frames = 5")
            .with("/club/week/a.game", "")
            .with("club/week/b.game", "")
            .with("club.txt", "")
    }

    fn text(files: &MemoryFiles, path: &str) -> io::Result<String> {
        io::read_to_string(files.open(Path::new(path))?)
    }

    #[test]
    fn every_spelling_of_a_path_opens_the_same_file() {
        for path in [
            "club/house.toml",
            "/club/house.toml",
            "./club//house.toml",
            "club/week/../house.toml",
            "../club/house.toml",
        ] {
            assert_eq!(text(&club(), path).unwrap(), "frames = 5", "{path}");
        }
    }

    #[test]
    fn a_later_file_replaces_an_earlier_one() {
        let files = club().with("/club/./house.toml", "frames = 6");
        assert_eq!(text(&files, "club/house.toml").unwrap(), "frames = 6");
    }

    #[test]
    fn a_missing_file_is_not_found() {
        let error = text(&club(), "house.toml").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
    }

    #[test]
    fn a_folder_lists_each_child_once_under_the_spelling_that_was_asked_for() {
        let children = club().list(Path::new("./club")).unwrap();
        assert_eq!(
            children,
            ["./club/house.toml", "./club/week"].map(Path::new)
        );
    }

    #[test]
    fn only_a_folder_can_be_listed() {
        assert_eq!(club().list(Path::new("club.txt")), None);
        assert_eq!(club().list(Path::new("clu")), None);
        assert_eq!(MemoryFiles::new().list(Path::new("")), Some(Vec::new()));
    }

    #[test]
    fn a_folder_is_no_file() {
        assert!(!club().is_file(Path::new("club")));
    }

    #[test]
    fn only_what_exists_has_a_canonical_path() {
        let canonical = |path| club().canonical(Path::new(path));
        assert_eq!(canonical("club/week/.."), Some("/club".into()));
        assert_eq!(canonical(""), Some("/".into()));
        assert_eq!(canonical("club/none"), None);
    }
}
