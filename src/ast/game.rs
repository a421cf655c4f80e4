//! The trunk of the tree: files, games, blocks and entries.

use std::sync::Arc;

use smallvec::SmallVec;

use super::WrittenSeries;
use super::{
    BowlerGame, Format, GameKind, LetterRow, Node, Number, ResultRow, Row, SettingNode, Text, Turn,
};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// A file, or as many of its games as are read at one time.
#[derive(Debug)]
pub struct WrittenFile {
    pub source: Arc<Source>,
    /// The number of games, which stands on the first line of the bowling puzzle's input.
    pub count: Option<AnnouncedCount>,
    /// All that stands above the first game. Its settings hold for every game of the file.
    pub defaults: Body,
    pub games: Vec<WrittenGame>,
}

/// A first line that is only a number, above lines of balls.
#[derive(Debug)]
pub struct AnnouncedCount {
    pub games: i64,
    /// The same line as the balls that it looks like, which is how it is laid out when tidied.
    pub line: Node<Entry>,
}

/// One game: a Scrabble game, or the lines of balls that were bowled together.
#[derive(Debug)]
pub struct WrittenGame {
    /// The game's first line.
    pub span: Span,
    pub start: GameStart,
    pub body: Body,
}

/// What shows that a game starts.
#[derive(Debug)]
pub enum GameStart {
    /// A header such as `bowling candlepin "Friday"`. GCG and sheets are given one by their readers.
    Header(Box<HeaderNode>),
    /// Above a file's first header, each line of balls is a bowling game of its own.
    Headerless,
    /// An error node: a misspelt header, or a game that is too large or is not text.
    Unreadable(Box<UnreadableStart>),
}

/// A header line. Its keyword can always be read, so it starts a game even if it has a fault.
#[derive(Debug)]
pub struct HeaderNode {
    pub header: Header,
    pub comment: Option<Span>,
    pub fault: Option<Diagnostic>,
}

#[derive(Debug)]
pub struct Header {
    pub game: GameKind,
    /// The name or path of the rule table.
    pub table: Option<Text>,
    pub title: Option<Text>,
    pub format: Format,
}

/// The first line of a game whose rules are unknown.
#[derive(Debug)]
pub struct UnreadableStart {
    /// The game that a misspelt header most likely names.
    pub meant: Option<GameKind>,
    pub comment: Option<Span>,
    pub fault: Diagnostic,
}

/// What stands below a header, or above a file's first game. Each list is in the order of its lines.
#[derive(Debug, Default)]
pub struct Body {
    pub settings: Vec<SettingNode>,
    pub blocks: Vec<Block>,
    /// Most games of an archive are one line of balls, which then needs no allocation.
    pub entries: SmallVec<[Node<Entry>; 1]>,
    /// Lines that no result depends on: a comment alone, or an error node such as a stray `}`.
    pub asides: Vec<Node<()>>,
}

/// A line that records play.
#[derive(Debug)]
pub enum Entry {
    /// One bowler's game.
    Balls(BowlerGame),
    /// Several games of one bowler, as in `Ann: = 150 160 170`.
    Games(Box<WrittenSeries>),
    /// An empty place in the team of the `team` line above it.
    Vacancy { team: Option<Box<Text>> },
    /// A sheet's written sum of the `games` entries above it.
    Series { games: usize, total: Number },
    /// One turn of Scrabble.
    Turn(Box<Turn>),
    /// A row of a `results` block.
    Result(Box<ResultRow>),
}

impl Entry {
    pub fn as_result(&self) -> Option<&ResultRow> {
        match self {
            Self::Result(row) => Some(row),
            _ => None,
        }
    }
}

impl Entry {
    /// The name that a line of bowling starts with.
    pub fn bowler(&self) -> Option<&Text> {
        match self {
            Self::Balls(game) => game.name.as_ref(),
            Self::Games(series) => series.name.as_ref(),
            Self::Vacancy { .. } | Self::Series { .. } | Self::Turn(_) | Self::Result(_) => None,
        }
    }
}

/// The lines from a `{` to its `}`.
///
/// The lines of an `order` or `results` block are entries of the game like any other, so those have
/// no `rows`. A `letters` or `rules` block may stand on one line, which is then its `opening`.
#[derive(Debug)]
pub struct Block {
    /// The line with the `{`. It is an error node if its keyword is missing or misspelt.
    pub opening: Node<Opening>,
    /// A fault that leaves the keyword readable: text after the `{`, or no `}` below it.
    pub fault: Option<Diagnostic>,
    /// The rows of a `board` or `multipliers` block.
    pub rows: Vec<Node<Row>>,
    /// The text between the braces of a `letters` or `rules` block, which in the latter is TOML.
    /// It is empty if the block is never closed.
    pub contents: Span,
    /// The rows of a `letters` block, with any that share a line with a brace.
    pub letter_rows: Vec<Node<LetterRow>>,
    /// The lines between the first and the last of a `letters` or `rules` block.
    pub table_lines: Vec<Node<TableLine>>,
    /// The line with the `}`, unless that is the first line. It is an error node if anything
    /// follows the `}`.
    pub closing: Option<Node<()>>,
    /// The first entry or `order` block above it. A table must be changed before play starts.
    pub play_start: Option<Span>,
}

/// How a line of a `letters` or `rules` block stands, which decides how it may be indented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableLine {
    /// It stands inside this many of TOML's arrays and inline tables.
    Nested { depth: usize },
    /// It starts inside a string of several lines, so its leading spaces are part of it.
    InString,
}

/// The first line of a block, as in `multipliers classic {`.
#[derive(Debug)]
pub struct Opening {
    pub kind: BlockKind,
    pub keyword: Span,
    /// The table that a `letters` or `league` block changes, or that says what the symbols of a
    /// `multipliers` block mean.
    pub table: Option<Text>,
    /// The title of the league that a `league` block names.
    pub title: Option<Text>,
    /// The kind of game that a `rules` block names, as in `rules bowling {`.
    pub game: Option<GameKind>,
    /// A row that follows the `{` on this line, in a `letters` or `rules` block.
    pub first_row: Option<Span>,
    /// Whether such a block's `}` stands on this line too, as in `rules { bingo = 35 }`.
    pub is_whole_block: bool,
}

impl Opening {
    /// A line that has only the keyword and the `{`.
    pub fn bare(kind: BlockKind, keyword: Span) -> Self {
        Self {
            kind,
            keyword,
            table: None,
            title: None,
            game: None,
            first_row: None,
            is_whole_block: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// The finished board.
    Board,
    /// The layout of the premium squares.
    Multipliers,
    /// The turns, in the order of play.
    Order,
    /// Changes to the values and counts of the tiles.
    Letters,
    /// Changes to the game's `bowling` or `scrabble` table.
    Rules,
    /// Changes to the table of the game's league.
    League,
    /// The final scores of any number of games.
    Results,
}

impl BlockKind {
    pub const ALL: [Self; 7] = [
        Self::Board,
        Self::Multipliers,
        Self::Order,
        Self::Letters,
        Self::Rules,
        Self::League,
        Self::Results,
    ];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Multipliers => "multipliers",
            Self::Order => "order",
            Self::Letters => "letters",
            Self::Rules => "rules",
            Self::League => "league",
            Self::Results => "results",
        }
    }

    /// Whether such a block changes a rule table, and so is a setting and no record of play.
    pub fn changes_table(self) -> bool {
        matches!(self, Self::Letters | Self::Rules | Self::League)
    }

    /// The block that opens with this word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| word.eq_ignore_ascii_case(kind.keyword()))
    }
}

impl WrittenGame {
    /// The game's header, if it has one that can be read.
    pub fn header(&self) -> Option<&Header> {
        match &self.start {
            GameStart::Header(node) => Some(&node.header),
            GameStart::Headerless | GameStart::Unreadable(_) => None,
        }
    }

    /// The format that the game was written in.
    pub fn format(&self) -> Format {
        self.header().map_or(Format::Game, |header| header.format)
    }

    /// What is wrong with the line that starts the game.
    pub fn start_fault(&self) -> Option<&Diagnostic> {
        match &self.start {
            GameStart::Header(node) => node.fault.as_ref(),
            GameStart::Headerless => None,
            GameStart::Unreadable(start) => Some(&start.fault),
        }
    }

    /// Whether every line of the game can be read. A line with only a warning can.
    pub fn is_readable(&self) -> bool {
        self.start_fault().is_none() && !self.body.faults().any(Diagnostic::is_error)
    }
}

impl Body {
    /// The faults of all the lines that cannot be read, in no particular order.
    pub fn faults(&self) -> impl Iterator<Item = &Diagnostic> {
        self.faults_in_settings().chain(self.faults_in_lines())
    }

    /// The faults of the settings and the blocks, on which a whole game may depend.
    pub fn faults_in_settings(&self) -> impl Iterator<Item = &Diagnostic> {
        let in_settings = self.settings.iter().filter_map(|node| node.line.fault());
        in_settings.chain(self.blocks.iter().flat_map(Block::faults))
    }

    /// The faults of the entries and of stray lines.
    pub fn faults_in_lines(&self) -> impl Iterator<Item = &Diagnostic> {
        let in_entries = self.entries.iter().filter_map(Node::fault);
        in_entries.chain(self.asides.iter().filter_map(Node::fault))
    }

    /// Whether there is one entry that can be read, and nothing else.
    pub fn is_one_entry(&self) -> bool {
        matches!(self.entries.as_slice(), [Node { content: Ok(_), .. }])
            && self.settings.is_empty()
            && self.blocks.is_empty()
            && self.asides.is_empty()
    }

    /// The Scrabble turns that can be read, each with the span of its line.
    pub fn turns(&self) -> impl Iterator<Item = (Span, &Turn)> {
        self.entries.iter().filter_map(|node| match &node.content {
            Ok(Entry::Turn(turn)) => Some((node.span, &**turn)),
            _ => None,
        })
    }

    /// The first block of this kind.
    pub fn block(&self, kind: BlockKind) -> Option<&Block> {
        self.blocks.iter().find(|block| block.kind() == Some(kind))
    }
}

impl Block {
    /// The kind of block, unless its keyword cannot be read.
    pub fn kind(&self) -> Option<BlockKind> {
        self.opening.value().map(|opening| opening.kind)
    }

    /// The block's keyword, or its whole first line if that cannot be read.
    pub fn keyword(&self) -> Span {
        match self.opening.value() {
            Some(opening) => opening.keyword,
            None => self.opening.span,
        }
    }

    /// Whether it is a `letters` or `rules` block whose `}` stands on its first line.
    pub fn is_on_one_line(&self) -> bool {
        self.opening
            .value()
            .is_some_and(|opening| opening.is_whole_block)
    }

    /// Whether its first line and all its rows can be read, so that its shape means something.
    pub fn is_readable(&self) -> bool {
        self.fault.is_none()
            && self.opening.content.is_ok()
            && self.rows.iter().all(|row| row.content.is_ok())
            && self.letter_rows.iter().all(|row| row.content.is_ok())
    }

    /// The faults of the lines with the `{` and the `}`.
    pub fn frame_faults(&self) -> impl Iterator<Item = &Diagnostic> {
        let in_closing = self.closing.as_ref().and_then(Node::fault);
        [self.opening.fault(), self.fault.as_ref(), in_closing]
            .into_iter()
            .flatten()
    }

    fn faults(&self) -> impl Iterator<Item = &Diagnostic> {
        self.frame_faults()
            .chain(self.rows.iter().filter_map(Node::fault))
            .chain(self.letter_rows.iter().filter_map(Node::fault))
    }
}
