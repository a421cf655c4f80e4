//! Writes out what `stats` works out: players' figures, and comparisons of rule tables.
//!
//! [`text`] and [`records`] write figures for people and for programs. [`panels`] arranges them in
//! the same way for a terminal and a page, and [`compare`] writes a comparison.

#[cfg(feature = "cli")]
pub mod compare;
pub mod panels;
pub mod records;

use super::table::Table;
use super::text::{BOLD, Columns, Look, paragraph};
use crate::stats::Row;

/// The figures as `stats --format text` prints them: a heading for each table, and its panels.
pub fn text(rows: Vec<Row>, look: Look) -> String {
    let mut sections = Vec::new();
    for group in panels::groups(rows) {
        let heading = paragraph(&group.heading, "", BOLD, look);
        let panels: Vec<String> = group
            .panels
            .into_iter()
            .map(|panel| panel_text(panel, look))
            .collect();
        sections.push(heading + &panels.join("\n"));
    }
    sections.join("\n")
}

fn panel_text(panel: Table, look: Look) -> String {
    let mut columns = Columns::new(panel.columns);
    for row in panel.groups.into_iter().flatten() {
        columns.row(row.into_iter().map(|cell| cell.text));
    }
    columns.write(look)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::testing::statistics;

    fn text_of(games: &str) -> String {
        text(statistics(games).rows(), Look::default())
    }

    #[test]
    fn where_low_wins_the_lowest_average_comes_first() {
        let games = "bowling low-ball\nAnn: = 40\nAnn: = 51\nBob: = 25";
        insta::assert_snapshot!(text_of(games), @"
        bowling low-ball · the lowest score wins
        Bowler  Games  Pins  Average  Low game  Low series
        Bob         1    25     25.0        25
        Ann         2    91     45.5        40     91 in 2
        ");
    }

    #[test]
    fn a_bowler_s_average_is_cut_off_and_not_rounded() {
        let text = text_of("bowling\nAnn: = 184\nAnn: = 185\nAnn: = 185");
        assert!(text.contains(" 184.6 "), "{text}");
    }

    #[test]
    fn a_long_name_is_cut_and_made_harmless() {
        let name = format!("\u{202E}{}", "long".repeat(40));
        let text = text_of(&format!(
            "bowling\n\"{name}\": XXXXXXXXXXXX\nscrabble\n\"{name}\": 8B PAINTER\nBob: pass"
        ));
        assert!(text.contains("300.0"), "{text}");
        assert!(!text.contains('\u{202E}'), "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}
