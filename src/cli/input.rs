//! Turns the PATHs of a command line into the files to read.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Stop;
use crate::ast::Format;
use crate::syntax::format_of;

/// What a folder is searched for. A CSV file in one may hold anything, so it must be named.
pub const GAME_FORMATS: [Format; 2] = [Format::Game, Format::Gcg];

pub enum Input {
    Stdin,
    /// With its size, unless it is a pipe or a device.
    File(PathBuf, Option<u64>),
    /// A path that cannot be read, and why.
    Unreadable(PathBuf, io::Error),
}

impl Input {
    /// What diagnostics call it.
    pub fn path(&self) -> &Path {
        match self {
            Self::Stdin => Path::new("<stdin>"),
            Self::File(path, _) | Self::Unreadable(path, _) => path,
        }
    }

    pub fn size(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(_, size) => *size,
            Self::Unreadable(..) => Some(0),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        match self {
            Self::Stdin => Ok(Box::new(io::stdin())),
            Self::File(path, _) => Ok(Box::new(File::open(path)?)),
            Self::Unreadable(_, error) => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }
}

/// Folders are walked in name order, for files of the formats given. No PATH is standard input.
pub fn inputs<'a>(
    paths: &'a [PathBuf],
    formats: &'a [Format],
) -> Result<impl Iterator<Item = Input> + Send + 'a, Stop> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Stop::NoInput);
    }
    let each = move |path: &'a PathBuf| -> Box<dyn Iterator<Item = Input> + Send + 'a> {
        Box::new(std::iter::once(match path.metadata() {
            _ if path.as_os_str() == "-" => Input::Stdin,
            Ok(found) if found.is_dir() => return Box::new(walk(path, formats)),
            Ok(found) => Input::File(path.clone(), found.is_file().then_some(found.len())),
            Err(error) => Input::Unreadable(path.clone(), error),
        }))
    };
    Ok(paths
        .is_empty()
        .then_some(Input::Stdin)
        .into_iter()
        .chain(paths.iter().flat_map(each)))
}

fn walk<'a>(folder: &'a Path, formats: &'a [Format]) -> impl Iterator<Item = Input> + Send + 'a {
    let wanted = |path: &Path| format_of(path).is_some_and(|format| formats.contains(&format));
    // Hidden names are other programs' copies, such as `.git` and the `._night.game` of macOS.
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
    entries
        .into_iter()
        .filter_entry(visible)
        .filter_map(move |entry| match entry {
            Ok(entry) if entry.file_type().is_file() && wanted(entry.path()) => {
                let size = entry.metadata().ok().map(|found| found.len());
                Some(Input::File(entry.into_path(), size))
            }
            Ok(_) => None,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let error = error.into_io_error().unwrap_or_else(|| {
                    io::Error::other("it is a link back to a folder that holds it")
                });
                // A dangling link that is not named like a game is no business of ours.
                (error.kind() != io::ErrorKind::NotFound || wanted(&path))
                    .then_some(Input::Unreadable(path, error))
            }
        })
}

/// The files of a command that writes, listed before it starts so that it never writes over one.
pub struct Protected {
    paths: Vec<PathBuf>,
    files: HashSet<PathBuf>,
}

impl Protected {
    pub fn new(paths: &[PathBuf]) -> Result<Self, Stop> {
        let (mut listed, mut files) = (Vec::new(), HashSet::new());
        for input in inputs(paths, &GAME_FORMATS)? {
            let stdin = matches!(input, Input::Stdin);
            // Standard input may be a file too.
            files.extend(
                if stdin {
                    Path::new("/dev/stdin")
                } else {
                    input.path()
                }
                .canonicalize()
                .ok()
                .filter(|path| path.is_file()),
            );
            listed.push(if stdin {
                "-".into()
            } else {
                input.path().to_owned()
            });
        }
        // With no path at all, standard input would be read.
        Ok(Self {
            paths: if listed.is_empty() {
                paths.into()
            } else {
                listed
            },
            files,
        })
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    pub fn refuse(&self, output: &Path) -> Result<(), Stop> {
        if output
            .canonicalize()
            .is_ok_and(|output| self.files.contains(&output))
        {
            return Err(Stop::Failed(format!(
                "{} is an input, and is never written over; choose another path",
                output.display()
            )));
        }
        Ok(())
    }
}
