//! Converts one file, and words what was found in it for a list in the page.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use crate::api::{Diagnostic, Run};
use crate::convert::{Converter, Target};
use crate::engine::{Engine, Options};
use crate::files::Files;

/// Something that the user should know about a file.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub is_error: bool,
    pub place: Option<String>,
    pub message: String,
    pub advice: Option<String>,
}

impl Note {
    pub fn warning(message: String) -> Self {
        Self {
            is_error: false,
            place: None,
            message,
            advice: None,
        }
    }

    pub fn of(fault: &Diagnostic) -> Self {
        let file = fault.file();
        let place = match fault.worksheet().zip(fault.cell()) {
            Some((worksheet, cell)) => format!("{file}, {worksheet}, cell {cell}"),
            None => format!("{file}, line {}", fault.line()),
        };
        Self {
            is_error: fault.is_error(),
            place: Some(place),
            message: fault.message().into(),
            advice: fault.advice().map(Into::into),
        }
    }
}

/// The texts of the files that were made, which may be none, and all that was refused or lost.
#[derive(Serialize)]
pub struct Written {
    pub texts: Vec<String>,
    pub notes: Vec<Note>,
}

/// A file to convert.
pub struct Input<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// The files that may hold the rest of its season. They settle its handicaps, and no more.
    pub neighbours: &'a [PathBuf],
}

pub fn convert(files: Arc<dyn Files>, input: &Input, target: Target) -> Written {
    let options = Options::default();
    let engine = Engine::new(files.clone(), options.clone());
    let converter = Converter::new(files.clone(), &options, target, Path::new(""));
    let mut run = Run::new(&engine, |batch| {
        let conversion = converter.convert(batch);
        (conversion.games, conversion.findings)
    });
    let own_path = PathBuf::from(input.name);
    let mut paths: Vec<&PathBuf> = input.neighbours.iter().chain([&own_path]).collect();
    paths.sort();
    for path in paths {
        // Reading from memory cannot fail.
        let _ = if *path == own_path {
            run.read(path, input.bytes)
        } else {
            files.open(path).and_then(|file| run.read(path, file))
        };
    }
    let finished = run.finish();

    let is_own = |name: &str| !input.neighbours.iter().any(|path| path == Path::new(name));
    let all_games = finished.results.into_iter().flatten();
    let games: Vec<_> = all_games.filter(|game| is_own(&game.source_name)).collect();
    let faults = finished.diagnostics.iter();
    let own_faults = faults.filter(|fault| is_own(fault.file()));
    let mut notes: Vec<Note> = own_faults.map(Note::of).collect();
    let caveats = games.iter().filter_map(|game| game.caveat.clone());
    notes.extend(caveats.map(Note::warning));
    Written {
        texts: target.files_of(games),
        notes,
    }
}
