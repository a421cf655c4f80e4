//! Tries the fix of each line that cannot be read, before it is offered.
//!
//! Advice is a guess from a part of a line: `tim` is close to `time`, but `Ann: time` still lacks its
//! points. So the mended line is read in its turn, and if it fails too, only the help is kept.

use super::{NoMarks, Reader};
use crate::ast::{BlockKind, GameKind};
use crate::diagnostic::{Code, Fix};
use crate::source::{Source, Span};
use crate::syntax::line::{Item, Line};

/// What decides how a line is read.
#[derive(Clone, Copy)]
struct Surroundings {
    game: GameKind,
    /// The open block, if its lines are entries.
    block: Option<BlockKind>,
}

impl Surroundings {
    fn pass(&mut self, line: &Line) {
        match &line.item {
            Item::Header(header, _) => {
                self.game = header.game;
                self.block = None;
            }
            Item::Open(start, _) => {
                let holds_entries =
                    |kind: &_| matches!(kind, BlockKind::Order | BlockKind::Results);
                self.block = Some(start.opening.kind).filter(holds_entries);
            }
            Item::Close(_) => self.block = None,
            _ => {}
        }
    }
}

impl Reader<'_> {
    pub(super) fn withdraw_failing_fixes(&mut self) {
        let mut surroundings = Surroundings {
            game: GameKind::Bowling,
            block: None,
        };
        for line in &mut self.lines {
            // The comment is tried too, since a `#` right after the fix may no longer start one.
            let with_comment = line.span.to(line.comment.unwrap_or(line.span));
            if let Item::Unread(_, fault) | Item::Open(_, Some(fault)) = &mut line.item
                && let Some(fix) = &fault.fix
                && !can_be_read(mended(self.source, with_comment, fix), surroundings)
            {
                fault.withdraw_fix();
            }
            surroundings.pass(line);
        }
    }
}

/// The text of a line with a fix applied to it.
fn mended(source: &Source, line: Span, fix: &Fix) -> String {
    let whole = Span::new(
        line.start().min(fix.span.start()),
        line.end().max(fix.span.end()),
    );
    let before = source.slice(Span::new(whole.start(), fix.span.start()));
    let after = source.slice(Span::new(fix.span.end(), whole.end()));
    format!("{before}{}{after}", fix.text)
}

fn can_be_read(text: String, surroundings: Surroundings) -> bool {
    let source = Source::new("".into(), text, 1);
    let mut reader = Reader::new(&source, &NoMarks);
    reader.game = surroundings.game;
    reader.is_below_header = true;
    if surroundings.block.is_some() {
        reader.block = Some(super::OpenBlock {
            kind: surroundings.block,
            opening: None,
        });
    }
    reader.read_up_to(source.text().len());
    // With no table to ask, a line that still opens with an unknown word has been taken for balls.
    let opens_with_word = |line: &Line| {
        matches!(&line.item, Item::Entry(entry) if entry.name.is_none())
            && super::opens_with_two_letters(source.slice(line.span))
    };
    if reader.lines.iter().any(opens_with_word) {
        return false;
    }
    // A block's first line is tried without the lines that close it.
    let mut faults = reader.lines.iter().filter_map(Line::fault);
    faults.all(|fault| fault.code == Code::UnclosedBlock)
}
