//! Adds and removes lines, blocks and their rows, and leaves every comment where it is.

use super::Game;
use crate::ast::{Block, BlockKind};
use crate::diagnostic::Fix;
use crate::editor::whole_line;
use crate::source::Span;

/// What stands between two rows of a block.
pub const NEXT_ROW: &str = "\n  ";

pub fn replace(span: Span, text: impl Into<String>) -> Fix {
    let text = text.into();
    Fix { span, text }
}

pub fn insert(offset: usize, text: impl Into<String>) -> Fix {
    replace(Span::new(offset, offset), text)
}

/// A block from its keyword to its `}`.
pub fn span_of(block: &Block) -> Span {
    let last = block.closing.as_ref().map(|closing| closing.span);
    block.opening.span.to(last.unwrap_or(block.opening.span))
}

impl Game<'_> {
    /// The game's own blocks of one kind, in the order written.
    pub(super) fn blocks(&self, kind: BlockKind) -> impl Iterator<Item = &Block> {
        let blocks = self.written().body.blocks.iter();
        blocks.filter(move |block| block.kind() == Some(kind))
    }

    /// The lines that a span is on, without the last line end.
    pub(super) fn whole_lines(&self, span: Span) -> Span {
        let first = whole_line(self.source(), span);
        let last = whole_line(self.source(), Span::new(span.end(), span.end()));
        Span::new(first.start(), last.end().max(span.end()))
    }

    /// Adds a line below the one on which a span ends.
    pub(super) fn add_below(&self, span: Span, line: &str) -> Fix {
        insert(self.whole_lines(span).end(), format!("\n{line}"))
    }

    /// Adds a line where it stands over all the game's other rules.
    pub(super) fn add_last_rule(&self, line: &str) -> Fix {
        let last = self.rule_spans().pop();
        self.add_below(last.unwrap_or(self.written().span), line)
    }

    /// Removes some text, and its line too if nothing else is on it.
    pub(super) fn remove(&self, span: Span) -> Fix {
        let source = self.source();
        let lines = self.whole_lines(span);
        let before = source.slice(Span::new(lines.start(), span.start()));
        let after = source.slice(Span::new(span.end(), lines.end()));
        if before.trim().is_empty() && after.trim().is_empty() {
            let above = source.slice(Span::new(0, lines.start()));
            let line_end = if above.ends_with("\r\n") { 2 } else { 1 };
            let start = lines.start().saturating_sub(line_end);
            return replace(Span::new(start, lines.end()), "");
        }
        let spaces = after.len() - after.trim_start().len();
        replace(Span::new(span.start(), span.end() + spaces), "")
    }

    /// Removes a row, and with the last row its block. A table that the block names stays named.
    pub(super) fn remove_row(&self, block: &Block, row: Span) -> Fix {
        let source = self.source();
        if source.slice(block.contents).trim() != source.slice(row).trim() {
            return self.remove(row);
        }
        let whole = span_of(block);
        let opening = block.opening.value();
        match opening.and_then(|opening| opening.table.as_ref()) {
            Some(table) => replace(Span::new(table.span.end(), whole.end()), ""),
            None => self.remove(whole),
        }
    }

    /// Adds a row to the game's last block of a kind, or else to a new block.
    pub(super) fn add_row(&self, kind: BlockKind, row: &str) -> Fix {
        let Some(block) = self.blocks(kind).last() else {
            return self.add_block(kind, row);
        };
        let contents = self.source().slice(block.contents);
        if contents.trim().is_empty() {
            return replace(block.contents, format!(" {row} "));
        }
        if block.is_on_one_line() {
            let rows = format!("{NEXT_ROW}{}{NEXT_ROW}{row}\n", contents.trim());
            return replace(block.contents, rows);
        }
        // In TOML, a key below a line such as `[ending]` would belong to that section.
        let on_first_line = block.opening.value().and_then(|opening| opening.first_row);
        let first_row = on_first_line.or(block.table_lines.first().map(|line| line.span));
        match first_row {
            Some(first) if kind == BlockKind::Rules => {
                insert(first.start(), format!("{row}{NEXT_ROW}"))
            }
            _ => {
                let end = block.contents.start() + contents.trim_end().len();
                insert(end, format!("{NEXT_ROW}{row}"))
            }
        }
    }

    pub(super) fn add_block(&self, kind: BlockKind, row: &str) -> Fix {
        self.add_last_rule(&format!("{} {{ {row} }}", kind.keyword()))
    }
}
