//! The figures as a person reads them, the same in a terminal and on a page.

use crate::ast::GameKind;
use crate::output::text::Align::{self, Left, Right};
use crate::stats::{Detail, Mean, Row, Table, bowling, scrabble};

/// The players of one table.
pub struct Group<'a> {
    pub table: &'a Table,
    pub heading: String,
    pub panels: Vec<Panel>,
}

/// As many figures as fit side by side. The first column is the name.
pub struct Panel {
    pub headings: Vec<(&'static str, Align)>,
    pub rows: Vec<Vec<String>>,
}

/// One row's figures, each with its column's heading.
type Cells = Vec<(&'static str, Align, String)>;

impl Panel {
    /// Leaves out the rows and the columns that have no figure.
    pub fn new(who: &'static str, mut rows: Vec<(String, Cells)>) -> Option<Self> {
        rows.retain(|(_, cells)| cells.iter().any(|(_, _, text)| !text.is_empty()));
        let (_, first) = rows.first()?;
        let used: Vec<usize> = (0..first.len())
            .filter(|&column| rows.iter().any(|(_, cells)| !cells[column].2.is_empty()))
            .collect();
        let headings = used
            .iter()
            .map(|&column| (first[column].0, first[column].1));
        let row = |(name, cells): &(String, Cells)| {
            let figures = used.iter().map(|&column| cells[column].2.clone());
            [name.clone()].into_iter().chain(figures).collect()
        };
        Some(Self {
            headings: [(who, Left)].into_iter().chain(headings).collect(),
            rows: rows.iter().map(row).collect(),
        })
    }
}

/// Tables come in order of first appearance, and their players with the best average first.
pub fn groups<'a>(rows: impl Iterator<Item = (&'a Table, &'a Row)>) -> Vec<Group<'a>> {
    let mut groups: Vec<(&Table, Vec<&Row>)> = Vec::new();
    for (table, row) in rows {
        match groups.iter_mut().find(|(known, _)| *known == table) {
            Some((_, rows)) => rows.push(row),
            None => groups.push((table, vec![row])),
        }
    }
    groups
        .into_iter()
        .map(|(table, rows)| group(table, rows))
        .collect()
}

fn group<'a>(table: &'a Table, mut rows: Vec<&Row>) -> Group<'a> {
    let sign = if table.low_wins { 1.0 } else { -1.0 };
    let rank = |row: &Row| sign * row.scores.value().unwrap_or_default();
    rows.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    let cells = |row: &Row| match &row.detail {
        Detail::Bowling(tally) => bowler(table, row, tally),
        Detail::Scrabble(tally) => player(row, tally),
    };
    let (results, play) = rows
        .iter()
        .map(|row| {
            let [results, play] = cells(row);
            ((name(row).into(), results), (name(row).into(), play))
        })
        .unzip();
    let who = if table.game == GameKind::Bowling {
        "Bowler"
    } else {
        "Player"
    };
    let mut heading = format!("{} {}", table.game.name(), table.rules);
    heading.extend(
        table
            .letters
            .as_ref()
            .map(|letters| format!(" · letters {letters}")),
    );
    heading.extend(table.low_wins.then_some(" · the lowest score wins"));
    let panels = [results, play]
        .into_iter()
        .filter_map(|rows| Panel::new(who, rows))
        .collect();
    Group {
        table,
        heading,
        panels,
    }
}

pub fn name(row: &Row) -> &str {
    row.name.as_deref().unwrap_or("(no name)")
}

/// Empty with nothing to divide by.
pub fn decimal(mean: Mean, places: usize) -> String {
    mean.value()
        .map(|value| format!("{value:.places$}"))
        .unwrap_or_default()
}

fn percent(mean: Mean) -> String {
    mean.value()
        .map(|value| format!("{:.1}%", 100.0 * value))
        .unwrap_or_default()
}

fn if_known(known: Mean, text: impl ToString) -> String {
    if known.count > 0 {
        text.to_string()
    } else {
        String::new()
    }
}

fn bowler(table: &Table, row: &Row, tally: &bowling::Tally) -> [Cells; 2] {
    let (game, series) = if table.low_wins {
        ("Low game", "Low series")
    } else {
        ("High game", "High series")
    };
    let best_series = tally
        .best_series
        .map(|best| format!("{} in {}", best.total, best.games));
    [
        vec![
            ("Games", Right, row.scores.count.to_string()),
            ("Average", Right, decimal(row.scores, 1)),
            (game, Right, row.best.to_string()),
            (series, Right, best_series.unwrap_or_default()),
        ],
        vec![
            ("Strikes", Right, percent(tally.strikes)),
            ("Spares", Right, percent(tally.spares)),
            ("Splits", Right, percent(tally.splits)),
            ("First ball", Right, decimal(tally.first_ball, 2)),
            ("Open frames", Right, if_known(tally.open, tally.open.sum)),
            ("Clean games", Right, if_known(tally.clean, tally.clean.sum)),
        ],
    ]
}

fn player(row: &Row, tally: &scrabble::Tally) -> [Cells; 2] {
    let best_play = tally
        .best_play
        .as_ref()
        .map(|best| format!("{} {:+}", best.play, best.score));
    [
        vec![
            ("Games", Right, row.scores.count.to_string()),
            ("Won", Right, if_known(tally.against, tally.wins)),
            ("Lost", Right, if_known(tally.against, tally.losses)),
            ("Drawn", Right, if_known(tally.against, tally.draws)),
            ("Average", Right, decimal(row.scores, 1)),
            ("Against", Right, decimal(tally.against, 1)),
            (
                "Spread",
                Right,
                if_known(tally.against, format!("{:+}", tally.spread)),
            ),
            ("Best game", Right, row.best.to_string()),
        ],
        vec![
            ("Points a turn", Right, decimal(tally.turns, 1)),
            ("Bingos a game", Right, decimal(tally.bingos, 2)),
            ("Best play", Left, best_play.unwrap_or_default()),
        ],
    ]
}
