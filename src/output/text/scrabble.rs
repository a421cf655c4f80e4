//! A Scrabble game as text: the final board, a table of the turns, and the totals with the winner.

use super::board::board;
use super::columns::{Column, Columns};
use super::look::{DIM, Look};
use super::verdict;
use super::wrap::paragraph;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Scorecard, ScrabbleCard};

/// The indent of the arithmetic and the notes under a turn.
const INDENT: &str = "      ";

/// All that stands below the game's heading. Each part has an empty line above it.
pub fn write(card: &Scorecard, game: &ScrabbleCard, look: Look) -> String {
    let parts = [
        board(game, game.turns.len(), look),
        turns(card, game, look),
        totals(game, look),
    ];
    let mut text = String::new();
    for part in parts {
        if !part.is_empty() {
            text.push('\n');
            text += &part;
        }
    }
    text
}

fn turns(card: &Scorecard, game: &ScrabbleCard, look: Look) -> String {
    let mut table = Columns::new([
        Column::right("#"),
        Column::left("Player"),
        Column::left("Turn"),
        Column::right("Score"),
        Column::right("Total"),
        Column::left(""),
    ]);
    for (index, turn) in game.turns.iter().enumerate() {
        table.row([
            (index + 1).to_string(),
            game.players[turn.player].name.clone(),
            game.describe(turn),
            format!("{:+}", turn.score),
            turn.total.to_string(),
            remark(game, turn),
        ]);
        if look.detail {
            for line in game.arithmetic(turn) {
                table.below(&paragraph(&line, INDENT, DIM, look));
            }
        }
        if let Some(span) = turn.span {
            for note in card.about.notes_after(Some(span)) {
                table.below(&paragraph(note, INDENT, DIM, look));
            }
        }
    }
    table.write(look)
}

/// What else there is to say of a turn, as in `written +70, bingo, with AX OX`.
fn remark(game: &ScrabbleCard, turn: &Turn) -> String {
    let mut parts = Vec::new();
    if let Some(written) = turn.miswritten_score() {
        parts.push(format!("written {written:+}"));
    }
    if let Action::Play(play) = &turn.action {
        if play.score != turn.score {
            parts.push(format!("stands; worth {}", play.score));
        }
        if play.bingo.is_some() {
            parts.push("bingo".to_owned());
        }
        let cross_words: Vec<String> = play
            .words
            .iter()
            .skip(1)
            .map(|word| word.text(&game.tables.letters))
            .collect();
        if !cross_words.is_empty() {
            parts.push(format!("with {}", cross_words.join(" ")));
        }
    }
    parts.join(", ")
}

/// Each player's total, and who won.
fn totals(game: &ScrabbleCard, look: Look) -> String {
    let mut table = Columns::new([
        Column::left("Player"),
        Column::left(""),
        Column::right("Total"),
    ]);
    for player in &game.players {
        table.row([
            player.name.clone(),
            player.full_name().unwrap_or_default().to_owned(),
            player.total.to_string(),
        ]);
    }
    let mut text = table.write(look);
    if let Some(winners) = game.named_winners() {
        let reason = game.tie_break().map(|reason| format!(". {reason}"));
        text += &verdict::write(&winners, &reason.unwrap_or_default(), look);
    }
    text
}
