//! Writes a file whole or not at all.
//!
//! The new contents go into a hidden draft in the same folder, which is renamed over the file once
//! it is complete. A draft is removed if the writing fails, and also on an interrupt.

use std::collections::BTreeSet;
use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use super::interrupt::on_interrupt;

/// The exit status by which shells know that a program was interrupted.
const INTERRUPTED: i32 = 130;

/// The drafts that an interrupt must clear away.
static DRAFTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// An interrupt waits for this lock, so it never comes in the middle of making or renaming a draft.
fn lock_drafts() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What to do if a replacement cannot be given the owner and the group of the old file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    /// The new file belongs to whoever writes it.
    MayChange,
    /// The old file is not replaced.
    MustStay,
}

/// A file that takes the place of `path` on [`commit`](Self::commit), and otherwise leaves no trace.
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a device or a pipe, which cannot be replaced and is written to directly.
    draft: Option<TempPath>,
}

impl AtomicFile {
    /// Begins a new file, or the replacement of an old one, whose permissions it keeps. It keeps
    /// the owner and the group too, where the system allows that.
    pub fn create(path: &Path, ownership: Ownership) -> io::Result<Self> {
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
        // A change of owner can clear permissions, so it comes first.
        if let Err(error) = copy_owner(&old, file.writer.get_ref())
            && ownership == Ownership::MustStay
        {
            let reason = format!("its owner and group cannot be kept ({error})");
            return Err(io::Error::new(error.kind(), reason));
        }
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
    pub fn commit(self) -> io::Result<()> {
        self.finish()?.commit()
    }

    fn finish(mut self) -> io::Result<FinishedDraft> {
        self.writer.flush()?;
        // A power cut must not leave an empty file in place of a user's old one. Where there is no
        // old file nothing can be lost, and waiting for the disk would slow thousands of GCG files.
        if self.draft.is_some() && self.path.exists() {
            self.writer.get_ref().sync_all()?;
        }
        Ok(FinishedDraft {
            path: self.path,
            draft: self.draft,
        })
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

/// A whole file that waits to take the place of `path`. It is closed, so any number can wait.
pub struct FinishedDraft {
    path: PathBuf,
    /// `None` for a device or a pipe, which has been written to already.
    draft: Option<TempPath>,
}

impl FinishedDraft {
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut file = AtomicFile::create(path, Ownership::MayChange)?;
        file.write_all(bytes)?;
        file.finish()
    }

    /// Puts the draft in the place of the old file.
    pub fn commit(self) -> io::Result<()> {
        let Some(draft) = self.draft else {
            return Ok(());
        };
        let mut drafts = lock_drafts();
        drafts.remove(&*draft);
        Ok(draft.persist(&self.path)?)
    }
}

/// Makes `bytes` the contents of a file, or else leaves the file as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    FinishedDraft::new(path, bytes)?.commit()
}

/// Gives `draft` the group and the owner of the `old` file. They are set one at a time, since a
/// member of the group may keep that even where the owner cannot be kept.
#[cfg(unix)]
fn copy_owner(old: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = draft.metadata()?;
    if new.gid() != old.gid() {
        fchown(draft, None, Some(old.gid()))?;
    }
    if new.uid() != old.uid() {
        fchown(draft, Some(old.uid()), None)?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn copy_owner(_old: &Metadata, _draft: &File) -> io::Result<()> {
    Ok(())
}

fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    static SET_HANDLER: Once = Once::new();
    SET_HANDLER.call_once(|| on_interrupt(remove_drafts_and_exit));
    let mut drafts = lock_drafts();
    // The draft is opened as any new file is, since tempfile's own way would make it private.
    let draft = tempfile::Builder::new()
        .prefix(".scoresheet-")
        .make_in(folder, |path| File::create_new(path))?;
    drafts.insert(draft.path().into());
    Ok(draft)
}

fn remove_drafts_and_exit() {
    let drafts = lock_drafts();
    for draft in drafts.iter() {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(INTERRUPTED);
}
