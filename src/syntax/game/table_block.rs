//! Reads the blocks that change a rule table: `letters { Q = 8 }` and `rules { bingo = 35 }`.
//!
//! Their rows may share a line with the `{` or the `}`, and a `rules` block holds TOML, so they are
//! read a line at a time with a [`TableScanner`]. The TOML itself is left for the loader of tables.

use std::ops::Range;

use pest::Parser;

use super::table_scanner::TableScanner;
use super::{GameParser, Pair, Read, Reader, Rule};
use crate::ast::{BlockKind, GameKind, Node, Opening, TableLine};
use crate::diagnostic::Diagnostic;
use crate::source::{Span, line_length, next_line_start};
use crate::syntax::line::{BlockStart, Item, Line};
use crate::syntax::read_letter_row;
use crate::text::{clip, nearest};

/// What has been read of a `letters` or `rules` block whose `}` has not come yet.
pub(super) struct OpenTable {
    pub scanner: TableScanner,
    /// Where the text after the `{` starts.
    start: usize,
    /// The text of each line that has more than a brace or a comment.
    rows: Vec<Span>,
}

impl OpenTable {
    pub fn new(kind: BlockKind, start: usize) -> Self {
        Self {
            scanner: TableScanner::new(kind),
            start,
            rows: Vec::new(),
        }
    }
}

/// The `}` that closes a block, and what follows it on its line.
struct Closing {
    /// Where the line ends, without its comment.
    end: usize,
    comment: Option<Span>,
    fault: Option<Diagnostic>,
}

impl Reader<'_> {
    /// Reads a line such as `letters french {` or `rules { bingo = 35 }`. The pair ends at the `{`.
    pub(super) fn open_table(&mut self, pair: Pair) {
        self.abandon_block();
        let mut span = self.span(&pair);
        let mut opening = Opening::bare(BlockKind::Letters, span);
        let mut fault = self.read_up_to_brace(pair, &mut opening).err();

        let rest = self.rest_of_line(span.end());
        let mut table = OpenTable::new(opening.kind, rest.start());
        let scanned = table.scanner.scan(self.source.slice(rest));
        self.enter_block(Some(opening.kind));
        self.open_table = Some(table);
        let row = self.keep_row(rest, scanned.content);
        if !row.is_empty() {
            opening.first_row = Some(row);
            span = span.to(row);
        }

        let mut comment = scanned.comment.map(|comment| rest.part(comment));
        let from_brace = scanned.closing_brace.map(|at| rest.part(at..rest.len()));
        if let Some(from_brace) = from_brace {
            let closing = self.closing(from_brace);
            opening.is_whole_block = true;
            span = Span::new(span.start(), closing.end);
            comment = closing.comment;
            fault = fault.or(closing.fault);
        }
        self.lines.push(Line {
            span,
            comment,
            item: Item::Open(BlockStart::new(opening), fault),
        });
        if let Some(from_brace) = from_brace {
            self.close_table(from_brace.start());
        }
    }

    /// Reads the keyword, and the table or the kind of game that follows it.
    fn read_up_to_brace(&self, pair: Pair, opening: &mut Opening) -> Read<()> {
        let parts: Vec<Pair> = pair.into_inner().collect();
        if let [keyword, name @ ..] = parts.as_slice()
            && keyword.as_rule() == Rule::league_word
        {
            return self.league_opening(keyword, name, opening);
        }
        for part in parts {
            if part.as_rule() == Rule::table_keyword {
                opening.keyword = self.span(&part);
                opening.kind = BlockKind::named(part.as_str()).unwrap_or(opening.kind);
            } else if opening.kind == BlockKind::Letters {
                opening.table = Some(self.text(&part));
            } else {
                let game = GameKind::named(part.as_str());
                opening.game = Some(game.ok_or_else(|| self.no_kind_of_game(&part))?);
            }
        }
        Ok(())
    }

    /// The fault of the `candlepin` in `rules candlepin {`.
    fn no_kind_of_game(&self, word: &Pair) -> Diagnostic {
        let message = format!("`{}` is not a kind of game", clip(word.as_str()));
        let fault = self.bad_line(self.span(word), message);
        match nearest(word.as_str(), GameKind::ALL.map(GameKind::name)) {
            Some(meant) => fault.did_you_mean(meant),
            None => fault.help(
                "write `rules bowling {` or `rules scrabble {`; \
                 the table that it changes is named in the header, as in `bowling candlepin`",
            ),
        }
    }

    /// Reads the next line of the open block, and gives its length. If that line shows that the
    /// block lacks its `}`, the block is left and the length is 0.
    pub(super) fn read_table_line(&mut self) -> usize {
        let whole = self.rest_of_line(self.offset);
        let text = self.source.slice(whole);
        let Some(table) = &mut self.open_table else {
            return 0;
        };
        if table.scanner.is_abandoned_by(text) {
            self.abandon_block();
            return 0;
        }
        let starts_in_string = table.scanner.is_in_string();
        let scanned = table.scanner.scan(text);
        let content = self.keep_row(whole, scanned.content);
        let mut comment = scanned.comment.map(|comment| whole.part(comment));
        let mut span = content;
        let item = if let Some(at) = scanned.closing_brace {
            self.close_table(whole.start() + at);
            let closing = self.closing(whole.part(at..whole.len()));
            span = Span::new(content.start(), closing.end);
            comment = closing.comment;
            Some(Item::Close(closing.fault))
        } else if starts_in_string {
            Some(Item::TableLine(TableLine::InString))
        } else if !content.is_empty() || (comment.is_some() && scanned.depth > 0) {
            let depth = scanned.depth;
            Some(Item::TableLine(TableLine::Nested { depth }))
        } else {
            comment.map(|_| Item::Comment)
        };
        if let Some(item) = item {
            self.lines.push(Line {
                span,
                comment,
                item,
            });
        }
        next_line_start(&self.source.text().as_bytes()[self.offset..])
    }

    /// The text from `start` to the end of its line.
    fn rest_of_line(&self, start: usize) -> Span {
        let length = line_length(&self.source.text().as_bytes()[start..]);
        Span::new(start, start + length)
    }

    /// Adds a part of `line` to the open block's rows, unless it is empty, and gives its span.
    fn keep_row(&mut self, line: Span, content: Range<usize>) -> Span {
        let row = line.part(content);
        if let Some(table) = &mut self.open_table
            && !row.is_empty()
        {
            table.rows.push(row);
        }
        row
    }

    /// Closes the open block at the `}` that stands at `end`, and gives its first line all that
    /// it holds. Nothing is kept of a block whose keyword cannot be read.
    fn close_table(&mut self, end: usize) {
        let first_line = self.block.take().and_then(|block| block.opening);
        if let Some(table) = self.open_table.take()
            && let Some(line) = first_line.and_then(|index| self.lines.get_mut(index))
            && let Item::Open(start, _) = &mut line.item
        {
            start.contents = Span::new(table.start, end);
            self.changed_marks
                .see_block(self.source.slice(start.contents));
            if start.opening.kind == BlockKind::Letters {
                for span in table.rows {
                    start.letter_rows.push(Node {
                        span,
                        comment: None,
                        content: read_letter_row(self.source, span),
                    });
                }
            }
        }
    }

    /// Reads the text from a block's `}` to the end of its line.
    fn closing(&self, from_brace: Span) -> Closing {
        let span_of = |pair: &Pair| from_brace.part(pair.as_span().start()..pair.as_span().end());
        let mut closing = Closing {
            end: from_brace.end(),
            comment: None,
            fault: None,
        };
        let parts = GameParser::parse(Rule::switch_line, self.source.slice(from_brace));
        for part in parts.into_iter().flat_map(|parts| parts.flatten()) {
            match part.as_rule() {
                Rule::close => closing.end = span_of(&part).end(),
                Rule::comment => closing.comment = Some(self.trimmed(span_of(&part))),
                _ => closing.fault = Some(self.text_after_closing(span_of(&part))),
            }
        }
        closing
    }
}
