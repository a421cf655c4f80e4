//! Rows of text lined up in columns.

use unicode_width::UnicodeWidthStr;

use super::{DIM, Look, WIDTH, fit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

impl Align {
    pub fn pad(self, text: &str, width: usize) -> String {
        let spaces = " ".repeat(width.saturating_sub(text.width()));
        if self == Self::Left {
            format!("{text}{spaces}")
        } else {
            format!("{spaces}{text}")
        }
    }
}

pub struct Columns {
    aligns: Vec<Align>,
    /// Each with the text that goes below it as it is. The first is the heading.
    rows: Vec<(Vec<String>, String)>,
}

impl Columns {
    pub fn new<S: Into<String>>(headings: impl IntoIterator<Item = (S, Align)>) -> Self {
        let (headings, aligns) = headings
            .into_iter()
            .map(|(text, align)| (text.into(), align))
            .unzip();
        Self {
            aligns,
            rows: vec![(headings, String::new())],
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push((cells.into_iter().collect(), String::new()));
    }

    /// Puts whole lines below the last row.
    pub fn below(&mut self, text: &str) {
        self.rows
            .last_mut()
            .into_iter()
            .for_each(|(_, below)| *below += text);
    }

    /// Leaves out columns that are empty in every row, and cuts text to fit. Numbers are never cut.
    pub fn write(&self, look: Look) -> String {
        let cell = |cells: &'_ [String], column: usize| {
            fit(cells.get(column).map_or("", String::as_str), WIDTH)
        };
        let used = |&column: &usize| {
            self.rows[1..]
                .iter()
                .any(|(cells, _)| cells.get(column).is_some_and(|cell| !cell.is_empty()))
        };
        let columns: Vec<usize> = (0..self.aligns.len()).filter(used).collect();
        let widest = |&column: &usize| {
            self.rows
                .iter()
                .map(|(cells, _)| cell(cells, column).width())
                .max()
                .unwrap_or(0)
        };
        let mut widths: Vec<usize> = columns.iter().map(widest).collect();
        while widths.iter().map(|width| width + 2).sum::<usize>() > WIDTH + 2 {
            let text = widths
                .iter_mut()
                .zip(&columns)
                .filter(|(width, column)| **width > 8 && self.aligns[**column] == Align::Left);
            let Some((width, _)) = text.max_by_key(|(width, _)| **width) else {
                break;
            };
            *width -= 1;
        }
        let mut text = String::new();
        for (index, (cells, below)) in self.rows.iter().enumerate().filter(|_| !columns.is_empty())
        {
            let padded = columns.iter().zip(&widths).map(|(&column, &width)| {
                self.aligns[column].pad(&fit(&cell(cells, column), width), width)
            });
            let line = padded.collect::<Vec<_>>().join("  ");
            text += &if index == 0 {
                look.paint(DIM, line.trim_end())
            } else {
                line.trim_end().into()
            };
            text += "\n";
            text += below;
        }
        text
    }
}
