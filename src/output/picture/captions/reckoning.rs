//! Explains the Scrabble turns that lay no tiles and yet change a total: endings, challenges,
//! withdrawn plays and penalties.

use crate::ast::Reason;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Tile, Turn, face_value, tile_sum};
use crate::text::listed;

/// How many rows above a challenge its play is looked for.
const CHALLENGE_REACH: usize = 4;

/// Whose tiles or whose play the turn with this index is about.
pub fn sentence(game: &ScrabbleCard, index: usize) -> Option<String> {
    let turn = &game.turns[index];
    match &turn.action {
        Action::Out(tiles) if !tiles.is_empty() => Some(going_out(game, turn, tiles)),
        Action::Left(tiles) => Some(format!("{}.", holding(game, turn.player, tiles))),
        Action::Withdrawn(_) => Some(withdrawal(game, game.undone_by(turn)?)),
        Action::Points(Reason::Challenge) => challenge(game, index),
        _ => None,
    }
}

/// How any turn comes by its points, a line for each step.
pub fn arithmetic(game: &ScrabbleCard, turn: &Turn) -> Vec<String> {
    let mut lines = match &turn.action {
        Action::Out(tiles) | Action::Left(tiles) if !tiles.is_empty() => {
            vec![value_of_tiles(game, tiles, turn.score)]
        }
        Action::Withdrawn(_) | Action::Points(_) => Vec::new(),
        _ => return game.arithmetic(turn),
    };
    let before = i128::from(turn.total) - i128::from(turn.score);
    let sign = if turn.score < 0 { '−' } else { '+' };
    let points = turn.score.unsigned_abs();
    lines.push(format!("total  {before} {sign} {points} = {}", turn.total));
    lines
}

/// As in `tiles  I 1 + U 1 = 2, × 2 = 4`. The factor is read from the score, which the rules gave.
fn value_of_tiles(game: &ScrabbleCard, tiles: &[Tile], score: i64) -> String {
    let letters = &game.tables.letters;
    let sum = format!("tiles  {}", tile_sum(tiles, letters));
    let value = face_value(tiles, letters);
    let points = i128::from(score).abs();
    if points == value {
        sum
    } else if points > 0 && value > 0 && points % value == 0 {
        format!("{sum}, × {} = {points}", points / value)
    } else {
        format!("{sum}, counted as {points}")
    }
}

fn going_out(game: &ScrabbleCard, out: &Turn, tiles: &[Tile]) -> String {
    let mut holders = Vec::new();
    if game.players.len() == 2 {
        holders.push(holding(game, 1 - out.player, tiles));
    } else {
        for turn in game.turns.iter().filter(|turn| turn.player != out.player) {
            if let Action::Left(left) = &turn.action {
                holders.push(holding(game, turn.player, left));
            }
        }
    }
    if holders.is_empty() {
        holders.push(format!("the others were left with {}", game.spell(tiles)));
    }
    let name = &game.players[out.player].name;
    format!("{name} went out; {}.", listed(&holders, "and"))
}

fn holding(game: &ScrabbleCard, player: usize, tiles: &[Tile]) -> String {
    let name = &game.players[player].name;
    format!("{name} was left with {}", game.spell(tiles))
}

fn withdrawal(game: &ScrabbleCard, undone: &Turn) -> String {
    let mut sentence = format!("{} was taken back", whose_play(game, undone));
    if let Action::Play(play) = &undone.action {
        let tiles: Vec<Tile> = play.laid.iter().map(|&(_, tile)| tile).collect();
        sentence += &format!(", and {} left the board", game.spell(&tiles));
    }
    sentence + "."
}

fn challenge(game: &ScrabbleCard, index: usize) -> Option<String> {
    let mut earlier = game.turns[..index].iter().rev().take(CHALLENGE_REACH);
    let last = earlier.find(|turn| turn.action.is_play() || game.undone_by(turn).is_some())?;
    Some(match game.undone_by(last) {
        Some(undone) => format!("{} was challenged off.", whose_play(game, undone)),
        None => format!("{} was challenged, and stood.", whose_play(game, last)),
    })
}

/// As in `Ann's 8G MAP`, or `Ann's play` if a paper sheet does not give the word.
fn whose_play(game: &ScrabbleCard, turn: &Turn) -> String {
    let play = match &turn.action {
        Action::Unplaced(word) => word.as_deref().unwrap_or("play").to_owned(),
        _ => game.describe(turn),
    };
    format!("{}’s {play}", game.players[turn.player].name)
}
