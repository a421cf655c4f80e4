//! Writes a file whole or not at all.
//!
//! The new contents go into a hidden draft in the same folder, which is renamed over the file once
//! it is complete. A draft is removed if the writing fails, and also on Ctrl-C.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::{NamedTempFile, TempPath};

/// The exit status by which shells know that a program was interrupted.
const INTERRUPTED: i32 = 130;

/// The drafts that an interrupt must clear away.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// An interrupt waits for this lock, so it never comes in the middle of making or renaming a draft.
fn lock_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file that takes the place of `path` on [`commit`](Self::commit), and otherwise leaves no trace.
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a device or a pipe, which cannot be replaced and is written to directly.
    draft: Option<TempPath>,
}

impl AtomicFile {
    /// Begins a new file, or the replacement of an old one, whose permissions it keeps.
    pub fn create(path: &Path) -> io::Result<Self> {
        let Ok(old) = path.metadata() else {
            return Self::with_draft(path);
        };
        if !old.is_file() {
            return Self::without_draft(path);
        }
        if old.permissions().readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        let file = Self::with_draft(path)?;
        file.writer.get_ref().set_permissions(old.permissions())?;
        Ok(file)
    }

    fn with_draft(path: &Path) -> io::Result<Self> {
        // Through a link, it is the file that is replaced and not the link.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = match path.parent() {
            Some(folder) if folder != Path::new("") => folder,
            _ => Path::new("."),
        };
        let (file, draft) = new_draft(folder)?.into_parts();
        Ok(Self {
            path,
            writer: BufWriter::new(file),
            draft: Some(draft),
        })
    }

    fn without_draft(path: &Path) -> io::Result<Self> {
        let file = File::options().write(true).open(path)?;
        Ok(Self {
            path: path.into(),
            writer: BufWriter::new(file),
            draft: None,
        })
    }

    /// Puts all that was written in the place of the old file.
    pub fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some(draft) = self.draft else {
            return Ok(());
        };
        self.writer.get_ref().sync_all()?;
        let mut drafts = lock_drafts();
        drafts.retain(|other| **other != *draft);
        Ok(draft.persist(&self.path)?)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Makes `bytes` the contents of a file, or else leaves the file as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    static SET_HANDLER: Once = Once::new();
    SET_HANDLER.call_once(|| {
        // Without the handler an interrupt still harms no file; it only leaves a draft behind.
        let _ = ctrlc::set_handler(remove_drafts_and_exit);
    });
    let mut drafts = lock_drafts();
    // The draft is opened as any new file is, since tempfile's own way would make it private.
    let draft = tempfile::Builder::new()
        .prefix(".scoresheet-")
        .make_in(folder, |path| File::create_new(path))?;
    drafts.push(draft.path().into());
    Ok(draft)
}

fn remove_drafts_and_exit() {
    let drafts = lock_drafts();
    for draft in drafts.iter() {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(INTERRUPTED);
}
