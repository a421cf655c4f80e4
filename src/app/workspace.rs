//! What the app's requests are answered from: the open document, and the files beside it.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::editor::{self, Document, Edit};
use crate::engine::Options;
use crate::files::{Files, MemoryFiles};
use crate::source::lines;

/// The document in the page's editor.
#[derive(Default, Deserialize)]
pub struct OpenText {
    pub name: String,
    pub text: String,
    /// The name of the word list that the user has chosen for every game.
    #[serde(default)]
    pub words: Option<String>,
}

/// A change to the open text, in the form that the page's editor takes.
#[derive(Debug, Serialize)]
pub struct Change {
    pub from: usize,
    pub to: usize,
    pub insert: String,
}

#[derive(Default)]
pub struct Workspace {
    files: MemoryFiles,
    open: OpenText,
    /// Where each line of the open text starts, in UTF-16 units.
    line_starts: Vec<usize>,
    /// The open text, scored. It is made when it is first needed.
    document: OnceLock<Option<Document>>,
}

impl Workspace {
    pub fn put_file(&mut self, name: &str, bytes: Option<&[u8]>) {
        match bytes {
            Some(bytes) => self.files.insert(name, bytes),
            None => self.files.remove(name),
        }
        self.document.take();
    }

    /// Makes this the open document. Games that the last text had too are not scored again.
    pub fn show(&mut self, open: OpenText) {
        if open.name != self.open.name || open.words != self.open.words {
            self.document.take();
        }
        if open.text != self.open.text || self.line_starts.is_empty() {
            self.line_starts = line_starts(&open.text);
            if let Some(Some(document)) = self.document.get_mut() {
                document.set_text(open.text.clone());
            }
        }
        self.open = open;
    }

    pub fn open(&self) -> &OpenText {
        &self.open
    }

    pub fn files(&self) -> &MemoryFiles {
        &self.files
    }

    /// The files as they are now, in the form that an engine takes.
    pub fn shared_files(&self) -> Arc<dyn Files> {
        Arc::new(self.files.clone())
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        if let Some(words) = &self.open.words {
            options.set_words(words);
        }
        options
    }

    /// The open text, scored. Only a `.game` or GCG file can be.
    pub fn document(&self) -> Result<&Document, String> {
        let document = self.document.get_or_init(|| {
            let path = Path::new(&self.open.name);
            let text = self.open.text.clone();
            Document::open(self.shared_files(), &self.options(), path, text)
        });
        let document = document.as_ref();
        document.ok_or_else(|| "only a .game or GCG file can be edited here".into())
    }

    /// The line and column of a place in the open text.
    pub fn position(&self, offset: usize) -> editor::Position {
        let lines_begun = self.line_starts.partition_point(|&start| start <= offset);
        // A text that has no last line end finishes on its last line, and not below it.
        let is_unended = !self.open.text.is_empty() && !self.open.text.ends_with(['\n', '\r']);
        let line_count = self.line_starts.len() - usize::from(is_unended);
        let line = lines_begun.min(line_count).saturating_sub(1);
        let start = self.line_starts.get(line).copied().unwrap_or(0);
        editor::Position::new(line as u32, (offset - start) as u32)
    }

    /// The place in the open text of a line and column.
    pub fn offset(&self, position: editor::Position) -> usize {
        let end = self.line_starts.last().copied().unwrap_or(0);
        let start = self.line_starts.get(position.line as usize);
        start.map_or(end, |start| end.min(start + position.column as usize))
    }

    pub fn offsets(&self, range: editor::Range) -> Range<usize> {
        self.offset(range.start)..self.offset(range.end)
    }

    pub fn change(&self, edit: Edit) -> Change {
        Change {
            from: self.offset(edit.range.start),
            to: self.offset(edit.range.end),
            insert: edit.text,
        }
    }

    pub fn changes(&self, edits: Vec<Edit>) -> Vec<Change> {
        edits.into_iter().map(|edit| self.change(edit)).collect()
    }
}

/// Where each line starts, and last of all where the text ends.
fn line_starts(text: &str) -> Vec<usize> {
    let mut starts = vec![0];
    let mut offset = 0;
    for line in lines(text) {
        offset += line.encode_utf16().count();
        starts.push(offset);
    }
    starts
}
