//! Tidies `.game` text, a few games at a time. It moves no line and changes no result.

mod balls;
mod columns;
mod diff;
mod encoding;
mod page;
mod setting;
mod turn;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use columns::{Cells, Layout, Style};
pub use diff::Diff;
pub use encoding::Original;
use page::{Kind, Page};

use crate::ast::{Chunk, Format, GameKind, Header, Item, Line, Role};
use crate::diagnostic::Diagnostic;
use crate::engine::DEFAULT_BOWLING;
use crate::interpret::bowling::opens_with_word;
use crate::rules::{self, Bowling, Reference, TableResolver, TableStore};
use crate::source::{Source, lines};
use crate::syntax::{Cutter, Piece, unknown_keyword};
use crate::text::words;

/// One line before and after, with its line end. `old` is empty if it is added, `new` if removed.
pub struct Rewrite {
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
    cutter: Option<Cutter<R>>,
    resolver: Arc<TableResolver>,
    folder: PathBuf,
    /// The bowling table in force. It only tells a misspelt keyword from a line of balls.
    table: Option<Arc<Bowling>>,
    /// Below a misspelt header, other faults would be echoes.
    lost: bool,
    faulty: bool,
    page: Page,
}

impl<R: Read> Tidier<R> {
    /// With no `format`, the text decides. Any but `.game` is an error.
    pub fn new(
        table_store: &TableStore,
        path: &Path,
        format: Option<Format>,
        reader: R,
    ) -> io::Result<Self> {
        match format {
            Some(Format::Gcg) => return Err(other_format("a GCG file")),
            Some(Format::Sheet) => return Err(other_format("a spreadsheet")),
            Some(Format::Game) | None => {}
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let resolver = table_store.resolver(folder);
        Ok(Self {
            cutter: Some(Cutter::new(path.to_string_lossy().into(), reader, format)?),
            table: default_table(&resolver),
            resolver,
            folder: folder.into(),
            lost: false,
            faulty: false,
            page: Page::default(),
        })
    }

    pub fn next_step(&mut self) -> io::Result<Option<Step>> {
        let Some(cutter) = &mut self.cutter else {
            return Ok(None);
        };
        let mut step = Step::default();
        match cutter.next_piece()? {
            Some(Piece::Gcg(_)) => return Err(other_format("a GCG file")),
            Some(piece) => self.take(&piece.parse(), &mut step.faults),
            None => {
                self.cutter = None;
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

    fn take(
        &mut self,
        Chunk {
            source,
            lines: read,
        }: &Chunk,
        faults: &mut Vec<Diagnostic>,
    ) {
        let (mut read, mut end) = (read.iter().peekable(), 0);
        for old in lines(source.text()) {
            end += old.len();
            let Some(line) = read.next_if(|line| line.span.start() < end) else {
                self.page.add_empty(old);
                continue;
            };
            faults.extend(self.fault(line, source));
            let comment = line.comment.map(|comment| source.slice(comment));
            self.page
                .add(old, kind(&line.item), self.layout(line, source), comment);
        }
        // A file that is not text has a fault but no line.
        faults.extend(read.filter_map(|line| line.fault.clone()));
    }

    fn fault(&mut self, line: &Line, source: &Arc<Source>) -> Option<Diagnostic> {
        let (role, fault) = match (&line.item, &self.table) {
            (Item::Header(header), _) => {
                (self.table, self.lost) = (self.table_of(header, source), false);
                return line.fault.clone();
            }
            _ if self.lost => return None,
            (Item::Entry(entry), Some(table)) if opens_with_word(entry, source, table) => {
                unknown_keyword(source, line.span, GameKind::Bowling)
            }
            (Item::Unread(role), _) => (*role, line.fault.clone()?),
            _ => return line.fault.clone(),
        };
        self.lost = role == Role::Game;
        Some(fault)
    }

    fn table_of(&self, header: &Header, source: &Arc<Source>) -> Option<Arc<Bowling>> {
        match (header.game, &header.table) {
            (GameKind::Scrabble, _) => None,
            (GameKind::Bowling, None) => default_table(&self.resolver),
            (GameKind::Bowling, Some(name)) => {
                let (text, location) = (name.get(source).into(), source.at(name.span));
                let reference = Reference {
                    text,
                    location,
                    base: self.folder.clone(),
                };
                self.resolver.load(&reference, &mut Vec::new())
            }
        }
    }

    fn layout(&self, line: &Line, source: &Source) -> Layout {
        let text = source.slice(line.span);
        let layout = match &line.item {
            Item::Header(header) => Layout::Plain(setting::header(header, text, source)),
            Item::Setting(found) => Layout::Plain(setting::setting(found, line.span, source)),
            Item::Open(block) => Layout::Plain(setting::open(block, text, source)),
            Item::Close => Layout::Plain("}".into()),
            Item::Entry(entry) if balls::can_respace(entry, source, self.table.as_deref()) => {
                Layout::Cells(balls::cells(entry, source))
            }
            Item::Turn(found) => Layout::Cells(turn::cells(found, source)),
            Item::Row(row) if row.spaced => {
                let body = words(text).map(String::from).collect();
                Layout::Cells(Cells {
                    style: Style::Words,
                    body,
                    ..Cells::default()
                })
            }
            Item::Row(_) => Layout::Cells(Cells {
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

fn kind(item: &Item) -> Kind {
    match item {
        Item::Empty => Kind::Comment,
        Item::Header(_) => Kind::Header,
        Item::Open(_) => Kind::Open,
        Item::Close => Kind::Close,
        _ => Kind::Other,
    }
}

fn default_table(resolver: &TableResolver) -> Option<Arc<Bowling>> {
    resolver.load(
        &Reference::given(rules::Kind::Bowling, DEFAULT_BOWLING),
        &mut Vec::new(),
    )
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
