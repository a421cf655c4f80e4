//! Nests the lines that a reader has read into the tree of [`crate::ast`].
//!
//! This is the one place that decides which game and which block a line belongs to:
//!
//! - A header starts a game, and so does a misspelt one.
//! - Above the first header, each line of balls starts a game of its own.
//! - All that stands above the first game is the file's defaults.
//! - Rows go into the block that is open, and a `}` closes it.

use std::sync::Arc;

use super::line::{BlockStart, Item, Line, Role};
use crate::ast::{
    AnnouncedCount, Block, BlockKind, Body, Entry, Format, GameKind, GameStart, HeaderNode, Node,
    Opening, SeriesGame, Setting, SettingNode, TableLine, UnreadableStart, WrittenFile,
    WrittenGame,
};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// A longer number on a first line is balls, and not a count of games.
const COUNT_DIGITS: usize = 9;

/// Builds the tree of `lines`, which are in the order of play.
pub fn build(source: Arc<Source>, lines: Vec<Line>) -> WrittenFile {
    let count_line = find_count(&source, &lines);
    let mut builder = Builder {
        file: WrittenFile {
            source,
            count: None,
            defaults: Body::default(),
            games: Vec::new(),
        },
        headerless: true,
        in_block: false,
        play_start: None,
        entry_above: None,
    };
    if !lines
        .iter()
        .any(|line| matches!(line.item, Item::Header(..)))
    {
        builder.file.games.reserve(lines.len());
    }
    let line_count = lines.len();
    for (index, line) in lines.into_iter().enumerate() {
        match count_line {
            Some(count) if count.index == index => builder.add_count(line, count.games),
            _ => builder.add(line, line_count - index),
        }
    }
    builder.file
}

/// The line that announces how many games follow.
#[derive(Clone, Copy)]
struct CountLine {
    index: usize,
    games: i64,
}

/// A file's first line is a count if it is only a number, and headerless lines of balls follow it.
fn find_count(source: &Source, lines: &[Line]) -> Option<CountLine> {
    if source.first_line() != 1 {
        return None;
    }
    let index = lines
        .iter()
        .position(|line| !matches!(line.item, Item::Comment))?;
    let text = source.slice(lines[index].span);
    let is_number = text.len() <= COUNT_DIGITS && crate::text::is_digits(text);
    if !is_number || !matches!(lines[index].item, Item::Entry(_)) {
        return None;
    }
    let games = text.parse().ok()?;
    let balls_follow = lines[index + 1..]
        .iter()
        .take_while(|line| !matches!(line.item, Item::Header(..)))
        .any(Line::is_entry);
    balls_follow.then_some(CountLine { index, games })
}

struct Builder {
    file: WrittenFile,
    /// No header has been met yet, so each line of balls is a game.
    headerless: bool,
    /// The last block of the current game is still open, and may hold turns.
    in_block: bool,
    /// The current game's first entry or `order` block.
    play_start: Option<Span>,
    /// The current game's latest entry or, in a series on one line, its last game.
    entry_above: Option<Span>,
}

/// Where a line stands, which is all that is left of it once its item has been taken out.
#[derive(Clone, Copy)]
struct Position {
    span: Span,
    comment: Option<Span>,
}

impl Position {
    fn node<T>(self, content: Result<T, Diagnostic>) -> Node<T> {
        Node {
            span: self.span,
            comment: self.comment,
            content,
        }
    }
}

impl Builder {
    /// Adds a line to the tree. `lines_left` counts this line and all after it.
    fn add(&mut self, line: Line, lines_left: usize) {
        let at = Position {
            span: line.span,
            comment: line.comment,
        };
        match line.item {
            Item::Header(header, fault) => {
                let is_whole_file = header.format == Format::Gcg;
                let node = HeaderNode {
                    header: *header,
                    comment: at.comment,
                    fault,
                };
                self.start_game(at.span, GameStart::Header(Box::new(node)));
                // A GCG file is one game, whose turns then need only one allocation.
                if is_whole_file {
                    self.body().entries.reserve(lines_left);
                }
            }
            Item::Unread(Role::Header(meant), fault) => {
                let start = UnreadableStart {
                    meant: Some(meant),
                    comment: at.comment,
                    fault,
                };
                self.start_game(at.span, GameStart::Unreadable(Box::new(start)));
            }
            Item::Setting(setting) => self.add_setting(at.node(Ok(*setting))),
            Item::Unread(Role::Setting, fault) => self.add_setting(at.node(Err(fault))),
            Item::Open(start, fault) => self.start_block(at, *start, fault),
            Item::Unread(Role::Opening, fault) => self.open_block(at.node(Err(fault)), None),
            Item::Row(row) => self.add_row(at.node(Ok(row))),
            Item::Unread(Role::Row, fault) => self.add_row(at.node(Err(fault))),
            Item::TableLine(line) => self.add_table_line(at.node(Ok(line))),
            Item::Close(fault) => self.close_block(at.node(fault.map_or(Ok(()), Err))),
            Item::Entry(entry) => self.add_entry(at.node(Ok(Entry::Balls(entry)))),
            Item::LineUp(entry) => self.add_entry(at.node(Ok(entry))),
            Item::Turn(turn) => self.add_entry(at.node(Ok(Entry::Turn(turn)))),
            Item::Result(row) => self.add_entry(at.node(Ok(Entry::Result(row)))),
            Item::Unread(Role::Entry, fault) => self.add_entry(at.node(Err(fault))),
            Item::Series { games, total } => {
                let series = at.node(Ok(Entry::Series { games, total }));
                self.body().entries.push(series);
            }
            Item::Comment => self.body().asides.push(at.node(Ok(()))),
            Item::Unread(Role::Stray, fault) => self.body().asides.push(at.node(Err(fault))),
        }
    }

    fn add_count(&mut self, line: Line, games: i64) {
        if let Item::Entry(entry) = line.item {
            let line = Node {
                span: line.span,
                comment: line.comment,
                content: Ok(Entry::Balls(entry)),
            };
            self.file.count = Some(AnnouncedCount { games, line });
        }
    }

    /// The body that the next line belongs to.
    fn body(&mut self) -> &mut Body {
        match self.file.games.last_mut() {
            Some(game) => &mut game.body,
            None => &mut self.file.defaults,
        }
    }

    fn start_game(&mut self, span: Span, start: GameStart) {
        self.headerless = matches!(start, GameStart::Headerless);
        self.in_block = false;
        self.play_start = None;
        self.entry_above = None;
        self.file.games.push(WrittenGame {
            span,
            start,
            body: Body::default(),
        });
    }

    fn add_setting(&mut self, line: Node<Setting>) {
        let setting = SettingNode {
            line,
            play_start: self.play_start,
            entry_above: self.entry_above,
        };
        self.body().settings.push(setting);
    }

    fn add_entry(&mut self, entry: Node<Entry>) {
        // Inside an `order` block, a line that cannot be read was meant as a turn.
        let is_balls = match &entry.content {
            Ok(content) => !matches!(content, Entry::Turn(_)),
            Err(_) => !self.in_block,
        };
        if self.headerless && is_balls {
            self.start_game(entry.span, GameStart::Headerless);
        }
        if let Ok(content) = &entry.content {
            self.play_start.get_or_insert(entry.span);
            let last_game = match content {
                Entry::Games(series) => series.counted_games().last().map(SeriesGame::span),
                _ => Some(entry.span),
            };
            self.entry_above = last_game.or(self.entry_above);
        }
        self.body().entries.push(entry);
    }

    fn start_block(&mut self, at: Position, start: BlockStart, fault: Option<Diagnostic>) {
        self.open_block(at.node(Ok(start.opening)), fault);
        if let Some(block) = self.body().blocks.last_mut() {
            block.contents = start.contents;
            block.letter_rows = start.letter_rows;
        }
    }

    fn open_block(&mut self, opening: Node<Opening>, fault: Option<Diagnostic>) {
        let block = Block {
            opening,
            fault,
            rows: Vec::new(),
            contents: Span::default(),
            letter_rows: Vec::new(),
            table_lines: Vec::new(),
            closing: None,
            play_start: self.play_start,
        };
        // Outside a Scrabble game the block is a fault, and no play starts with it.
        let header = self.file.games.last().and_then(WrittenGame::header);
        let in_scrabble = header.is_some_and(|header| header.game == GameKind::Scrabble);
        if in_scrabble && block.kind() == Some(BlockKind::Order) {
            self.play_start.get_or_insert(block.opening.span);
        }
        self.in_block = !block.kind().is_some_and(BlockKind::changes_table);
        self.body().blocks.push(block);
    }

    /// The readers give rows only after a block's first line, so there is always a block for one.
    fn add_row(&mut self, row: Node<crate::ast::Row>) {
        if let Some(block) = self.body().blocks.last_mut() {
            block.rows.push(row);
        }
    }

    fn add_table_line(&mut self, line: Node<TableLine>) {
        if let Some(block) = self.body().blocks.last_mut() {
            block.table_lines.push(line);
        }
    }

    fn close_block(&mut self, closing: Node<()>) {
        self.in_block = false;
        match self.body().blocks.last_mut() {
            Some(block) if block.closing.is_none() => block.closing = Some(closing),
            // A misspelt header inside the block has started another game since it was opened.
            _ => self.body().asides.push(closing),
        }
    }
}

/// The tree of a game that is not read at all, because it is too large or is not text.
pub fn refused(fault: Diagnostic) -> WrittenFile {
    let source = fault.location.source.clone();
    let span = fault.location.span;
    let start = UnreadableStart {
        meant: None,
        comment: None,
        fault,
    };
    WrittenFile {
        source,
        count: None,
        defaults: Body::default(),
        games: vec![WrittenGame {
            span,
            start: GameStart::Unreadable(Box::new(start)),
            body: Body::default(),
        }],
    }
}

#[cfg(test)]
mod tests;
