//! Reads the two names and the two scores in a row of Scrabble results.

use pest::Parser;

use crate::ast::{FinalScore, Number, ResultRow, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax;
use crate::syntax::sheet::heading::Field;
use crate::syntax::sheet::meetings::is_bye;
use crate::syntax::sheet::records::{Rule, SheetParser};
use crate::syntax::sheet::row::Row;
use crate::syntax::sheet::{cell, quotes};
use crate::text::{clip, fold};

/// The game or the bye in `row`. A pairing with no scores has not been played, and gives `None`.
pub fn read(row: &Row) -> Result<Option<ResultRow>, Diagnostic> {
    quotes::check_no_ditto(row)?;
    quotes::check_closed(row)?;
    row.check_cells()?;
    if let Some(player) = player_with_bye(row) {
        return Ok(Some(ResultRow::Bye(player, spread_of_bye(row))));
    }
    if row.value(Field::Total).is_none() && row.value(Field::OpponentScore).is_none() {
        return Ok(None);
    }
    let player = final_score(row, Field::Name, Field::Total)?;
    let opponent = final_score(row, Field::Opponent, Field::OpponentScore)?;
    let name = opponent.name.get(row.source);
    if fold(name) == fold(player.name.get(row.source)) {
        let message = format!("{} is on both sides of this game", clip(name));
        return Err(
            Diagnostic::new(Code::BadLine, row.source.at(opponent.name.span), message)
                .help("correct one of the names"),
        );
    }
    Ok(Some(ResultRow::Game([player, opponent])))
}

/// The row's only player, if `bye` stands for the other one, or for a score beside no opponent.
fn player_with_bye(row: &Row) -> Option<Text> {
    if says_bye(row, Field::Name) {
        return row
            .text(Field::Opponent)
            .filter(|_| !says_bye(row, Field::Opponent));
    }
    let has_bye = match row.cell(Field::Opponent) {
        Some(_) => says_bye(row, Field::Opponent),
        None => says_bye(row, Field::Total) || says_bye(row, Field::OpponentScore),
    };
    row.text(Field::Name).filter(|_| has_bye)
}

/// The spread that a row gives its bye, if it has a score for the player.
fn spread_of_bye(row: &Row) -> Option<Number> {
    let score = |field| points(row, row.value(field)?).ok();
    let mut scores = [score(Field::Total), score(Field::OpponentScore)];
    if says_bye(row, Field::Name) {
        scores.reverse();
    }
    let [own, against] = scores;
    let mut spread = own?;
    spread.value -= against.map_or(0, |against| against.value);
    Some(spread)
}

fn says_bye(row: &Row, field: Field) -> bool {
    row.cell(field)
        .is_some_and(|cell| is_bye(row.source.slice(cell)))
}

fn final_score(row: &Row, name: Field, score: Field) -> Result<FinalScore, Diagnostic> {
    let missing = |message: String, help: &str| {
        Diagnostic::new(Code::BadLine, row.source.at(row.record.span), message).help(help)
    };
    let Some(name) = row.text(name) else {
        let help = "name both players on every row, or write `bye` as the opponent";
        return Err(missing("this game lacks a player's name".into(), help));
    };
    let Some(score) = row.value(score) else {
        let message = format!("this game has no score for {}", clip(name.get(row.source)));
        return Err(missing(
            message,
            "fill in both scores, or neither if it was not played",
        ));
    };
    let score = points(row, score)?;
    Ok(FinalScore { name, score })
}

fn points(row: &Row, span: Span) -> Result<Number, Diagnostic> {
    let written = row.source.slice(span);
    if SheetParser::parse(Rule::result_score, written).is_ok() {
        return syntax::number(row.source, span);
    }
    cell::check_calculated(row.source, span)?;
    cell::number(row.source, span).map_err(|_| {
        let message = format!("`{}` is not a score", clip(written));
        Diagnostic::new(Code::BadLine, row.source.at(span), message)
            .help("write a whole number of points")
    })
}
