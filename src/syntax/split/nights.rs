//! Cuts a sheet between one night and the next.
//!
//! A sheet has no headers: rows that follow one another with one date and place are one night. A
//! row may also take several lines, if a quoted cell has a line end in it. So the sheet is cut only
//! above a whole row that records a game of another night than the last such row did.
//!
//! In a season and in Scrabble results, rows that belong together may stand far apart. Such a sheet
//! is handed on whole, unless it is past the limit.

use std::collections::VecDeque;
use std::sync::Arc;

use super::pending::{Extent, PendingLines};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::{NIGHT_BYTES, WHOLE_SHEET_BYTES};
use crate::source::{Source, Span, lines};
use crate::syntax::GameText;
use crate::syntax::sheet::{Layout, NightKey, SAMPLE_ROWS, SheetMode, TOP_ROWS};

/// Takes the lines of a sheet as they are read, and hands on runs of whole nights.
pub struct NightSplitter {
    pending: PendingLines,
    stage: Stage,
    mode: SheetMode,
}

enum Stage {
    /// The lines among which the header row must stand, and some below, are being gathered.
    Top,
    Rows(Box<Rows>),
    /// The sheet has no header row, so its rows mean nothing.
    Refused,
}

/// What is known of a sheet whose header row has been found.
struct Rows {
    layout: Arc<Layout>,
    /// Where in the pending text the rows of games start. It is 0 once the header is handed on.
    rows_start: usize,
    /// Whether the pending text starts under a second header, which names other columns.
    in_other_table: bool,
    /// Where in the pending lines the latest row starts.
    row_start: Extent,
    /// A quoted cell of the latest row is still open, so the next line belongs to that row.
    in_quotes: bool,
    /// The night of the latest row of games. Nights are only followed once enough text is pending,
    /// since that means parsing each row a second time.
    night: Option<Night>,
}

/// A night whose rows are being gathered.
struct Night {
    key: NightKey,
    /// Where in the pending lines it was first seen.
    start: Extent,
}

impl NightSplitter {
    pub fn new(file_name: Arc<str>, mode: &SheetMode) -> Self {
        Self {
            pending: PendingLines::new(file_name),
            stage: Stage::Top,
            mode: mode.clone(),
        }
    }

    /// Says that the lines are the rows of the worksheet with this name.
    pub fn in_worksheet(mut self, name: Arc<str>) -> Self {
        self.pending.worksheet = Some(name);
        self
    }

    /// Whether the sheet with this text has a header row, even one with a fault.
    pub fn has_header(mut self, text: &str) -> bool {
        for line in lines(text).take(TOP_ROWS + SAMPLE_ROWS) {
            self.pending.push(line);
        }
        Layout::is_named_in(&self.pending.peek(), &self.mode)
    }

    pub fn add_lines(&mut self, text: &str, ready: &mut VecDeque<GameText>) {
        for line in lines(text) {
            match &mut self.stage {
                Stage::Top => {
                    self.pending.push(line);
                    if self.pending.extent().lines == TOP_ROWS + SAMPLE_ROWS {
                        self.find_header_row(ready);
                    }
                }
                Stage::Rows(rows) => rows.add_line(line, &mut self.pending, ready),
                Stage::Refused => return,
            }
        }
    }

    pub fn finish(mut self, ready: &mut VecDeque<GameText>) {
        if matches!(self.stage, Stage::Top) && !self.pending.text().trim().is_empty() {
            self.find_header_row(ready);
        }
        if let Stage::Rows(rows) = &mut self.stage {
            rows.hand_on(self.pending.extent(), &mut self.pending, ready);
        }
    }

    fn find_header_row(&mut self, ready: &mut VecDeque<GameText>) {
        let top: Arc<Source> = self.pending.peek();
        let header = match Layout::find(&top, &self.mode) {
            Ok(found) => found,
            Err(fault) => {
                ready.push_back(GameText::Refused(fault));
                self.stage = Stage::Refused;
                return;
            }
        };
        let mut in_quotes = false;
        for line in lines(&top.text()[header.end..]) {
            in_quotes = header.layout.leaves_quote_open(line, in_quotes);
        }
        self.stage = Stage::Rows(Box::new(Rows {
            layout: Arc::new(header.layout),
            rows_start: header.end,
            in_other_table: false,
            row_start: self.pending.extent(),
            in_quotes,
            night: None,
        }));
    }
}

impl Rows {
    fn add_line(&mut self, line: &str, pending: &mut PendingLines, ready: &mut VecDeque<GameText>) {
        if !self.in_quotes {
            self.row_start = pending.extent();
        }
        pending.push(line);
        self.in_quotes = self.layout.leaves_quote_open(line, self.in_quotes);
        // A quote that is never closed would make one row of all the rest of the file.
        if self.in_quotes && pending.since(self.row_start).bytes > NIGHT_BYTES {
            self.in_quotes = false;
            self.hand_on(pending.extent(), pending, ready);
        } else if !self.in_quotes && self.has_enough(pending) && self.row_starts_night(pending) {
            self.hand_on(self.row_start, pending, ready);
            if self.layout.is_read_whole() {
                ready.push_back(GameText::Remark(cut_above(&pending.peek())));
            }
        }
    }

    /// Whether the pending rows are to be handed on where the next night starts.
    fn has_enough(&self, pending: &PendingLines) -> bool {
        if self.layout.is_read_whole() {
            pending.extent().bytes > WHOLE_SHEET_BYTES
        } else {
            pending.is_full()
        }
    }

    /// Whether the latest row belongs to another night than the rows above it. A night that has
    /// reached the limit ends there too.
    fn row_starts_night(&mut self, pending: &PendingLines) -> bool {
        let row = &pending.text()[self.row_start.bytes..];
        let key = self.layout.night_of(row);
        match (&self.night, key) {
            (Some(night), _) if pending.since(night.start).bytes > NIGHT_BYTES => true,
            (Some(night), Some(key)) => night.key != key,
            (Some(_), None) => false,
            (None, Some(key)) => {
                self.night = Some(Night {
                    key,
                    start: self.row_start,
                });
                false
            }
            (None, None) => pending.extent().bytes > NIGHT_BYTES,
        }
    }

    fn hand_on(&mut self, end: Extent, pending: &mut PendingLines, ready: &mut VecDeque<GameText>) {
        if let Some(source) = pending.take_up_to(end) {
            let rows_start = std::mem::take(&mut self.rows_start);
            let in_other_table = self.in_other_table;
            self.in_other_table =
                self.layout
                    .ends_in_other_table(&source, rows_start, in_other_table);
            ready.push_back(GameText::Sheet {
                source,
                layout: self.layout.clone(),
                rows_start,
                in_other_table,
            });
        }
        self.row_start = Extent::default();
        self.night = None;
    }
}

/// The warning that a sheet which should be read whole is cut above `row`.
fn cut_above(row: &Arc<Source>) -> Diagnostic {
    let message = "this sheet is too long for the rows from here on to be matched with those above";
    let help = format!(
        "sort it by date or week, or split it into files of up to {} MiB",
        WHOLE_SHEET_BYTES >> 20
    );
    Diagnostic::new(Code::UnreadCells, row.at(Span::default()), message).help(help)
}
