//! Opens documents in memory for the tests of this module, and puts their answers in short forms.

use std::path::Path;
use std::sync::Arc;

use super::{Document, Edit, Hint, Position, Range};
use crate::engine::Options;
use crate::files::MemoryFiles;

pub const SCRABBLE: &str = "scrabble \"Club\"\nAnn: 8D JAUNT\nBob: H8 (T)OWEL\n";

pub fn try_open(files: MemoryFiles, name: &str, text: &str) -> Option<Document> {
    let options = Options::default();
    Document::open(Arc::new(files), &options, Path::new(name), text.into())
}

pub fn open(text: &str) -> Document {
    open_as("a.game", text)
}

pub fn open_as(name: &str, text: &str) -> Document {
    try_open(MemoryFiles::new(), name, text).unwrap()
}

pub fn open_with(files: MemoryFiles, text: &str) -> Document {
    try_open(files, "a.game", text).unwrap()
}

pub fn range(line: u32, column: u32, end_line: u32, end_column: u32) -> Range {
    let start = Position::new(line, column);
    Range::new(start, Position::new(end_line, end_column))
}

pub fn edit(range: Range, text: &str) -> Edit {
    let text = text.into();
    Edit { range, text }
}

pub fn codes(document: &Document) -> Vec<&'static str> {
    let diagnostics = document.diagnostics();
    diagnostics.iter().map(|found| found.code).collect()
}

/// All the hints, each as `line:column label`.
pub fn hints(document: &Document) -> Vec<String> {
    let mut shown = Vec::new();
    for Hint { position, label } in document.hints(range(0, 0, u32::MAX, 0)) {
        shown.push(format!("{}:{} {label}", position.line, position.column));
    }
    shown
}
