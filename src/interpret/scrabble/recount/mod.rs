//! Explains a written score that is wrong.
//!
//! For a play, the diagnostic shows the right arithmetic and a `drawing` of the board around the
//! play, and its help names the `slips` that would give the written score. If a rack shows that
//! the score is right but the play has `unmarked_blanks`, the fix marks those and keeps the score.

mod drawing;
pub mod paper_blanks;
mod slips;
mod unmarked_blanks;

use slips::Slip;

use super::GameInput;
use super::validator::PlayValidator;
use crate::ast::{Format, Number};
use crate::diagnostic::{Cause, Code, Diagnostic, Fix};
use crate::scorecard::scrabble::Play;
use crate::source::Span;
use crate::text::{clip, listed};

/// How many earlier turns one diagnostic points at.
const MOST_EARLIER_TURNS_SHOWN: usize = 3;

/// The fault for any turn whose written score is not `score`. `subject` names the turn.
pub fn wrong_score(game: &GameInput, written: Number, score: i64, subject: &str) -> Diagnostic {
    let message = format!("{} scores {score}, not {}", clip(subject), written.value);
    Diagnostic::new(Code::WrongScore, game.at(written.span), message)
        .off_by(written.value - score)
        .help(format!("write `{score:+}`"))
        .fix(format!("{score:+}"))
}

/// The fault for a play's wrong score, with its explanation. The play must not be on the
/// validator's board yet.
pub fn wrong_play_score(validator: &PlayValidator, play: &Play, written: Number) -> Diagnostic {
    let game = validator.game;
    let scoring = validator.scoring;
    let subject = match play.words.first() {
        Some(main_word) => main_word.text(&game.tables.letters),
        None => "this play".to_owned(),
    };
    let arithmetic = play.arithmetic(scoring.tables, scoring.layout).join("\n");
    let drawing = drawing::around_play(validator.board, scoring, play, game.notation());

    let mut slips = slips::find(validator, play, written.value);
    let mut correction = correction(game, play.score, written.value);
    let mut fault = wrong_score(game, written, play.score, &subject);
    let cells = slips::distinct_cells(play);
    if let Some(blanks) = unmarked_blanks::find(validator, play, &cells, written.value) {
        let texts = blanks.edits.iter().map(|edit| format!("`{}`", edit.text));
        correction = format!(
            "write {}, since a blank is in lower case; otherwise {correction}",
            listed(texts, "and")
        );
        fault = with_edits(game, fault, &blanks.edits);
        let slip = Slip {
            cause: Cause::UnmarkedBlank,
            description: blanks.description,
            earlier_turn: None,
        };
        slips.insert(0, slip);
    }
    let mut causes: Vec<Cause> = slips.iter().map(|slip| slip.cause).collect();
    causes.dedup();

    fault = fault
        .detail(format!("{arithmetic}\n\n{drawing}"))
        .help(explanation(validator, &slips, written.value) + &correction)
        .causes(causes);
    let earlier_turns = slips.into_iter().filter_map(|slip| slip.earlier_turn);
    for label in earlier_turns.take(MOST_EARLIER_TURNS_SHOWN) {
        fault = fault.also(label.location, label.text);
    }
    fault
}

/// Gives a fault one fix that makes all these edits, which are in the order of the text.
fn with_edits(game: &GameInput, fault: Diagnostic, edits: &[Fix]) -> Diagnostic {
    let Some(span) = edits.iter().map(|edit| edit.span).reduce(Span::to) else {
        return fault;
    };
    fault.fix_at(span, Fix::joining(game.source, span, edits).text)
}

/// The first part of the help, which says how the scorer could have come to the written score.
fn explanation(validator: &PlayValidator, slips: &[Slip], written: i64) -> String {
    match slips {
        [] => match validator.swapped() {
            Some(swapped) if swapped.score == written => format!(
                "{written} is the score if the play was at `{}`, with row and column swapped\n",
                swapped.coordinate
            ),
            _ => format!("no single slip gives {written}; "),
        },
        [slip] => format!("{written} is the score if {}\n", slip.description),
        _ => {
            let mut text = format!("{written} is the score if any one of these happened:\n");
            for slip in slips {
                text += &format!("- {}\n", slip.description);
            }
            text
        }
    }
}

/// The second part of the help, which says what to write. GCG has no word for a score that stands.
fn correction(game: &GameInput, score: i64, written: i64) -> String {
    if game.format == Format::Gcg {
        format!("write `{score:+}`, or pass `--as-written` to let the scores stand")
    } else {
        format!("write `{score:+}`, or `{written:+} stands` if the players accepted it")
    }
}
