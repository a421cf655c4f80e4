//! The GCG reader. A file is one game, and becomes the lines that a `.game` file would have.

mod event;
mod pragma;

use std::sync::Arc;

use pest::Parser;
pub use pragma::{distribution, is_free_pragma, layout};

use crate::ast::{Action, Chunk, Format, GameKind, Header, Item, Line, Role, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::LINE_BYTES;
use crate::source::{Source, Span};
use crate::text::is_space;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/gcg.pest"]
struct GcgParser;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The tables that a GCG game is scored under.
pub const USUAL_RULES: &str = "tournament";
const BOX_RULES: &str = "classic";

/// Whether the start of a file has a `#player1` line and, after it, a `#player2` line.
pub fn is_gcg(start: &[u8]) -> bool {
    let mut lines = start.split(|byte| matches!(byte, b'\n' | b'\r'));
    [b"#player1", b"#player2"].into_iter().all(|pragma| {
        lines.any(
            |line| match line.trim_ascii_start().split_at_checked(pragma.len()) {
                Some((word, [after, ..])) => {
                    word.eq_ignore_ascii_case(pragma) && !after.is_ascii_graphic()
                }
                _ => false,
            },
        )
    })
}

pub fn parse(source: Arc<Source>) -> Chunk {
    let mut reader = Reader {
        source: &source,
        offset: 0,
        title: None,
        seats: Vec::new(),
        settings: Vec::new(),
        lines: Vec::with_capacity(64),
        prose: None,
    };
    while reader.offset < source.text().len() {
        let window = super::window(source.text(), reader.offset);
        for pair in GcgParser::parse(Rule::gcg_lines, &window)
            .into_iter()
            .flatten()
        {
            reader.take(pair, window.len() > LINE_BYTES);
        }
        reader.offset += window.len();
    }
    let lines = reader.finish();
    Chunk { source, lines }
}

/// A pragma whose text may go on over unmarked lines.
#[derive(Clone, Copy)]
enum Prose {
    Note,
    Title,
    /// With the span of the pragma's name.
    Description(Span),
}

/// A `#player` pragma: its number, its line and the nickname.
struct Seat {
    number: u8,
    line: Span,
    nickname: Span,
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    /// Where in the source the text that pest is parsing starts.
    offset: usize,
    title: Option<(Span, String)>,
    seats: Vec<Seat>,
    /// Settings that must stand above the first turn, wherever their pragmas stood.
    settings: Vec<Line>,
    lines: Vec<Line>,
    prose: Option<Prose>,
}

impl Reader<'_> {
    fn take(&mut self, pair: Pair, may_be_long: bool) {
        let span = self.trimmed(self.span(&pair));
        if may_be_long && let Some(fault) = super::overlong(self.source, span) {
            return self.lines.push(Line::unread(span, Role::Entry, fault));
        }
        match pair.as_rule() {
            rule @ (Rule::event | Rule::plain_play) => {
                self.prose = None;
                let turn = if rule == Rule::event {
                    self.event(pair)
                } else {
                    self.plain_play(span)
                };
                self.lines.push(match turn {
                    Ok(turn) => Line::new(span, Item::Turn(Box::new(turn))),
                    Err(fault) => Line::unread(span, Role::Entry, fault),
                });
            }
            Rule::pragma => self.pragma(span),
            _ => self.other(span),
        }
    }

    fn other(&mut self, span: Span) {
        // The end-of-file byte of DOS editors.
        if self.source.slice(span) == "\u{1A}" {
            return;
        }
        let is_remark = self.source.slice(span).starts_with('#');
        let fault = match (self.mistyped_event(span), self.prose) {
            (Some(fault), _) => fault,
            (None, Some(prose)) => return self.prose(prose, span, span),
            (None, None) if is_remark => return self.prose(Prose::Note, span, span),
            (None, None) => self
                .bad_line(span, "this line is neither an event nor a pragma")
                .help("an event looks like `>ann: AEINRST 8D STAIR +12 12`, and a remark starts with `#note`"),
        };
        self.lines.push(Line::unread(span, Role::Entry, fault));
    }

    fn finish(mut self) -> Vec<Line> {
        self.seat_players();
        if self.settings.is_empty() && self.lines.is_empty() {
            return Vec::new();
        }
        let has = |test: fn(&Action) -> bool| {
            self.lines
                .iter()
                .any(|line| matches!(&line.item, Item::Turn(turn) if test(&turn.action)))
        };
        // GCG does not name its rules, but only the box rules record both halves of an ending.
        let both = has(|action| matches!(action, Action::Left(_)))
            && has(|action| matches!(action, Action::Out(_)));
        let span = Span::new(0, crate::source::line_end(self.source.text().as_bytes()).0);
        let header = Header {
            game: GameKind::Scrabble,
            table: Some(Text::new(span, if both { BOX_RULES } else { USUAL_RULES })),
            title: self.title.map(|(span, title)| Text::new(span, title)),
            format: Format::Gcg,
        };
        self.settings
            .insert(0, Line::new(span, Item::Header(Box::new(header))));
        self.lines.splice(..0, self.settings);
        self.lines
    }

    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        Span::new(self.offset + span.start(), self.offset + span.end())
    }

    fn trimmed(&self, span: Span) -> Span {
        let text = self.source.slice(span).trim_end_matches(is_space);
        span.part(text.len() - text.trim_start_matches(is_space).len()..text.len())
    }

    /// The first word of a span, and what follows it.
    fn split_word(&self, span: Span) -> (Span, Span) {
        let end = self.source.slice(span).find(is_space).unwrap_or(span.len());
        (span.part(0..end), self.trimmed(span.part(end..span.len())))
    }

    fn bad_line(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }
}
