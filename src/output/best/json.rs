//! The objects of `best --format json`, one for each position.
//!
//! Programs rely on these fields: more may be added, but none may change.

use serde::Serialize;

use crate::best::{Answer, Review, Suggestions, place_of_turn};
use crate::grid::Notation;
use crate::output::json::line;
use crate::scorecard::scrabble::{Play, spell_each};
use crate::scorecard::{Scorecard, ScrabbleCard};

/// One line of the output. A rack that is given belongs to no player, and has no move.
#[derive(Serialize)]
struct PositionObject<'a> {
    file: &'a str,
    line: usize,
    player: Option<&'a str>,
    rack: String,
    played: Option<i64>,
    best: Vec<PlayObject>,
}

#[derive(Serialize)]
struct PlayObject {
    at: String,
    word: String,
    score: i64,
    bingo: bool,
}

/// Appends an object for each position of the answer.
pub fn write(card: &Scorecard, answer: &Answer, out: &mut Vec<u8>) {
    match answer {
        Answer::Review(game, review) => write_review(card, game, review, out),
        Answer::Suggestions(suggestions) => write_suggestions(card, suggestions, out),
        Answer::Lacks(_) | Answer::Faulty => {}
    }
}

fn write_review(card: &Scorecard, game: &ScrabbleCard, review: &Review, out: &mut Vec<u8>) {
    for reviewed in &review.turns {
        let turn = &game.turns[reviewed.turn];
        let rack = turn.rack.as_deref().unwrap_or_default();
        let object = PositionObject {
            file: card.source().name(),
            line: place_of_turn(card, game, reviewed.turn).start().line,
            player: Some(&game.players[turn.player].name),
            rack: spell_each(rack, &game.tables.letters).concat(),
            played: Some(turn.score),
            best: play_objects(game, &reviewed.best),
        };
        line(&object, out);
    }
}

fn write_suggestions(card: &Scorecard, suggestions: &Suggestions, out: &mut Vec<u8>) {
    let game = suggestions.position.card;
    let object = PositionObject {
        file: card.source().name(),
        line: card.line(),
        player: None,
        rack: spell_each(&suggestions.rack, &game.tables.letters).concat(),
        played: None,
        best: play_objects(game, &suggestions.best),
    };
    line(&object, out);
}

fn play_objects(game: &ScrabbleCard, plays: &[Play]) -> Vec<PlayObject> {
    let object = |play: &Play| {
        let word = play.words.first()?;
        Some(PlayObject {
            at: word.position(Notation::GCG),
            word: word.text(&game.tables.letters),
            score: play.score,
            bingo: play.bingo.is_some(),
        })
    };
    plays.iter().filter_map(object).collect()
}
