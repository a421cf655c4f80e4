//! Looks for a small change under which a game that has no order would have one.
//!
//! Two mistakes are common. A blank is copied from a photo of the board as the letter that it
//! stands for, which `hidden_blanks` looks for, or one score on the sheet was added up wrongly.
//! Each such change is tried by running the search again.

use std::collections::BTreeSet;

use super::hidden_blanks::{self, DrawnTile};
use super::leniency::Leniency;
use super::puzzle::Puzzle;
use super::search;
use crate::ast::Number;
use crate::budget::{Budget, Exhausted};
use crate::diagnostic::Fix;
use crate::interpret::scrabble::GameInput;
use crate::scorecard::scrabble::{Play, Tile};
use crate::text::listed;

/// A change under which everything fits.
pub struct Remedy {
    /// A clause that completes "everything fits if".
    pub description: String,
    pub edits: Vec<Fix>,
}

/// The remedies that were found, with the likeliest first.
pub struct Remedies {
    pub found: Vec<Remedy>,
    /// Whether a budget ran out before every change had been tried.
    pub is_cut_short: bool,
}

/// The remedies for a puzzle of which the search could match only `goals_matched` goals.
pub fn find(puzzle: &mut Puzzle, goals_matched: usize) -> Remedies {
    let blanks = hidden_blanks::find(puzzle);
    let mut found = Vec::new();
    let mut pairs = Vec::new();
    for reading in &blanks.readings {
        let remedy = blank_remedy(puzzle.game, &reading.blanks);
        // One wrong score is likelier than two hidden blanks, unless a rack shows a blank.
        if reading.blanks.len() == 1 || reading.is_on_a_rack {
            found.push(remedy);
        } else {
            pairs.push(remedy);
        }
    }
    let scores = find_wrong_scores(puzzle, goals_matched, &mut found);
    found.append(&mut pairs);
    Remedies {
        found,
        is_cut_short: blanks.is_cut_short || scores.is_err(),
    }
}

/// Ignores each written score in turn, and adds a remedy if an order fits then.
fn find_wrong_scores(
    puzzle: &Puzzle,
    goals_matched: usize,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    let mut budget = Budget::of(super::MOST_WORK);
    // The slip is most often where the search stopped, and cannot be later.
    let suspects = puzzle.goals.iter().enumerate().take(goals_matched + 1);
    for (goal_index, goal) in suspects.rev() {
        if goal.is_withdrawn {
            continue;
        }
        let Some(written) = puzzle.step(goal).turn.score else {
            continue;
        };
        let leniency = Leniency {
            ignored_score: Some(goal_index),
            ..Leniency::default()
        };
        let outcome = search::run(puzzle, leniency, &mut budget)?;
        let plays = &outcome.fitting_plays[goal_index];
        remedies.extend(score_remedy(puzzle.game, written, plays));
    }
    Ok(())
}

/// The remedy that corrects a written score to that of one of the `plays`, if there are any.
fn score_remedy(game: &GameInput, written: Number, plays: &[Play]) -> Option<Remedy> {
    let scores: BTreeSet<i64> = plays.iter().map(|play| play.score).collect();
    let lowest = scores.first()?;
    let line = game.source.line_number(written.span.start());
    let description = format!(
        "the score on line {line} is {}, not {wrong}; \
         if the players accepted it, write `{wrong:+} stands`",
        listed(&scores, "or"),
        wrong = written.value
    );
    let edit = Fix {
        span: written.span,
        text: format!("{lowest:+}"),
    };
    Some(Remedy {
        description,
        edits: vec![edit],
    })
}

/// The remedy that marks these tiles as blanks on the board.
fn blank_remedy(game: &GameInput, tiles: &[DrawnTile]) -> Remedy {
    let mut names = Vec::new();
    let mut edits = Vec::new();
    for drawn in tiles {
        let letter = drawn.tile.text(&game.tables.letters);
        let place = game.square_name(drawn.square);
        names.push(format!("the {letter} on {place}"));
        edits.push(Fix {
            span: drawn.span,
            text: written_as_blank(game, drawn),
        });
    }
    let names = listed(names, "and");
    let texts = listed(edits.iter().map(|edit| format!("`{}`", edit.text)), "and");
    let description = match tiles {
        [_] => format!("{names} is a blank: write {texts} on the board"),
        _ => format!("{names} are blanks: write {texts} on the board"),
    };
    Remedy { description, edits }
}

/// What to write in place of a tile of the board to make it a blank.
fn written_as_blank(game: &GameInput, drawn: &DrawnTile) -> String {
    let letters = &game.tables.letters;
    let written = game.source.slice(drawn.span);
    let blank = Tile::Blank(drawn.tile.letter());
    let in_lower_case = written.replace(drawn.tile.text(letters), blank.text(letters));
    // On a board that is all in lower case, only `?` is a blank.
    if in_lower_case == written {
        return "?".to_owned();
    }
    in_lower_case
}
