//! A text that is being edited, and the help that an editor can give with it.
//!
//! The work is done by the `editor` module, which counts from 0 and in UTF-16 units. This file turns
//! its places into [`Position`]s, so that the whole interface counts in one way.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::position::{Edit, Position};
use super::scorer::Scorer;
use crate::editor;
use crate::source::Source;

impl Scorer {
    /// Opens the text of a `.game` or GCG file for editing. There is no document for a file whose
    /// name is that of a spreadsheet or a rule table.
    ///
    /// If the text has a league, the other `.game` files of its folder are read once, for the rest of
    /// the season.
    pub fn open(&self, name: &str, text: &str) -> Option<Document> {
        let files = self.files.clone();
        let scored = editor::Document::open(files, &self.options, Path::new(name), text.into())?;
        Some(Document {
            scored,
            lines: Lines::of(text),
        })
    }
}

/// A text that is kept scored as it is edited. [`Scorer::open`] makes one.
///
/// ```
/// use scoresheet::{Position, Scorer};
///
/// let mut document = Scorer::new().open("night.game", "bowling duck").unwrap();
/// let completions = document.completions(Position::new(1, 13));
/// assert!(completions.iter().any(|offer| offer.edit().text() == "duckpin"));
///
/// document.set_text("scrabble\nAnn: 8D JAUNT");
/// assert!(document.hints()[0].text().contains("+40"));
/// let hover = document.hover(Position::new(2, 9)).unwrap();
/// assert!(hover.text().contains("40"));
/// ```
pub struct Document {
    scored: editor::Document,
    lines: Lines,
}

impl Document {
    /// Replaces the text. Only the games that have changed are scored again.
    pub fn set_text(&mut self, text: &str) {
        self.scored.set_text(text.into());
        self.lines = Lines::of(text);
    }

    /// The keywords, tables and players that can be typed at the cursor. It is up to the editor to
    /// narrow them down by the letters that have been typed so far.
    pub fn completions(&self, cursor: Position) -> Vec<Completion> {
        let mut completions = Vec::new();
        for offer in self.scored.completions(self.lines.editor_position(cursor)) {
            completions.push(Completion {
                edit: Edit::new(self.lines.range(offer.range), offer.label),
                kind: match offer.kind {
                    editor::CompletionKind::Keyword => CompletionKind::Keyword,
                    editor::CompletionKind::Table => CompletionKind::Table,
                    editor::CompletionKind::Player => CompletionKind::Player,
                },
                example: offer.example,
            });
        }
        completions
    }

    /// How the frame or the turn at a position comes by its points, if it has been scored. The text
    /// may hold a board, so it needs a font of fixed width.
    pub fn hover(&self, position: Position) -> Option<Annotation> {
        let hover = self.scored.hover(self.lines.editor_position(position))?;
        Some(Annotation {
            range: self.lines.range(hover.range),
            text: hover.text,
        })
    }

    /// The score of each bowler's line and each Scrabble turn. Each has an empty range at the end of
    /// its line, before any comment.
    pub fn hints(&self) -> Vec<Annotation> {
        let end = editor::Position::new(u32::MAX, 0);
        let everything = editor::Range::new(editor::Position::default(), end);
        let mut hints = Vec::new();
        for hint in self.scored.hints(everything) {
            let position = self.lines.position(hint.position);
            hints.push(Annotation {
                range: position..position,
                text: hint.label,
            });
        }
        hints
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Document").finish_non_exhaustive()
    }
}

/// The lines of a document, which are needed to count a column in other units.
struct Lines(Arc<Source>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(Source::new("".into(), text.into(), 1))
    }

    /// The line with this number, counted from 1. A line past the end is empty.
    fn line(&self, number: usize) -> &str {
        self.0.slice(self.0.line(number).unwrap_or_default())
    }

    fn editor_position(&self, position: Position) -> editor::Position {
        let characters = self.line(position.line()).chars();
        let before = characters.take(position.column().saturating_sub(1));
        let units: usize = before.map(char::len_utf16).sum();
        editor::Position::new(
            u32::try_from(position.line().saturating_sub(1)).unwrap_or(u32::MAX),
            u32::try_from(units).unwrap_or(u32::MAX),
        )
    }

    fn position(&self, position: editor::Position) -> Position {
        let line = (position.line as usize).saturating_add(1);
        let units = self.line(line).encode_utf16();
        let before = char::decode_utf16(units.take(position.column as usize));
        Position::new(line, before.count() + 1)
    }

    fn range(&self, range: editor::Range) -> Range<Position> {
        self.position(range.start)..self.position(range.end)
    }
}

/// Something that can be typed at the cursor. [`Document`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    edit: Edit,
    kind: CompletionKind,
    example: Option<&'static str>,
}

impl Completion {
    /// The text to show in the list and to insert, and the letters before the cursor that it replaces.
    pub fn edit(&self) -> &Edit {
        &self.edit
    }

    /// What sort of thing it is, for an icon.
    pub fn kind(&self) -> CompletionKind {
        self.kind
    }

    /// A line that shows how it is used.
    pub fn example(&self) -> Option<&str> {
        self.example
    }
}

/// The sorts of thing that a [`Completion`] can offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompletionKind {
    /// A word of the language, such as `date` or `exchange`.
    Keyword,
    /// The name of a rule table.
    Table,
    /// The name of a player.
    Player,
}

/// Words about a part of a text, which are no part of the text. [`Document`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    range: Range<Position>,
    text: String,
}

impl Annotation {
    /// The part of the document that the words are about.
    pub fn range(&self) -> Range<Position> {
        self.range.clone()
    }

    /// The words, as plain text. Their wording may change in any version.
    pub fn text(&self) -> &str {
        &self.text
    }
}
