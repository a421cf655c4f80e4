//! Finds and reads one file of shared settings, as an `include` line or `--include` names it.
//!
//! Such a file is a `.game` file that holds no games. Any other file is refused by its name, before
//! it is opened, so that a game cannot have another file's text shown in a diagnostic.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Engine, TableChooser};
use crate::ast::{Format, WrittenFile};
use crate::diagnostic::{Code, Diagnostic};
use crate::files::{self, Files};
use crate::limits;
use crate::rules::Reference;
use crate::rules::text_file::{self, ReadError};
use crate::source::{Location, Source, Span};
use crate::syntax::{GameText, format_of, split_at_headers};
use crate::text::clip;

/// A file of settings that has been read.
pub struct IncludedFile {
    /// The path that every spelling of the file shares.
    pub path: PathBuf,
    pub tree: WrittenFile,
    /// Counts the paths that the file names from its own folder.
    pub tables: TableChooser,
}

/// Why a file cannot be included.
#[derive(Clone)]
pub enum Refusal {
    OtherExtension,
    Missing,
    /// What the system said when the file was opened.
    Unreadable(String),
    TooLarge,
    NotText,
    /// The first line of the file's first game.
    HoldsGame(Location),
    Cycle,
    TooDeep,
}

/// The canonical path of the `.game` file that `named` means.
pub fn find(files: &dyn Files, named: &Reference) -> Result<PathBuf, Refusal> {
    check_extension(Path::new(&named.text))?;
    let found = text_file::find(files, &named.base, &named.text).ok_or(Refusal::Missing)?;
    let path = files.canonical(&found).ok_or(Refusal::Missing)?;
    // A link with the right name may lead to a file of any kind.
    check_extension(&path)?;
    Ok(path)
}

fn check_extension(path: &Path) -> Result<(), Refusal> {
    match format_of(path) {
        Some(Format::Game) => Ok(()),
        Some(Format::Gcg | Format::Sheet) | None => Err(Refusal::OtherExtension),
    }
}

/// Reads the file at a canonical path.
pub fn read(engine: &Engine, path: &Path) -> Result<IncludedFile, Refusal> {
    let files = engine.files.as_ref();
    let text = match text_file::read(files, path, limits::INCLUDE_BYTES) {
        Ok(text) => text,
        Err(ReadError::Io(error)) => return Err(Refusal::Unreadable(error.to_string())),
        Err(ReadError::TooLarge) => return Err(Refusal::TooLarge),
        Err(ReadError::NotText) => return Err(Refusal::NotText),
    };
    // The name does not come from the line that asks for the file, since which line asks first
    // depends on the threads.
    let name: Arc<str> = files::path_from(files, Path::new(""), path).into();
    let tables = engine.tables_for(Path::new(name.as_ref()));

    let mut parts = split_at_headers(name.clone(), &text, Format::Game).into_iter();
    let top = match parts.next() {
        Some(GameText::Refused(fault)) if fault.code == Code::NotText => {
            return Err(Refusal::NotText);
        }
        Some(GameText::Refused(_)) => return Err(Refusal::TooLarge),
        Some(top) => top,
        None => GameText::Game(Source::new(name, text, 1)),
    };
    let tree = top.parse(&tables);
    check_no_game(&tree)?;
    for part in parts {
        check_no_game(&part.parse(&tables))?;
    }
    Ok(IncludedFile {
        path: path.into(),
        tree,
        tables,
    })
}

fn check_no_game(tree: &WrittenFile) -> Result<(), Refusal> {
    // A number alone on the first line is the start of a list of games.
    let count: Option<Span> = tree.count.as_ref().map(|count| count.line.span);
    match count.or(tree.games.first().map(|game| game.span)) {
        Some(span) => Err(Refusal::HoldsGame(tree.source.at(span))),
        None => Ok(()),
    }
}

impl Refusal {
    /// The error, at the place where the file is named.
    pub fn diagnostic(&self, named: &Reference) -> Diagnostic {
        let message = format!(
            "`{}` cannot be included: {}",
            clip(&named.text),
            self.reason()
        );
        let fault = Diagnostic::new(Code::BadInclude, named.location.clone(), message);
        let fault = fault.help(self.advice()).shared();
        match self {
            Self::HoldsGame(start) => fault.also(start.clone(), "a game starts here"),
            _ => fault,
        }
    }

    fn reason(&self) -> String {
        match self {
            Self::OtherExtension => "it is not a `.game` file".into(),
            Self::Missing => "there is no such file".into(),
            Self::Unreadable(reason) => reason.clone(),
            Self::TooLarge => "it is too large".into(),
            Self::NotText => "it is not plain text".into(),
            Self::HoldsGame(_) => "it holds a game".into(),
            Self::Cycle => "it would include itself".into(),
            Self::TooDeep => format!("it is more than {} levels deep", limits::INCLUDE_DEPTH),
        }
    }

    fn advice(&self) -> &'static str {
        match self {
            Self::OtherExtension => {
                "shared settings go in a file whose name ends in `.game`; \
                 a rule table is named in a header, or by `letters` or `multipliers`"
            }
            Self::Missing => {
                "the path of an `include` line starts from the folder of its own file, \
                 and that of `--include` from the current folder"
            }
            Self::Unreadable(_) => "check that you are allowed to read the file",
            Self::TooLarge => "an included file holds only settings: up to 1 MiB and 100,000 lines",
            Self::NotText => "save it as UTF-8 text",
            Self::HoldsGame(_) => {
                "move the shared settings to a file of their own, and include that in both files"
            }
            Self::Cycle => "remove this line; settings that two files need can go in a third",
            Self::TooDeep => "include this file from one that is nearer to the games",
        }
    }
}
