//! Arranges players' figures for a person to read, in the same way for a terminal and a page.
//!
//! The players of one rule table make a [`Group`]. They have too many figures for one line, so a
//! group has two [`Panel`]s: the results of their games, and the details of their play.

use std::collections::HashMap;

use crate::ast::GameKind;
use crate::output::text::Align;
use crate::stats::{Detail, Mean, PlayerFigures, Row, Table, bowling, scrabble};

/// The figures of everybody who played under one table.
pub struct Group<'a> {
    pub table: &'a Table,
    /// This names the game and its tables, as in `scrabble classic · letters english`.
    pub heading: String,
    pub panels: Vec<Panel>,
}

/// A grid of figures that is narrow enough to read. Its first column holds the names.
pub struct Panel {
    pub headings: Vec<Heading>,
    /// Each row has a text for each heading.
    pub rows: Vec<Vec<String>>,
}

/// The top of a panel's column.
#[derive(Clone, Copy)]
pub struct Heading {
    pub text: &'static str,
    /// How the heading and the cells below it are lined up.
    pub align: Align,
}

/// A player or a team, with their figures for one panel.
pub struct PanelRow {
    pub name: String,
    pub cells: Vec<Cell>,
}

/// One figure, with the heading of its column. Its text is empty if the figure is not known.
pub struct Cell {
    heading: Heading,
    text: String,
}

impl Cell {
    /// A cell that is lined up on the right.
    pub fn number(heading: &'static str, value: impl ToString) -> Self {
        Self::new(heading, Align::Right, value.to_string())
    }

    /// A cell that is lined up on the left.
    pub fn words(heading: &'static str, value: impl ToString) -> Self {
        Self::new(heading, Align::Left, value.to_string())
    }

    fn new(heading: &'static str, align: Align, text: String) -> Self {
        let heading = Heading {
            text: heading,
            align,
        };
        Self { heading, text }
    }

    /// Empties the cell if the games that it would be taken from have counted nothing in `basis`.
    fn known_from(mut self, basis: Mean) -> Self {
        if basis.is_empty() {
            self.text.clear();
        }
        self
    }
}

impl Panel {
    /// Sets rows, which must all have the same columns, beside a column of names.
    ///
    /// Rows and columns that have no figure are left out, and with nothing left there is no panel.
    pub fn new(name_heading: &'static str, mut rows: Vec<PanelRow>) -> Option<Self> {
        rows.retain(|row| row.cells.iter().any(|cell| !cell.text.is_empty()));
        let first_row = rows.first()?;

        let mut headings = vec![Heading {
            text: name_heading,
            align: Align::Left,
        }];
        let mut texts: Vec<Vec<String>> = rows.iter().map(|row| vec![row.name.clone()]).collect();
        for (column, cell) in first_row.cells.iter().enumerate() {
            if rows.iter().all(|row| row.cells[column].text.is_empty()) {
                continue;
            }
            headings.push(cell.heading);
            for (row_texts, row) in texts.iter_mut().zip(&rows) {
                row_texts.push(row.cells[column].text.clone());
            }
        }
        Some(Self {
            headings,
            rows: texts,
        })
    }
}

/// A group for each table, in order of first appearance. The best average comes first in each.
pub fn groups(rows: Vec<Row<'_>>) -> Vec<Group<'_>> {
    let mut rows_by_table: Vec<Vec<Row>> = Vec::new();
    let mut places: HashMap<&Table, usize> = HashMap::new();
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

    let name_heading = match table.game {
        GameKind::Bowling => "Bowler",
        GameKind::Scrabble => "Player",
    };
    let mut panels = Vec::new();
    panels.extend(Panel::new(name_heading, rows.iter().map(results).collect()));
    panels.extend(Panel::new(name_heading, rows.iter().map(play).collect()));
    Group {
        table,
        heading: group_heading(table),
        panels,
    }
}

fn group_heading(table: &Table) -> String {
    let mut heading = format!("{} {}", table.game.name(), table.rules);
    if let Some(letters) = &table.letters {
        heading += &format!(" · letters {letters}");
    }
    if table.low_wins {
        heading += " · the lowest score wins";
    }
    heading
}

/// A player's row in the first panel, which is about whole games.
fn results(row: &Row) -> PanelRow {
    let cells = match &row.player.detail {
        Detail::Bowling(tally) => bowling_results(row, tally),
        Detail::Scrabble(tally) => scrabble_results(row.player, tally),
    };
    let name = row.player.label().to_owned();
    PanelRow { name, cells }
}

/// A player's row in the second panel, which is about balls and turns.
fn play(row: &Row) -> PanelRow {
    let cells = match &row.player.detail {
        Detail::Bowling(tally) => bowling_play(tally),
        Detail::Scrabble(tally) => scrabble_play(tally),
    };
    let name = row.player.label().to_owned();
    PanelRow { name, cells }
}

fn bowling_results(row: &Row, tally: &bowling::Tally) -> Vec<Cell> {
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
        Cell::number("Games", row.player.totals.count),
        Cell::number("Pins", row.player.totals.sum),
        Cell::number("Average", bowling_average(row.player.totals)),
        Cell::number(game_heading, row.player.best),
        Cell::number(series_heading, best_series),
    ]
}

fn bowling_play(tally: &bowling::Tally) -> Vec<Cell> {
    vec![
        Cell::number("Strikes", percent(tally.strikes)),
        Cell::number("Spares", percent(tally.spares)),
        Cell::number("Splits", percent(tally.splits)),
        Cell::number("First ball", decimal(tally.first_ball, 2)),
        Cell::number("Open frames", tally.open_frames.sum).known_from(tally.open_frames),
        Cell::number("Clean games", tally.clean_games.sum).known_from(tally.clean_games),
    ]
}

fn scrabble_results(player: &PlayerFigures, tally: &scrabble::Tally) -> Vec<Cell> {
    vec![
        Cell::number("Games", player.totals.count),
        Cell::number("Won", tally.wins).known_from(tally.against),
        Cell::number("Lost", tally.losses).known_from(tally.against),
        Cell::number("Drawn", tally.draws).known_from(tally.against),
        Cell::number("Average", decimal(player.totals, 1)),
        Cell::number("Against", decimal(tally.against, 1)),
        Cell::number("Spread", format!("{:+}", tally.spread)).known_from(tally.against),
        Cell::number("Best game", player.best),
    ]
}

fn scrabble_play(tally: &scrabble::Tally) -> Vec<Cell> {
    let best_play = match &tally.best_play {
        Some(best) => format!("{} {:+}", best.play.for_people(), best.score),
        None => String::new(),
    };
    // The column is left out where every game is finished.
    let unfinished = match tally.unfinished {
        0 => String::new(),
        count => count.to_string(),
    };
    vec![
        Cell::number("Unfinished", unfinished),
        Cell::number("Points a turn", decimal(tally.turns, 1)),
        Cell::number("Bingos a game", decimal(tally.bingos, 2)),
        Cell::words("Best play", best_play),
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
