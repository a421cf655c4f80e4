//! Reads GCG, the format in which tournament Scrabble is recorded.
//!
//! A file is one game. `grammar/gcg.pest` cuts it into events (`>ann: AEINRST 8D STAIR +12 12`)
//! and pragmas (`#player1 ann Ann Lee`), and the reader turns these into the lines that a `.game`
//! file would have: a header, then the settings, then the turns with their notes. Nothing after
//! this module needs to know GCG.

mod carried;
mod event;
mod mistyped;
mod names;
mod occasion;
mod players;
mod pragma;

use std::sync::Arc;

pub use carried::{Carried, is_plain_text};
pub use names::{distribution, layout};
use pest::Parser;

use crate::ast::{Action, Format, GameKind, Header, Text, Turn};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::LINE_BYTES;
use crate::source::{Source, Span, line_length};
use crate::syntax::line::{Item, Line, Role};
use crate::text::is_space;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/gcg.pest"]
struct GcgParser;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The rule table that a GCG game is scored under, unless its ending shows otherwise.
pub const USUAL_RULES: &str = "tournament";
/// The table for the rules in the box, under which leftover tiles are both gained and lost.
const BOX_RULES: &str = "classic";

/// What stands before the text of a `plain_note`.
const PLAIN_NOTE_OPENING: &str = "#note ";

/// The pragma that names a game's word list, and the key of the tag that it becomes.
pub const LEXICON: &str = "lexicon";

/// Whether the start of a file has a `#player1` line and, after it, a `#player2` line.
pub fn is_gcg(start: &[u8]) -> bool {
    let mut lines = start.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.any(|line| starts_with_word(line, b"#player1"))
        && lines.any(|line| starts_with_word(line, b"#player2"))
}

/// Whether the line's first word is `word`, in any letter case, and something follows it.
fn starts_with_word(line: &[u8], word: &[u8]) -> bool {
    match line.trim_ascii_start().split_at_checked(word.len()) {
        Some((start, [next, ..])) => start.eq_ignore_ascii_case(word) && !next.is_ascii_graphic(),
        _ => false,
    }
}

/// The lines of the file's game, starting with its header. An empty file has none.
pub(super) fn read(source: &Arc<Source>) -> Vec<Line> {
    let mut reader = Reader::new(source);
    while reader.offset < source.text().len() {
        let window = super::window(source.text(), reader.offset);
        reader.take_window(&window);
        reader.offset += window.len();
    }
    reader.finish()
}

/// A pragma whose text may go on over unmarked lines.
#[derive(Clone, Copy)]
enum Prose {
    Note,
    Title,
    /// Each of its lines becomes a tag, whose key is the pragma's `name`.
    Description {
        name: Span,
    },
}

/// The game's title, joined from all of its lines.
struct Title {
    first_line: Span,
    text: String,
}

/// A line such as `#player1 ann Ann Lee`.
struct PlayerPragma {
    /// The player's place in the order of play, from 1.
    number: u8,
    line: Span,
    nickname: Span,
}

/// What has been read of a file so far.
struct Reader<'a> {
    source: &'a Arc<Source>,
    /// Where in the source the text that pest is parsing starts.
    offset: usize,
    title: Option<Title>,
    players: Vec<PlayerPragma>,
    /// Settings that must stand above the first turn, wherever their pragmas stood.
    settings: Vec<Line>,
    /// The turns, notes and tags, in the file's order.
    lines: Vec<Line>,
    /// What an unmarked line would continue.
    prose: Option<Prose>,
    /// Whether an event has been read, below which a pragma is about that turn.
    has_events: bool,
}

impl<'a> Reader<'a> {
    /// Enough room for the lines of most games.
    const USUAL_LINES: usize = 64;

    fn new(source: &'a Arc<Source>) -> Self {
        Self {
            source,
            offset: 0,
            title: None,
            players: Vec::new(),
            settings: Vec::new(),
            lines: Vec::with_capacity(Self::USUAL_LINES),
            prose: None,
            has_events: false,
        }
    }

    /// Takes some whole lines, which start at `self.offset`.
    fn take_window(&mut self, window: &str) {
        let may_have_long_line = window.len() > LINE_BYTES;
        // The grammar matches any text, so the parse does not fail.
        let parsed = GcgParser::parse(Rule::gcg_lines, window);
        let Some(lines) = parsed.ok().and_then(|mut pairs| pairs.next()) else {
            return;
        };
        for pair in lines.into_inner() {
            let line = self.line_of(&pair);
            if may_have_long_line && let Some(fault) = super::overlong(self.source, line) {
                self.refuse(line, fault);
            } else {
                self.take_line(pair, line);
            }
        }
    }

    fn take_line(&mut self, pair: Pair, line: Span) {
        match pair.as_rule() {
            Rule::plain_play => self.take_event(line, self.plain_play(line)),
            Rule::event => self.take_event(line, self.event(pair)),
            Rule::plain_note => {
                let text = line.part(PLAIN_NOTE_OPENING.len()..line.len());
                self.take_prose(Prose::Note, line, text);
            }
            Rule::player => {
                self.prose = None;
                self.take_player(pair, line);
            }
            Rule::comment => self.take_unmarked(line, self.prose.or(Some(Prose::Note))),
            Rule::other => self.take_unmarked(line, self.prose),
            Rule::end_of_file => {}
            _ => {
                self.prose = None;
                self.take_pragma(pair, line);
            }
        }
    }

    fn take_event(&mut self, line: Span, event: Result<Box<Turn>, Diagnostic>) {
        self.prose = None;
        self.has_events = true;
        match event {
            Ok(turn) => self.lines.push(Line::new(line, Item::Turn(turn))),
            Err(fault) => self.refuse(line, fault),
        }
    }

    /// Takes a line that is neither an event nor a pragma as more of `prose`, if it can be that.
    fn take_unmarked(&mut self, line: Span, prose: Option<Prose>) {
        if let Some(fault) = self.mistyped_event(line) {
            self.refuse(line, fault);
        } else if let Some(prose) = prose {
            self.take_prose(prose, line, line);
        } else {
            let help = "an event looks like `>ann: AEINRST 8D STAIR +12 12`, \
                and a remark starts with `#note`";
            let fault = self.bad_line(line, "this line is neither an event nor a pragma");
            self.refuse(line, fault.help(help));
        }
    }

    /// Keeps a line that could not be read, and that may have been a turn.
    fn refuse(&mut self, line: Span, fault: Diagnostic) {
        self.lines.push(Line::unread(line, Role::Entry, fault));
    }

    /// Puts a header and the settings before the turns.
    fn finish(mut self) -> Vec<Line> {
        if let Some(players) = self.order_of_play() {
            self.settings.push(players);
        }
        if self.settings.is_empty() && self.lines.is_empty() {
            return Vec::new();
        }
        // GCG has no header, so faults of the whole game are shown at its first line.
        let first_line_end = line_length(self.source.text().as_bytes());
        let first_line = Span::new(0, first_line_end);
        let header = Header {
            game: GameKind::Scrabble,
            table: Some(Text::new(first_line, rules_for(&self.lines))),
            title: self
                .title
                .map(|title| Text::new(title.first_line, title.text)),
            format: Format::Gcg,
        };
        let header = Line::new(first_line, Item::Header(Box::new(header), None));
        self.settings.insert(0, header);
        self.lines.splice(..0, self.settings);
        self.lines
    }

    /// Where a pair stands in the source.
    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        Span::new(self.offset + span.start(), self.offset + span.end())
    }

    /// Where a line's pair stands, without the spaces at its ends or its line end.
    fn line_of(&self, pair: &Pair) -> Span {
        let span = self.span(pair);
        if pair.as_rule() == Rule::plain_play {
            // The last line's end may be in the window only, and not in the source.
            return span.part(0..pair.as_str().trim_ascii_end().len());
        }
        self.trimmed(span)
    }

    /// The span without the spaces at its ends.
    fn trimmed(&self, span: Span) -> Span {
        let text = self.source.slice(span).trim_end_matches(is_space);
        let indent = text.len() - text.trim_start_matches(is_space).len();
        span.part(indent..text.len())
    }

    fn bad_line(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }
}

/// The rule table for a game. GCG does not name its rules, but only under the box rules does one
/// player gain the leftover tiles and another lose them.
fn rules_for(lines: &[Line]) -> &'static str {
    let mut has_gain = false;
    let mut has_loss = false;
    for line in lines {
        if let Item::Turn(turn) = &line.item {
            has_gain |= matches!(turn.action, Action::Out(_));
            has_loss |= matches!(turn.action, Action::Left(_));
        }
    }
    if has_gain && has_loss {
        BOX_RULES
    } else {
        USUAL_RULES
    }
}

#[cfg(test)]
mod tests;
