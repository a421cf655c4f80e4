//! Writes a comparison as `compare --format json` does. Programs rely on these fields: more may be
//! added, but none may change.

use serde::Serialize;

use crate::output::json;
use crate::stats::compare::{
    ComparedGame, ComparedPlay, Comparison, FileLine, LeftOut, Side, Summary,
};

/// One line of the output. Its variant's name is written as the field `kind`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Object<'a> {
    Game {
        #[serde(flatten)]
        at: &'a FileLine,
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
        plays: &'a [ComparedPlay],
    },
}

/// Appends the object of one game, whose columns are those of `summary`.
pub fn game(game: &ComparedGame, summary: &Summary, out: &mut Vec<u8>) {
    let object = Object::Game {
        at: &game.at,
        title: game.title.as_deref(),
        tables: &summary.tables,
        players: &game.sides,
        winner_changes: game.winner_changes(),
    };
    json::line(&object, out);
}

/// An object for each game that was left out, and then one for each summary.
pub fn ending(comparison: &Comparison) -> Vec<u8> {
    let mut out = Vec::new();
    for game in &comparison.left_out {
        json::line(&Object::LeftOut(game), &mut out);
    }
    for summary in &comparison.summaries {
        let object = Object::Summary {
            game: summary.kind.name(),
            tables: &summary.tables,
            games: summary.games,
            changed_winners: summary.changed_games.len(),
            averages: summary.averages.iter().map(|mean| mean.value()).collect(),
            plays: &summary.plays,
        };
        json::line(&object, &mut out);
    }
    out
}
