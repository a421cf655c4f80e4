//! What was written, line by line. Every reader makes this, whatever its format.
//!
//! Nothing here depends on a rule table, and nothing borrows: spans point into the chunk's text.

mod bowling;
mod scrabble;

use std::sync::Arc;

use jiff::civil::Date;

pub use bowling::*;
pub use scrabble::*;

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// Some whole games of one file.
#[derive(Debug)]
pub struct Chunk {
    pub source: Arc<Source>,
    pub lines: Vec<Line>,
}

/// One game as it was written.
pub type WrittenGame = [Line];

/// A line with something on it. Empty lines are the gaps between line numbers.
#[derive(Debug)]
pub struct Line {
    /// Without indentation, comment or trailing blanks.
    pub span: Span,
    pub comment: Option<Span>,
    pub item: Item,
    /// What the reader found wrong here.
    pub fault: Option<Diagnostic>,
}

impl Line {
    pub fn new(span: Span, item: Item) -> Self {
        Self {
            span,
            comment: None,
            item,
            fault: None,
        }
    }

    pub fn setting(span: Span, keyword: Span, value: Value) -> Self {
        Self::new(span, Item::Setting(Box::new(Setting { keyword, value })))
    }

    /// Whether it is a line of balls, or an unread line that was meant as an entry.
    pub fn is_entry(&self) -> bool {
        matches!(self.item, Item::Entry(_) | Item::Unread(Role::Entry))
    }

    pub fn unread(span: Span, role: Role, fault: Diagnostic) -> Self {
        Self {
            span,
            comment: None,
            item: Item::Unread(role),
            fault: Some(fault),
        }
    }
}

#[derive(Debug)]
pub enum Item {
    /// Only a comment.
    Empty,
    Header(Box<Header>),
    Setting(Box<Setting>),
    Open(Box<Block>),
    Row(Row),
    Close,
    Entry(Entry),
    Turn(Box<Turn>),
    /// A sheet's written sum of the `games` entries above it.
    Series {
        games: usize,
        total: Number,
    },
    /// A line that could not be read; its `fault` says why.
    Unread(Role),
}

/// What an unread line was meant to be, which decides how much its fault drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A misspelt header, or a whole game that was too large or not text.
    Game,
    Setting,
    Entry,
    /// A stray line that no result depends on.
    Stray,
}

/// A user's text. It is only copied where quotes, escapes or a format's defaults change it.
#[derive(Clone, Debug)]
pub struct Text {
    pub span: Span,
    value: Option<Box<str>>,
}

impl Text {
    pub fn verbatim(span: Span) -> Self {
        Self { span, value: None }
    }

    pub fn new(span: Span, value: impl Into<Box<str>>) -> Self {
        Self {
            span,
            value: Some(value.into()),
        }
    }

    pub fn get<'a>(&'a self, source: &'a Source) -> &'a str {
        self.value
            .as_deref()
            .unwrap_or_else(|| source.slice(self.span))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i64,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Bowling,
    Scrabble,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Scrabble => "scrabble",
        }
    }
}

#[derive(Debug)]
pub struct Header {
    pub game: GameKind,
    pub table: Option<Text>,
    pub title: Option<Text>,
    pub format: Format,
}

/// The formats that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Game,
    /// Here lower case is always a blank.
    Gcg,
    /// CSV or TSV.
    Sheet,
}

#[derive(Debug)]
pub struct Setting {
    pub keyword: Span,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    Date(Span, DateReading),
    Event(Text),
    Place(Text),
    Note(Text),
    Tag { key: Text, value: Text },
    Player(Player),
    Handicap { percent: Number, basis: Number },
    Players(Players),
    Letters(Text),
    Multipliers(Text),
    Words(Text),
    Result(Vec<Number>),
}

impl Value {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Date(..) => "date",
            Self::Event(_) => "event",
            Self::Place(_) => "place",
            Self::Note(_) => "note",
            Self::Tag { .. } => "tag",
            Self::Player(_) => "player",
            Self::Handicap { .. } => "handicap",
            Self::Players(_) => "players",
            Self::Letters(_) => "letters",
            Self::Multipliers(_) => "multipliers",
            Self::Words(_) => "words",
            Self::Result(_) => "result",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateReading {
    One(Date),
    Two { day_first: Date, month_first: Date },
    Impossible,
    Unreadable,
}

#[derive(Debug)]
pub struct Player {
    pub name: Text,
    pub full_name: Option<Text>,
    pub team: Option<Text>,
    /// Already rounded down.
    pub average: Option<Number>,
    pub handicap: Option<Number>,
}

#[derive(Debug)]
pub enum Players {
    Count(Number),
    Names(Vec<Text>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Board,
    Multipliers,
    Order,
}

impl BlockKind {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Multipliers => "multipliers",
            Self::Order => "order",
        }
    }
}

#[derive(Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub keyword: Span,
    pub table: Option<Text>,
}
