//! An open file, cut into parts so that an edit costs only the game that it is in.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::{Position, Range, TextDocumentContentChangeEvent, TextDocumentItem, Uri};

use super::part::{Context, Head, Part};
use super::text;
use crate::ast::Format;
use crate::engine::{Engine, Options};
use crate::files::DiskFiles;
use crate::source::lines;
use crate::syntax::{format_of, split_at_headers};

/// Fewer games than this are not worth a thread.
const GAMES_A_THREAD: usize = 64;

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
    pub context: Context,
    options: Options,
    jobs: usize,
    /// All above the first header, and then each game.
    pub parts: Vec<Placed>,
}

/// A part where it now stands.
pub struct Placed {
    pub line: u32,
    pub part: Arc<Part>,
}

impl Document {
    /// `None` for a file of some other kind, such as a rule table.
    pub fn open(item: TextDocumentItem, options: &Options, jobs: usize) -> Option<Self> {
        let path = text::path_of(&item.uri).unwrap_or_else(|| PathBuf::from("untitled"));
        let format = match options.format.or_else(|| format_of(&path)) {
            Some(Format::Sheet) => return None,
            Some(format) => format,
            None if item.language_id == "gcg" => Format::Gcg,
            None if crate::rules::is_path(&path.to_string_lossy()) => return None,
            None => Format::Game,
        };
        let options = Options {
            format: Some(format),
            always_check: true,
            ..options.clone()
        };
        let engine = Engine::new(Arc::new(DiskFiles), options.clone());
        let context = Context {
            engine,
            path,
            format,
            head: Head::default(),
        };
        let TextDocumentItem {
            uri, version, text, ..
        } = item;
        let mut this = Self {
            uri,
            version,
            text,
            context,
            options,
            jobs,
            parts: Vec::new(),
        };
        this.score();
        Some(this)
    }

    pub fn edit(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        self.version = version;
        for change in changes {
            let Some(Range { start, end }) = change.range else {
                self.text = change.text;
                continue;
            };
            let (start, end) = (
                text::offset(&self.text, start),
                text::offset(&self.text, end),
            );
            self.text
                .replace_range(start.min(end)..start.max(end), &change.text);
        }
        self.score();
    }

    pub fn reload_tables(&mut self) {
        self.context.engine = Engine::new(Arc::new(DiskFiles), self.options.clone());
        self.parts.clear();
        self.score();
    }

    pub fn part_at(&self, line: u32) -> Option<&Placed> {
        let after = self.parts.partition_point(|placed| placed.line <= line);
        self.parts.get(after.checked_sub(1)?)
    }

    /// The parts that have a line in the range.
    pub fn parts_in(&self, range: Range) -> impl Iterator<Item = &Placed> {
        let first = self
            .part_at(range.start.line)
            .map_or(0, |placed| placed.line);
        self.parts
            .iter()
            .filter(move |placed| (first..=range.end.line).contains(&placed.line))
    }

    fn score(&mut self) {
        let old = std::mem::take(&mut self.parts);
        let (top, games) = cut(&self.text, self.context.format);
        let mut old = old.iter().map(|placed| &placed.part);
        let kept_top = old.next().filter(|part| part.text == top).cloned();
        let mut known: HashMap<&str, Arc<Part>> =
            old.map(|part| (part.text.as_str(), part.clone())).collect();

        let top = kept_top.unwrap_or_else(|| {
            let part = Part::top(&self.context, top);
            let head = Head::new(&self.context, &part);
            let same_defaults = head.defaults == self.context.head.defaults;
            known.retain(|_, part| same_defaults && !part.points_at_head);
            self.context.head = head;
            Arc::new(part)
        });
        let mut fresh: Vec<&str> = games
            .iter()
            .map(|(_, game)| *game)
            .filter(|game| !known.contains_key(game))
            .collect();
        fresh.sort_unstable();
        fresh.dedup();
        known.extend(self.score_games(&fresh));

        let placed = |&(line, game)| {
            Some(Placed {
                line,
                part: known.get(game)?.clone(),
            })
        };
        let top = Placed { line: 0, part: top };
        self.parts = [top]
            .into_iter()
            .chain(games.iter().filter_map(placed))
            .collect();
    }

    fn score_games<'a>(&self, games: &[&'a str]) -> Vec<(&'a str, Arc<Part>)> {
        let context = &self.context;
        let score = |games: &[&'a str]| -> Vec<_> {
            games
                .iter()
                .map(|&game| (game, Arc::new(Part::game(context, game))))
                .collect()
        };
        let mut shares = games.chunks(games.len().div_ceil(self.jobs).max(GAMES_A_THREAD));
        let own = shares.next().unwrap_or_default();
        std::thread::scope(|scope| {
            let start = |share| {
                (
                    share,
                    std::thread::Builder::new().spawn_scoped(scope, move || score(share)),
                )
            };
            let others: Vec<_> = shares.map(start).collect();
            let mut scored = score(own);
            for (share, thread) in others {
                let done = thread.ok().and_then(|thread| thread.join().ok());
                scored.extend(done.unwrap_or_else(|| score(share)));
            }
            scored
        })
    }
}

impl Placed {
    /// From the text that the part was scored in to the document.
    pub fn position(&self, Position { line, character }: Position) -> Position {
        Position::new(self.line(line), character)
    }

    pub fn line(&self, line: u32) -> u32 {
        line.checked_sub(self.part.head_lines)
            .map_or(line, |own| self.line + own)
    }

    pub fn range(&self, range: Range) -> Range {
        Range::new(self.position(range.start), self.position(range.end))
    }

    /// The text of one of the part's lines in the document, without its line end.
    pub fn text_of(&self, line: u32) -> &str {
        let found = lines(&self.part.text).nth(line.saturating_sub(self.line) as usize);
        found.unwrap_or_default().trim_end_matches(['\r', '\n'])
    }
}

/// What stands above the first header, and each game with the number of its first line.
fn cut(text: &str, format: Format) -> (&str, Vec<(u32, &str)>) {
    // Whether a NUL spoils a file depends on how far into the whole file it is.
    if format != Format::Game || text.contains('\0') {
        return (text, Vec::new());
    }
    let line_starts: Vec<usize> = lines(text)
        .scan(0, |end, line| {
            Some(std::mem::replace(end, *end + line.len()))
        })
        .collect();
    let mut starts = Vec::new();
    // An empty line on top makes the first run all that stands above the first header.
    for run in split_at_headers("".into(), &format!(" \n{text}"), format)
        .iter()
        .skip(1)
    {
        let number = run.source().first_line() - 2;
        starts.push((number as u32, line_starts[number]));
    }
    let (mut rest, mut games) = (text, Vec::with_capacity(starts.len()));
    for (number, offset) in starts.into_iter().rev() {
        let Some((above, game)) = rest.split_at_checked(offset) else {
            continue;
        };
        games.push((number, game));
        rest = above;
    }
    games.reverse();
    (rest, games)
}
