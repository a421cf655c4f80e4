//! Tidies a stream step by step, so that a file of any size needs little memory.
//!
//! Each step parses the next few games and hands their lines to the page. A file with a line that
//! cannot be read is not tidied, but it is still read to its end, so that every such line is named.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::line;
use super::page::Page;
use super::rewrite::Rewrite;
use crate::ast::{Format, GameKind, GameStart, Part, WrittenFile, WrittenLine};
use crate::diagnostic::Diagnostic;
use crate::engine::{Engine, FileSetup, TableChooser};
use crate::source::lines;
use crate::syntax::{GameText, GameTexts};

/// What tidying makes of the next lines of a file.
pub struct Step {
    /// The lines whose layout is settled. From a file's first fault on, there are none.
    pub rewrites: Vec<Rewrite>,
    /// The faults of the lines that cannot be read.
    pub faults: Vec<Diagnostic>,
}

/// How far a [`Tidier`] has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Tidying,
    /// A line could not be read, so the rest is only searched for more faults.
    AfterFault,
    Ended,
}

/// Tidies one `.game` file.
pub struct Tidier<R> {
    texts: GameTexts<R>,
    engine: Engine,
    path: PathBuf,
    /// The file's defaults, which are known once its first games have been read.
    setup: Option<Arc<FileSetup>>,
    page: Page,
    progress: Progress,
}

impl<R: Read> Tidier<R> {
    /// Starts on the text of `reader`, whose rule tables are looked for from `path`.
    /// With no `format`, the text decides. Any format but `.game` is an error.
    pub fn new(
        engine: &Engine,
        path: &Path,
        format: Option<Format>,
        reader: R,
    ) -> io::Result<Self> {
        match format {
            Some(Format::Gcg) => return Err(wrong_format("a GCG file")),
            Some(Format::Sheet) => return Err(wrong_format("a spreadsheet")),
            Some(Format::Game) | None => {}
        }
        Ok(Self {
            texts: GameTexts::new(path.to_string_lossy().into(), reader, format)?,
            engine: engine.clone(),
            path: path.into(),
            setup: None,
            page: Page::default(),
            progress: Progress::Tidying,
        })
    }

    /// Whether the file opens with UTF-8's byte-order mark, which its tidy text should keep.
    pub fn has_utf8_mark(&self) -> bool {
        self.texts.has_utf8_mark()
    }

    /// Tidies the next few games, or gives `None` once the file has ended.
    pub fn next_step(&mut self) -> io::Result<Option<Step>> {
        if self.progress == Progress::Ended {
            return Ok(None);
        }
        match self.texts.next().transpose()? {
            Some(GameText::Gcg(_)) => Err(wrong_format("a GCG file")),
            Some(text) => {
                let setup = self.setup(&text);
                let tree = text.parse(&setup.tables);
                Ok(Some(self.step_through(&tree, &setup.tables)))
            }
            None => Ok(Some(self.last_step())),
        }
    }

    /// The defaults are settled as they are for scoring, since a `rules` block among them, or in an
    /// included file, can add marks.
    fn setup(&mut self, text: &GameText) -> Arc<FileSetup> {
        let setup = self.setup.get_or_insert_with(|| {
            let first_batch = self.engine.first_batch(&self.path, text.clone());
            first_batch.setup().clone()
        });
        setup.clone()
    }

    fn step_through(&mut self, tree: &WrittenFile, tables: &TableChooser) -> Step {
        let faults = unreadable_lines(tree);
        if !faults.is_empty() {
            self.progress = Progress::AfterFault;
        }
        if self.progress == Progress::Tidying {
            self.add_to_page(tree, tables);
        }
        let rewrites = self.page.take_rewrites();
        Step { rewrites, faults }
    }

    /// Gives the lines that were still waiting for the rest of their paragraph.
    fn last_step(&mut self) -> Step {
        if self.progress == Progress::Tidying {
            self.page.finish();
        }
        self.progress = Progress::Ended;
        Step {
            rewrites: self.page.take_rewrites(),
            faults: Vec::new(),
        }
    }

    /// Goes through the text and the tree side by side, since the tree holds no empty lines.
    fn add_to_page(&mut self, tree: &WrittenFile, tables: &TableChooser) {
        let source = &tree.source;
        // A bowling table's marks decide where a space may be put between balls. Faults in a table
        // are for `check` to report, and do not keep a file from being tidied.
        let mut table = tables.bowling_for_marks(source, None);

        let mut written_lines = tree.lines().peekable();
        let mut line_end = 0;
        for old in lines(source.text()) {
            line_end += old.len();
            let Some(written) = written_lines.next_if(|line| line.span.start() < line_end) else {
                self.page.add_empty(old);
                continue;
            };
            if let Part::Header(Some(header)) = written.part
                && header.game == GameKind::Bowling
            {
                let name = header.table.as_ref();
                table = tables.bowling_for_marks(source, name);
            }
            let line = line::take_apart(old, &written, source, table.as_deref());
            self.page.add(line);
        }
    }
}

/// The faults of the lines that cannot be read. Below a misspelt header any other fault would be a
/// guess, so only the header's is given.
fn unreadable_lines(tree: &WrittenFile) -> Vec<Diagnostic> {
    let mut faults = faults_of(&tree.top_lines());
    for game in &tree.games {
        if let GameStart::Unreadable(start) = &game.start {
            faults.push(start.fault.clone());
        } else if !game.is_readable() {
            faults.extend(faults_of(&game.lines()));
        }
    }
    faults
}

fn faults_of(lines: &[WrittenLine]) -> Vec<Diagnostic> {
    lines
        .iter()
        .filter_map(|line| line.fault.cloned())
        .collect()
}

fn wrong_format(what: &str) -> io::Error {
    io::Error::other(format!(
        "it is {what}, and only .game files are tidied; `scoresheet convert --to game` makes one"
    ))
}
