//! The warning for a game that more than one order of play fits.
//!
//! It points at each `?` play that is in doubt, names the words that it could have been, and says
//! what to add to the sheet to settle it.

use super::puzzle::Puzzle;
use super::search::Outcome;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::Play;
use crate::source::Location;
use crate::text::listed;

/// How many turns the warning points at, besides the first.
const MOST_OTHER_TURNS_SHOWN: usize = 40;
/// How many of a turn's possible plays are named.
const MOST_PLAYS_NAMED: usize = 4;

/// A `?` play that could have been any of two or more plays.
struct DoubtfulTurn<'a> {
    location: Location,
    plays: &'a [Play],
    /// The main word of each of those plays.
    words: Vec<String>,
}

/// The warning, if the search has left any `?` play in doubt.
pub fn explain(puzzle: &Puzzle, outcome: &Outcome) -> Option<Diagnostic> {
    let turns = doubtful_turns(puzzle, outcome);
    let (first, others) = turns.split_first()?;
    let message = match turns.len() {
        1 => "more than one order fits, and 1 turn is in doubt".to_owned(),
        count => format!("more than one order fits, and {count} turns are in doubt"),
    };
    let help = match turns.iter().find(|turn| !turn.repeats_a_word()) {
        Some(turn) => format!(
            "one of the orders is printed; adding each turn's word, as in `? {}`, \
             would settle them",
            turn.words[0]
        ),
        None => format!(
            "one of the orders is printed; the word alone would not settle it, \
             so write the span, as in `{}`",
            puzzle.write_spans(&first.plays[0])
        ),
    };
    let mut fault = Diagnostic::new(Code::SeveralOrders, first.location.clone(), message)
        .label(first.label(puzzle))
        .help(help);
    for turn in others.iter().take(MOST_OTHER_TURNS_SHOWN) {
        fault = fault.also(turn.location.clone(), turn.label(puzzle));
    }
    Some(fault)
}

fn doubtful_turns<'a>(puzzle: &Puzzle, outcome: &'a Outcome) -> Vec<DoubtfulTurn<'a>> {
    let mut turns = Vec::new();
    for (goal, plays) in puzzle.goals.iter().zip(&outcome.fitting_plays) {
        if puzzle.is_unplaced(goal) && plays.len() > 1 {
            turns.push(DoubtfulTurn {
                location: puzzle.game.at(puzzle.step(goal).turn.action_span),
                plays,
                words: plays.iter().map(|play| main_word(puzzle, play)).collect(),
            });
        }
    }
    turns
}

fn main_word(puzzle: &Puzzle, play: &Play) -> String {
    match play.words.first() {
        Some(word) => word.text(&puzzle.game.tables.letters),
        None => String::new(),
    }
}

impl DoubtfulTurn<'_> {
    /// Whether two of the plays make the same word, so that only their places tell them apart.
    fn repeats_a_word(&self) -> bool {
        (1..self.words.len()).any(|index| self.words[..index].contains(&self.words[index]))
    }

    /// Lists the plays, as in `ME or PI`, with their places if the words do not tell them apart.
    fn label(&self, puzzle: &Puzzle) -> String {
        let needs_places = self.repeats_a_word();
        let mut names = Vec::new();
        for (play, word) in self.plays.iter().zip(&self.words).take(MOST_PLAYS_NAMED) {
            if needs_places {
                names.push(format!("{word} at {}", puzzle.write_spans(play)));
            } else {
                names.push(word.clone());
            }
        }
        if self.plays.len() > MOST_PLAYS_NAMED {
            names.push("others".to_owned());
        }
        listed(names, "or")
    }
}
