//! Writes a comparison for a person to read, with a column for each choice of tables.
//!
//! A winner's total is followed by `*`. Every other figure and heading in those columns is followed
//! by a space, so that the digits still line up.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::output::figures::panels::decimal;
use crate::output::text::{Align, BOLD, Column, Columns, DIM, GAP, Look, WIDTH, fit, paragraph};
use crate::stats::compare::{ComparedGame, Comparison, FileLine, LeftOut, Side, Summary};
use crate::text::{counted, listed};

/// Names get this much room, so that the totals of one game stand under those of the one before.
const NAME_WIDTH: usize = 24;
/// The room that is kept for the column of changes.
const CHANGE_WIDTH: usize = 10;

/// One game's totals. `so_far` sums up the earlier games of its kind.
pub fn game(game: &ComparedGame, so_far: &Summary, look: Look) -> String {
    let mut text = String::new();
    if so_far.games == 0 && is_numbered(&so_far.tables) {
        text += &legend(&so_far.tables, look);
    }

    let mut heading = vec![file_and_line(&game.at)];
    heading.extend(game.title.clone());
    if game.winner_changes() {
        heading.push("the winner changes".into());
    }
    text += &bold(&heading.join(" · "), look);

    let mut columns = columns(&[""], &so_far.tables);
    for side in &game.sides {
        columns.row(side_cells(side));
    }
    text + &columns.write(look) + "\n"
}

/// The games that were left out, and then the summary of each kind of game.
pub fn ending(comparison: &Comparison, look: Look) -> String {
    let mut sections = Vec::new();
    if !comparison.left_out.is_empty() {
        sections.push(left_out(&comparison.left_out, look));
    }
    for summary in &comparison.summaries {
        sections.push(summary_text(summary, look));
    }
    sections.join("\n")
}

/// Whether the tables' names are too long to head their columns, which are then numbered instead.
fn is_numbered(tables: &[String]) -> bool {
    let needed: usize = tables.iter().map(|table| table.width() + GAP.len()).sum();
    needed > WIDTH - NAME_WIDTH - CHANGE_WIDTH
}

/// Says which table each numbered column is.
fn legend(tables: &[String], look: Look) -> String {
    let mut text = String::new();
    for (index, table) in tables.iter().enumerate() {
        text += &paragraph(&format!("({}) {table}", index + 1), "", DIM, look);
    }
    text + "\n"
}

/// Starts a grid with some columns of words, then one for each table, and one for the change.
fn columns(word_headings: &[&str], tables: &[String]) -> Columns {
    let mut headings = Vec::new();
    for &heading in word_headings {
        headings.push(Column::left(heading));
    }
    let is_numbered = is_numbered(tables);
    for (index, table) in tables.iter().enumerate() {
        let heading = if is_numbered {
            format!("({}) ", index + 1)
        } else {
            format!("{table} ")
        };
        headings.push(Column::right(heading));
    }
    headings.push(Column::right("Change"));
    Columns::new(headings)
}

/// A side's name, its total in each column, and the change.
fn side_cells(side: &Side) -> Vec<String> {
    let mut cells = vec![name_cell(&side_name(side))];
    for (total, &wins) in side.totals.iter().zip(&side.wins) {
        let mark = if wins { '*' } else { ' ' };
        cells.push(format!("{total}{mark}"));
    }
    cells.push(change(&side.totals));
    cells
}

fn name_cell(name: &str) -> String {
    Align::Left.pad(&fit(name, NAME_WIDTH), NAME_WIDTH)
}

fn side_name(side: &Side) -> String {
    match &side.name {
        Some(name) if side.is_team => format!("team {name}"),
        Some(name) => name.clone(),
        None => String::new(),
    }
}

/// The second figure less the first. With more than two it is empty, which hides its column.
fn change(figures: &[i64]) -> String {
    match figures {
        [before, after] => format!("{:+}", after - before),
        _ => String::new(),
    }
}

fn left_out(games: &[LeftOut], look: Look) -> String {
    let mut text = bold(&format!("{} left out:", counted(games.len(), "game")), look);
    for game in games {
        let at = file_and_line(&game.at);
        let table = game.table.as_deref().unwrap_or("every table");
        text += &list_item(&format!("{at}, under {table}: {}", game.reason), look);
    }
    text
}

/// The games whose winner changes, the average totals, and the plays that move most.
fn summary_text(summary: &Summary, look: Look) -> String {
    let kind = summary.kind.name();
    if summary.games == 0 {
        return bold(&format!("No {kind} game was compared."), look);
    }

    let games = counted(summary.games, &format!("{kind} game"));
    let outcome = match summary.changed_games.len() {
        0 => "no winner changes".to_owned(),
        count => format!("the winner (*) changes in {count}"),
    };
    let mut text = bold(&format!("{games} compared: {outcome}."), look);
    for game in &summary.changed_games {
        text += &list_item(&winners_by_column(game, summary.tables.len()), look);
    }

    if summary.averages.iter().any(|average| !average.is_empty()) {
        text += "\n";
        text += &averages(summary).write(look);
    }
    if !summary.plays.is_empty() {
        text += "\n";
        text += &bold("The plays that move most", look);
        text += &plays(summary).write(look);
    }
    text
}

/// Who wins a game in each column, as in `night.game:1: Ann → Bob`.
fn winners_by_column(game: &ComparedGame, column_count: usize) -> String {
    let mut each_column = Vec::new();
    for column in 0..column_count {
        let sides = game.sides.iter();
        let winners = sides.filter(|side| side.wins.get(column) == Some(&true));
        each_column.push(listed(winners.map(side_name), "and"));
    }
    format!("{}: {}", file_and_line(&game.at), each_column.join(" → "))
}

fn averages(summary: &Summary) -> Columns {
    let mut cells = vec![name_cell("A player's average total")];
    for &average in &summary.averages {
        cells.push(decimal(average, 1) + " ");
    }
    if let [before, after] = summary.averages[..]
        && let Some(before) = before.value()
        && let Some(after) = after.value()
    {
        cells.push(format!("{:+.1}", after - before));
    }
    let mut columns = columns(&[""], &summary.tables);
    columns.row(cells);
    columns
}

fn plays(summary: &Summary) -> Columns {
    let mut columns = columns(&["Play", "At"], &summary.tables);
    for play in &summary.plays {
        // A long cell is cut at its end, which would lose the part of a path that matters.
        let mut path_parts = play.at.file.rsplit(std::path::is_separator);
        let file_name = path_parts.next().unwrap_or_default();

        let name = play.play.for_people().to_owned();
        let mut cells = vec![name, format!("{file_name}:{}", play.at.line)];
        cells.extend(play.scores.iter().map(|score| format!("{score} ")));
        cells.push(change(&play.scores));
        columns.row(cells);
    }
    columns
}

fn file_and_line(at: &FileLine) -> String {
    format!("{}:{}", at.file, at.line)
}

fn bold(text: &str, look: Look) -> String {
    paragraph(text, "", BOLD, look)
}

/// An item of a list. Its first line is indented by two spaces, and any others by four.
fn list_item(text: &str, look: Look) -> String {
    paragraph(text, "    ", Style::new(), look).replacen("    ", "  ", 1)
}
