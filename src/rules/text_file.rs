//! Finds a table or a word list by its path, and reads the whole of it as text.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::files::Files;
use crate::source;

/// Why a file gave no text.
pub enum ReadError {
    Io(io::Error),
    TooLarge,
    NotText,
}

/// The regular file that `path` names from the folder `base`. The path may have been written on
/// Windows, with backslashes.
pub fn find(files: &dyn Files, base: &Path, path: &str) -> Option<PathBuf> {
    let as_written = base.join(path);
    let with_slashes = base.join(path.replace('\\', "/"));
    [as_written, with_slashes]
        .into_iter()
        .find(|path| files.is_file(path))
}

/// The text of a file that may have up to `limit` bytes.
pub fn read(files: &dyn Files, path: &Path, limit: usize) -> Result<String, ReadError> {
    let file = files.open(path).map_err(ReadError::Io)?;
    let mut bytes = Vec::new();
    // One byte past the limit shows that a file is too large, without reading the rest of it.
    file.take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(ReadError::Io)?;
    if bytes.len() > limit {
        return Err(ReadError::TooLarge);
    }
    decode(&bytes)
}

/// The text that the bytes of a whole file hold.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    source::decode(bytes).ok_or(ReadError::NotText)
}
