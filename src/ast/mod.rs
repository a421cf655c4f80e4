//! What was written, as a tree: a file holds games, and a game holds settings, blocks and entries.
//!
//! Every reader makes this same tree, whether it reads `.game`, GCG or a spreadsheet, and nothing
//! changes a tree once it is built. A line that cannot be read keeps its place as an error node,
//! so the rest of its game can still be scored, tidied or completed.
//!
//! The tree holds no scores and no table. It borrows nothing: its spans point into the text of
//! its [`WrittenFile::source`].

mod bowling;
mod game;
mod letters;
mod results;
mod scrabble;
mod series;
mod setting;
mod walk;

pub use bowling::*;
pub use game::*;
pub use letters::*;
pub use results::*;
pub use scrabble::*;
pub use series::*;
pub use setting::*;
pub use walk::{Part, WrittenLine};

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// One line of a file, with what it says.
#[derive(Debug)]
pub struct Node<T> {
    /// The line without its indentation, its comment and its trailing spaces.
    pub span: Span,
    /// The comment at the end of the line, from its `#`.
    pub comment: Option<Span>,
    /// What the line says. An `Err` is an error node: it tells why the line cannot be read.
    pub content: Result<T, Diagnostic>,
}

impl<T> Node<T> {
    /// What the line says, unless it cannot be read.
    pub fn value(&self) -> Option<&T> {
        self.content.as_ref().ok()
    }

    /// Why the line cannot be read, if it cannot.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.content.as_ref().err()
    }
}

/// A user's own text, such as a name or a title.
#[derive(Clone, Debug)]
pub struct Text {
    /// Where it is written, with its quotes if it has any.
    pub span: Span,
    /// A copy, which is only made where quotes, escapes or a format's defaults change the text.
    value: Option<Box<str>>,
}

impl Text {
    /// Text that means exactly what stands at `span`.
    pub fn verbatim(span: Span) -> Self {
        Self { span, value: None }
    }

    /// Text that is written at `span` but means `value`.
    pub fn new(span: Span, value: impl Into<Box<str>>) -> Self {
        Self {
            span,
            value: Some(value.into()),
        }
    }

    /// What the text means, without quotes or escapes.
    pub fn get<'a>(&'a self, source: &'a Source) -> &'a str {
        match &self.value {
            Some(value) => value,
            None => source.slice(self.span),
        }
    }
}

/// A whole number, and where it is written.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i64,
    pub span: Span,
}

/// The games that can be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Bowling,
    Scrabble,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Bowling, Self::Scrabble];

    /// The keyword of the game's header.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Scrabble => "scrabble",
        }
    }

    /// The game whose header opens with this word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| word.eq_ignore_ascii_case(kind.name()))
    }
}

/// The formats that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The project's own `.game` language.
    Game,
    /// The format of tournament Scrabble, in which lower case is always a blank.
    Gcg,
    /// A spreadsheet of bowling games, saved as CSV or TSV or as a workbook.
    Sheet,
}
