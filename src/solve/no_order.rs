//! The error for a game that no order of play fits.
//!
//! It points at the first play that cannot be matched, or names the tiles that no turn lays. Its
//! help offers the small changes to the game under which everything would fit.

use super::leniency::Leniency;
use super::puzzle::{Goal, Puzzle};
use super::remedies::{self, Remedies};
use super::search::{self, Outcome};
use crate::budget::Budget;
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::text::{counted, listed};

/// How many of the squares that no turn fills are named.
const MOST_SQUARES_NAMED: usize = 8;
/// How many of the scores that a play could have made are named.
const MOST_SCORES_NAMED: usize = 20;
/// How many remedies the help describes.
const MOST_REMEDIES_DESCRIBED: usize = 6;
/// How many remedies have their edits pointed at.
const MOST_REMEDIES_LABELLED: usize = 3;

/// Explains the `outcome` of a search that found no order. The puzzle is changed while remedies are
/// tried, and is then put back as it was.
pub fn explain(puzzle: &mut Puzzle, outcome: &Outcome) -> Diagnostic {
    let mut fault = furthest_point(puzzle, outcome);
    if let Some(centre) = empty_start_square(puzzle) {
        let centre = puzzle.game.square_name(centre);
        return fault.help(format!(
            "the board has no tile on its centre, {centre}; \
             check that its rows and columns are not shifted"
        ));
    }
    let remedies = remedies::find(puzzle, outcome.goals_matched);
    let mut labelled = vec![fault.location.span];
    for remedy in remedies.found.iter().take(MOST_REMEDIES_LABELLED) {
        for edit in &remedy.edits {
            if !labelled.contains(&edit.span) {
                labelled.push(edit.span);
                let label = format!("`{}` would fit", edit.text);
                fault = fault.also(puzzle.game.at(edit.span), label);
            }
        }
    }
    fault.help(describe_remedies(&remedies))
}

/// The centre square, if the first play must cover it and the final board has no tile there.
fn empty_start_square(puzzle: &Puzzle) -> Option<Square> {
    let tiles = &puzzle.final_board()?.tiles;
    let centre = tiles.size().centre();
    let must_be_filled = puzzle.game.tables.rules.starts_in_centre;
    (must_be_filled && tiles[centre].is_none()).then_some(centre)
}

/// The help, which says so wherever its list is not the whole of what would fit.
fn describe_remedies(remedies: &Remedies) -> String {
    const ADVICE: &str = "check the board against its photo, and that no turn is missing";
    let mut help = match remedies.found.as_slice() {
        [] if remedies.is_cut_short => {
            return format!("there are too many possible slips to try them all; {ADVICE}");
        }
        [] => return format!("no one wrong score or unmarked blank explains it; {ADVICE}"),
        [remedy] => format!("everything fits if {}", remedy.description),
        several => {
            let mut list = "everything fits if any one of these holds:".to_owned();
            for remedy in several.iter().take(MOST_REMEDIES_DESCRIBED) {
                list += &format!("\n- {}", remedy.description);
            }
            list
        }
    };
    let not_described = remedies.found.len().saturating_sub(MOST_REMEDIES_DESCRIBED);
    if not_described > 0 {
        help += &format!("\n- and {not_described} more; a turn's `rack` narrows them down");
    }
    if remedies.is_cut_short {
        help += "\nthere may be more, since there are too many possible slips to try them all";
    }
    help
}

/// The error at the furthest point that any order reaches, as yet without its help.
fn furthest_point(puzzle: &Puzzle, first_outcome: &Outcome) -> Diagnostic {
    // The first search gave up orders that could not finish, however many turns they might match.
    let leniency = Leniency {
        follows_dead_ends: true,
        ..Leniency::default()
    };
    let thorough_outcome = search::run(puzzle, leniency, &mut Budget::of(super::MOST_WORK));
    let outcome = thorough_outcome.as_ref().unwrap_or(first_outcome);
    match puzzle.goals.get(outcome.goals_matched) {
        Some(goal) => unmatched_play(puzzle, goal, outcome),
        None => unplayed_tiles(puzzle, &outcome.unplayed_squares),
    }
}

fn unplayed_tiles(puzzle: &Puzzle, squares: &[Square]) -> Diagnostic {
    let mut names = Vec::new();
    for &square in squares.iter().take(MOST_SQUARES_NAMED) {
        names.push(puzzle.game.square_name(square));
    }
    let message = format!(
        "every turn can be matched, but none lays {}: {}",
        counted(squares.len(), "tile"),
        listed(names, "and")
    );
    let last_line = match puzzle.prepared.steps.last() {
        Some(step) => step.line,
        None => puzzle.game.header,
    };
    Diagnostic::new(Code::NoOrder, puzzle.game.at(last_line), message).label("is a turn missing?")
}

/// The error for the first goal that cannot be matched, with the scores that would have fitted.
fn unmatched_play(puzzle: &Puzzle, goal: &Goal, outcome: &Outcome) -> Diagnostic {
    let turn = puzzle.step(goal).turn;
    let number = outcome.goals_matched + 1;
    let message = format!("no order fits: play {number} cannot be matched");
    let possible = &outcome.possible_scores;
    let Some(written) = turn.score.filter(|_| !possible.is_empty()) else {
        return Diagnostic::new(Code::NoOrder, puzzle.game.at(turn.action_span), message)
            .label("no such play can be made here");
    };
    let mut nearest: Vec<i64> = possible.iter().copied().collect();
    nearest.sort_by_key(|score| score.abs_diff(written.value));
    nearest.truncate(MOST_SCORES_NAMED);
    nearest.sort_unstable();
    let scores = listed(&nearest, "or");
    let label = if nearest.len() < possible.len() {
        format!("the nearest scores possible here are {scores}")
    } else {
        format!("here a play can score {scores}")
    };
    Diagnostic::new(Code::NoOrder, puzzle.game.at(written.span), message).label(label)
}
