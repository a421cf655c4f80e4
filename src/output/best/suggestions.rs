//! The best plays of a given rack as text: the board with the first of them on it, and their list.

use anstyle::Style;

use crate::best::Suggestions;
use crate::output::text::{Column, Columns, Look, NEW_TILE, board_with, paragraph, play_remarks};
use crate::scorecard::scrabble::spell_each;

pub fn write(suggestions: &Suggestions, look: Look) -> String {
    let position = &suggestions.position;
    let new_tiles = suggestions.best.first().map_or(&[][..], |play| &play.laid);
    let tile_on = |square| position.board.tile(square);
    let mut text = board_with(position.card, tile_on, new_tiles, look);
    text.push('\n');
    text += &paragraph(&caption(suggestions), "", Style::new(), look);
    if !suggestions.best.is_empty() {
        text.push('\n');
        text += &table_of_plays(suggestions, look);
    }
    text
}

/// A sentence that names the rack and the moment, and says what the board shows.
fn caption(suggestions: &Suggestions) -> String {
    let game = suggestions.position.card;
    let rack = spell_each(&suggestions.rack, &game.tables.letters).concat();
    let moment = match suggestions.position.turns_taken {
        taken if taken < game.turns.len() => format!(" before turn {}", taken + 1),
        0 => String::new(),
        taken => format!(" after turn {taken}"),
    };
    if suggestions.best.is_empty() {
        return format!("Nothing can be played from the rack {rack}{moment}.");
    }
    format!("Rack {rack}{moment}. The best play lays the tiles marked {NEW_TILE}.")
}

fn table_of_plays(suggestions: &Suggestions, look: Look) -> String {
    let game = suggestions.position.card;
    let mut table = Columns::new([
        Column::right("#"),
        Column::left("Play"),
        Column::right("Score"),
        Column::left(""),
    ]);
    for (index, play) in suggestions.best.iter().enumerate() {
        table.row([
            (index + 1).to_string(),
            game.describe_play(game.notation, play),
            play.score.to_string(),
            play_remarks(game, play).join(", "),
        ]);
    }
    table.write(look)
}
