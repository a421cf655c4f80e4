//! Recovers the order of play from a finished board and a paper sheet's scores.

mod explain;
mod finder;
mod search;

use search::{Allow, Budget, Exhausted, Search};

use crate::ast::{Action, Item};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::interpret::scrabble::{GameInput, PreparedGame, Step};
use crate::scorecard::scrabble::Play;
use crate::text::counted;

/// The search recurses once a play.
const MOST_PLAYS: usize = 500;

/// A play on the sheet.
struct Goal {
    /// An index into the script's steps.
    step: usize,
    /// It was challenged off, so its tiles are not on the finished board.
    withdrawn: bool,
}

fn is_unplaced(step: &Step) -> bool {
    matches!(step.turn.action, Action::Unplaced(_))
}

/// The edits that put a span in place of each `?` play. Faults that scoring finds are not repeated.
pub fn solve(game: &GameInput, faults: &mut Vec<Diagnostic>) -> Vec<Fix> {
    let unplaced = |line: &crate::ast::Line| matches!(&line.item, Item::Turn(turn) if matches!(turn.action, Action::Unplaced(_)));
    let Some(first) = game
        .lines
        .iter()
        .find(|line| unplaced(line))
        .map(|line| game.at(line.span))
    else {
        return Vec::new();
    };
    let Some(mut prepared) = PreparedGame::read(game, &mut Vec::new()) else {
        return Vec::new();
    };
    if prepared.grids.final_board.is_none() {
        let fault = Diagnostic::new(
            Code::MissingBoard,
            first,
            "this play has no place, and there is no board to find it on",
        );
        faults.push(fault.help(
            "copy the final position into a `board { }` block, with `.` for an empty square",
        ));
        return Vec::new();
    }
    let goals = goals(&prepared);
    let found = if goals.len() > MOST_PLAYS {
        Err(Exhausted)
    } else {
        order(game, &mut prepared, &goals, faults)
    };
    found.unwrap_or_else(|Exhausted| {
        let message = format!(
            "there are too many ways to try for these {}",
            counted(goals.len(), "play")
        );
        let help = "narrow the search: add words, as in `? MAISON +18`, or place some of the plays";
        faults.push(Diagnostic::new(Code::TooLarge, first, message).help(help));
        Vec::new()
    })
}

fn goals(prepared: &PreparedGame) -> Vec<Goal> {
    let mut goals: Vec<Goal> = Vec::new();
    for (step, action) in prepared
        .steps
        .iter()
        .map(|step| &step.turn.action)
        .enumerate()
    {
        match (action, goals.last_mut()) {
            (Action::Withdrawn, Some(play)) => play.withdrawn = true,
            _ if action.is_play() => goals.push(Goal {
                step,
                withdrawn: false,
            }),
            _ => {}
        }
    }
    goals
}

fn order(
    game: &GameInput,
    prepared: &mut PreparedGame,
    goals: &[Goal],
    faults: &mut Vec<Diagnostic>,
) -> Result<Vec<Fix>, Exhausted> {
    // What the replay only warns of is allowed too, but not while anything better fits.
    let strict = Allow::default();
    let has_racks = prepared.steps.iter().any(|step| step.rack.is_some());
    let lenient = Allow {
        wrong_racks: has_racks,
        islands: game.tables.rules.scores_listed,
        ..strict
    };
    let mut budget = Budget::new();
    let mut outcome = Search::run(game, prepared, goals, strict, &mut budget)?;
    if outcome.order.is_none() && lenient != strict {
        outcome = Search::run(game, prepared, goals, lenient, &mut budget)
            .ok()
            .filter(|other| other.order.is_some())
            .unwrap_or(outcome);
    }
    let Some(order) = &outcome.order else {
        faults.push(explain::no_order(game, prepared, goals, &outcome));
        return Ok(Vec::new());
    };
    faults.extend(explain::several_orders(game, prepared, goals, &outcome));
    let mut edits = Vec::new();
    for (goal, play) in goals
        .iter()
        .zip(order)
        .filter(|(goal, _)| is_unplaced(&prepared.steps[goal.step]))
    {
        let span = prepared.steps[goal.step].turn.action_span;
        match play {
            Some(play) => edits.push(Fix { span, text: spans(game, play) }),
            None => faults.push(
                Diagnostic::new(Code::UnplacedPlay, game.at(span), "this play was withdrawn, so the board cannot show its place")
                    .help("write it out, as in `8D STAIR`, or put `pass` in place of it and its `withdrawn`"),
            ),
        }
    }
    Ok(edits)
}

/// The main word's span, or under listed scoring every word's.
fn spans(game: &GameInput, play: &Play) -> String {
    let words = play.words.iter().take(if game.tables.rules.scores_listed {
        usize::MAX
    } else {
        1
    });
    words
        .map(|word| word.first().span_to(word.last()))
        .collect::<Vec<_>>()
        .join(" ")
}
