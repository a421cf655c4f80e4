//! Tidies `.game` text, a few games at a time. It moves no line and changes no result.

mod balls;
mod columns;
#[cfg(feature = "cli")]
mod diff;
mod page;
mod setting;
mod turn;

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use columns::{Cells, Layout, Style};
#[cfg(feature = "cli")]
pub use diff::Diff;
use page::{Kind, Page};

use crate::ast::{Entry, Format, GameStart, Part, WrittenFile, WrittenLine};
use crate::diagnostic::Diagnostic;
use crate::engine::{Engine, TableChooser};
use crate::rules::Bowling;
use crate::source::{Source, lines};
use crate::syntax::{GameText, GameTexts};
use crate::text::words;

/// One line before and after, with its line end. `old` is empty if it is added, `new` if removed.
pub struct Rewrite {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub old: String,
    pub new: String,
}

/// The next lines of a file. After a fault, there are no more rewrites.
#[derive(Default)]
pub struct Step {
    pub rewrites: Vec<Rewrite>,
    /// The lines that cannot be read.
    pub faults: Vec<Diagnostic>,
}

pub struct Tidier<R> {
    texts: GameTexts<R>,
    has_ended: bool,
    tables: TableChooser,
    /// The bowling table in force, whose marks decide where a space may be put between balls.
    table: Option<Arc<Bowling>>,
    faulty: bool,
    page: Page,
}

impl<R: Read> Tidier<R> {
    /// With no `format`, the text decides. Any but `.game` is an error.
    pub fn new(
        engine: &Engine,
        path: &Path,
        format: Option<Format>,
        reader: R,
    ) -> io::Result<Self> {
        match format {
            Some(Format::Gcg) => return Err(other_format("a GCG file")),
            Some(Format::Sheet) => return Err(other_format("a spreadsheet")),
            Some(Format::Game) | None => {}
        }
        Ok(Self {
            texts: GameTexts::new(path.to_string_lossy().into(), reader, format)?,
            has_ended: false,
            tables: engine.tables_for(path),
            table: None,
            faulty: false,
            page: Page::default(),
        })
    }

    /// Whether the file opens with UTF-8's byte-order mark, which its tidy text should keep.
    pub fn has_utf8_mark(&self) -> bool {
        self.texts.has_utf8_mark()
    }

    pub fn next_step(&mut self) -> io::Result<Option<Step>> {
        if self.has_ended {
            return Ok(None);
        }
        let mut step = Step::default();
        match self.texts.next().transpose()? {
            Some(GameText::Gcg(_)) => return Err(other_format("a GCG file")),
            Some(text) => {
                let tree = text.parse(&self.tables);
                step.faults = unreadable_lines(&tree);
                self.take(&tree);
            }
            None => {
                self.has_ended = true;
                self.page.finish();
            }
        }
        self.faulty |= !step.faults.is_empty();
        step.rewrites = self.page.take_rewrites();
        if self.faulty {
            step.rewrites.clear();
        }
        Ok(Some(step))
    }

    fn take(&mut self, tree: &WrittenFile) {
        let source = &tree.source;
        self.table = self.tables.bowling(source, None, &mut Vec::new());
        let mut written = tree.lines().peekable();
        let mut end = 0;
        for old in lines(source.text()) {
            end += old.len();
            let Some(line) = written.next_if(|line| line.span.start() < end) else {
                self.page.add_empty(old);
                continue;
            };
            if let Part::Header(Some(header)) = line.part
                && header.game == crate::ast::GameKind::Bowling
            {
                self.table = (self.tables).bowling(source, header.table.as_ref(), &mut Vec::new());
            }
            let comment = line.comment.map(|comment| source.slice(comment));
            self.page
                .add(old, kind(line.part), self.layout(&line, source), comment);
        }
    }

    fn layout(&self, line: &WrittenLine, source: &Source) -> Layout {
        let text = source.slice(line.span);
        let layout = match line.part {
            Part::Header(Some(header)) => Layout::Plain(setting::header(header, text, source)),
            Part::Setting(Some(found)) => Layout::Plain(setting::setting(found, line.span, source)),
            Part::Opening(Some(block)) => Layout::Plain(setting::open(block, text, source)),
            Part::Closing => Layout::Plain("}".into()),
            Part::Entry(Some(Entry::Balls(entry)))
                if balls::can_respace(entry, source, self.table.as_deref()) =>
            {
                Layout::Cells(balls::cells(entry, source))
            }
            Part::Entry(Some(Entry::Turn(found))) => Layout::Cells(turn::cells(found, source)),
            Part::Row(Some(row)) if row.spaced => {
                let body = words(text).map(String::from).collect();
                Layout::Cells(Cells {
                    style: Style::Words,
                    body,
                    ..Cells::default()
                })
            }
            Part::Row(Some(_)) => Layout::Cells(Cells {
                body: vec![text.into()],
                ..Cells::default()
            }),
            _ => Layout::Plain(text.into()),
        };
        // In `Ann:#x`, a space after the colon would turn the rest into a comment.
        if text.contains('#') && comment_signs(&layout.unaligned()) != comment_signs(text) {
            return Layout::Plain(text.into());
        }
        layout
    }
}

fn kind(part: Part) -> Kind {
    match part {
        Part::Aside => Kind::Comment,
        Part::Header(_) => Kind::Header,
        Part::Opening(_) => Kind::Open,
        Part::Closing => Kind::Close,
        Part::Setting(_) | Part::Row(_) | Part::Entry(_) => Kind::Other,
    }
}

/// The faults of the lines that cannot be read. Below a misspelt header, any other would be a guess.
fn unreadable_lines(tree: &WrittenFile) -> Vec<Diagnostic> {
    let fault_of = |line: WrittenLine| line.fault.cloned();
    let mut faults = Vec::from_iter(tree.top_lines().into_iter().filter_map(fault_of));
    for game in &tree.games {
        match &game.start {
            GameStart::Unreadable(start) => faults.push(start.fault.clone()),
            _ if game.is_readable() => {}
            _ => faults.extend(game.lines().into_iter().filter_map(fault_of)),
        }
    }
    faults
}

fn other_format(what: &str) -> io::Error {
    io::Error::other(format!(
        "it is {what}, and only .game files are tidied; `scoresheet convert --to game` makes one"
    ))
}

/// How many words would start a comment, were they outside quotes.
fn comment_signs(text: &str) -> usize {
    let after_signs = words(text).filter_map(|word| word.strip_prefix('#'));
    after_signs
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        .count()
}
