//! The `.game` reader: turns the pairs of `grammar/game.pest` into lines.
//!
//! What a line means depends on what stands above it: `8D STAIR` is a turn below `scrabble`, and
//! `..cat..` is a row inside `board {`. So the grammar has one rule for the lines of each
//! [`Context`], which reads on until a line changes the context, and the reader then picks the next
//! rule. Every line matches some rule, and what is wrong with it is said here, in the game's words.

mod balls;
mod block;
mod changed_marks;
mod entry;
mod header;
mod header_finder;
mod keywords;
mod league;
mod lone_grid;
mod matlab;
mod results;
mod series;
mod setting;
mod sides;
mod slips;
mod stray_rows;
mod table_block;
mod table_scanner;
mod text;
mod trial;
mod turn;
mod unknown;

use std::sync::Arc;

pub use balls::{read_cell, read_cells};
pub use header_finder::HeaderFinder;
pub use keywords::{KEYWORDS, SIDE_KEYWORDS};
pub use lone_grid::grid_rows;
use pest::Parser;
pub use results::looks_like_score;
pub use slips::{is_series_without_equals, move_number_length, read_premium_label};
use table_block::OpenTable;
pub use turn::ACTIONS;
use unknown::unknown_keyword;

use self::changed_marks::ChangedMarks;
use super::MarkLookup;
use super::line::{Item, Line, Role};
use crate::ast::{BlockKind, BowlerGame, GameKind, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::LINE_BYTES;
use crate::source::{Source, Span, next_line_start};
use crate::text::{clip, is_space};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/game.pest"]
#[grammar = "grammar/turn.pest"]
#[grammar = "grammar/league.pest"]
#[grammar = "grammar/results.pest"]
#[grammar = "grammar/series.pest"]
#[grammar = "grammar/slips.pest"]
struct GameParser;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
/// A part of a line, or why it cannot be read.
type Read<T> = Result<T, Diagnostic>;

/// Reads every line of `source` that has something on it.
pub fn read(source: &Arc<Source>, marks: &dyn MarkLookup) -> Vec<Line> {
    let mut reader = Reader::new(source, marks);
    let line_ends = memchr::memchr_iter(b'\n', source.text().as_bytes());
    reader.lines.reserve(line_ends.count() + 1);
    reader.read_up_to(source.text().len());
    reader.find_stray_rows();
    if reader.lines.iter().any(|line| line.fault().is_some()) {
        reader.find_matlab_text();
        reader.withdraw_failing_fixes();
    }
    reader.lines
}

/// Whether a line would be read as balls in a bowling game.
pub fn is_entry(line: &str) -> bool {
    first_pair(Rule::bowling_line, line)
        .is_some_and(|pair| matches!(pair.as_rule(), Rule::entry | Rule::vacancy))
}

/// Whether a line holds only a comment.
pub fn is_comment(line: &str) -> bool {
    first_pair(Rule::comment, line.trim_start_matches(is_space)).is_some()
}

fn first_pair(rule: Rule, text: &str) -> Option<Pair<'_>> {
    GameParser::parse(rule, text).ok()?.next()
}

/// Stands in for the tables where there are no lines of balls to ask about.
struct NoMarks;

impl MarkLookup for NoMarks {
    fn opens_with_word(&self, _: &Arc<Source>, _: Option<&Text>, _: &BowlerGame) -> bool {
        false
    }

    fn has_unknown_mark(&self, _: &Arc<Source>, _: &BowlerGame) -> bool {
        false
    }

    fn has_key(&self, _: GameKind, _: &str) -> bool {
        false
    }
}

/// What the next lines are read as.
#[derive(Clone, Copy)]
enum Context {
    Bowling,
    Scrabble,
    Grid,
    Results,
}

/// A block whose `}` has not come yet.
#[derive(Clone, Copy)]
struct OpenBlock {
    /// `None` if its keyword cannot be read. Its lines are then passed over as rows.
    kind: Option<BlockKind>,
    /// The index of its first line among the lines read, or `None` if only its rows are being read.
    opening: Option<usize>,
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    marks: &'a dyn MarkLookup,
    /// Where in the source the text that pest is parsing starts.
    offset: usize,
    /// The game and the table that the latest header names.
    game: GameKind,
    table: Option<Text>,
    is_below_header: bool,
    /// The team that the next lines bowl for, if a `team` line says so.
    team: Option<Text>,
    /// Where a `rules` block has changed marks, so that the header's table cannot judge a word.
    changed_marks: ChangedMarks,
    block: Option<OpenBlock>,
    /// What that block holds so far, if it is a `letters` or `rules` block.
    open_table: Option<OpenTable>,
    /// The name on the plain line that is being read, whose balls come as the next pair.
    plain_name: Option<Text>,
    lines: Vec<Line>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Arc<Source>, marks: &'a dyn MarkLookup) -> Self {
        Self {
            source,
            marks,
            offset: 0,
            game: GameKind::Bowling,
            table: None,
            is_below_header: false,
            team: None,
            changed_marks: ChangedMarks::default(),
            block: None,
            open_table: None,
            plain_name: None,
            lines: Vec::new(),
        }
    }

    fn read_up_to(&mut self, end: usize) {
        let text = &self.source.text()[..end];
        while self.offset < end {
            let first_new_line = self.lines.len();
            let length = if self.open_table.is_some() {
                self.read_table_line()
            } else {
                self.read_run(self.context(), &super::window(text, self.offset))
            };
            if length > LINE_BYTES {
                self.refuse_long_lines(first_new_line);
            }
            self.offset += length;
        }
        self.abandon_block();
    }

    fn context(&self) -> Context {
        match (self.block, self.game) {
            (Some(_), _) if self.in_order_block() => Context::Scrabble,
            (Some(block), _) if block.kind == Some(BlockKind::Results) => Context::Results,
            (Some(_), _) => Context::Grid,
            (None, GameKind::Scrabble) => Context::Scrabble,
            (None, GameKind::Bowling) => Context::Bowling,
        }
    }

    fn in_order_block(&self) -> bool {
        self.block
            .is_some_and(|block| block.kind == Some(BlockKind::Order))
    }

    /// Reads the lines of one context, and gives the length of the text that they cover.
    fn read_run(&mut self, context: Context, window: &str) -> usize {
        let rule = match context {
            Context::Bowling => Rule::bowling_lines,
            Context::Scrabble => Rule::scrabble_lines,
            Context::Grid => Rule::grid_lines,
            Context::Results => Rule::result_lines,
        };
        let first_new_line = self.lines.len();
        let mut switch_end = None;
        // The grammar matches any text, so the parse does not fail.
        let Ok(pairs) = GameParser::parse(rule, window) else {
            return window.len();
        };
        for pair in pairs {
            if let Rule::header
            | Rule::open
            | Rule::open_table
            | Rule::bad_open
            | Rule::bad_table_open
            | Rule::close = pair.as_rule()
            {
                switch_end = Some(pair.as_span().end());
                // The lines so far are judged by the table that this line may be about to change.
                self.find_words_among_balls(first_new_line);
            }
            self.take(pair);
        }
        match switch_end {
            Some(end) => end + next_line_start(&window.as_bytes()[end..]),
            None => {
                self.find_words_among_balls(first_new_line);
                window.len()
            }
        }
    }

    /// Makes a line of one pair, or adds the pair to the line that it is part of.
    fn take(&mut self, pair: Pair) {
        let span = self.span(&pair);
        let line_or_error = |role, item: Read<Item>| match item {
            Ok(item) => Line::new(span, item),
            Err(fault) => Line::unread(span, role, fault),
        };
        let line = match pair.as_rule() {
            Rule::plain_name => return self.plain_name = Some(Text::verbatim(self.trimmed(span))),
            Rule::plain_balls => self.plain_entry(span),
            Rule::plain_lines => return self.plain_entries(&pair),
            Rule::plain_series => self.plain_series(pair),
            Rule::plain_total => return self.plain_total(span),
            Rule::comment => return self.comment(span),
            Rule::entry => line_or_error(Role::Entry, self.entry(pair)),
            Rule::setting => line_or_error(Role::Setting, self.setting(pair)),
            Rule::sides_line => self.sides_line(pair),
            Rule::vacancy => line_or_error(Role::Entry, self.vacancy(pair)),
            Rule::turn | Rule::plain_turn => self.turn_line(pair),
            Rule::game_result | Rule::bye_result | Rule::bad_result => {
                line_or_error(Role::Entry, self.result_row(pair))
            }
            Rule::header => match self.header_as_row(&pair) {
                Some(row) => Line::new(span, Item::Row(row)),
                None => self.header(pair),
            },
            Rule::open => self.open(pair),
            Rule::open_table => return self.open_table(pair),
            Rule::bad_open | Rule::bad_table_open => self.bad_open(span),
            Rule::close => self.close(pair),
            Rule::unreadable => self.unreadable(span),
            _ => line_or_error(Role::Row, self.row(pair).map(Item::Row)),
        };
        self.lines.push(line);
    }

    fn unreadable(&self, span: Span) -> Line {
        let role = match self.context() {
            Context::Grid => Role::Row,
            Context::Bowling | Context::Scrabble | Context::Results => Role::Entry,
        };
        Line::unread(span, role, self.bad_line(span, "this line cannot be read"))
    }

    /// Attaches a comment to the line that it ends, or makes a line of it.
    fn comment(&mut self, span: Span) {
        let comment = self.trimmed(span);
        let ends_a_line = self.lines.last().is_some_and(|line| {
            let between = Span::new(line.span.end(), comment.start());
            !self.source.slice(between).contains(['\n', '\r'])
        });
        if !ends_a_line {
            self.lines
                .push(Line::new(comment.part(0..0), Item::Comment));
        }
        if let Some(line) = self.lines.last_mut() {
            line.comment = Some(comment);
        }
    }

    /// Finds, from the line `first` on, those that the grammar took for balls but that open with a
    /// word, such as a misspelt keyword.
    fn find_words_among_balls(&mut self, first: usize) {
        if self.changed_marks.apply_here() {
            return;
        }
        for line in &mut self.lines[first..] {
            if let Item::Entry(entry) = &line.item
                && entry.name.is_none()
                && opens_with_two_letters(self.source.slice(line.span))
                && (self.marks).opens_with_word(self.source, self.table.as_ref(), entry)
            {
                let unknown = unknown_keyword(self.source, line.span, GameKind::Bowling);
                line.item = Item::Unread(unknown.role, unknown.fault);
            }
        }
    }

    fn refuse_long_lines(&mut self, first: usize) {
        for line in &mut self.lines[first..] {
            let Some(too_long) = super::overlong(self.source, line.span) else {
                continue;
            };
            let role = match &mut line.item {
                // These lines still give a file its shape, so they stay, with the fault.
                Item::Header(_, fault) | Item::Open(_, fault) | Item::Close(fault) => {
                    *fault = Some(too_long);
                    continue;
                }
                Item::Entry(_)
                | Item::LineUp(_)
                | Item::Turn(_)
                | Item::Result(_)
                | Item::Series { .. } => Role::Entry,
                Item::Row(_) | Item::TableLine(_) => Role::Row,
                Item::Setting(_) => Role::Setting,
                Item::Comment => Role::Stray,
                Item::Unread(role, _) => *role,
            };
            line.item = Item::Unread(role, too_long);
        }
    }

    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        Span::new(self.offset + span.start(), self.offset + span.end())
    }

    /// The span without its trailing spaces.
    fn trimmed(&self, span: Span) -> Span {
        span.part(0..self.source.slice(span).trim_end_matches(is_space).len())
    }

    fn bad_line(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }

    /// The fault of text that follows all that could be read of a line.
    fn unexpected(&self, junk: &Pair, what: &str) -> Diagnostic {
        self.unexpected_at(self.span(junk), what)
    }

    /// The fault of the first word in `junk`, which is no part of `what`.
    fn unexpected_at(&self, junk: Span, what: &str) -> Diagnostic {
        let text = self.source.slice(junk);
        let word = text.split(is_space).next().unwrap_or_default();
        let span = junk.part(0..word.len());
        let message = format!("`{}` cannot be read as part of {what}", clip(word));
        self.bad_line(span, message)
    }
}

/// Only such a line can open with a word, so no other is worth asking a table about.
fn opens_with_two_letters(line: &str) -> bool {
    line.chars().take(2).all(char::is_alphabetic)
}
