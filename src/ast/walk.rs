//! Walks a tree line by line, in the order of its text.
//!
//! Scoring takes a game's settings, blocks and entries apart. Tidying, copying and editing need
//! them as they stand on the page, and this is the one place that puts them back in that order.

use super::{
    Block, BlockKind, Body, Entry, GameStart, Header, Node, Opening, Row, Setting, TableLine,
    WrittenFile, WrittenGame,
};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// One line of a tree.
#[derive(Clone, Copy, Debug)]
pub struct WrittenLine<'a> {
    /// The line without its indentation, its comment and its trailing spaces.
    pub span: Span,
    pub comment: Option<Span>,
    pub part: Part<'a>,
    /// Why the line cannot be read, or cannot be read whole.
    pub fault: Option<&'a Diagnostic>,
    /// The block that the line stands in, if it is between a `{` line and a `}` line.
    pub inside: Option<BlockKind>,
}

/// The part of a game that a line is. `None` within a part stands for an error node.
#[derive(Clone, Copy, Debug)]
pub enum Part<'a> {
    Header(Option<&'a Header>),
    Setting(Option<&'a Setting>),
    Opening(Option<&'a Opening>),
    Row(Option<&'a Row>),
    /// A line between the first and the last of a `letters` or `rules` block.
    TableLine(TableLine),
    /// The line with a block's `}`. The last row of a `letters` or `rules` block may stand before it.
    Closing,
    Entry(Option<&'a Entry>),
    /// A comment alone, or a stray line that has a fault.
    Aside,
}

impl WrittenFile {
    /// The lines above the first game.
    pub fn top_lines(&self) -> Vec<WrittenLine<'_>> {
        let count = self.count.as_ref();
        let count_line = count.map(|count| line_of(&count.line, Part::Entry(count.line.value())));
        lines_of(count_line, &self.defaults)
    }

    /// The comments that stand alone just above the game with this index, with no empty line
    /// between. The tree holds them in the game above, but they speak of this one.
    pub fn comments_above(&self, index: usize) -> Vec<Span> {
        let above = match index.checked_sub(1) {
            Some(previous) => &self.games[previous].body,
            None => &self.defaults,
        };
        let line_of = |span: Span| self.source.line_number(span.start());
        let mut comments = Vec::new();
        let mut below = self.games[index].span;
        for aside in above.asides.iter().rev() {
            match aside.comment {
                Some(comment)
                    if aside.content.is_ok() && line_of(comment) + 1 == line_of(below) =>
                {
                    comments.push(comment);
                    below = comment;
                }
                _ => break,
            }
        }
        comments.reverse();
        comments
    }

    /// Every line that is not empty.
    pub fn lines(&self) -> impl Iterator<Item = WrittenLine<'_>> {
        let in_games = self.games.iter().flat_map(WrittenGame::lines);
        self.top_lines().into_iter().chain(in_games)
    }
}

impl WrittenGame {
    /// Every line of the game that is not empty.
    pub fn lines(&self) -> Vec<WrittenLine<'_>> {
        let first_line = |comment| WrittenLine {
            span: self.span,
            comment,
            part: Part::Header(self.header()),
            fault: self.start_fault(),
            inside: None,
        };
        let header_line = match &self.start {
            GameStart::Header(node) => Some(first_line(node.comment)),
            GameStart::Unreadable(start) => Some(first_line(start.comment)),
            GameStart::Headerless => None,
        };
        lines_of(header_line, &self.body)
    }
}

fn lines_of<'a>(first: Option<WrittenLine<'a>>, body: &'a Body) -> Vec<WrittenLine<'a>> {
    let mut lines = Vec::from_iter(first);
    for setting in &body.settings {
        lines.push(line_of(&setting.line, Part::Setting(setting.line.value())));
    }
    for block in &body.blocks {
        add_block(block, &mut lines);
    }
    for entry in &body.entries {
        lines.push(line_of(entry, Part::Entry(entry.value())));
    }
    for aside in &body.asides {
        lines.push(line_of(aside, Part::Aside));
    }
    lines.sort_by_key(|line| line.span.start());
    for block in &body.blocks {
        mark_lines_inside(block, &mut lines);
    }
    lines
}

fn add_block<'a>(block: &'a Block, lines: &mut Vec<WrittenLine<'a>>) {
    let mut opening = line_of(&block.opening, Part::Opening(block.opening.value()));
    opening.fault = opening.fault.or(block.fault.as_ref());
    lines.push(opening);
    for row in &block.rows {
        lines.push(line_of(row, Part::Row(row.value())));
    }
    for line in &block.table_lines {
        let part = line
            .value()
            .map_or(Part::Aside, |&kind| Part::TableLine(kind));
        lines.push(line_of(line, part));
    }
    if let Some(closing) = &block.closing {
        lines.push(line_of(closing, Part::Closing));
    }
}

/// Comments and turns belong to their game wherever they stand, so only their place tells that
/// they are inside a block. A letter row may share its line with a brace, so its fault is given to
/// its line by place too.
fn mark_lines_inside<'a>(block: &'a Block, lines: &mut [WrittenLine<'a>]) {
    if !block.is_on_one_line() {
        let below_opening = count_up_to(block.opening.span, lines);
        for line in &mut lines[below_opening..] {
            if matches!(line.part, Part::Opening(_) | Part::Closing) {
                break;
            }
            line.inside = block.kind();
        }
    }
    for row in &block.letter_rows {
        let count = count_up_to(row.span, lines);
        if let Some(line) = lines[..count].last_mut() {
            line.fault = line.fault.or(row.fault());
        }
    }
}

/// How many of the sorted lines start no later than `span` does.
fn count_up_to(span: Span, lines: &[WrittenLine]) -> usize {
    lines.partition_point(|line| line.span.start() <= span.start())
}

fn line_of<'a, T>(node: &'a Node<T>, part: Part<'a>) -> WrittenLine<'a> {
    WrittenLine {
        span: node.span,
        comment: node.comment,
        part,
        fault: node.fault(),
        inside: None,
    }
}
