//! Turns the PATHs of a command line into the files to read.
//!
//! A PATH is a file, a folder that is searched for games, or `-` for standard input. A path that
//! cannot be read keeps its place in the list, so that it is reported in its turn.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Stop;
use crate::ast::Format;
use crate::syntax::format_of;
use crate::text::printable;

/// What a folder is searched for. A spreadsheet in one may hold anything, even the same games
/// again, so it must be named.
pub const GAME_FORMATS: [Format; 2] = [Format::Game, Format::Gcg];

/// One thing to read games from.
pub enum Input {
    Stdin,
    /// A regular file, with its size in bytes.
    File {
        path: PathBuf,
        size: u64,
    },
    /// A pipe or a device, which has no size and can only be read once.
    Stream {
        path: PathBuf,
    },
    Unreadable {
        path: PathBuf,
        error: io::Error,
    },
}

impl Input {
    /// What diagnostics call it.
    pub fn path(&self) -> &Path {
        match self {
            Self::Stdin => Path::new("<stdin>"),
            Self::File { path, .. } | Self::Stream { path } | Self::Unreadable { path, .. } => path,
        }
    }

    /// How many bytes reading it will give, if that can be known beforehand.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin | Self::Stream { .. } => None,
            Self::File { size, .. } => Some(*size),
            Self::Unreadable { .. } => Some(0),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        match self {
            Self::Stdin => Ok(Box::new(io::stdin())),
            Self::File { path, .. } | Self::Stream { path } => Ok(Box::new(File::open(path)?)),
            Self::Unreadable { error, .. } => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }
}

/// All that `paths` name, with folders searched for files of the given formats.
/// With no path at all, the input is standard input.
pub fn inputs<'a>(
    paths: &'a [PathBuf],
    formats: &'a [Format],
) -> Result<impl Iterator<Item = Input> + 'a, Stop> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Stop::NoInput);
    }
    let implied = paths.is_empty().then_some(Input::Stdin);
    let named = paths.iter().flat_map(|path| inputs_at(path, formats));
    Ok(implied.into_iter().chain(named))
}

/// What to say of `folders` in which the search found no games. It names a spreadsheet, if they
/// have one, since that is likely what was meant.
pub fn nothing_found(folders: &[PathBuf]) -> String {
    let mut message = "no .game or .gcg file was found".to_owned();
    let mut sheets = folders
        .iter()
        .flat_map(|folder| search_folder(folder, &[Format::Sheet]));
    if let Some(sheet) = sheets.next() {
        let path = sheet.path().to_string_lossy();
        let quote = if path.contains(' ') { "\"" } else { "" };
        message += &format!(
            "; folders are not searched for workbooks or CSV, so name each file, \
             as in `{quote}{}{quote}`",
            printable(&path)
        );
    }
    message + "\n"
}

/// The size of the whole input in bytes. It is only known if every path is a regular file.
pub fn total_size(paths: &[PathBuf]) -> Option<u64> {
    let mut total = 0;
    for path in paths {
        let metadata = path.metadata().ok()?;
        if !metadata.is_file() {
            return None;
        }
        total += metadata.len();
    }
    Some(total)
}

fn inputs_at<'a>(path: &'a Path, formats: &'a [Format]) -> Box<dyn Iterator<Item = Input> + 'a> {
    if path.as_os_str() == "-" {
        return Box::new(iter::once(Input::Stdin));
    }
    let input = match path.metadata() {
        Ok(metadata) if metadata.is_dir() => return Box::new(search_folder(path, formats)),
        Ok(metadata) if metadata.is_file() => Input::File {
            path: path.into(),
            size: metadata.len(),
        },
        Ok(_) => Input::Stream { path: path.into() },
        Err(error) => Input::Unreadable {
            path: path.into(),
            error,
        },
    };
    Box::new(iter::once(input))
}

/// The files of the given formats in and below a folder, in the order of their names.
fn search_folder<'a>(folder: &'a Path, formats: &'a [Format]) -> impl Iterator<Item = Input> + 'a {
    WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|left, right| left.path().as_os_str().cmp(right.path().as_os_str()))
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry))
        .filter_map(move |found| match found {
            Ok(entry) => wanted_file(entry, formats),
            Err(error) => wanted_failure(WalkFailure::new(error, folder), formats),
        })
}

/// Hidden names are other programs' copies, such as `.git` and the `._night.game` of macOS.
/// The folder that the user named is never hidden.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn has_format(path: &Path, formats: &[Format]) -> bool {
    format_of(path).is_some_and(|format| formats.contains(&format))
}

fn wanted_file(entry: DirEntry, formats: &[Format]) -> Option<Input> {
    if !entry.file_type().is_file() || !has_format(entry.path(), formats) {
        return None;
    }
    // If the file has just gone, opening it will say so.
    let size = entry.metadata().map_or(0, |metadata| metadata.len());
    let path = entry.into_path();
    Some(Input::File { path, size })
}

/// A link to nothing only matters if it is named like a game. Any other failure could hide games.
fn wanted_failure(failure: WalkFailure, formats: &[Format]) -> Option<Input> {
    let WalkFailure { path, error } = failure;
    if error.kind() == io::ErrorKind::NotFound && !has_format(&path, formats) {
        return None;
    }
    Some(Input::Unreadable { path, error })
}

/// A path that could not be followed while a folder was searched.
pub struct WalkFailure {
    pub path: PathBuf,
    pub error: io::Error,
}

impl WalkFailure {
    /// `root` is where the search began, and is blamed if the error names no path.
    pub fn new(error: walkdir::Error, root: &Path) -> Self {
        let path = error.path().unwrap_or(root).to_owned();
        // A loop is the only error that walkdir raises itself.
        let error = error
            .into_io_error()
            .unwrap_or_else(|| io::Error::other("it is a link back to a folder that holds it"));
        Self { path, error }
    }
}
