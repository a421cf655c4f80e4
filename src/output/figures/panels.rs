//! Arranges players' figures for a person to read, in the same way for a terminal and a page.
//!
//! The players of one rule table make a [`Group`]. They have too many figures for one line, so a
//! group has two panels: the results of their games, and the details of their play.

use std::collections::HashMap;

use crate::ast::GameKind;
use crate::output::table::{Entry, Table};
use crate::stats::{self, Detail, Mean, PlayerFigures, Row, bowling, scrabble};

/// The figures of everybody who played under one table.
pub struct Group<'a> {
    pub table: &'a stats::Table,
    /// This names the game and its tables, as in `scrabble classic · letters english`.
    pub heading: String,
    pub panels: Vec<Table>,
}

/// A group for each table, in order of first appearance. The best average comes first in each.
pub fn groups(rows: Vec<Row<'_>>) -> Vec<Group<'_>> {
    let mut rows_by_table: Vec<Vec<Row>> = Vec::new();
    let mut places: HashMap<&stats::Table, usize> = HashMap::new();
    for row in rows {
        let place = *places.entry(row.table).or_insert(rows_by_table.len());
        if place == rows_by_table.len() {
            rows_by_table.push(Vec::new());
        }
        rows_by_table[place].push(row);
    }
    rows_by_table.into_iter().map(group).collect()
}

/// The group of one table's rows, of which there is at least one.
fn group(mut rows: Vec<Row<'_>>) -> Group<'_> {
    let table = rows[0].table;
    rows.sort_by(Row::best_average_first);

    let panels = [panel(&rows, results), panel(&rows, play)];
    Group {
        table,
        heading: group_heading(table),
        panels: panels.into_iter().flatten().collect(),
    }
}

/// Sets each player's `figures` beside their name. A player who has none of them is left out.
fn panel(rows: &[Row], figures: fn(&Row) -> Vec<Entry>) -> Option<Table> {
    Table::untitled(rows.iter().filter_map(|row| {
        let mut entries = figures(row);
        if entries.iter().all(Entry::is_empty) {
            return None;
        }
        let heading = match row.table.game {
            GameKind::Bowling => "Bowler",
            GameKind::Scrabble => "Player",
        };
        entries.insert(0, Entry::words(heading, row.player.label()));
        Some(entries)
    }))
}

fn group_heading(table: &stats::Table) -> String {
    let mut heading = format!("{} {}", table.game.name(), table.rules);
    if let Some(letters) = &table.letters {
        heading += &format!(" · letters {letters}");
    }
    if table.low_wins {
        heading += " · the lowest score wins";
    }
    heading
}

/// A player's figures in the first panel, which is about whole games.
fn results(row: &Row) -> Vec<Entry> {
    match &row.player.detail {
        Detail::Bowling(tally) => bowling_results(row, tally),
        Detail::Scrabble(tally) => scrabble_results(row.player, tally),
    }
}

/// A player's figures in the second panel, which is about balls and turns.
fn play(row: &Row) -> Vec<Entry> {
    match &row.player.detail {
        Detail::Bowling(tally) => bowling_play(tally),
        Detail::Scrabble(tally) => scrabble_play(tally),
    }
}

fn bowling_results(row: &Row, tally: &bowling::Tally) -> Vec<Entry> {
    let low_wins = row.table.low_wins;
    let game_heading = if low_wins { "Low game" } else { "High game" };
    let series_heading = if low_wins {
        "Low series"
    } else {
        "High series"
    };
    let best_series = match tally.best_series {
        Some(series) => format!("{} in {}", series.total, series.games),
        None => String::new(),
    };
    vec![
        Entry::number("Games", row.player.totals.count),
        Entry::number("Pins", row.player.totals.sum),
        Entry::number("Average", bowling_average(row.player.totals)),
        Entry::number(game_heading, row.player.best),
        Entry::number(series_heading, best_series),
    ]
}

fn bowling_play(tally: &bowling::Tally) -> Vec<Entry> {
    vec![
        Entry::number("Strikes", percent(tally.strikes)),
        Entry::number("Spares", percent(tally.spares)),
        Entry::number("Splits", percent(tally.splits)),
        Entry::number("First ball", decimal(tally.first_ball, 2)),
        Entry::number("Open frames", tally.open_frames.sum).only_if(!tally.open_frames.is_empty()),
        Entry::number("Clean games", tally.clean_games.sum).only_if(!tally.clean_games.is_empty()),
    ]
}

fn scrabble_results(player: &PlayerFigures, tally: &scrabble::Tally) -> Vec<Entry> {
    let has_opponents = !tally.against.is_empty();
    vec![
        Entry::number("Games", player.totals.count),
        Entry::number("Won", tally.wins).only_if(has_opponents),
        Entry::number("Lost", tally.losses).only_if(has_opponents),
        Entry::number("Drawn", tally.draws).only_if(has_opponents),
        Entry::number("Average", decimal(player.totals, 1)),
        Entry::number("Against", decimal(tally.against, 1)),
        Entry::number("Spread", format!("{:+}", tally.spread)).only_if(has_opponents),
        Entry::number("Best game", player.best),
    ]
}

fn scrabble_play(tally: &scrabble::Tally) -> Vec<Entry> {
    let best_play = match &tally.best_play {
        Some(best) => format!("{} {:+}", best.play.for_people(), best.score),
        None => String::new(),
    };
    vec![
        Entry::number("Unfinished", tally.unfinished).only_if(tally.unfinished > 0),
        Entry::number("Points a turn", decimal(tally.turns, 1)),
        Entry::number("Bingos a game", decimal(tally.bingos, 2)),
        Entry::words("Best play", best_play),
    ]
}

/// A bowler's average, cut off at one decimal. A league drops the fraction, so 184.99 must not
/// read as 185.
fn bowling_average(totals: Mean) -> String {
    match (totals.sum * 10).checked_div(totals.count.into()) {
        Some(tenths) => format!("{}.{}", tenths / 10, tenths % 10),
        None => String::new(),
    }
}

/// A mean to this many decimal places. It is empty if nothing was counted.
pub(super) fn decimal(mean: Mean, places: usize) -> String {
    match mean.value() {
        Some(value) => format!("{value:.places$}"),
        None => String::new(),
    }
}

/// A rate, such as `54.5%`. It is empty if there were no chances.
fn percent(rate: Mean) -> String {
    match rate.value() {
        Some(value) => format!("{:.1}%", 100.0 * value),
        None => String::new(),
    }
}
