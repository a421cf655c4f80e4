//! A row that is tried as a sheet's header, with the layout that it would give the sheet.

use std::sync::Arc;

use super::cell::unguarded;
use super::choice::{self, ChosenRole};
use super::later_headers::LaterHeader;
use super::layout::Layout;
use super::mode::SheetMode;
use super::records::{Record, Separator};
use super::roles;
use super::sample::Sample;
use crate::source::{Location, Source};
use crate::text::clip;

/// A row that could be the header.
pub struct Candidate<'a> {
    pub source: &'a Arc<Source>,
    pub record: &'a Record,
    /// The records above this one, from the top of the sheet.
    pub above: &'a [Record],
    /// The headings as a spreadsheet shows them.
    pub headings: Vec<String>,
    /// The user's choice for each column.
    pub chosen: Vec<Option<ChosenRole>>,
    pub sample: Sample<'a>,
    pub layout: Layout,
}

impl<'a> Candidate<'a> {
    /// Tries the record at `index` as the header of the `records` below it.
    pub fn new(
        source: &'a Arc<Source>,
        records: &'a [Record],
        index: usize,
        separator: Separator,
        mode: &SheetMode,
    ) -> Self {
        let record = &records[index];
        let mut headings = Vec::new();
        for &cell in &record.cells {
            headings.push(source.slice(unguarded(source, cell)).replace("\"\"", "\""));
        }
        let mut chosen = vec![None; headings.len()];
        for choice in &mode.columns {
            for index in choice.columns(&headings) {
                chosen[index] = Some(choice.role);
            }
        }
        let sample = Sample::new(source, &records[index + 1..]);
        Self {
            layout: roles::assign(&headings, &chosen, sample, separator, mode),
            source,
            record,
            above: &records[..index],
            headings,
            chosen,
            sample,
        }
    }

    /// Leaves any other table out of the sample, and gives out the roles again without its rows.
    pub fn without_other_tables(mut self) -> Self {
        let below = self.sample.records();
        let starts_table = |record| {
            LaterHeader::of(&self.layout.row(self.source, record)) == Some(LaterHeader::Other)
        };
        let Some(end) = below.iter().position(starts_table) else {
            return self;
        };
        let sample = Sample::new(self.source, &below[..end]);
        let Layout {
            separator, mode, ..
        } = &self.layout;
        let layout = roles::assign(&self.headings, &self.chosen, sample, *separator, mode);
        if end > 0 && layout.has_scores() {
            self.layout = layout;
            self.sample = sample;
        }
        self
    }

    /// Where the heading of the column at `index` stands.
    pub fn location(&self, index: usize) -> Location {
        self.source.at(self.record.cells[index])
    }

    /// What a message calls the column at `index`.
    pub fn label(&self, index: usize) -> String {
        match self.headings[index].as_str() {
            "" => format!("`#{}`", index + 1),
            heading => format!("`{}`", clip(heading)),
        }
    }

    /// The flag that gives `role` to the column at `index`.
    pub fn flag(&self, index: usize, role: ChosenRole) -> String {
        choice::flag(&self.headings, index, role)
    }

    /// Whether the row holds play rather than headings, as `Ann,1,6,9,1` and `Ann,150` do.
    pub fn is_row_of_play(&self) -> bool {
        are_numbers_of_play(&self.headings)
    }
}

/// Whether the numbers among these cells are play. Those in a header are of frames or games, so they
/// count from 1.
pub fn are_numbers_of_play(cells: &[impl AsRef<str>]) -> bool {
    let mut numbers: Vec<u32> = Vec::new();
    for cell in cells {
        numbers.extend(cell.as_ref().parse::<u32>());
    }
    let is_in_order = numbers.first() == Some(&1) && numbers.is_sorted();
    numbers.sort_unstable();
    let has_each_once = numbers.iter().copied().eq((1..).take(numbers.len()));
    let counts_on = numbers.windows(2).all(|pair| pair[1] - pair[0] <= 2);
    !(has_each_once || (is_in_order && counts_on))
}
