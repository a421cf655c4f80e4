//! A Scrabble game in a picture: the final board on the left, and the totals and the turns on the right.

use maud::html;

use super::stack::{LONGEST_NAME, Stack};
use super::table::{Cell, Table};
use crate::output::picture::captions::scrabble as captions;
use crate::output::picture::drawing::board;
use crate::output::picture::drawing::lettering::Packing;
use crate::output::text::{Align, fit};
use crate::scorecard::ScrabbleCard;

/// Adds the board and the tables to the picture.
pub fn draw(stack: &mut Stack, game: &ScrabbleCard) {
    let mut tables = Stack::default();
    totals(game).draw(&mut tables);
    if !game.turns.is_empty() {
        turns(game).draw(&mut tables);
    }
    stack.push_pair(final_board(game), tables);
}

/// The board at the end of the game. It is empty if the game has no board.
fn final_board(game: &ScrabbleCard) -> Stack {
    let mut stack = Stack::default();
    if let Some(layout) = &game.layout {
        let drawing = html! {
            (board::squares(layout, game.notation, Packing::Apart))
            @for standing in game.standing_plays(game.turns.len()) {
                (board::tiles(standing.play, &game.tables.letters, Packing::Apart))
            }
        };
        stack.push(board::extent(layout.size()), drawing);
    }
    stack
}

fn totals(game: &ScrabbleCard) -> Table {
    let mut table = Table::default();
    table.column("Player", Align::Left);
    table.column("Total", Align::Right);
    table.column("", Align::Left);
    for player in &game.players {
        table.row(vec![
            Cell::strong(&fit(&player.name, LONGEST_NAME)),
            Cell::strong(&player.total.to_string()),
            Cell::struck_out(player.miswritten.map(|total| total.to_string())),
        ]);
    }
    table
}

/// The columns with no heading hold the player, the figures that were written wrong, and a remark.
fn turns(game: &ScrabbleCard) -> Table {
    let mut table = Table::default();
    table.column("", Align::Left);
    table.column("Turn", Align::Left);
    table.column("Score", Align::Right);
    table.column("", Align::Left);
    table.column("Total", Align::Right);
    table.column("", Align::Left);
    table.column("", Align::Left);
    for turn in &game.turns {
        table.row(vec![
            Cell::plain(&fit(&game.players[turn.player].name, LONGEST_NAME)),
            Cell::plain(&game.describe(turn)),
            Cell::plain(&format!("{:+}", turn.score)),
            Cell::struck_out(captions::wrong_score(turn)),
            Cell::plain(&turn.total.to_string()),
            Cell::struck_out(captions::wrong_total(turn)),
            Cell::soft(&captions::remark(turn).unwrap_or_default()),
        ]);
    }
    table
}
