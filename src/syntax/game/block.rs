//! Reads the lines of a block such as `board { ... }`: the line that opens it, the rows of its
//! grid, and its `}`. The reader remembers which block is open, since that decides how the lines
//! inside are read.

use super::header_finder::{closes_on_its_line, is_row_of_board};
use super::keywords::usage;
use super::table_block::OpenTable;
use super::{OpenBlock, Pair, Read, Reader, Rule, unknown_keyword};
use crate::ast::{BlockKind, GameKind, Opening, Row};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::GRID_SIDE;
use crate::source::Span;
use crate::syntax::line::{BlockStart, Item, Line, Role};
use crate::text::{is_space, nearest};

const BLOCKS: &str = "a block is `board {`, `multipliers {`, `order {`, `results {`, `letters {`, \
    `rules {` or `league {`";

impl Reader<'_> {
    /// Reads a line such as `board {`.
    pub(super) fn open(&mut self, pair: Pair) -> Line {
        self.abandon_block();
        let span = self.span(&pair);
        // The grammar always gives a keyword, which replaces this kind and span below.
        let mut opening = Opening::bare(BlockKind::Order, span);
        let mut fault = None;
        let mut is_closed = false;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::keyword | Rule::results_keyword => {
                    opening.keyword = self.span(&part);
                    opening.kind = BlockKind::named(part.as_str()).unwrap_or(opening.kind);
                }
                Rule::table if opening.kind == BlockKind::Multipliers => {
                    opening.table = Some(self.text(&part));
                }
                // Anything else is text after the `{`, where nothing may stand.
                _ => {
                    is_closed = closes_on_its_line(part.as_str());
                    let keyword = opening.kind.keyword();
                    let help = format!(
                        "`{keyword} {{` stands alone, with the block's lines and its `}}` below it"
                    );
                    fault = Some(self.unexpected(&part, "a block's first line").help(help));
                }
            }
        }
        if !is_closed {
            self.enter_block(Some(opening.kind));
        }
        Line::new(span, Item::Open(BlockStart::new(opening), fault))
    }

    /// Reads a line that was meant to open a block, such as `bord {` or `leters {`. The block's
    /// lines are then passed over, so that they are not reported one by one as bad turns.
    pub(super) fn bad_open(&mut self, span: Span) -> Line {
        self.abandon_block();
        self.enter_block(None);
        let text = self.source.slice(span).to_ascii_lowercase();
        let word = text
            .split(|c| is_space(c) || c == '{' || c == ':')
            .next()
            .unwrap_or_default();
        let meant =
            nearest(word, BlockKind::ALL.map(BlockKind::keyword)).and_then(BlockKind::named);
        if let Some(kind) = meant.filter(|kind| kind.changes_table()) {
            self.open_table = Some(OpenTable::new(kind, span.end()));
        }

        let fault = if !text.ends_with('{') {
            self.bad_line(span, format!("this `{word}` line has no `{{`"))
                .help(usage(word))
                .fix(format!("{} {{", text.trim_end_matches(':')))
        } else if BlockKind::named(word).is_some() {
            let opening = text.replace(':', "");
            self.bad_line(span, format!("`{word}` takes no colon"))
                .help(format!("write `{opening}`"))
                .fix(opening)
        } else if word == "result" {
            self.bad_line(span, "a `result` line opens no block")
                .help("write `results {` above a list of games")
                .fix("results {")
        } else if word.is_empty() {
            self.bad_line(span, "this `{` has no keyword before it")
                .help(format!(
                    "{BLOCKS}, with the keyword and the brace on one line"
                ))
        } else {
            let unknown = unknown_keyword(self.source, span, GameKind::Scrabble);
            match (meant, unknown.role) {
                (Some(kind), _) => unknown.fault.did_you_mean(kind.keyword()),
                // The word is close to a keyword, so the fault already has better advice.
                (None, Role::Setting) => unknown.fault,
                (None, _) => {
                    let mut fault = unknown.fault.help(BLOCKS);
                    fault.withdraw_fix();
                    fault
                }
            }
        };
        Line::unread(span, Role::Opening, fault)
    }

    pub(super) fn enter_block(&mut self, kind: Option<BlockKind>) {
        self.block = Some(OpenBlock {
            kind,
            opening: Some(self.lines.len()),
        });
    }

    /// Reads a line that starts with `}`.
    pub(super) fn close(&mut self, pair: Pair) -> Line {
        let span = self.span(&pair);
        let junk = pair.into_inner().next();
        if self.block.take().is_none() {
            let fault = self.bad_line(span, "this `}` closes no block");
            // Only the brace goes, since what follows it may be a line that the user wants.
            let end = junk.map_or(span.end(), |junk| self.span(&junk).start());
            let fault = fault
                .help("remove it")
                .fix_at(Span::new(span.start(), end), "");
            return Line::unread(span, Role::Stray, fault);
        }
        let fault = junk.map(|junk| self.text_after_closing(self.span(&junk)));
        Line::new(span, Item::Close(fault))
    }

    pub(super) fn text_after_closing(&self, junk: Span) -> Diagnostic {
        self.bad_line(junk, "nothing may follow a `}`")
            .help("move this to the next line")
    }

    /// Leaves the open block, if a header, another block or the end of the text comes before its `}`.
    pub(super) fn abandon_block(&mut self) {
        let help = match self.open_table.take() {
            Some(table) if table.scanner.is_in_string() => {
                "a string in it opens with three quotes and never closes; end it with three more"
            }
            _ => "put `}` on a line of its own after the block's last line",
        };
        let index = self.block.take().and_then(|block| block.opening);
        let Some(line) = index.and_then(|index| self.lines.get_mut(index)) else {
            return;
        };
        // A first line that already has a fault needs no second one.
        if let Item::Open(start, fault @ None) = &mut line.item {
            let keyword = start.opening.kind.keyword();
            let message = format!("this `{keyword}` block is never closed");
            *fault = Some(
                Diagnostic::new(Code::UnclosedBlock, self.source.at(line.span), message)
                    .label("opened here")
                    .help(help),
            );
        }
    }

    /// Reads one row of a grid. A row may be fenced by a bar or a quote at each end, so that spaces
    /// at its edges count as empty squares.
    pub(super) fn row(&self, pair: Pair) -> Read<Row> {
        if pair.as_rule() == Rule::junk {
            let message = "this row's fence does not close at its end";
            let help = "put one bar or quote at each end, as in `| cat |`, or write `.cat.`";
            return Err(self.bad_line(self.span(&pair), message).help(help));
        }
        let spaced = pair.as_rule() == Rule::spaced_row;
        let mut squares = Vec::new();
        // One square past the limit is enough to show that a row is too wide.
        for square in pair.into_inner().take(GRID_SIDE + 1) {
            let is_filled = matches!(square.as_rule(), Rule::square | Rule::square_word);
            squares.push(is_filled.then(|| self.span(&square)));
        }
        Ok(Row { squares, spaced })
    }

    /// Reads a line that looks like a game's header as a row instead, if it stands in a board whose
    /// tiles happen to spell `SCRABBLE` or `bowling` there.
    pub(super) fn header_as_row(&self, header: &Pair) -> Option<Row> {
        let block = self.block?;
        if block.kind != Some(BlockKind::Board) {
            return None;
        }
        let mut lines_above = self.lines.get(block.opening?..)?.iter().rev();
        let width_above = lines_above.find_map(|line| match &line.item {
            Item::Row(row) => Some(row.squares.len()),
            _ => None,
        });
        if !is_row_of_board(header.as_str(), width_above) {
            return None;
        }
        // Both keywords are ASCII, so each byte is a tile.
        let span = self.span(header);
        let tiles = (0..span.len()).map(|at| Some(span.part(at..at + 1)));
        Some(Row {
            squares: tiles.collect(),
            spaced: false,
        })
    }
}
