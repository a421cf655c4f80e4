//! Cuts a file into runs of whole games, for scoring, tidying and editing alike.
//!
//! A file may be far larger than memory, so it is read line by line and handed on as
//! [`GameText`]s of a few dozen kilobytes. The cuts depend only on the text, so the results are
//! the same however many threads score them. [`games`] knows where a `.game` file may be cut, and
//! [`nights`] where a sheet may be. [`worksheets`] takes a workbook a sheet at a time, and a GCG
//! file is one game.

mod games;
mod json;
mod nights;
mod pending;
#[cfg(test)]
mod tests;
mod worksheets;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use games::{Cuts, GameSplitter};
use nights::NightSplitter;
use worksheets::WorksheetSplitter;

use super::{GameText, SheetMode, gcg, is_workbook};
use crate::ast::Format;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{self, Source, Span, TextReader};

/// The runs of games in a stream of bytes. Any file but a workbook is read in flat memory.
pub struct GameTexts<R> {
    input: Input<R>,
    ready: VecDeque<GameText>,
}

/// Where the runs that are not yet ready come from.
enum Input<R> {
    Text(Box<TextInput<R>>),
    Workbook(Box<WorksheetSplitter>),
}

/// A file of text, and what cuts it.
struct TextInput<R> {
    reader: TextReader<R>,
    /// This is taken away, leaving `None`, when the end of the text is reached.
    splitter: Option<Splitter>,
}

impl<R: Read> GameTexts<R> {
    /// Starts on the file called `name`. With no `format`, its text decides between GCG and `.game`.
    pub fn new(name: Arc<str>, bytes: R, format: Option<Format>) -> io::Result<Self> {
        Self::with_mode(name, bytes, format, &SheetMode::default())
    }

    /// Starts on a file that is read in this `mode`, if it is a sheet or a workbook.
    pub fn with_mode(
        name: Arc<str>,
        bytes: R,
        format: Option<Format>,
        mode: &SheetMode,
    ) -> io::Result<Self> {
        let mut ready = VecDeque::new();
        if format == Some(Format::Sheet) && is_workbook(Path::new(&*name)) {
            let splitter = WorksheetSplitter::new(name, bytes, mode, &mut ready)?;
            let input = Input::Workbook(Box::new(splitter));
            return Ok(Self { input, ready });
        }
        let reader = TextReader::new(bytes)?;
        let mut splitter = None;
        if source::is_binary(reader.start()) {
            ready.push_back(not_text(name));
        } else if json::is_json(reader.start()) {
            ready.push_back(json::refused(name, reader.start()));
        } else {
            let format = format.unwrap_or_else(|| format_of_text(reader.start()));
            splitter = Some(Splitter::new(name, format, Cuts::WhenFull, mode));
        }
        let input = Input::Text(Box::new(TextInput { reader, splitter }));
        Ok(Self { input, ready })
    }

    /// How much of the file has been read so far.
    #[cfg(feature = "cli")]
    pub fn bytes_read(&self) -> u64 {
        match &self.input {
            Input::Text(text) => text.reader.bytes_read(),
            Input::Workbook(workbook) => workbook.file_bytes,
        }
    }

    /// Whether the file opens with UTF-8's byte-order mark.
    pub fn has_utf8_mark(&self) -> bool {
        matches!(&self.input, Input::Text(text) if text.reader.has_utf8_mark())
    }

    fn next_text(&mut self) -> io::Result<Option<GameText>> {
        match &mut self.input {
            Input::Text(text) => text.fill(&mut self.ready)?,
            Input::Workbook(workbook) => workbook.fill(&mut self.ready),
        }
        Ok(self.ready.pop_front())
    }
}

impl<R: Read> TextInput<R> {
    /// Reads on until `ready` holds something, or the file has ended.
    fn fill(&mut self, ready: &mut VecDeque<GameText>) -> io::Result<()> {
        while ready.is_empty()
            && let Some(mut splitter) = self.splitter.take()
        {
            match self.reader.next_lines()? {
                Some(text) => {
                    splitter.add_lines(&text, ready);
                    self.splitter = Some(splitter);
                }
                None => splitter.finish(ready),
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for GameTexts<R> {
    type Item = io::Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_text().transpose()
    }
}

/// Cuts a text at every header, so that an editor can score again only the game that has changed.
pub fn split_at_headers(name: Arc<str>, text: &str, format: Format) -> Vec<GameText> {
    if source::is_binary(text.as_bytes()) {
        return vec![not_text(name)];
    }
    let mut ready = VecDeque::new();
    let mut splitter = Splitter::new(name, format, Cuts::AtEveryHeader, &SheetMode::default());
    splitter.add_lines(text, &mut ready);
    splitter.finish(&mut ready);
    ready.into()
}

/// The format of a file whose name does not tell, from the start of its text.
pub fn format_of_text(start: &[u8]) -> Format {
    if gcg::is_gcg(start) {
        Format::Gcg
    } else {
        Format::Game
    }
}

enum Splitter {
    Games(GameSplitter),
    Nights(NightSplitter),
}

impl Splitter {
    fn new(name: Arc<str>, format: Format, cuts: Cuts, mode: &SheetMode) -> Self {
        match format {
            Format::Game | Format::Gcg => Self::Games(GameSplitter::new(name, format, cuts)),
            Format::Sheet => Self::Nights(NightSplitter::new(name, mode)),
        }
    }

    /// Takes some whole lines, and adds to `ready` each run of games that they complete.
    fn add_lines(&mut self, text: &str, ready: &mut VecDeque<GameText>) {
        match self {
            Self::Games(splitter) => splitter.add_lines(text, ready),
            Self::Nights(splitter) => splitter.add_lines(text, ready),
        }
    }

    fn finish(self, ready: &mut VecDeque<GameText>) {
        match self {
            Self::Games(splitter) => splitter.finish(ready),
            Self::Nights(splitter) => splitter.finish(ready),
        }
    }
}

fn not_text(name: Arc<str>) -> GameText {
    let location = Source::new(name, String::new(), 1).at(Span::default());
    let message = "this file is not plain text: it holds a NUL byte";
    let help = "save it as UTF-8 text; UTF-16 needs a byte-order mark, and a workbook is read from a \
                file whose name ends in `.xlsx`, `.xlsm`, `.xls` or `.ods`";
    GameText::Refused(Diagnostic::new(Code::NotText, location, message).help(help))
}
