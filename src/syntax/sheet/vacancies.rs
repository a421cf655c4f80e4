//! Makes series of the `Vacant` rows in a sheet that has a row for each game.
//!
//! A name tells which rows are one bowler's series, but all of a team's vacancies have the same
//! name. So its vacant games are dealt out in series as long as the night's longest.

use std::collections::HashMap;

use super::lines::RowGames;
use super::stand_in::is_vacancy;
use crate::source::{Source, Span};
use crate::text::fold;

/// The vacancy that a team's next vacant game may belong to.
struct Vacancy {
    first_row: usize,
    /// The season knows the games of one vacancy by the span that they share.
    span: Span,
    games: usize,
}

/// Moves the lines of each vacancy into its first row. The teams of the `rows` have been settled.
pub fn join(source: &Source, rows: &mut [RowGames]) {
    let series_length = longest_series(source, rows);
    let mut latest: HashMap<String, Vacancy> = HashMap::new();
    for index in 0..rows.len() {
        let row = &mut rows[index];
        let Some(game) = row.lines.iter_mut().find(|line| is_vacancy(line)) else {
            continue;
        };
        let Some(team) = row.team.as_ref().map(|team| fold(team.get(source))) else {
            continue;
        };
        match latest.get_mut(&team) {
            Some(vacancy) if vacancy.games < series_length => {
                vacancy.games += 1;
                game.span = vacancy.span;
                let lines = std::mem::take(&mut row.lines);
                rows[vacancy.first_row].lines.extend(lines);
            }
            _ => {
                let vacancy = Vacancy {
                    first_row: index,
                    span: game.span,
                    games: 1,
                };
                latest.insert(team, vacancy);
            }
        }
    }
}

/// The most games that any bowler has in the night.
fn longest_series(source: &Source, rows: &[RowGames]) -> usize {
    let mut games: HashMap<String, usize> = HashMap::new();
    for row in rows.iter().filter(|row| !row.lines.iter().any(is_vacancy)) {
        if let Some(name) = &row.name {
            *games.entry(fold(name.get(source))).or_default() += 1;
        }
    }
    games.into_values().max().unwrap_or(0)
}
