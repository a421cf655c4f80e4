//! Statistics and comparisons, written out.

pub mod compare;
pub mod panels;
pub mod records;

use super::text::{BOLD, Columns, Look, paragraph};
use crate::stats::{Row, Table};

/// `stats --format text`
pub fn text<'a>(rows: impl Iterator<Item = (&'a Table, &'a Row)>, look: Look) -> String {
    let group = |group: panels::Group| {
        let panels = group.panels.into_iter().map(|panel| {
            let mut columns = Columns::new(panel.headings);
            panel.rows.into_iter().for_each(|row| columns.row(row));
            columns.write(look)
        });
        paragraph(&group.heading, "", BOLD, look) + &panels.collect::<Vec<_>>().join("\n")
    };
    panels::groups(rows)
        .into_iter()
        .map(group)
        .collect::<Vec<_>>()
        .join("\n")
}
