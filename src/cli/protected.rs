//! Keeps a command that writes files from harming what it reads.
//!
//! The files of games are noted before the command starts. The rule tables, word lists and
//! included files are only known once the games have been read, so the engine reads them through
//! [`RecordingFiles`]. A writer asks [`Protected::allow_writing`] last of all, just before it
//! replaces a file.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Stop;
use super::console::Console;
use super::input::{GAME_FORMATS, Input, inputs};
use crate::engine::{Engine, Options};
use crate::files::{DiskFiles, Files};

/// All that a command reads.
pub struct Protected {
    files: Arc<RecordingFiles>,
}

impl Protected {
    pub fn new(paths: &[PathBuf]) -> Result<Self, Stop> {
        let files = Arc::new(RecordingFiles::default());
        for input in inputs(paths, &GAME_FORMATS)? {
            match input {
                // The shell may have opened a file as standard input.
                Input::Stdin => files.record(Path::new("/dev/stdin")),
                _ => files.record(input.path()),
            }
        }
        Ok(Self { files })
    }

    /// The disk. Every file that is opened through it is protected from then on.
    pub fn files(&self) -> Arc<dyn Files> {
        self.files.clone()
    }

    /// An engine that reads through [`Self::files`].
    pub fn engine(&self, options: Options) -> Engine {
        // The list of `--words` is an input even if no game turns out to need it.
        if let Some(list) = &options.words {
            self.files.record(&list.base.join(&list.text));
        }
        Engine::new(self.files(), options)
    }

    /// Stops the command if `output` has been read so far, however its path is spelt.
    pub fn refuse(&self, output: &Path) -> Result<(), Stop> {
        if self.files.has_recorded(output) {
            return Err(Stop::Failed(format!(
                "{} is an input, and is never written over; choose another path",
                output.display()
            )));
        }
        Ok(())
    }

    /// Stops the command unless `output` may be written, once all the input has been read. An old
    /// file is not replaced by one that lacks the games of a path that could not be read.
    pub fn allow_writing(&self, output: &Path, console: &Console) -> Result<(), Stop> {
        self.refuse(output)?;
        if console.has_failed_path() && output.is_file() {
            return Err(Stop::Failed(format!(
                "{} is left as it was, since some of the input cannot be read",
                output.display()
            )));
        }
        Ok(())
    }
}

/// The disk, with a record of the regular files that have been opened on it.
#[derive(Default)]
struct RecordingFiles {
    /// The canonical paths, which every spelling of a file and every symbolic link to it share.
    recorded: Mutex<HashSet<PathBuf>>,
}

impl RecordingFiles {
    fn record(&self, path: &Path) {
        if let Some(canonical) = DiskFiles.canonical(path)
            && canonical.is_file()
        {
            self.lock().insert(canonical);
        }
    }

    fn has_recorded(&self, path: &Path) -> bool {
        let canonical = DiskFiles.canonical(path);
        canonical.is_some_and(|canonical| self.lock().contains(&canonical))
    }

    fn lock(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.recorded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for RecordingFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.record(path);
        DiskFiles.open(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        DiskFiles.is_file(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        DiskFiles.is_folder(path)
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        DiskFiles.list(folder)
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        DiskFiles.canonical(path)
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        DiskFiles.absolute(path)
    }
}
