//! Tells a game played with other tiles from a game full of mistakes.

use crate::ast::{Format, Item};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Checks;
use crate::interpret::scrabble::{self, GameInput};
use crate::rules::{Kind, Letters, Reference, TableResolver};
use crate::scorecard::scrabble::Tables;
use crate::text::choices;

/// If another letters table fits the whole game, leaves one fault that says so in place of many.
pub fn blame_the_letters(resolver: &TableResolver, game: &GameInput, faults: &mut Vec<Diagnostic>) {
    let count = |code| faults.iter().filter(|fault| fault.code == code).count();
    let (unknown, wrong) = (count(Code::UnknownTile), count(Code::WrongScore));
    let scored = || {
        game.lines.iter().filter(|line| matches!(&line.item, Item::Turn(turn) if turn.action.is_play() && turn.score.is_some())).count()
    };
    // Two slips can happen to suit another set, unless they are most of the game.
    let code = match (unknown, wrong) {
        _ if game.tables.letters.is_fragment() => return,
        (1.., _) => Code::UnknownTile,
        (_, 3..) => Code::WrongScore,
        (_, 2) if scored() < 4 => Code::WrongScore,
        _ => return,
    };
    let fitting = fitting(resolver, game);
    let (Some(best), Some(first)) = (
        fitting.first(),
        faults.iter().position(|fault| fault.code == code),
    ) else {
        return;
    };
    let line = if game.format == Format::Gcg {
        "#tile-distribution"
    } else {
        "letters"
    };
    let others = match &fitting[1..] {
        [] => String::new(),
        others => format!("; {} would fit too", choices(others.iter().take(4))),
    };
    let first = &faults[first];
    let message = match code {
        Code::WrongScore => format!(
            "{wrong} scores are wrong under `{}`, but all are right under `{best}`",
            game.tables.letters.origin.name
        ),
        _ => first.message.clone(),
    };
    let fault = Diagnostic::new(code, first.location.clone(), message)
        .severity(first.severity)
        .help(format!("the whole game fits other tiles: write `{line} {best}` above the turns, or pass `--letters {best}`{others}"));
    let fault = if code == Code::WrongScore {
        fault.label(&first.message)
    } else {
        fault
    };
    faults.retain(|other| other.code != code);
    faults.push(fault);
}

/// The tables under which the game has no error, those with the fewest warnings only.
fn fitting(resolver: &TableResolver, game: &GameInput) -> Vec<String> {
    let checks = Checks {
        written: true,
        as_written: false,
        trial: true,
    };
    let warnings = |name: String| {
        let mut faults = Vec::new();
        let letters =
            resolver.load::<Letters>(&Reference::given(Kind::Letters, &name), &mut faults)?;
        let tables = Tables {
            letters,
            ..game.tables.clone()
        };
        scrabble::score(
            &GameInput {
                tables,
                words: None,
                checks,
                ..game.clone()
            },
            &mut faults,
        )?;
        faults
            .iter()
            .all(|fault| !fault.is_error() || fault.code == Code::WrongTotal)
            .then_some((faults.len(), name))
    };
    let found: Vec<(usize, String)> = resolver
        .names(Kind::Letters)
        .into_iter()
        .filter_map(warnings)
        .collect();
    let fewest = found.iter().map(|(warnings, _)| *warnings).min();
    found
        .into_iter()
        .filter(|(warnings, _)| Some(*warnings) == fewest)
        .map(|(_, name)| name)
        .collect()
}
