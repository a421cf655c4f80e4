//! A Scrabble game as text: the final board, a table of the turns, and the totals with the winner.
//! In detail, it also has the arithmetic of each play and the tiles that are not on the board.

use anstyle::Style;

use super::board::board;
use super::columns::{Column, Columns};
use super::look::{DIM, Look};
use super::verdict;
use super::wrap::paragraph;
use crate::scorecard::scrabble::{Action, Play, Tile, Turn, spell_each};
use crate::scorecard::{Scorecard, ScrabbleCard};
use crate::text::counted;

/// The indent of the arithmetic and the notes under a turn.
const INDENT: &str = "      ";

/// All that stands below the game's heading. Each part has an empty line above it.
pub fn write(card: &Scorecard, game: &ScrabbleCard, look: Look) -> String {
    let mut unseen = String::new();
    if look.detail {
        unseen = unseen_tiles(game, game.turns.len(), look);
    }
    let parts = [
        board(game, game.turns.len(), look),
        unseen,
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

/// The tiles that are not on the board after the first `turns` turns, as in `5 tiles unseen: EE I
/// Q ?`. This is empty if they are not known.
pub fn unseen_tiles(game: &ScrabbleCard, turns: usize, look: Look) -> String {
    let Some(tiles) = game.unseen_after(turns) else {
        return String::new();
    };
    let mut text = format!("{} unseen", counted(tiles.len(), "tile"));
    if !tiles.is_empty() {
        text.push(':');
    }
    for same_tiles in tiles.chunk_by(Tile::eq) {
        text.push(' ');
        text += &spell_each(same_tiles, &game.tables.letters).concat();
    }
    paragraph(&text, "", Style::new(), look)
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
        parts.extend(play_remarks(game, play));
    }
    parts.join(", ")
}

/// Whether the play is a bingo, and which words it forms beside its main one.
pub fn play_remarks(game: &ScrabbleCard, play: &Play) -> Vec<String> {
    let mut parts = Vec::new();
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
    parts
}

/// Each player's total, and who won or leads.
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
    table.write(look) + &standing(game, look)
}

/// The sentence that says who won, or who leads a game that is not finished. A game played alone
/// has none.
pub fn standing(game: &ScrabbleCard, look: Look) -> String {
    let Some(winners) = game.named_winners() else {
        return String::new();
    };
    if !game.finished {
        return verdict::write_leaders(&winners, look);
    }
    let reason = game.tie_break().map(|reason| format!(". {reason}"));
    verdict::write(&winners, &reason.unwrap_or_default(), look)
}
