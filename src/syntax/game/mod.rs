//! The `.game` reader: walks the pairs of `grammar/game.pest` into lines of the AST.

mod balls;
mod entry;
mod setting;
mod turn;
mod unknown;

use std::sync::Arc;

pub use balls::{read_cell, read_cells};
use pest::Parser;
pub use setting::KEYWORDS;
pub use turn::ACTIONS;
pub use unknown::unknown_keyword;

use crate::ast::{BlockKind, Chunk, GameKind, Item, Line, Number, Role, Row, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::{GRID_SIDE, LINE_BYTES};
use crate::source::{Source, Span};
use crate::text::{clip, is_space};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/game.pest"]
struct GameParser;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;
type Read<T> = Result<T, Diagnostic>;

pub fn parse(source: Arc<Source>) -> Chunk {
    let mut reader = Reader::new(&source, None);
    reader.read(source.text().len());
    let lines = reader.lines;
    Chunk { source, lines }
}

/// The rows of a grid that stands at `span` in some other file, such as a rule table.
pub fn grid_rows(source: &Arc<Source>, span: Span) -> Vec<Line> {
    let mut reader = Reader::new(source, Some((BlockKind::Multipliers, usize::MAX)));
    reader.offset = span.start();
    reader.read(span.end());
    reader.lines
}

pub fn is_header(line: &str) -> bool {
    // Asked of every line, so the grammar only sees those that start like a header.
    let start = line.trim_start_matches(is_space).as_bytes();
    let starts_like = |game: GameKind| {
        start
            .get(..game.name().len())
            .is_some_and(|start| start.eq_ignore_ascii_case(game.name().as_bytes()))
    };
    (starts_like(GameKind::Bowling) || starts_like(GameKind::Scrabble))
        && first_rule(Rule::switch_line, line) == Some(Rule::header)
}

pub fn is_entry(line: &str) -> bool {
    matches!(first_rule(Rule::bowling_line, line), Some(Rule::entry))
}

fn first_rule(rule: Rule, line: &str) -> Option<Rule> {
    Some(GameParser::parse(rule, line).ok()?.next()?.as_rule())
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    /// Where in the source the text that pest is parsing starts.
    offset: usize,
    game: GameKind,
    /// The open block, and the index of its opening line.
    block: Option<(BlockKind, usize)>,
    /// The name of the plain line that is being read.
    plain_name: Option<Text>,
    lines: Vec<Line>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Arc<Source>, block: Option<(BlockKind, usize)>) -> Self {
        Self {
            source,
            offset: 0,
            game: GameKind::Bowling,
            block,
            plain_name: None,
            lines: Vec::new(),
        }
    }

    fn read(&mut self, end: usize) {
        let text = &self.source.text()[..end];
        while self.offset < end {
            let window = super::window(text, self.offset);
            let rule = match (self.block, self.game) {
                (Some((BlockKind::Board | BlockKind::Multipliers, _)), _) => Rule::grid_lines,
                (Some((BlockKind::Order, _)), _) | (None, GameKind::Scrabble) => {
                    Rule::scrabble_lines
                }
                (None, GameKind::Bowling) => Rule::bowling_lines,
            };
            let first = self.lines.len();
            let length = self.read_run(rule, &window);
            if length > LINE_BYTES {
                self.refuse_long_lines(first);
            }
            self.offset += length;
        }
        self.leave_block();
    }

    /// Reads the lines of one context, and gives the length of the text that they cover.
    fn read_run(&mut self, rule: Rule, window: &str) -> usize {
        let mut switched = None;
        for pair in GameParser::parse(rule, window).into_iter().flatten() {
            if matches!(
                pair.as_rule(),
                Rule::header | Rule::open | Rule::bad_open | Rule::close
            ) {
                switched = Some(pair.as_span().end());
            }
            self.take(pair);
        }
        match switched {
            Some(end) => end + crate::source::line_end(&window.as_bytes()[end..]).1,
            None => window.len(),
        }
    }

    fn take(&mut self, pair: Pair) {
        let span = self.span(&pair);
        let or_unread = |role, item: Read<Item>| match item {
            Ok(item) => Line::new(span, item),
            Err(fault) => Line::unread(span, role, fault),
        };
        let line = match pair.as_rule() {
            Rule::plain_name => return self.plain_name = Some(Text::verbatim(self.trimmed(span))),
            Rule::plain_balls => self.plain_entry(span),
            Rule::plain_total => return self.plain_total(span),
            Rule::comment => return self.comment(span),
            Rule::entry => or_unread(Role::Entry, self.entry(pair)),
            Rule::setting => or_unread(Role::Setting, self.setting(pair)),
            Rule::turn | Rule::plain_turn => self.turn_line(pair),
            Rule::header => self.header(pair),
            Rule::open => self.open(pair),
            Rule::bad_open => self.bad_open(span),
            Rule::close => self.close(pair),
            Rule::unreadable => or_unread(
                Role::Entry,
                Err(self.bad_line(span, "this line cannot be read")),
            ),
            _ => or_unread(Role::Entry, self.row(pair)),
        };
        self.lines.push(line);
    }

    fn comment(&mut self, span: Span) {
        let span = self.trimmed(span);
        let between = |line: &Line| self.source.slice(Span::new(line.span.end(), span.start()));
        if self
            .lines
            .last()
            .is_none_or(|line| between(line).contains(['\n', '\r']))
        {
            self.lines.push(Line::new(span.part(0..0), Item::Empty));
        }
        if let Some(line) = self.lines.last_mut() {
            line.comment = Some(span);
        }
    }

    fn row(&self, pair: Pair) -> Read<Item> {
        if pair.as_rule() == Rule::junk {
            return Err(self
                .bad_line(
                    self.span(&pair),
                    "this row's fence does not close at its end",
                )
                .help("put one bar or quote at each end, as in `| cat |`, or write `.cat.`"));
        }
        let spaced = pair.as_rule() == Rule::spaced_row;
        let filled = |square: Pair| {
            matches!(square.as_rule(), Rule::square | Rule::square_word).then(|| self.span(&square))
        };
        let squares = pair.into_inner().take(GRID_SIDE + 1).map(filled).collect();
        Ok(Item::Row(Row { squares, spaced }))
    }

    fn close(&mut self, pair: Pair) -> Line {
        let span = self.span(&pair);
        if self.block.take().is_none() {
            let fault = self
                .bad_line(span, "this `}` closes no block")
                .help("remove it")
                .fix("");
            return Line::unread(span, Role::Stray, fault);
        }
        let fault = pair.into_inner().next().map(|junk| {
            self.bad_line(self.span(&junk), "nothing may follow a `}`")
                .help("move this to the next line")
        });
        Line {
            fault,
            ..Line::new(span, Item::Close)
        }
    }

    /// A header, another block or the end of the text has come before the open block's `}`.
    fn leave_block(&mut self) {
        let Some((kind, index)) = self.block.take() else {
            return;
        };
        let Some(line) = self.lines.get_mut(index) else {
            return;
        };
        let message = format!("this `{}` block is never closed", kind.keyword());
        line.fault.get_or_insert(
            Diagnostic::new(Code::UnclosedBlock, self.source.at(line.span), message)
                .label("opened here")
                .help("put `}` on a line of its own after the block's last line"),
        );
    }

    fn refuse_long_lines(&mut self, first: usize) {
        for line in &mut self.lines[first..] {
            if let Some(fault) = super::overlong(self.source, line.span) {
                line.fault = Some(fault);
                match line.item {
                    Item::Entry(_) | Item::Turn(_) | Item::Row(_) => {
                        line.item = Item::Unread(Role::Entry)
                    }
                    Item::Setting(_) => line.item = Item::Unread(Role::Setting),
                    Item::Empty => line.item = Item::Unread(Role::Stray),
                    _ => {}
                }
            }
        }
    }

    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        Span::new(self.offset + span.start(), self.offset + span.end())
    }

    fn trimmed(&self, span: Span) -> Span {
        span.part(0..self.source.slice(span).trim_end_matches(is_space).len())
    }

    fn number(&self, pair: &Pair) -> Read<Number> {
        super::number(self.source, self.span(pair))
    }

    /// The text of a pair, without its quotes if it is all one string.
    fn text(&self, pair: &Pair) -> Text {
        let (span, written) = (self.span(pair), pair.as_str());
        let is_string = |text| {
            GameParser::parse(Rule::string, text).is_ok_and(|string| string.as_str() == text)
        };
        if !written.starts_with(['"', '“', '”', '„']) || !is_string(written) {
            return Text::verbatim(span);
        }
        let mut inner = written.chars();
        inner.next();
        inner.next_back();
        Text::new(span, inner.as_str().replace("\\\"", "\""))
    }

    fn name(&self, pair: &Pair) -> Read<Text> {
        if pair.as_rule() == Rule::plain_name {
            return Ok(Text::verbatim(self.trimmed(self.span(pair))));
        }
        let name = self.text(pair);
        if name.get(self.source).chars().all(is_space) {
            return Err(self
                .bad_line(name.span, "this name is empty")
                .help("write a name, as in `Ann`"));
        }
        Ok(name)
    }

    fn bad_line(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }

    /// The fault of text that follows all that could be read of a line.
    fn unexpected(&self, junk: &Pair, what: &str) -> Diagnostic {
        let word = junk.as_str().split(is_space).next().unwrap_or_default();
        let span = self.span(junk).part(0..word.len());
        self.bad_line(
            span,
            format!("`{}` cannot be read as part of {what}", clip(word)),
        )
    }
}
