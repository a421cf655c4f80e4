//! What a reader makes of one line, before [`super::tree`] gives the line its place in a game.

use crate::ast::{
    BowlerGame, Entry, GameKind, Header, LetterRow, Node, Number, Opening, ResultRow, Row, Setting,
    TableLine, Turn, Value,
};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A line with something on it.
#[derive(Debug)]
pub struct Line {
    /// The line without its indentation, its comment and its trailing spaces.
    pub span: Span,
    pub comment: Option<Span>,
    pub item: Item,
}

#[derive(Debug)]
pub enum Item {
    /// The line holds only a comment.
    Comment,
    /// A header, with the fault of any text on its line that cannot be read.
    Header(Box<Header>, Option<Diagnostic>),
    Setting(Box<Setting>),
    /// A block's first line, with the fault of any text on it that cannot be read.
    Open(Box<BlockStart>, Option<Diagnostic>),
    Row(Row),
    TableLine(TableLine),
    /// A `}`, with the fault of any text that follows it.
    Close(Option<Diagnostic>),
    Entry(BowlerGame),
    /// A series on one line, or a vacancy.
    LineUp(Entry),
    Turn(Box<Turn>),
    Result(Box<ResultRow>),
    /// A sheet's written sum of the `games` entries above it.
    Series {
        games: usize,
        total: Number,
    },
    /// A line that cannot be read: what it was meant to be, and what is wrong with it.
    Unread(Role, Diagnostic),
}

/// A block's first line. The reader adds what a `letters` or `rules` block holds when it closes.
#[derive(Debug)]
pub struct BlockStart {
    pub opening: Opening,
    pub contents: Span,
    pub letter_rows: Vec<Node<LetterRow>>,
}

impl BlockStart {
    pub fn new(opening: Opening) -> Box<Self> {
        Box::new(Self {
            opening,
            contents: Span::default(),
            letter_rows: Vec::new(),
        })
    }
}

/// What a line that cannot be read was meant to be, which decides where its error node goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The header of this game, misspelt.
    Header(GameKind),
    Setting,
    /// The first line of a block.
    Opening,
    Row,
    Entry,
    /// A line that no result depends on.
    Stray,
}

impl Line {
    pub fn new(span: Span, item: Item) -> Self {
        Self {
            span,
            comment: None,
            item,
        }
    }

    pub fn setting(span: Span, keyword: Span, value: Value) -> Self {
        Self::new(span, Item::Setting(Box::new(Setting { keyword, value })))
    }

    pub fn unread(span: Span, role: Role, fault: Diagnostic) -> Self {
        Self::new(span, Item::Unread(role, fault))
    }

    /// Why the line, or a part of it, cannot be read.
    pub fn fault(&self) -> Option<&Diagnostic> {
        match &self.item {
            Item::Unread(_, fault) => Some(fault),
            Item::Header(_, fault) | Item::Open(_, fault) | Item::Close(fault) => fault.as_ref(),
            _ => None,
        }
    }

    /// Whether it is a line of balls, or a line that was meant as an entry but cannot be read.
    pub fn is_entry(&self) -> bool {
        matches!(
            self.item,
            Item::Entry(_) | Item::LineUp(_) | Item::Unread(Role::Entry, _)
        )
    }
}
