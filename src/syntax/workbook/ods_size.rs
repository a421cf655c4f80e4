//! Works out how much an `.ods` file holds once its repeated rows and cells are written out.
//!
//! A few bytes of such a file can say that a cell is repeated across a million rows. calamine
//! makes every one of those cells, and every empty one between the others, as it opens the file.

use std::io::BufReader;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::refusal::{Excess, Refusal};
use crate::limits;

/// The part of the archive that holds the worksheets.
pub const CONTENT: &str = "content.xml";

/// Refuses a file whose worksheets would take too much memory.
pub fn check(archive: &mut Archive) -> Result<(), Refusal> {
    let content = archive.by_name(CONTENT).map_err(|_| Refusal::Unreadable)?;
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    let mut tally = Tally::default();
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) => tally.open(&tag),
            Ok(Event::End(tag)) => tally.close(tag.name().as_ref()),
            Ok(Event::Text(text)) => tally.cell.bytes += text.trim_ascii().len() as u64,
            Ok(Event::GeneralRef(_)) => tally.cell.bytes += 1,
            // calamine stops here too. It can tell a locked file from a damaged one.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        tally.check()?;
        buffer.clear();
    }
}

/// What has been counted so far.
#[derive(Default)]
struct Tally {
    worksheets: usize,
    /// The cells that calamine gathers for this worksheet, with a repeated row counted once.
    gathered_cells: u64,
    /// The cells of the worksheets that have ended, once calamine has laid them out as rectangles.
    laid_out_cells: u64,
    text_bytes: u64,
    worksheet: Worksheet,
    row: Row,
    cell: Cell,
}

/// The worksheet that is being counted.
#[derive(Default)]
struct Worksheet {
    rows: u64,
    /// How far down the cells that hold something reach.
    height: u64,
    /// How far to the right they reach.
    width: u64,
}

/// The row that is being counted.
#[derive(Default)]
struct Row {
    repeats: u64,
    columns: u64,
    /// The latest run of empty cells, which calamine only makes if another cell follows it.
    empty_run: u64,
}

/// The cell that is being counted.
#[derive(Default)]
struct Cell {
    repeats: u64,
    has_value: bool,
    bytes: u64,
}

impl Tally {
    fn open(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => self.worksheets += 1,
            "table:table-row" => {
                self.row = Row::default();
                self.row.repeats = count(tag, "table:number-rows-repeated");
                self.worksheet.rows += self.row.repeats;
            }
            "table:table-cell" | "table:covered-table-cell" => self.cell = Cell::opened_by(tag),
            "text:s" => self.cell.bytes += count(tag, "text:c"),
            "text:p" | "text:tab" | "text:line-break" => self.cell.bytes += 1,
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table" => {
                self.laid_out_cells += self.worksheet.area();
                self.worksheet = Worksheet::default();
                self.gathered_cells = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.close_cell(),
            _ => {}
        }
    }

    fn close_cell(&mut self) {
        let cell = std::mem::take(&mut self.cell);
        self.gathered_cells += std::mem::take(&mut self.row.empty_run);
        self.row.columns += cell.repeats;
        if !cell.has_value {
            self.row.empty_run = cell.repeats;
            return;
        }
        self.gathered_cells += cell.repeats;
        self.worksheet.height = self.worksheet.rows;
        self.worksheet.width = self.worksheet.width.max(self.row.columns);
        let bytes = cell.bytes.saturating_mul(cell.repeats * self.row.repeats);
        self.text_bytes = self.text_bytes.saturating_add(bytes);
    }

    fn check(&self) -> Result<(), Excess> {
        if self.worksheets > limits::WORKSHEETS {
            return Err(Excess::Worksheets);
        }
        let laid_out_cells = self.laid_out_cells.saturating_add(self.worksheet.area());
        if self.gathered_cells.max(laid_out_cells) > limits::HELD_CELLS {
            return Err(Excess::Cells(limits::HELD_CELLS));
        }
        if self.text_bytes > limits::WORKBOOK_TEXT_BYTES {
            return Err(Excess::Text);
        }
        Ok(())
    }
}

impl Worksheet {
    fn area(&self) -> u64 {
        self.height.saturating_mul(self.width)
    }
}

impl Cell {
    fn opened_by(tag: &BytesStart) -> Self {
        let mut cell = Self {
            repeats: count(tag, "table:number-columns-repeated"),
            ..Self::default()
        };
        for attribute in tag.attributes().with_checks(false).flatten() {
            let key: &str = attribute.key.as_ref();
            if key.ends_with("value") || key == "table:formula" {
                cell.has_value = true;
                cell.bytes += attribute.value.len() as u64;
            } else if key.ends_with("value-type") {
                cell.has_value = true;
            }
        }
        cell
    }
}

/// The count that an attribute of the tag gives. It is at least 1, and one that cannot be read is
/// taken to be past every limit.
fn count(tag: &BytesStart, key: &str) -> u64 {
    for attribute in tag.attributes().with_checks(false).flatten() {
        if attribute.key.as_ref() == key {
            let count: u32 = attribute.value.parse().unwrap_or(u32::MAX);
            return count.max(1).into();
        }
    }
    1
}
