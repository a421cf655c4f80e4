//! A bowling game as rows of CSV that the sheet reader takes back.

use std::path::Path;

use super::table_name;
use crate::output::csv::{row, text};
use crate::scorecard::{BowlingCard, Remark, Scorecard};

pub const HEADER: &str =
    "name,team,date,frames,total,handicap,title,event,place,note,rule table,score sheet\n";

pub fn write(card: &Scorecard, game: &BowlingCard, folder: &Path) -> String {
    let (about, mut out) = (&card.about, Vec::new());
    let cell = |value: Option<&str>| value.map(text).unwrap_or_default();
    let remark = |remark: &Remark| {
        remark.key.as_ref().map_or_else(
            || remark.text.clone(),
            |key| format!("{key}: {}", remark.text),
        )
    };
    for (index, line) in game.scored().enumerate() {
        let own = about.remarks_after(None).filter(|_| index == 0);
        let notes: Vec<String> = own
            .chain(about.remarks_after(Some(line.span)))
            .map(remark)
            .collect();
        let cells = [
            cell(line.name(card.source())),
            cell(line.team()),
            about.date.map(|date| date.to_string()).unwrap_or_default(),
            text(&line.notation(&game.table)),
            line.total_on_sheet().to_string(),
            if line.handicap == 0 {
                String::new()
            } else {
                line.handicap.to_string()
            },
            cell(about.title.as_deref()),
            cell(about.event.as_deref()),
            cell(about.place.as_deref()),
            text(&notes.join("; ")),
            text(&table_name(&game.table.origin, folder)),
            // Keeps two games of one day apart.
            text(&format!("{}:{}", card.source().name(), card.line())),
        ];
        row(cells, &mut out);
    }
    String::from_utf8_lossy(&out).into_owned()
}
