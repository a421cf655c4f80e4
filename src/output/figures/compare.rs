//! `compare`, as text and as JSON.

use anstyle::Style;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::panels::decimal;
use crate::output::json;
use crate::output::text::{Align, BOLD, Columns, DIM, Look, WIDTH, fit, paragraph};
use crate::stats::compare::{At, Compared, LeftOut, Move, Side, Summary};
use crate::text::{counted, listed};

/// Names get this much room, so that the totals of one game stand under those of the last.
const NAME_WIDTH: usize = 24;

fn location(at: &At) -> String {
    format!("{}:{}", at.file, at.line)
}

/// Whether the tables' names are too long to head their columns.
fn is_numbered(tables: &[String]) -> bool {
    tables.iter().map(|table| table.width() + 2).sum::<usize>() > WIDTH - NAME_WIDTH - 10
}

/// A heading for each table, and with two of them one for the difference.
fn columns(first: &[&str], tables: &[String]) -> Columns {
    let numbered = is_numbered(tables);
    let names = (1..).zip(tables).map(|(number, table)| match numbered {
        true => format!("({number}) "),
        false => format!("{table} "),
    });
    let first = first
        .iter()
        .map(|heading| ((*heading).to_owned(), Align::Left));
    Columns::new(
        first.chain(
            names
                .chain(["Change".into()])
                .map(|name| (name, Align::Right)),
        ),
    )
}

fn change(numbers: &[i64]) -> String {
    match numbers {
        [before, after] => format!("{:+}", after - before),
        _ => String::new(),
    }
}

/// What stands above the first game.
pub fn legend(tables: &[String], look: Look) -> String {
    let each = (1..)
        .zip(tables)
        .map(|(n, table)| paragraph(&format!("({n}) {table}"), "", DIM, look));
    if is_numbered(tables) {
        each.collect::<String>() + "\n"
    } else {
        String::new()
    }
}

fn name(side: &Side) -> String {
    match (&side.name, side.team) {
        (Some(name), true) => format!("team {name}"),
        (name, _) => name.clone().unwrap_or_default(),
    }
}

pub fn game(game: &Compared, tables: &[String], look: Look) -> String {
    let changes = game.winner_changes().then(|| "the winner changes".into());
    let heading: Vec<String> = [Some(location(&game.at)), game.title.clone(), changes]
        .into_iter()
        .flatten()
        .collect();
    let mut table = columns(&[""], tables);
    for side in &game.sides {
        let totals = side.totals.iter().zip(&side.wins);
        let totals =
            totals.map(|(total, &wins)| format!("{total}{}", if wins { '*' } else { ' ' }));
        let name = Align::Left.pad(&fit(&name(side), NAME_WIDTH), NAME_WIDTH);
        table.row(
            [name]
                .into_iter()
                .chain(totals)
                .chain([change(&side.totals)]),
        );
    }
    paragraph(&heading.join(" · "), "", BOLD, look) + &table.write(look) + "\n"
}

pub fn summary(summary: &Summary, look: Look) -> String {
    let Summary {
        game,
        tables,
        games,
        averages,
        changed,
        moves,
    } = summary;
    if *games == 0 {
        return paragraph(
            &format!("No {} game was compared.", game.name()),
            "",
            BOLD,
            look,
        );
    }
    let games = counted(games, &format!("{} game", game.name()));
    let verdict = match changed.len() {
        0 => "no winner changes".into(),
        count => format!("the winner (*) changes in {count}"),
    };
    let mut text = paragraph(&format!("{games} compared: {verdict}."), "", BOLD, look);
    for game in changed {
        let winners = |column: usize| {
            let winners = game
                .sides
                .iter()
                .filter(|side| side.wins.get(column) == Some(&true));
            listed(winners.map(name), "and")
        };
        let winners: Vec<String> = (0..tables.len()).map(winners).collect();
        text += &item(
            &format!("{}: {}", location(&game.at), winners.join(" → ")),
            look,
        );
    }
    if averages.iter().any(|mean| mean.count > 0) {
        let mut table = columns(&[""], tables);
        let difference = match averages.as_slice() {
            [before, after] => after.value().zip(before.value()),
            _ => None,
        };
        let cells = averages.iter().map(|&mean| decimal(mean, 1) + " ");
        let difference = difference.map(|(after, before)| format!("{:+.1}", after - before));
        let heading = Align::Left.pad("A player's average total", NAME_WIDTH);
        table.row([heading].into_iter().chain(cells).chain(difference));
        text += &format!("\n{}", table.write(look));
    }
    if !moves.is_empty() {
        text += &format!(
            "\n{}",
            paragraph("The plays that move most", "", BOLD, look)
        );
        text += &plays(moves, tables).write(look);
    }
    text
}

fn plays(moves: &[Move], tables: &[String]) -> Columns {
    let mut table = columns(&["Play", "At"], tables);
    for Move {
        at, play, scores, ..
    } in moves
    {
        // A column is cut at its end, which is the part of a path that matters.
        let file = at
            .file
            .rsplit(std::path::is_separator)
            .next()
            .unwrap_or_default();
        let cells = scores
            .iter()
            .map(|score| format!("{score} "))
            .chain([change(scores)]);
        table.row(
            [play.clone(), format!("{file}:{}", at.line)]
                .into_iter()
                .chain(cells),
        );
    }
    table
}

/// A line of a list, with a hanging indent.
fn item(text: &str, look: Look) -> String {
    paragraph(text, "    ", Style::new(), look).replacen("    ", "  ", 1)
}

pub fn left_out(games: &[LeftOut], look: Look) -> String {
    let heading = format!("{} left out:", counted(games.len(), "game"));
    let each = games.iter().map(|LeftOut { at, table, reason }| {
        let table = table.as_deref().unwrap_or("every table");
        item(&format!("{}, under {table}: {reason}", location(at)), look)
    });
    paragraph(&heading, "", BOLD, look) + &each.collect::<String>()
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Object<'a> {
    Game {
        #[serde(flatten)]
        at: &'a At,
        title: Option<&'a str>,
        tables: &'a [String],
        players: &'a [Side],
        winner_changes: bool,
    },
    LeftOut(&'a LeftOut),
    Summary {
        game: &'static str,
        tables: &'a [String],
        games: usize,
        changed_winners: usize,
        averages: Vec<Option<f64>>,
        plays: &'a [Move],
    },
}

pub fn game_json(game: &Compared, tables: &[String], out: &mut Vec<u8>) {
    let object = Object::Game {
        at: &game.at,
        title: game.title.as_deref(),
        tables,
        players: &game.sides,
        winner_changes: game.winner_changes(),
    };
    json::line(&object, out);
}

pub fn left_out_json(game: &LeftOut, out: &mut Vec<u8>) {
    json::line(&Object::LeftOut(game), out);
}

pub fn summary_json(summary: &Summary, out: &mut Vec<u8>) {
    let object = Object::Summary {
        game: summary.game.name(),
        tables: &summary.tables,
        games: summary.games,
        changed_winners: summary.changed.len(),
        averages: summary.averages.iter().map(|mean| mean.value()).collect(),
        plays: &summary.moves,
    };
    json::line(&object, out);
}
