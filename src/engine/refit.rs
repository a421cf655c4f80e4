//! Tells a game played with other tiles from a game full of mistakes.

use crate::ast::{Format, Item};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::scrabble::{self, Game};
use crate::rules::{Kind, Letters, Reference, Shelf};
use crate::source::text::{choices, counted};

/// If another letters table fits the whole game, leaves one fault that says so in place of many.
pub fn blame_the_letters(shelf: &Shelf, game: &Game, faults: &mut Vec<Diagnostic>) {
    let count = |code| faults.iter().filter(|fault| fault.code == code).count();
    let (unknown, wrong) = (count(Code::UnknownTile), count(Code::WrongScore));
    let scored = || {
        game.lines.iter().filter(|line| matches!(&line.item, Item::Turn(turn) if turn.action.is_play() && turn.score.is_some())).count()
    };
    // Two slips can happen to suit another set, unless they are most of the game.
    let code = match (unknown, wrong) {
        (1.., _) => Code::UnknownTile,
        (_, 3..) => Code::WrongScore,
        (_, 2) if scored() < 4 => Code::WrongScore,
        _ => return,
    };
    let fitting = fitting(shelf, game);
    let (Some(best), Some(first)) =
        (fitting.first(), faults.iter().position(|fault| fault.code == code))
    else {
        return;
    };
    let line = if game.format == Format::Gcg { "#tile-distribution" } else { "letters" };
    let others = match &fitting[1..] {
        [] => String::new(),
        others => format!("; {} would fit too", choices(others.iter().take(4))),
    };
    let many = match unknown.max(wrong) - 1 {
        0 => String::new(),
        more => format!(", which also settles {} like this", counted(more, "more fault")),
    };
    let help = format!(
        "add `{line} {best}` above the turns: the whole game fits those tiles{many}{others}"
    );
    let fault = faults[first].clone().help(help).without_fix().causes(Vec::new());
    faults.retain(|other| other.code != code);
    faults.push(fault);
}

/// The tables under which the game has no error, those with the fewest warnings only.
fn fitting(shelf: &Shelf, game: &Game) -> Vec<String> {
    let checks = crate::interpret::Checks { written: true, as_written: false };
    let warnings = |name: String| {
        let mut faults = Vec::new();
        let letters =
            shelf.load::<Letters>(&Reference::given(Kind::Letters, &name), &mut faults)?;
        let tables = crate::scorecard::scrabble::Tables { letters, ..game.tables.clone() };
        scrabble::score(&Game { tables, words: None, checks, ..game.clone() }, &mut faults)?;
        faults
            .iter()
            .all(|fault| !fault.is_error() || fault.code == Code::WrongTotal)
            .then_some((faults.len(), name))
    };
    let found: Vec<(usize, String)> =
        shelf.names(Kind::Letters).into_iter().filter_map(warnings).collect();
    let fewest = found.iter().map(|(warnings, _)| *warnings).min();
    found
        .into_iter()
        .filter(|(warnings, _)| Some(*warnings) == fewest)
        .map(|(_, name)| name)
        .collect()
}
