//! Cuts `.game` text where a game starts, and refuses any game that is past the limits.

use std::collections::VecDeque;
use std::sync::Arc;

use super::pending::{Extent, PendingLines};
use crate::ast::Format;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::{GAME_BYTES, GAME_LINES};
use crate::source::{Source, Span, line_count, line_length, lines};
use crate::syntax::GameText;
use crate::syntax::game::{HeaderFinder, is_comment, is_entry};

/// At which of the places where a game starts the text is cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cuts {
    /// At the first after a few dozen kilobytes.
    WhenFull,
    AtEveryHeader,
}

/// Takes the lines of a file as they are read, and hands on runs of whole games.
pub struct GameSplitter {
    format: Format,
    cuts: Cuts,
    pending: PendingLines,
    headers: HeaderFinder,
    /// Where in the pending lines the latest game starts.
    game_start: Extent,
    /// No header has been met, so each line of balls is a game.
    headerless: bool,
    /// The first game has yet to be met. It is only looked for where the text is cut when full.
    awaits_first_game: bool,
    /// The latest game is too large, and the rest of it is being passed over.
    skipping: bool,
}

impl GameSplitter {
    pub fn new(file_name: Arc<str>, format: Format, cuts: Cuts) -> Self {
        Self {
            format,
            cuts,
            pending: PendingLines::new(file_name),
            headers: HeaderFinder::default(),
            game_start: Extent::default(),
            headerless: true,
            awaits_first_game: cuts == Cuts::WhenFull,
            skipping: false,
        }
    }

    pub fn add_lines(&mut self, text: &str, ready: &mut VecDeque<GameText>) {
        // A GCG file is one game, so its lines need not be looked at one by one.
        if self.format == Format::Gcg {
            return self.add_to_game(text, line_count(text), ready);
        }
        if self.cuts == Cuts::WhenFull {
            self.pending.reserve(text.len());
        }
        for line in lines(text) {
            self.look_for_game_start(line, ready);
            self.add_to_game(line, 1, ready);
        }
    }

    pub fn finish(mut self, ready: &mut VecDeque<GameText>) {
        self.hand_on(self.pending.extent(), ready);
    }

    fn look_for_game_start(&mut self, line: &str, ready: &mut VecDeque<GameText>) {
        let is_header = self.headers.is_header(line);
        let is_full = self.pending.is_full();
        // A file's defaults and opening comments stay with its first game.
        let is_first_game = self.awaits_first_game || (is_header && self.headerless);
        if is_header {
            self.headerless = false;
        } else {
            // Asking the grammar is slow, so a line of balls is only looked for where it matters.
            let may_start_game = self.headerless && (is_full || is_first_game || self.skipping);
            if !may_start_game || self.headers.is_in_block() || !is_entry(line) {
                return;
            }
        }
        if self.cuts == Cuts::AtEveryHeader {
            self.hand_on(self.pending.extent(), ready);
        } else if is_full && !is_first_game {
            self.hand_on(self.above_last_comments(), ready);
        }
        self.awaits_first_game = false;
        self.skipping = false;
        self.game_start = self.pending.extent();
    }

    /// The place above the comments that end the pending lines. They go with the game that follows.
    fn above_last_comments(&self) -> Extent {
        let mut place = self.pending.extent();
        let mut text = self.pending.text();
        while !text.is_empty() {
            let without_lf = text.strip_suffix('\n').unwrap_or(text);
            let content = without_lf.strip_suffix('\r').unwrap_or(without_lf);
            let start = content.rfind(['\n', '\r']).map_or(0, |end| end + 1);
            if !is_comment(&content[start..]) {
                break;
            }
            text = &text[..start];
            place.bytes = start;
            place.lines -= 1;
        }
        place
    }

    /// Adds the `count` whole lines of `text` to the latest game.
    fn add_to_game(&mut self, text: &str, count: usize, ready: &mut VecDeque<GameText>) {
        if self.skipping {
            self.pending.skip_lines(count);
            return;
        }
        self.pending.push_lines(text, count);
        let game = self.pending.since(self.game_start);
        if game.lines > GAME_LINES {
            self.refuse_game("this game has more than 100,000 lines", ready);
        } else if game.bytes > GAME_BYTES {
            self.refuse_game("this game is longer than 16 MiB", ready);
        }
    }

    fn hand_on(&mut self, end: Extent, ready: &mut VecDeque<GameText>) {
        self.game_start = Extent::default();
        let Some(source) = self.pending.take_up_to(end) else {
            return;
        };
        ready.push_back(match self.format {
            Format::Gcg => GameText::Gcg(source),
            Format::Game | Format::Sheet => GameText::Game(source),
        });
    }

    /// Hands on the games above the latest, and then a fault in its place.
    fn refuse_game(&mut self, message: &str, ready: &mut VecDeque<GameText>) {
        self.hand_on(self.game_start, ready);
        self.skipping = true;
        let Some(game) = self.pending.take_all() else {
            return;
        };
        // The fault keeps only the game's first line, so that the rest can be freed.
        let length = line_length(game.text().as_bytes());
        let first_line = game.text()[..length].to_owned();
        let source = Source::new(game.name().into(), first_line, game.first_line());
        let help =
            "a game holds up to 100,000 lines and 16 MiB; start each game with its own header";
        let fault = Diagnostic::new(Code::TooLarge, source.at(Span::new(0, length)), message);
        ready.push_back(GameText::Refused(fault.help(help)));
    }
}
