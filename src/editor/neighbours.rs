//! The other `.game` files of a document's folder, which may hold the rest of its season.
//!
//! They are read and scored once, when the document is first found to have a league, and after that
//! only the one that changes is scored again.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::Document;
use super::file::{OpenFile, Scores};
use crate::ast::Format;
use crate::limits::{NEIGHBOUR_BYTES, NEIGHBOUR_FILES};
use crate::scorecard::Scorecard;
use crate::syntax::format_of;

#[derive(Default)]
pub struct Neighbours {
    /// The text of those that are open in the editor, which wins over what is saved.
    open: BTreeMap<OsString, Arc<str>>,
    /// Those that have been scored, in the order of their names, as a command takes them.
    scored: BTreeMap<OsString, Neighbour>,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// The folder has to be listed, and any file that is not in `scored` read.
    #[default]
    Stale,
    Read,
    TooLarge,
}

struct Neighbour {
    bytes: usize,
    league_games: Vec<Scorecard>,
}

/// The league games of the files whose names come before the document's, and of those after it.
#[derive(Default)]
pub struct GamesAround {
    pub before: Vec<Scorecard>,
    pub after: Vec<Scorecard>,
}

impl Document {
    /// The names of the files in its folder that may hold the rest of its season.
    pub fn neighbour_names(&self) -> Vec<PathBuf> {
        let names = self.neighbours.names(&self.file);
        names.into_iter().map(PathBuf::from).collect()
    }
}

impl Neighbours {
    /// The games of the rest of the folder, or `None` if it holds too much to be read.
    pub fn games(&mut self, file: &OpenFile) -> Option<GamesAround> {
        if self.state == State::Stale {
            self.state = self.read(file);
        }
        if self.state == State::TooLarge {
            return None;
        }
        let mut games = GamesAround::default();
        for (name, neighbour) in &self.scored {
            let side = if Some(name.as_os_str()) < file.path.file_name() {
                &mut games.before
            } else {
                &mut games.after
            };
            side.extend_from_slice(&neighbour.league_games);
        }
        Some(games)
    }

    /// Notes the text that the file at `path` has in the editor, or with `None` that it is closed.
    /// It says whether that file is a neighbour.
    #[cfg(feature = "cli")]
    pub fn set_open(&mut self, file: &OpenFile, path: &Path, text: Option<Arc<str>>) -> bool {
        let Some(name) = path.file_name() else {
            return false;
        };
        if path.parent() != file.path.parent() || !is_neighbour(file, name) {
            return false;
        }
        match text {
            Some(text) => self.open.insert(name.into(), text),
            None => self.open.remove(name),
        };
        self.scored.remove(name);
        self.state = State::Stale;
        true
    }

    /// Forgets all that has been read.
    #[cfg(feature = "cli")]
    pub fn forget(&mut self) {
        self.scored.clear();
        self.state = State::Stale;
    }

    fn read(&mut self, file: &OpenFile) -> State {
        let names = self.names(file);
        if names.len() > NEIGHBOUR_FILES {
            return State::TooLarge;
        }
        let mut bytes_left = NEIGHBOUR_BYTES;
        for name in names {
            let neighbour = self.scored.remove(&name);
            let neighbour = neighbour.or_else(|| self.score(file, &name, bytes_left));
            let Some(neighbour) = neighbour.filter(|found| found.bytes <= bytes_left) else {
                return State::TooLarge;
            };
            bytes_left -= neighbour.bytes;
            self.scored.insert(name, neighbour);
        }
        State::Read
    }

    /// The name of each neighbour, whether it is saved or only open.
    fn names(&self, file: &OpenFile) -> Vec<OsString> {
        let files = file.engine.table_store().files();
        let folder = file.path.parent().filter(|path| *path != Path::new(""));
        let paths = files.list(folder.unwrap_or(Path::new(".")));
        let own_path = files.canonical(&file.path);
        let mut names: Vec<OsString> = self.open.keys().cloned().collect();
        for path in paths.unwrap_or_default() {
            if let Some(name) = path.file_name()
                && is_neighbour(file, name)
                && files.is_file(&path)
                && (own_path.is_none() || files.canonical(&path) != own_path)
            {
                names.push(name.into());
            }
        }
        names.sort();
        names.dedup();
        names
    }

    /// Scores one file, unless it is longer than `most_bytes`. One that cannot be read has no games.
    fn score(&self, file: &OpenFile, name: &OsStr, most_bytes: usize) -> Option<Neighbour> {
        let path = file.path.with_file_name(name);
        let mut bytes = Vec::new();
        if let Some(text) = self.open.get(name) {
            bytes.extend_from_slice(text.as_bytes());
        } else if let Ok(reader) = file.engine.table_store().files().open(&path) {
            let _ = reader.take(most_bytes as u64 + 1).read_to_end(&mut bytes);
        }
        if bytes.len() > most_bytes {
            return None;
        }
        let mut league_games = Vec::new();
        let batches = file.engine.open(&path, bytes.as_slice());
        for batch in batches.into_iter().flatten().flatten() {
            league_games.extend(Scores::of(batch).league_games().into_iter().cloned());
        }
        Some(Neighbour {
            bytes: bytes.len(),
            league_games,
        })
    }
}

/// Whether a file of this name in the document's folder counts. A hidden one is another program's
/// copy, and a document that is no `.game` file, such as one not yet named, has no neighbours.
fn is_neighbour(file: &OpenFile, name: &OsStr) -> bool {
    let is_game = |path: &Path| format_of(path) == Some(Format::Game);
    is_game(&file.path)
        && is_game(Path::new(name))
        && !name.as_encoded_bytes().starts_with(b".")
        && file.path.file_name() != Some(name)
}
