//! Makes series of a team's rows, in a season's sheet that has a row for each game.
//!
//! A name tells which rows are one bowler's, but not which games a substitute bowled, and all of a
//! team's vacancies have the same name. A column of game numbers says which game a row is. Without
//! one, the order of the team's rows does, if they go game by game or place by place.

use std::collections::HashMap;

use super::lines::{RowGames, games_among};
use super::row::Row;
use super::stand_in::is_vacancy;
use super::{cell, heading};
use crate::source::{Source, Span};
use crate::syntax::line::Line;
use crate::text::fold;

/// The normalized headings of a column that numbers the games of a series.
const GAME_NUMBER_HEADINGS: [&str; 5] = ["game", "gm", "gameno", "gamenumber", "gamenum"];

/// One of a team's rows.
struct TeamRow {
    /// Its place among the rows of the night.
    index: usize,
    /// The folded name of its bowler. A vacancy has none.
    bowler: Option<String>,
    game_number: Option<usize>,
}

/// A vacancy, whose games are gathered in the row of its first.
struct Vacancy {
    first_row: usize,
    /// The season knows the games of one vacancy by the span that they share.
    span: Span,
    next_game: usize,
}

/// The number that a season's row has in a column such as `Game`, which is otherwise only a tag.
pub fn game_number(row: &Row) -> Option<usize> {
    if !row.is_in_season() {
        return None;
    }
    let mut tags = row
        .layout
        .columns
        .iter()
        .zip(&row.record.cells)
        .filter(|(column, _)| column.role.is_tag());
    let (_, &number) = tags.find(|(column, _)| {
        GAME_NUMBER_HEADINGS.contains(&heading::normalized(&column.heading).as_str())
    })?;
    let number = cell::number(row.source, cell::value(row.source, number)?).ok()?;
    number.value.try_into().ok()
}

/// Tells each game how many were sat out just before it, and moves the lines of each vacancy into
/// one row. The teams of the `rows` have been settled.
pub fn arrange(source: &Source, rows: &mut [RowGames]) {
    let bowled = rows.iter().filter(|row| !row.lines.iter().any(is_vacancy));
    let bowlers = bowled.filter_map(|row| Some(fold(row.name.as_ref()?.get(source))));
    let series_length = longest_series(bowlers).max(1);
    for team in by_team(source, rows).into_values() {
        let games = games_of(&team, series_length);
        for step in steps(&team, games.as_deref().unwrap_or_default()) {
            let next_game = step.before.map_or(0, |before| before + 1);
            mark_sat_out(&mut rows[step.row], step.game - next_game);
        }
        // Where nothing tells the games, vacant ones are dealt out in whole series.
        let vacant = team
            .iter()
            .enumerate()
            .filter(|(_, row)| row.bowler.is_none());
        let vacant_games = vacant.enumerate().map(|(count, (place, row))| {
            let game = games
                .as_ref()
                .map_or(count % series_length, |games| games[place]);
            (game, row.index)
        });
        join_vacancies(vacant_games.collect(), rows);
    }
}

/// The most games that anyone has, given the bowler of each game.
fn longest_series(bowlers: impl Iterator<Item = String>) -> usize {
    let mut games: HashMap<String, usize> = HashMap::new();
    for bowler in bowlers {
        *games.entry(bowler).or_default() += 1;
    }
    games.into_values().max().unwrap_or(0)
}

/// The rows that hold a game, under the folded name of their team.
fn by_team(source: &Source, rows: &[RowGames]) -> HashMap<String, Vec<TeamRow>> {
    let mut teams: HashMap<String, Vec<TeamRow>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        let Some(team) = row
            .team
            .as_ref()
            .filter(|_| row.lines.iter().any(Line::is_entry))
        else {
            continue;
        };
        let name = fold(row.name.as_ref().map_or("", |name| name.get(source)));
        teams
            .entry(fold(team.get(source)))
            .or_default()
            .push(TeamRow {
                index,
                bowler: (!row.lines.iter().any(is_vacancy)).then_some(name),
                game_number: row.game_number,
            });
    }
    teams
}

/// Which game each of a team's rows is, from 0, if that can be told.
fn games_of(team: &[TeamRow], series_length: usize) -> Option<Vec<usize>> {
    if team.iter().any(|row| row.game_number.is_some()) {
        let game = |row: &TeamRow| {
            row.game_number?
                .checked_sub(1)
                .filter(|&game| game < series_length)
        };
        let numbered: Vec<usize> = team.iter().map(game).collect::<Option<_>>()?;
        let is_in_order = steps(team, &numbered).all(|step| step.before < Some(step.game));
        return is_in_order.then_some(numbered);
    }
    // With nobody who bowls throughout, the team may only have had a shorter series.
    let bowlers = team.iter().filter_map(|row| row.bowler.clone());
    if longest_series(bowlers) < series_length || !team.len().is_multiple_of(series_length) {
        return None;
    }
    let places = team.len() / series_length;
    let game_by_game: Vec<usize> = (0..team.len()).map(|row| row / places).collect();
    let place_by_place: Vec<usize> = (0..team.len()).map(|row| row % series_length).collect();
    // An order in which a bowler leaves and comes back is too likely to fit by chance.
    let has_no_gap = |step: Step| step.before.is_none_or(|before| before + 1 == step.game);
    let fits = |games: &Vec<usize>| steps(team, games).all(has_no_gap);
    [game_by_game, place_by_place].into_iter().find(fits)
}

/// One game of a bowler, with the last that she had before it.
struct Step {
    row: usize,
    game: usize,
    before: Option<usize>,
}

/// A step for each row that has a bowler, if the team's rows are these `games`.
fn steps(team: &[TeamRow], games: &[usize]) -> impl Iterator<Item = Step> {
    let mut latest: HashMap<&str, usize> = HashMap::new();
    team.iter().zip(games).filter_map(move |(row, &game)| {
        Some(Step {
            row: row.index,
            game,
            before: latest.insert(row.bowler.as_ref()?, game),
        })
    })
}

fn mark_sat_out(row: &mut RowGames, count: usize) {
    if count > 0
        && let Some(game) = games_among(&mut row.lines).next()
    {
        game.own.get_or_insert_default().games_skipped = count.try_into().unwrap_or(u8::MAX);
    }
}

/// Takes the game and the row of each of a team's vacant games. The first in each game makes up one
/// vacancy, the second in each another, and so on.
fn join_vacancies(mut vacant_games: Vec<(usize, usize)>, rows: &mut [RowGames]) {
    vacant_games.sort_unstable();
    let mut vacancies: Vec<Vacancy> = Vec::new();
    for same_game in vacant_games.chunk_by(|first, second| first.0 == second.0) {
        for (place, &(game, index)) in same_game.iter().enumerate() {
            let row = &mut rows[index];
            let Some(line) = row.lines.iter_mut().find(|line| is_vacancy(line)) else {
                continue;
            };
            if place == vacancies.len() {
                vacancies.push(Vacancy {
                    first_row: index,
                    span: line.span,
                    next_game: 0,
                });
            }
            let vacancy = &mut vacancies[place];
            line.span = vacancy.span;
            mark_sat_out(row, game - vacancy.next_game);
            vacancy.next_game = game + 1;
            let lines = std::mem::take(&mut row.lines);
            rows[vacancy.first_row].lines.extend(lines);
        }
    }
}
