//! Finds the headers of a file without reading all its lines, for the splitter.
//!
//! A header is not always what it seems: inside a `board` block, the line `SCRABBLE` may be a row of
//! eight tiles. [`is_row_of_board`] decides that, for the splitter and the reader alike.

use super::table_scanner::TableScanner;
use super::{Pair, Rule, first_pair};
use crate::ast::{BlockKind, GameKind};
use crate::text::is_space;

/// Is shown each line of a file in turn, and follows its blocks.
#[derive(Default)]
pub struct HeaderFinder {
    /// The block that is open.
    block: Option<BlockKind>,
    /// The number of squares in the latest row of that block, if it is a board.
    row_width: Option<usize>,
    /// Follows that block, if it is a `letters` or `rules` block.
    table: Option<TableScanner>,
}

impl HeaderFinder {
    /// Whether the next line of the file is a header.
    pub fn is_header(&mut self, line: &str) -> bool {
        if let Some(table) = self.table.take() {
            if !table.is_abandoned_by(line) {
                self.follow_table(table, line);
                return false;
            }
            self.block = None;
        }
        let in_board = self.block == Some(BlockKind::Board);
        if let Some(pair) = self.switch_on(line) {
            if pair.as_rule() == Rule::open_table {
                self.open_table(pair, line);
                return false;
            }
            let is_header = pair.as_rule() == Rule::header;
            if !(is_header && in_board && is_row_of_board(pair.as_str(), self.row_width)) {
                self.block = opened_by(pair);
                self.row_width = None;
                return is_header;
            }
        }
        if in_board
            && let Some(row) = first_pair(Rule::grid_line, line)
            && !matches!(row.as_rule(), Rule::comment | Rule::junk)
        {
            self.row_width = Some(row.into_inner().len());
        }
        false
    }

    fn open_table(&mut self, opening: Pair, line: &str) {
        let after_brace = &line[opening.as_span().end()..];
        let keyword = opening.into_inner().next();
        self.block = keyword.and_then(|keyword| BlockKind::named(keyword.as_str()));
        if let Some(kind) = self.block {
            self.follow_table(TableScanner::new(kind), after_brace);
        }
    }

    /// Shows a line to the scanner of the open block, which is kept unless the line closes the block.
    fn follow_table(&mut self, mut table: TableScanner, line: &str) {
        let scanned = table.scan(line.trim_end_matches(['\n', '\r']));
        match scanned.closing_brace {
            Some(_) => self.block = None,
            None => self.table = Some(table),
        }
    }

    /// Whether the latest line opened a block, or stood inside one.
    pub fn is_in_block(&self) -> bool {
        self.block.is_some()
    }

    /// The header, or the first or last line of a block, that a line is.
    fn switch_on<'a>(&self, line: &'a str) -> Option<Pair<'a>> {
        // This is asked of every line, so the grammar only sees those that could be one.
        let start = line.trim_start_matches(is_space).as_bytes();
        let starts_with = |word: &str| {
            let head = start.get(..word.len());
            head.is_some_and(|head| head.eq_ignore_ascii_case(word.as_bytes()))
        };
        let may_switch = match start.first()? {
            b'}' => true,
            first if first.is_ascii_alphabetic() => {
                GameKind::ALL
                    .map(GameKind::name)
                    .into_iter()
                    .any(starts_with)
                    || BlockKind::ALL
                        .map(BlockKind::keyword)
                        .into_iter()
                        .any(starts_with)
            }
            _ => false,
        };
        if !may_switch {
            return None;
        }
        first_pair(Rule::switch_line, line)
    }
}

/// Whether a line of a `board` block that reads as a header is really a row. It is if it has only
/// the keyword, and is the block's first row or as wide as the row above it.
pub fn is_row_of_board(header: &str, width_above: Option<usize>) -> bool {
    GameKind::named(header).is_some() && width_above.is_none_or(|width| width == header.len())
}

/// Whether what follows a block's `{` ends in a `}`, as in `order { A1-C1 }`.
pub fn closes_on_its_line(junk: &str) -> bool {
    junk.trim_end_matches(';').ends_with('}')
}

/// The block that a line leaves open.
fn opened_by(line: Pair) -> Option<BlockKind> {
    if line.as_rule() != Rule::open {
        return None;
    }
    let mut parts = line.into_inner();
    let kind = BlockKind::named(parts.next()?.as_str());
    let is_closed = parts.any(|part| closes_on_its_line(part.as_str()));
    kind.filter(|_| !is_closed)
}
