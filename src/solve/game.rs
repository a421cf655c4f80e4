//! Solves one game: runs the search, and turns its outcome into edits and diagnostics.

use super::leniency::Leniency;
use super::puzzle::Puzzle;
use super::search::{self, Outcome};
use super::{no_order, several_orders};
use crate::budget::{Budget, Exhausted};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::interpret::scrabble::{GameInput, PreparedGame};
use crate::scorecard::scrabble::Play;
use crate::source::Location;
use crate::text::counted;

/// The search recurses once for each play, so this bounds the depth of the stack.
const MOST_PLAYS: usize = 500;

/// The edits that put a span in place of each `?` play, or the reason why none can be placed.
///
/// A game with no `?` play needs no edits. Nor does one with a line that cannot be read, whose
/// fault is left for scoring to report.
pub fn place_plays(
    game: &GameInput,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Fix>, Diagnostic> {
    let Some(prepared) = PreparedGame::read(game, &mut Vec::new()) else {
        return Ok(Vec::new());
    };
    let Some(first_unplaced) = prepared.first_unplaced else {
        return Ok(Vec::new());
    };
    if prepared.grids.final_board.is_none() {
        return Err(missing_board(game.at(first_unplaced)));
    }
    let mut puzzle = Puzzle::new(game, prepared);
    let Ok(outcome) = find_order(&puzzle) else {
        return Err(too_many_ways(game.at(first_unplaced), puzzle.goals.len()));
    };
    let Some(order) = &outcome.order else {
        return Err(no_order::explain(&mut puzzle, &outcome));
    };
    warnings.extend(several_orders::explain(&puzzle, &outcome));
    Ok(edits_for_order(&puzzle, order, warnings))
}

/// Searches strictly. If no order fits so, it searches again and allows what a replay would only
/// warn of.
fn find_order(puzzle: &Puzzle) -> Result<Outcome, Exhausted> {
    if puzzle.goals.len() > MOST_PLAYS {
        return Err(Exhausted);
    }
    let mut budget = Budget::of(super::MOST_WORK);
    let strict = Leniency::default();
    let strict_outcome = search::run(puzzle, strict, &mut budget)?;
    let lenient = Leniency {
        ignores_racks: puzzle.has_racks(),
        allows_disconnected_plays: puzzle.game.tables.rules.scores_listed,
        ..strict
    };
    if strict_outcome.order.is_none()
        && lenient != strict
        && let Ok(lenient_outcome) = search::run(puzzle, lenient, &mut budget)
        && lenient_outcome.order.is_some()
    {
        return Ok(lenient_outcome);
    }
    Ok(strict_outcome)
}

/// An edit for each `?` play of the order, and a warning for each that was withdrawn.
fn edits_for_order(
    puzzle: &Puzzle,
    order: &[Option<Play>],
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Fix> {
    let mut edits = Vec::new();
    for (goal, play) in puzzle.goals.iter().zip(order) {
        if !puzzle.is_unplaced(goal) {
            continue;
        }
        let span = puzzle.step(goal).turn.action_span;
        match play {
            Some(play) => edits.push(Fix {
                span,
                text: puzzle.write_spans(play),
            }),
            None => warnings.push(withdrawn_play(puzzle.game.at(span))),
        }
    }
    edits
}

fn missing_board(location: Location) -> Diagnostic {
    let message = "this play has no place, and there is no board to find it on";
    Diagnostic::new(Code::MissingBoard, location, message)
        .help("copy the final position into a `board { }` block, with `.` for an empty square")
}

fn too_many_ways(location: Location, play_count: usize) -> Diagnostic {
    let plays = counted(play_count, "play");
    let message = format!("there are too many ways to try for these {plays}");
    Diagnostic::new(Code::TooLarge, location, message)
        .help("narrow the search: add words, as in `? MAISON +18`, or place some of the plays")
}

fn withdrawn_play(location: Location) -> Diagnostic {
    let message = "this play was withdrawn, so the board cannot show its place";
    Diagnostic::new(Code::UnplacedPlay, location, message)
        .help("write it out, as in `8D STAIR`, or put `pass` in place of it and its `withdrawn`")
}
