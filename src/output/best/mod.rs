//! The best plays, as text for people or as JSON for programs.

pub mod json;
mod review;
mod suggestions;

use super::text::{Look, heading};
use crate::best::{Answer, Lack};
use crate::scorecard::Scorecard;
use crate::text::counted;

/// The answer under its game's heading, with an empty line after it. A game with no answer gives
/// no text.
pub fn text(card: &Scorecard, answer: &Answer, look: Look) -> String {
    let body = match answer {
        Answer::Review(game, review) => review::write(game, review, look),
        Answer::Suggestions(suggestions) => suggestions::write(suggestions, look),
        Answer::Lacks(_) | Answer::Faulty => return String::new(),
    };
    format!("{}\n{body}\n", heading(card, look))
}

/// A sentence that says why the game has no answer, and what to do about it.
pub fn explain(card: &Scorecard, lack: Lack) -> String {
    let reason = match lack {
        Lack::WordList => "there is no word list to find plays in; \
                           give a file with one word a line, as in `--words list.txt`"
            .to_owned(),
        Lack::Board => "this game does not say where its tiles lie; \
                        `scoresheet solve` can place a paper sheet's plays on its `board`"
            .to_owned(),
        Lack::Racks => "no move of this game has a rack; end a turn with `rack AEINRST`, \
                        or try one with `--rack AEINRST`"
            .to_owned(),
        Lack::Turn(turns) => format!(
            "this game has {}, so --turn can be at most {}",
            counted(turns, "turn"),
            turns + 1
        ),
    };
    format!("{}: {reason}", card.location.file_and_line())
}
