//! Scorecards as `.game`, GCG and CSV text. Whether that reads back the same is the caller's to check.

pub mod game;
pub mod gcg;
pub mod sheet;

use std::path::Path;

use crate::rules::{self, Letters, Origin};
use crate::scorecard::scrabble::{Play, Tile, Turn, Word};
use crate::scorecard::{Body, Scorecard};

/// How to name a table in a file that is written to `folder`.
fn table_name(origin: &Origin, folder: &Path) -> String {
    origin
        .file
        .as_ref()
        .filter(|_| rules::is_path(&origin.name))
        .map_or_else(
            || origin.name.clone(),
            |file| rules::path_from(folder, file),
        )
}

/// Each tile's text, in brackets wherever it could be read as part of another tile.
fn spelt(tiles: &[Tile], letters: &Letters) -> Vec<String> {
    let texts: Vec<&str> = tiles.iter().map(|tile| tile.text(letters)).collect();
    let one = |index: usize| {
        let ends = index + 2..=(index + letters.longest_spelling).min(texts.len());
        let joins = ends
            .into_iter()
            .any(|end| letters.spelt(&texts[index..end].concat()).is_some());
        if joins || texts[index].chars().count() > 1 {
            format!("[{}]", texts[index])
        } else {
            texts[index].to_owned()
        }
    };
    (0..texts.len()).map(one).collect()
}

/// The word that holds all of a play's new tiles: where it starts, and each tile with whether it is new.
fn main_word(play: &Play, letters: &Letters) -> Option<(String, Vec<(String, bool)>)> {
    let holds_all =
        |word: &&Word| word.cells.iter().filter(|cell| cell.fresh).count() == play.laid.len();
    let word = play.words.iter().find(holds_all)?;
    let tiles: Vec<Tile> = word.cells.iter().map(|cell| cell.tile).collect();
    Some((
        word.first().start(word.direction)?,
        spelt(&tiles, letters)
            .into_iter()
            .zip(word.cells.iter().map(|cell| cell.fresh))
            .collect(),
    ))
}

/// Gives each turn its score and running total. A wrong figure stays as written, so that the
/// mistake is still there to be found.
struct Figures(Vec<i64>);

impl Figures {
    fn next(&mut self, turn: &Turn, undone: Option<&Turn>) -> (i64, i64) {
        let figure = |turn: &Turn| {
            turn.written_score
                .filter(|written| written.wrong)
                .map(|written| written.value)
        };
        let score = figure(turn)
            .or(undone.and_then(figure).map(|score| -score))
            .unwrap_or(turn.score);
        let total = &mut self.0[turn.player];
        *total = turn
            .written_total
            .filter(|written| written.wrong)
            .map_or(total.saturating_add(score), |written| written.value);
        (score, *total)
    }
}

/// All that a conversion must keep: each result's figures.
pub fn results(card: &Scorecard) -> Vec<Vec<i64>> {
    match &card.body {
        Body::Bowling(game) => game
            .scored()
            .map(|line| {
                line.running()
                    .chain([line.total, line.max, line.handicap, line.absent.into()])
                    .collect()
            })
            .collect(),
        Body::Scrabble(game) => {
            let turns = game
                .turns
                .iter()
                .filter(|turn| turn.score != 0)
                .map(|turn| vec![turn.player as i64, turn.score]);
            [game.players.iter().map(|player| player.total).collect()]
                .into_iter()
                .chain(turns)
                .collect()
        }
        Body::Dropped { .. } => Vec::new(),
    }
}
