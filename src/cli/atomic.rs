//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

/// The drafts that an interrupt must clear away.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file that takes the place of `path` on [`commit`](Self::commit), and otherwise leaves no trace.
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a device or a pipe, which cannot be replaced and is written to directly.
    draft: Option<tempfile::TempPath>,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let writer = BufWriter::new(File::options().write(true).open(path)?);
            return Ok(Self {
                path: path.into(),
                writer,
                draft: None,
            });
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        // Through a link, it is the file that is replaced and not the link.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let (file, draft) = new_draft(
            path.parent()
                .filter(|folder| folder != &Path::new(""))
                .unwrap_or(Path::new(".")),
        )?
        .into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self {
            path,
            writer: BufWriter::new(file),
            draft: Some(draft),
        })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some(draft) = self.draft else {
            return Ok(());
        };
        self.writer.get_ref().sync_all()?;
        let mut drafts = drafts();
        drafts.retain(|other| **other != *draft);
        Ok(draft.persist(&self.path)?)
    }
}

fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler an interrupt still harms no file; it only leaves a draft behind.
        let _ = ctrlc::set_handler(|| {
            let drafts = drafts();
            drafts
                .iter()
                .for_each(|draft| drop(std::fs::remove_file(draft)));
            std::process::exit(130);
        });
    });
    let mut drafts = drafts();
    // Opened as any new file is, since tempfile's own way would make it private.
    let draft = tempfile::Builder::new()
        .prefix(".scoresheet-")
        .make_in(folder, |path| File::create_new(path))?;
    drafts.push(draft.path().into());
    Ok(draft)
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}
