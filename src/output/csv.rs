//! CSV in which a user's text stays text.

use crate::scorecard::{Body, Scorecard};
use crate::text::{needs_guard, printable};

/// Appends one row.
pub fn row<T: AsRef<[u8]>>(cells: impl IntoIterator<Item = T>, out: &mut Vec<u8>) {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(out);
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells).map(|()| writer.flush());
}

/// A cell of text. A leading `'` keeps a spreadsheet from taking it for a formula, a number or a date.
pub fn text(text: &str) -> String {
    let text = printable(text);
    if needs_guard(&text) {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}

pub const RESULTS_HEADER: &str =
    "file,line,game,rules,title,date,name,team,total,handicap,max,finished,absent,balls\n";

/// `score --format csv`: a row for each line of balls, and for each player of a Scrabble game.
pub fn results(card: &Scorecard, out: &mut Vec<u8>) {
    let Some((game, rules)) = card.rules() else {
        return;
    };
    let cell = |value: Option<&str>| value.map(text).unwrap_or_default();
    let date = card
        .about
        .date
        .map(|date| date.to_string())
        .unwrap_or_default();
    let head = [
        text(card.source().name()),
        card.line().to_string(),
        game.name().into(),
        text(rules),
        cell(card.about.title.as_deref()),
        date,
    ];
    let mut add = |rest: [String; 8]| row(head.iter().chain(&rest), out);
    match &card.body {
        Body::Bowling(game) => game.scored().for_each(|line| {
            let [total, handicap, max] =
                [line.total, line.handicap, line.max].map(|number| number.to_string());
            let balls = if line.absent {
                String::new()
            } else {
                text(&line.notation(&game.table))
            };
            add([
                cell(line.name(card.source())),
                cell(line.team()),
                total,
                handicap,
                max,
                line.finished.to_string(),
                line.absent.to_string(),
                balls,
            ]);
        }),
        Body::Scrabble(game) => game.players.iter().for_each(|player| {
            let mut cells: [String; 8] = Default::default();
            let team = player
                .profile
                .as_ref()
                .and_then(|profile| profile.team.as_deref());
            (cells[0], cells[1], cells[2]) =
                (text(&player.name), cell(team), player.total.to_string());
            add(cells);
        }),
        Body::Dropped { .. } => {}
    }
}
