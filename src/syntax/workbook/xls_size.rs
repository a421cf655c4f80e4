//! Works out how much text the cells of an `.xls` file hold.
//!
//! Such a file keeps each text once, in a table, and a cell gives only its number there. calamine
//! copies the text into every cell as it opens the file, so a small file could fill the memory.
//! The file is a list of records, each a kind and a length of two bytes and then its data.

use std::collections::{HashSet, VecDeque};
use std::io::{Cursor, Read};

use super::refusal::{Excess, Refusal};
use crate::limits;

/// The kinds of record that matter here.
const PASSWORD: usize = 0x2F;
const CONTINUATION: usize = 0x3C;
const WORKSHEET: usize = 0x85;
const NUMBER_RUN: usize = 0xBD;
const MERGED_CELLS: usize = 0xE5;
const TEXT_TABLE: usize = 0xFC;
const TEXT_CELL: usize = 0xFD;

/// The flags of a text: it has two bytes a character, phonetic data, or runs of formatting.
const IS_WIDE: usize = 1;
const HAS_PHONETICS: usize = 4;
const HAS_RUNS: usize = 8;

/// Refuses a file that is locked or damaged, or whose cells hold too much text.
pub fn check(bytes: &[u8]) -> Result<(), Refusal> {
    let stream = record_stream(bytes)?;
    let mut rest = stream.as_slice();
    let mut worksheet_starts = HashSet::new();
    let mut text_lengths = Vec::new();
    let mut text_bytes = 0;
    while let Some(record) = Record::take(&mut rest) {
        match record.kind {
            PASSWORD => return Err(Refusal::Encrypted),
            // Worksheets that start at one place would each get a copy of the same cells.
            WORKSHEET if !worksheet_starts.insert(record.data.get(..4)) => {
                return Err(Refusal::Unreadable);
            }
            NUMBER_RUN | MERGED_CELLS if record.is_cut_short() => return Err(Refusal::Unreadable),
            TEXT_TABLE => text_lengths = TextTable::starting_with(&record, rest).lengths(),
            TEXT_CELL => {
                let index = little_endian(record.data.get(6..10).unwrap_or_default());
                text_bytes += text_lengths.get(index).copied().map_or(0, u64::from);
            }
            _ => {}
        }
        if worksheet_starts.len() > limits::WORKSHEETS {
            return Err(Excess::Worksheets.into());
        }
        if text_lengths.len() as u64 > limits::HELD_CELLS {
            return Err(Excess::Tables.into());
        }
        if text_bytes > limits::WORKBOOK_TEXT_BYTES {
            return Err(Excess::Text.into());
        }
    }
    Ok(())
}

/// The records, taken out of the container that holds them.
fn record_stream(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| Refusal::Unreadable)?;
    // An `.xlsx` file with a password is kept in the same kind of container.
    if file.exists("EncryptedPackage") {
        return Err(Refusal::Encrypted);
    }
    let mut records = Vec::new();
    file.open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .and_then(|mut stream| stream.read_to_end(&mut records))
        .map_err(|_| Refusal::Unreadable)?;
    Ok(records)
}

fn little_endian(bytes: &[u8]) -> usize {
    let mut number = 0;
    for byte in bytes.iter().rev() {
        number = number << 8 | usize::from(*byte);
    }
    number
}

struct Record<'a> {
    kind: usize,
    data: &'a [u8],
}

impl<'a> Record<'a> {
    /// Takes the first record off `stream`.
    fn take(stream: &mut &'a [u8]) -> Option<Self> {
        let kind = little_endian(stream.split_off(..2)?);
        let length = little_endian(stream.split_off(..2)?);
        let data = stream.split_off(..length)?;
        Some(Self { kind, data })
    }

    /// Whether a record that lists several things has fewer than it says. calamine would panic.
    fn is_cut_short(&self) -> bool {
        let length = self.data.len();
        let number_at = |at: usize| little_endian(self.data.get(at..at + 2).unwrap_or_default());
        if self.kind == MERGED_CELLS {
            return length < 2 + 8 * number_at(0);
        }
        // A run of numbers opens with its row and its first column, and ends with its last column.
        let first_column = number_at(2);
        let last_column = number_at(length.saturating_sub(2));
        last_column < first_column || length < 12 + 6 * (last_column - first_column)
    }
}

/// What is still to be read of the table of texts, which may go on over many records.
struct TextTable<'a> {
    current: &'a [u8],
    later: VecDeque<&'a [u8]>,
}

impl<'a> TextTable<'a> {
    fn starting_with(first: &Record<'a>, mut rest: &'a [u8]) -> Self {
        let mut later = VecDeque::new();
        while let Some(record) = Record::take(&mut rest)
            && record.kind == CONTINUATION
        {
            later.push_back(record.data);
        }
        // The table opens with two counts, of four bytes each.
        let current = first.data.get(8..).unwrap_or_default();
        Self { current, later }
    }

    /// How many characters each text has.
    fn lengths(mut self) -> Vec<u16> {
        std::iter::from_fn(|| self.pass_text()).collect()
    }

    /// Passes over one text, and gives its length.
    fn pass_text(&mut self) -> Option<u16> {
        let length = self.number(2)?;
        let mut flags = self.number(1)?;
        let mut trailing_bytes: usize = 0;
        if flags & HAS_RUNS != 0 {
            trailing_bytes = 4 * self.number(2)?;
        }
        if flags & HAS_PHONETICS != 0 {
            trailing_bytes = trailing_bytes.saturating_add(self.number(4)?);
        }
        for _ in 0..length {
            // A text that goes on in the next record says again how wide its characters are.
            if self.current.is_empty() {
                flags = self.number(1)?;
            }
            self.number(if flags & IS_WIDE != 0 { 2 } else { 1 })?;
        }
        for _ in 0..trailing_bytes {
            self.number(1)?;
        }
        u16::try_from(length).ok()
    }

    /// Reads a number of so many bytes.
    fn number(&mut self, bytes: usize) -> Option<usize> {
        while self.current.is_empty() {
            self.current = self.later.pop_front()?;
        }
        self.current.split_off(..bytes).map(little_endian)
    }
}
