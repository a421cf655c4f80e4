//! Cuts a workbook into runs of whole nights, one worksheet after another.
//!
//! Each worksheet that has a header is a sheet of its own, so no night runs on into the next one.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use super::nights::NightSplitter;
use crate::limits;
use crate::source::next_line_start;
use crate::syntax::workbook::{self, Worksheet, remarks};
use crate::syntax::{GameText, SheetMode};

/// Holds the text of a workbook, and hands it on a few nights at a time.
pub struct WorksheetSplitter {
    file_name: Arc<str>,
    /// The size of the file.
    #[cfg(feature = "cli")]
    pub file_bytes: u64,
    /// How every worksheet is to be read.
    mode: SheetMode,
    waiting: VecDeque<Worksheet>,
    current: Option<OpenWorksheet>,
}

/// The worksheet that is being cut.
struct OpenWorksheet {
    text: String,
    /// How much of the text the splitter has been given.
    offset: usize,
    splitter: NightSplitter,
}

impl WorksheetSplitter {
    /// Reads the whole of a workbook. If it cannot be read or has no games, `ready` gets the fault.
    pub fn new(
        file_name: Arc<str>,
        file: impl Read,
        mode: &SheetMode,
        ready: &mut VecDeque<GameText>,
    ) -> io::Result<Self> {
        let mut bytes = Vec::new();
        file.take(limits::WORKBOOK_BYTES + 1)
            .read_to_end(&mut bytes)?;
        let mut splitter = Self {
            file_name,
            #[cfg(feature = "cli")]
            file_bytes: bytes.len() as u64,
            mode: mode.clone(),
            waiting: VecDeque::new(),
            current: None,
        };
        let name = &splitter.file_name;
        match workbook::read(&bytes) {
            Ok(worksheets) if worksheets.iter().any(|sheet| splitter.has_header(sheet)) => {
                splitter.waiting = worksheets.into();
            }
            Ok(worksheets) => {
                ready.push_back(GameText::Refused(remarks::no_games(name, &worksheets)));
            }
            Err(refusal) => ready.push_back(GameText::Refused(refusal.diagnostic(name.clone()))),
        }
        Ok(splitter)
    }

    /// Goes on until `ready` holds something, or the workbook has ended.
    pub fn fill(&mut self, ready: &mut VecDeque<GameText>) {
        while ready.is_empty() {
            if let Some(open) = self.current.take() {
                self.current = open.advance(ready);
            } else if let Some(worksheet) = self.waiting.pop_front() {
                self.current = self.open(worksheet, ready);
            } else {
                return;
            }
        }
    }

    /// Starts on a worksheet, unless it has no header, and warns of what is not read in it.
    fn open(&self, worksheet: Worksheet, ready: &mut VecDeque<GameText>) -> Option<OpenWorksheet> {
        if !self.has_header(&worksheet) {
            let warning = remarks::passed_over(&self.file_name, &worksheet);
            ready.push_back(GameText::Remark(warning));
            return None;
        }
        let warnings = remarks::lost_values(&self.file_name, &worksheet);
        ready.extend(warnings.into_iter().map(GameText::Remark));
        Some(OpenWorksheet {
            splitter: self.splitter_for(&worksheet),
            text: worksheet.text,
            offset: 0,
        })
    }

    fn has_header(&self, worksheet: &Worksheet) -> bool {
        self.splitter_for(worksheet).has_header(&worksheet.text)
    }

    fn splitter_for(&self, worksheet: &Worksheet) -> NightSplitter {
        NightSplitter::new(self.file_name.clone(), &self.mode).in_worksheet(worksheet.name.clone())
    }
}

impl OpenWorksheet {
    /// Gives the splitter the next row. At the end of the worksheet nothing is left to return.
    fn advance(mut self, ready: &mut VecDeque<GameText>) -> Option<Self> {
        let rest = &self.text[self.offset..];
        if rest.is_empty() {
            self.splitter.finish(ready);
            return None;
        }
        let row = &rest[..next_line_start(rest.as_bytes())];
        self.splitter.add_lines(row, ready);
        self.offset += row.len();
        Some(self)
    }
}
