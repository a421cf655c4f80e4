//! A document's sections, and the cache that spares them from being scored again.
//!
//! A section runs from one header to the next, so it is nearly always one game. The first section
//! may instead be the file's defaults, with any lines of balls that have no header.

use std::collections::HashMap;
use std::sync::Arc;

use super::file::{OpenFile, Scores};
use super::position::{Edit, Position, Range, columns};
use super::season::Settled;
use crate::scorecard::Scorecard;
use crate::source::{Location, Source, Span};
use crate::syntax::GameText;

/// A section, and where it stands in the document.
#[derive(Clone)]
pub struct Section {
    /// The section's first line in the document, counted from 0.
    pub line: u32,
    /// The text as it was scored. Its line numbers are out of date if the section has moved since.
    pub text: GameText,
    /// A section with faults is scored again whenever it moves, so their places are always true.
    /// The places on its cards must go through [`Section::position`] or [`Section::range`].
    pub scores: Arc<Scores>,
    /// What its season adds, if it has games in a league. Such a section is scored again whenever it
    /// moves too, since a change elsewhere may give it faults.
    pub settled: Option<Arc<Settled>>,
}

impl Section {
    pub fn new(text: GameText, scores: Scores) -> Self {
        Self {
            line: first_line(&text),
            text,
            scores: Arc::new(scores),
            settled: None,
        }
    }

    /// The scorecards to show, which in a league have the season's figures.
    pub fn cards(&self) -> &[Scorecard] {
        match &self.settled {
            Some(settled) => &settled.cards,
            None => &self.scores.cards,
        }
    }

    pub fn source(&self) -> &Arc<Source> {
        self.text.source()
    }

    /// The number that a line of the document has in the section's source and on its cards.
    pub fn number_of(&self, line: u32) -> usize {
        self.source().first_line() + line.saturating_sub(self.line) as usize
    }

    /// The text of a line of the document, without its line end.
    pub fn text_of(&self, line: u32) -> &str {
        let span = self.source().line(self.number_of(line));
        self.source().slice(span.unwrap_or_default())
    }

    /// The whole of a line of the document, without its line end.
    pub fn line_range(&self, line: u32) -> Range {
        let width = columns(self.text_of(line));
        Range::new(Position::new(line, 0), Position::new(line, width))
    }

    /// Where an offset in the source of the section's tree or cards is in the document.
    pub fn position(&self, source: &Source, offset: usize) -> Position {
        let scored_at = Position::of(source, offset);
        let lines_down = scored_at.line.saturating_sub(first_line(&self.text));
        Position::new(self.line + lines_down, scored_at.column)
    }

    /// Where a span of such a source is in the document.
    pub fn range(&self, source: &Source, span: Span) -> Range {
        let start = self.position(source, span.start());
        Range::new(start, self.position(source, span.end()))
    }

    /// The edit that puts a text in place of a span of the section.
    pub fn edit(&self, span: Span, text: String) -> Edit {
        let range = self.range(self.source(), span);
        Edit { range, text }
    }

    /// The edit that adds a text at an offset in the section.
    pub fn insertion(&self, offset: usize, text: String) -> Edit {
        self.edit(Span::new(offset, offset), text)
    }

    /// Whether any of its faults points to a line of the file's defaults, or its season's may.
    pub fn points_at_defaults(&self, file: &OpenFile) -> bool {
        if self.scores.has_league() {
            return true;
        }
        let is_above = |location: &Location| {
            file.holds(location) && location.source.first_line() < self.source().first_line()
        };
        self.scores.faults.iter().any(|fault| {
            let mut labels = fault.others.iter();
            is_above(&fault.location) || labels.any(|label| is_above(&label.location))
        })
    }
}

/// The line, counted from 0, on which a text started when it was cut from its document.
fn first_line(text: &GameText) -> u32 {
    text.source().first_line().saturating_sub(1) as u32
}

/// The sections that a document had before an edit, by their text.
pub struct Cache<'a> {
    sections: HashMap<Key<'a>, &'a Section>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key<'a> {
    text: &'a str,
    /// A message may name a line, so the scores of a section with faults hold only where it stood.
    only_at_line: Option<u32>,
}

impl<'a> Cache<'a> {
    pub fn new(old_sections: &'a [Section]) -> Self {
        let mut sections = HashMap::with_capacity(old_sections.len());
        for section in old_sections {
            if is_refused(&section.text) {
                continue;
            }
            let may_have_faults = !section.scores.faults.is_empty() || section.scores.has_league();
            let key = Key {
                text: section.source().text(),
                only_at_line: may_have_faults.then_some(section.line),
            };
            sections.insert(key, section);
        }
        Self { sections }
    }

    /// The section that has this text, moved to where the text stands, if its scores still hold.
    pub fn get(&self, text: &GameText) -> Option<Section> {
        if is_refused(text) {
            return None;
        }
        let line = first_line(text);
        for only_at_line in [None, Some(line)] {
            let key = Key {
                text: text.source().text(),
                only_at_line,
            };
            if let Some(section) = self.sections.get(&key) {
                let mut moved = Section::clone(section);
                moved.line = line;
                return Some(moved);
            }
        }
        None
    }
}

/// A game that is refused keeps only its first line, so its text does not tell it from others.
pub fn is_refused(text: &GameText) -> bool {
    matches!(text, GameText::Refused(_))
}
