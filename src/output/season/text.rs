//! Seasons as text for a terminal.

use unicode_width::UnicodeWidthStr;

use super::Summary;
use crate::output::table::{Cell, Table};
use crate::output::text::{Align, BOLD, Column, Columns, DIM, GAP, Look, WIDTH, paragraph};
use crate::season::Season;

/// A table goes on in a second block before a column of words is cut to less than this.
const ROOM_FOR_WORDS: usize = 14;

/// Follows the score of a game that was won.
const WON: char = '*';

/// The seasons as `standings --format text` prints them.
pub fn text(seasons: &[Season], look: Look) -> String {
    let mut sections = Vec::new();
    for season in seasons {
        let summary = Summary::of(season);
        let title = paragraph(&summary.title, "", BOLD, look);
        sections.push(title + &paragraph(&summary.facts.join(" · "), "", DIM, look));
        sections.extend(summary.tables().map(|table| table_text(table, look)));
    }
    sections.join("\n")
}

fn table_text(table: &Table, look: Look) -> String {
    let blocks = blocks(table);
    let blocks = blocks.iter().map(|block| block_text(table, block, look));
    let mut text = paragraph(&table.title, "", BOLD, look);
    text += &blocks.collect::<Vec<String>>().join("\n");
    for note in &table.notes {
        text += &paragraph(note, "", Default::default(), look);
    }
    text
}

/// A column of a table, as a terminal shows it.
#[derive(Clone, Copy)]
struct Shown {
    index: usize,
    /// Some of its cells are marked as won, so the others leave room for the mark.
    has_marks: bool,
    /// The least width that it can do with, and the gap after it.
    room: usize,
}

impl Shown {
    fn new(table: &Table, index: usize) -> Self {
        let column = &table.columns[index];
        let has_marks = table.rows().any(|row| row[index].won);
        let widths = table.rows().map(|row| row[index].text.width());
        let mut width = widths.fold(column.heading.width(), usize::max);
        if column.align == Align::Left {
            width = width.min(ROOM_FOR_WORDS);
        }
        Self {
            index,
            has_marks,
            room: width + usize::from(has_marks) + GAP.len(),
        }
    }

    fn marked(self, text: &str, won: bool) -> String {
        match (self.has_marks, won) {
            (false, _) => text.to_owned(),
            (true, false) => format!("{text} "),
            (true, true) => format!("{text}{WON}"),
        }
    }

    fn cell(self, row: &[Cell]) -> String {
        let cell = &row[self.index];
        self.marked(&cell.text, cell.won)
    }
}

/// The columns in runs that each fit the width, so that no number is cut. Every run has the names.
fn blocks(table: &Table) -> Vec<Vec<Shown>> {
    let mut blocks = Vec::new();
    let mut block: Vec<Shown> = Vec::new();
    let names = Shown::new(table, table.name_column);
    for index in 0..table.columns.len() {
        let column = Shown::new(table, index);
        let taken: usize = block.iter().map(|column| column.room).sum();
        if taken + column.room > WIDTH + GAP.len() {
            blocks.push(std::mem::replace(&mut block, vec![names]));
        }
        block.push(column);
    }
    blocks.push(block);
    blocks
}

fn block_text(table: &Table, block: &[Shown], look: Look) -> String {
    let mut columns = Columns::new(block.iter().map(|shown| {
        let column = &table.columns[shown.index];
        Column {
            heading: shown.marked(&column.heading, false),
            align: column.align,
        }
    }));
    for (index, rows) in table.groups.iter().enumerate() {
        if index > 0 {
            columns.below("\n");
        }
        for row in rows {
            columns.row(block.iter().map(|shown| shown.cell(row)));
        }
    }
    columns.write(look)
}
