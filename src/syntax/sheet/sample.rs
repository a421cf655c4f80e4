//! Looks at the first rows below a header, to tell what kind of thing each column holds.
//!
//! Headings alone leave doubts: `Score 2` may be a second game or a running total, and `frames`
//! may hold balls or a count. A sheet is read as a stream, so only its first rows can settle them.

use super::records::Record;
use super::{absence, cell};
use crate::ast::DateReading;
use crate::source::Source;
use crate::syntax::read_date;
use crate::text::is_digits;

/// How many rows below the header are looked at.
pub const SAMPLE_ROWS: usize = 50;

/// A column with no number above this counts frames, strikes or games rather than a game's pins.
pub const HIGHEST_SMALL_NUMBER: i64 = 30;

/// The words of a column that answers a question, and so names nobody.
const ANSWERS: [&str; 7] = ["true", "false", "yes", "no", "y", "n", "x"];

/// The first rows below a header.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    source: &'a Source,
    records: &'a [Record],
    /// All the rows below the header that have been read so far.
    below: &'a [Record],
}

/// One row of a [`Sample`].
#[derive(Clone, Copy)]
pub struct SampleRow<'a> {
    source: &'a Source,
    record: &'a Record,
}

impl<'a> Sample<'a> {
    /// The sample of a sheet in which the records `below` follow the header.
    pub fn new(source: &'a Source, below: &'a [Record]) -> Self {
        let records = &below[..below.len().min(SAMPLE_ROWS)];
        Self {
            source,
            records,
            below,
        }
    }

    /// The sample of the first `rows` rows, as far as they have been read.
    pub fn widened_to(self, rows: usize) -> Self {
        let records = &self.below[..self.below.len().min(rows)];
        Self { records, ..self }
    }

    pub fn records(self) -> &'a [Record] {
        self.records
    }

    pub fn rows(self) -> impl Iterator<Item = SampleRow<'a>> {
        let source = self.source;
        let records = self.records.iter();
        records.map(move |record| SampleRow { source, record })
    }

    /// The cells of a column that are filled in.
    pub fn values(self, index: usize) -> impl Iterator<Item = &'a str> {
        self.rows().filter_map(move |row| row.value(index))
    }

    /// The whole numbers in a column, from the top down.
    pub fn numbers(self, index: usize) -> Vec<i64> {
        self.rows().filter_map(|row| row.number(index)).collect()
    }

    /// Whether most of the cells that are filled in hold whole numbers.
    pub fn holds_numbers(self, index: usize) -> bool {
        is_most(self.numbers(index).len(), self.values(index).count())
    }

    /// Whether a column holds numbers of the size of a game or a series, which do not just count
    /// its rows.
    pub fn holds_scores(self, index: usize) -> bool {
        let numbers = self.numbers(index);
        let mut steps = numbers.windows(2).map(|pair| pair[1] - pair[0]);
        let counts_up = numbers.first() < numbers.last() && steps.all(|step| matches!(step, 0 | 1));
        let has_score = numbers.iter().any(|&number| number > HIGHEST_SMALL_NUMBER);
        has_score && !counts_up && self.holds_numbers(index)
    }

    /// Whether most of the cells that are filled in hold words that could be names.
    pub fn holds_text(self, index: usize) -> bool {
        let texts = self.values(index).filter(|value| could_be_name(value));
        is_most(texts.count(), self.values(index).count())
    }
}

impl<'a> SampleRow<'a> {
    /// The cell as it is written, with any guard against a spreadsheet.
    pub fn written(self, index: usize) -> Option<&'a str> {
        Some(self.source.slice(*self.record.cells.get(index)?))
    }

    /// What the cell holds, unless it is empty.
    pub fn value(self, index: usize) -> Option<&'a str> {
        let span = cell::value(self.source, *self.record.cells.get(index)?)?;
        Some(self.source.slice(span))
    }

    /// The whole number in a cell, which may be marked as an absence, as in `a152`.
    pub fn number(self, index: usize) -> Option<i64> {
        let value = cell::value(self.source, *self.record.cells.get(index)?)?;
        let digits = self.source.slice(absence::without_mark(self.source, value));
        if !is_digits(digits) {
            return cell::grouped_number(digits);
        }
        digits.parse::<u32>().ok().map(i64::from)
    }

    /// The whole numbers in these columns, without the cells that hold none.
    pub fn numbers(self, indexes: &[usize]) -> Vec<i64> {
        let indexes = indexes.iter();
        indexes.filter_map(|&index| self.number(index)).collect()
    }
}

/// What a sheet may give as the sum of these games: alone, and with a handicap added once or to each.
pub fn series_sums(games: &[i64], handicap: i64) -> [i64; 3] {
    let scratch: i64 = games.iter().sum();
    let with_each: i64 = games.iter().map(|game| game + handicap).sum();
    [scratch, scratch + handicap, with_each]
}

/// Whether `part` is more than half of `whole`.
pub fn is_most(part: usize, whole: usize) -> bool {
    2 * part > whole
}

fn could_be_name(value: &str) -> bool {
    let is_answer = ANSWERS.iter().any(|word| value.eq_ignore_ascii_case(word));
    value.starts_with(char::is_alphabetic)
        && !is_answer
        && read_date(value) == DateReading::Unreadable
}
