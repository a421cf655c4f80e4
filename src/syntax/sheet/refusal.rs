//! Refuses a sheet whose every row would be misread, once and with the cause.
//!
//! That is a sheet with no header or nothing to score, one that names a part of the play twice or
//! skips a frame, and a table of season totals, whose rows are not games.

use std::collections::HashSet;
use std::sync::Arc;

use super::candidate::Candidate;
use super::choice::{ChosenRole, ColumnChoice};
use super::header::TOP_ROWS;
use super::heading::{Field, GAME_COUNT_NAMES, normalized};
use super::layout::{ColumnRole, Shape};
use super::sample::is_most;
use super::{results, turns, two_rows, unread};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};

/// Beside a count of games, totals that are mostly above this are those of a season.
const HIGHEST_USUAL_GAME: i64 = 300;

/// How many flags the advice for a sheet with nothing to score spells out.
const MOST_FLAGS: usize = 12;

/// Refuses a header under which the rows cannot be read as they were meant.
pub fn check(header: &Candidate) -> Result<(), Diagnostic> {
    if let Some(fault) = turns::refusal(header) {
        return Err(fault);
    }
    two_rows::check_below(header)?;
    check_parts(header)?;
    check_choices(header)?;
    check_repeated_play(header)?;
    match season_totals(header) {
        Some(fault) => Err(fault),
        None => Ok(()),
    }
}

/// Refuses a header that names a part twice or skips a frame.
fn check_parts(header: &Candidate) -> Result<(), Diagnostic> {
    let mut seen = HashSet::new();
    let mut next_frame = 0;
    for column in &header.layout.parts {
        if !seen.insert(column.part) {
            return Err(repeated(
                header,
                column.index,
                "rename or remove one of them",
            ));
        }
        let Some(frame) = column.part.frame_of_balls() else {
            continue;
        };
        if frame > next_frame {
            let message = format!("this sheet has no column for frame {}", next_frame + 1);
            return Err(
                fault_at(header, column.index, message).help("add it, and name it like this one")
            );
        }
        next_frame = frame + 1;
    }
    Ok(())
}

/// Refuses a role that is chosen for more columns than can have it, or a series with no games.
fn check_choices(header: &Candidate) -> Result<(), Diagnostic> {
    let layout = &header.layout;
    for (index, choice) in header.chosen.iter().enumerate() {
        let Some(role) = *choice else {
            continue;
        };
        if role == ChosenRole::Series && layout.shape != Shape::Series {
            let message = format!(
                "{} is a series, but no column holds its games",
                header.label(index)
            );
            let help = "name each of them with `--column HEADING=game`";
            return Err(fault_at(header, index, message).help(help));
        }
        let is_unread = match layout.columns[index].role {
            ColumnRole::Field(field) => layout.index_of(field) != Some(index),
            role => role == ColumnRole::Other,
        };
        if is_unread {
            let message = format!("this sheet cannot have another `{}` column", role.word());
            let flag = header.flag(index, ChosenRole::Ignore);
            return Err(
                fault_at(header, index, message).help(format!("leave it out with `{flag}`"))
            );
        }
    }
    Ok(())
}

/// Refuses a second column with the heading of the one that holds all of a row's play.
fn check_repeated_play(header: &Candidate) -> Result<(), Diagnostic> {
    let field = match header.layout.shape {
        Shape::TotalOnly => Field::Total,
        Shape::WholeGame => Field::Balls,
        Shape::ByBall | Shape::ByFrame | Shape::Series | Shape::Results(_) => return Ok(()),
    };
    let repeats = unread::repeats_of(header, field);
    let (Some(first), Some(&second)) = (header.layout.index_of(field), repeats.first()) else {
        return Ok(());
    };
    let has_two_tables = !unread::repeats_of(header, Field::Name).is_empty();
    let help = if results::unread_opponent_score(header).is_some() {
        results::ADVICE.to_owned()
    } else if has_two_tables || field == Field::Balls {
        "a row is read as one bowler's: move the second table below the first".to_owned()
    } else {
        let mut flags = vec![header.flag(first, ChosenRole::Game)];
        flags.extend(
            repeats
                .iter()
                .take(MOST_FLAGS)
                .map(|&index| header.flag(index, ChosenRole::Game)),
        );
        format!(
            "if they are one bowler's games, name them `Game 1`, `Game 2` and so on, or pass `{}`",
            flags.join(" ")
        )
    };
    Err(repeated(header, second, &help))
}

/// The fault of a sheet whose rows count games or frames instead of recording them.
pub fn season_totals(header: &Candidate) -> Option<Diagnostic> {
    let layout = &header.layout;
    if layout.shape != Shape::TotalOnly || header.chosen.contains(&Some(ChosenRole::Game)) {
        return None;
    }
    let counting = |names: &[&str]| {
        (0..header.headings.len()).find(|&index| {
            names.contains(&normalized(&header.headings[index]).as_str())
                && header.chosen[index].is_none()
                && header.sample.holds_numbers(index)
        })
    };
    let index = counting(Field::Balls.names()).or(counting(GAME_COUNT_NAMES))?;
    if let Some(total) = layout.index_of(Field::Total) {
        let totals = header.sample.numbers(total);
        let too_high = totals.iter().filter(|&&total| total > HIGHEST_USUAL_GAME);
        if !is_most(too_high.count(), totals.len()) {
            return None;
        }
    }
    let message = format!(
        "this sheet holds totals of many games: the column {} has only counts",
        header.label(index)
    );
    let help = "export the games themselves, with a row for each game or series; \
                `scoresheet stats` works out the totals from those";
    Some(fault_at(header, index, message).help(help))
}

/// The fault of a sheet in which none of the top rows names anything to score.
/// `widest` is the first of the rows with the most cells, which is the header if any is.
pub fn nothing_to_score(
    source: &Arc<Source>,
    widest: Option<Candidate>,
    choices: &[ColumnChoice],
) -> Diagnostic {
    let headings = format!(
        "one of its first {TOP_ROWS} rows must name the columns, between commas, semicolons or \
         tabs: frames (`1`, `F1` or `Frame 1`), balls (`f1_t1` or `Frame1Ball1`), a whole game \
         (`frames`, `balls` or `rolls`), a series (`Game 1` or `G1`), or `total` or `score`"
    );
    let message = "this sheet has no column of balls or totals";
    let Some(row) = widest else {
        return Diagnostic::new(Code::BadLine, source.at(Span::default()), message).help(headings);
    };
    let location = source.at(row.record.span);
    if row.is_row_of_play() || row.headings.iter().any(|cell| is_balls(cell)) {
        return Diagnostic::new(Code::BadLine, location, "this sheet has no header row")
            .label("this row holds play, not headings")
            .help(headings);
    }
    if let Some(missing) = unread::missing_headings(&row, choices).first() {
        let message = format!("{}, and no other of balls or totals", missing.message);
        return Diagnostic::new(Code::BadLine, location, message)
            .help(missing.help.clone().unwrap_or(headings));
    }
    if let Some(fault) = turns::refusal(&row).or_else(|| season_totals(&row)) {
        return fault;
    }
    let scores = (0..row.headings.len()).filter(|&index| row.sample.holds_scores(index));
    let flags: Vec<String> = scores
        .take(MOST_FLAGS)
        .map(|index| row.flag(index, ChosenRole::Game))
        .collect();
    let fault = Diagnostic::new(Code::BadLine, location, message);
    if results::unread_opponent_score(&row).is_some() {
        return fault.help(format!("{}. Otherwise {headings}", results::ADVICE));
    }
    if flags.is_empty() {
        return fault.help(headings);
    }
    fault.help(format!(
        "if each row is one bowler's, say which columns are games, as with `{}`. \
         Otherwise {headings}",
        flags.join(" ")
    ))
}

/// Whether a cell holds a strike or a spare among other balls, as `X 7/` and `9/` do.
pub fn is_balls(cell: &str) -> bool {
    let is_mark = |character: char| character.is_ascii_digit() || "Xx/-, ".contains(character);
    cell.len() > 1 && cell.contains(['X', 'x', '/']) && cell.chars().all(is_mark)
}

/// The fault of a heading that comes a second time at `index`. The `help` is for a header of one row.
fn repeated(header: &Candidate, index: usize, help: &str) -> Diagnostic {
    if let Some(fault) = two_rows::above_repeat(header, index) {
        return fault;
    }
    let message = format!("two columns are named {}", header.label(index));
    fault_at(header, index, message).help(help)
}

fn fault_at(header: &Candidate, index: usize, message: String) -> Diagnostic {
    Diagnostic::new(Code::BadLine, header.location(index), message)
}
