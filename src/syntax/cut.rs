//! Cuts a stream into pieces of whole games, which can be parsed on any thread.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use super::sheet::Layout;
use super::{game, gcg, sheet};
use crate::ast::{Chunk, Format, Line, Role};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::{GAME_BYTES, GAME_LINES};
use crate::source::{Decoder, Encoding, Location, Source, Span, line_end, lines};

/// A piece ends at the first game that starts past either size.
const PIECE_BYTES: usize = 48 << 10;
const PIECE_LINES: usize = 2048;
/// A sheet's game has no header to end it, so at this size the next row starts another.
const SHEET_BYTES: usize = 128 << 10;

pub enum Piece {
    Game(Arc<Source>),
    Gcg(Arc<Source>),
    /// With the offset at which its rows start.
    Sheet(Arc<Source>, Arc<Layout>, usize),
    Parsed(Chunk),
}

impl Piece {
    pub fn source(&self) -> &Arc<Source> {
        let (Self::Game(source)
        | Self::Gcg(source)
        | Self::Sheet(source, ..)
        | Self::Parsed(Chunk { source, .. })) = self;
        source
    }

    pub fn parse(self) -> Chunk {
        match self {
            Self::Game(source) => game::parse(source),
            Self::Gcg(source) => gcg::parse(source),
            Self::Sheet(source, layout, start) => sheet::parse(source, &layout, start),
            Self::Parsed(chunk) => chunk,
        }
    }

    /// Stands for a game that is not read at all.
    fn refused(source: Arc<Source>, code: Code, message: &str, help: &str) -> Self {
        let location = source.at(Span::new(0, source.text().len()));
        Self::unread(Diagnostic::new(code, location, message).help(help))
    }

    fn unread(fault: Diagnostic) -> Self {
        let Location { source, span } = fault.location.clone();
        Self::Parsed(Chunk {
            source,
            lines: vec![Line::unread(span, Role::Game, fault)],
        })
    }
}

/// A count of bytes and of lines.
#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    lines: usize,
}

pub struct Cutter<R> {
    decoder: Decoder<R>,
    name: Arc<str>,
    format: Format,
    ready: VecDeque<Piece>,
    /// The piece being gathered, the number of its first line, and how many lines it has.
    text: String,
    first_line: usize,
    lines: usize,
    /// Where in `text` the last game that is known to have started starts.
    game_start: Size,
    /// No header has been met, so each line of balls is a game.
    loose: bool,
    /// The rest of a game that is too large is being passed over.
    skipping: bool,
    /// A sheet's columns, and whether the piece that names them has been given out.
    layout: Option<Arc<Layout>>,
    past_header: bool,
    /// A quoted cell of a sheet is open, so the next line is not a new row.
    in_quotes: bool,
}

impl<R: Read> Cutter<R> {
    /// With no `format`, the text decides between GCG and `.game`.
    pub fn new(name: Arc<str>, reader: R, format: Option<Format>) -> io::Result<Self> {
        let decoder = Decoder::new(reader)?;
        let sniffed = || {
            if gcg::is_gcg(decoder.peek()) {
                Format::Gcg
            } else {
                Format::Game
            }
        };
        let format = format.unwrap_or_else(sniffed);
        let mut ready = VecDeque::new();
        if decoder.encoding() == Encoding::Binary {
            ready.push_back(Piece::refused(
                Source::new(name.clone(), String::new(), 1),
                Code::NotText,
                "this file is not plain text: it holds a NUL byte",
                "save it as UTF-8 text, or a spreadsheet as CSV; UTF-16 needs a byte-order mark",
            ));
        }
        let (text, game_start) = Default::default();
        let (first_line, lines, loose, skipping) = (1, 0, true, false);
        Ok(Self {
            decoder,
            name,
            format,
            ready,
            text,
            first_line,
            lines,
            game_start,
            loose,
            skipping,
            layout: None,
            past_header: false,
            in_quotes: false,
        })
    }

    pub fn bytes_read(&self) -> u64 {
        self.decoder.bytes_read()
    }

    pub fn next_piece(&mut self) -> io::Result<Option<Piece>> {
        while self.ready.is_empty() {
            let Some(block) = self.decoder.next_block()? else {
                self.finish_piece();
                break;
            };
            self.text.reserve(block.len());
            lines(&block).for_each(|line| self.take(line));
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, line: &str) {
        let full = self.text.len() >= PIECE_BYTES || self.lines >= PIECE_LINES;
        if self.format == Format::Game {
            let header = game::is_header(line);
            self.loose &= !header;
            if header || self.loose && (full || self.skipping) && game::is_entry(line) {
                if full {
                    self.finish_piece();
                }
                self.skipping = false;
                self.game_start = Size {
                    bytes: self.text.len(),
                    lines: self.lines,
                };
            }
        }
        if self.format == Format::Sheet {
            if full
                && (self.text.len() >= SHEET_BYTES && !self.in_quotes
                    || self.text.len() >= 2 * SHEET_BYTES
                    || self.starts_sheet_game(line))
            {
                self.finish_piece();
            }
            self.in_quotes ^= line.matches('"').count() % 2 == 1;
            self.game_start = Size {
                bytes: self.text.len(),
                lines: self.lines,
            };
        }
        if self.skipping {
            self.first_line += 1;
            return;
        }
        self.text.push_str(line);
        self.lines += 1;
        if self.lines - self.game_start.lines > GAME_LINES {
            self.refuse_game("this game has more than 100,000 lines");
        } else if self.text.len() - self.game_start.bytes > GAME_BYTES {
            self.refuse_game("this game is longer than 16 MiB");
        }
    }

    fn finish_piece(&mut self) {
        self.game_start = Size::default();
        if self.text.is_empty() {
            return;
        }
        let source = Source::new(
            self.name.clone(),
            std::mem::take(&mut self.text),
            self.first_line,
        );
        self.first_line += std::mem::take(&mut self.lines);
        let piece = match (self.format, self.layout.clone()) {
            (Format::Game, _) => Piece::Game(source),
            (Format::Gcg, _) => Piece::Gcg(source),
            (Format::Sheet, Some(layout)) if self.past_header => Piece::Sheet(source, layout, 0),
            (Format::Sheet, _) if source.text().trim().is_empty() => return,
            (Format::Sheet, _) => match Layout::find(&source) {
                Ok((layout, start)) => {
                    self.past_header = true;
                    Piece::Sheet(source, self.layout.insert(Arc::new(layout)).clone(), start)
                }
                Err(fault) => {
                    self.skipping = true;
                    Piece::unread(fault)
                }
            },
        };
        self.in_quotes = false;
        self.ready.push_back(piece);
    }

    fn starts_sheet_game(&mut self, line: &str) -> bool {
        if self.layout.is_none() {
            let top = Source::new(self.name.clone(), self.text.clone(), 1);
            let Ok((layout, _)) = Layout::find(&top) else {
                return true;
            };
            self.layout = Some(Arc::new(layout));
        }
        let previous = &self.text[self.game_start.bytes..];
        !self.in_quotes
            && self
                .layout
                .as_ref()
                .is_some_and(|layout| !layout.same_game(previous, line))
    }

    fn refuse_game(&mut self, message: &str) {
        let game = self.text.split_off(self.game_start.bytes);
        let game_lines = self.lines - self.game_start.lines;
        self.lines = self.game_start.lines;
        self.finish_piece();
        let opening = game[..line_end(game.as_bytes()).0].to_owned();
        let source = Source::new(self.name.clone(), opening, self.first_line);
        let help =
            "a game holds up to 100,000 lines and 16 MiB; start each game with its own header";
        self.ready
            .push_back(Piece::refused(source, Code::TooLarge, message, help));
        self.first_line += game_lines;
        self.skipping = true;
    }
}
