//! Tells a game that was played with other tiles from a game full of mistakes.
//!
//! A French game that is checked under English letters has a wrong score on nearly every turn. So
//! when many scores are wrong, or a tile is unknown, the game is tried under every other letters
//! table. If one fits it whole, a single fault names that table in place of the many.

use crate::ast::Format;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Checks;
use crate::interpret::scrabble::{self, GameInput};
use crate::rules::{Kind, Letters, Reference, TableResolver};
use crate::scorecard::scrabble::Tables;
use crate::text::choices;

/// How many tables are named beside the first.
const MOST_OTHERS_NAMED: usize = 4;

/// Replaces the game's `faults` of one kind with one that names a table, if some table fits.
pub fn blame_the_letters(resolver: &TableResolver, game: &GameInput, faults: &mut Vec<Diagnostic>) {
    let Some(code) = suspicious_code(game, faults) else {
        return;
    };
    let fitting = fitting_tables(resolver, game);
    let Some((best, others)) = fitting.split_first() else {
        return;
    };
    let Some(first) = faults.iter().find(|fault| fault.code == code) else {
        return;
    };

    let mut fault = Diagnostic::new(code, first.location.clone(), first.message.clone());
    if code == Code::WrongScore {
        let message = format!(
            "{} scores are wrong under `{}`, but all are right under `{best}`",
            count(faults, code),
            game.tables.letters.origin.label()
        );
        fault = Diagnostic::new(code, first.location.clone(), message).label(&first.message);
    }
    let fault = fault
        .severity(first.severity)
        .help(advice(best, others, game.format));
    faults.retain(|other| other.code != code);
    faults.push(fault);
}

/// The kind of fault that other tiles might explain, if the game has enough of it.
fn suspicious_code(game: &GameInput, faults: &[Diagnostic]) -> Option<Code> {
    if game.tables.letters.is_fragment() {
        return None;
    }
    if count(faults, Code::UnknownTile) > 0 {
        return Some(Code::UnknownTile);
    }
    // Two slips can happen to suit another set, so they count only if they are most of the game.
    let is_suspicious = match count(faults, Code::WrongScore) {
        0 | 1 => false,
        2 => plays_with_scores(game) < 4,
        _ => true,
    };
    is_suspicious.then_some(Code::WrongScore)
}

fn count(faults: &[Diagnostic], code: Code) -> usize {
    faults.iter().filter(|fault| fault.code == code).count()
}

fn plays_with_scores(game: &GameInput) -> usize {
    let turns = game.written.body.turns();
    turns
        .filter(|(_, turn)| turn.action.is_play() && turn.score.is_some())
        .count()
}

fn advice(best: &str, others: &[String], format: Format) -> String {
    let keyword = match format {
        Format::Gcg => "#tile-distribution",
        Format::Game | Format::Sheet => "letters",
    };
    let mut advice = format!(
        "the whole game fits other tiles: write `{keyword} {best}` above the turns, \
         or pass `--letters {best}`"
    );
    if !others.is_empty() {
        let others = choices(others.iter().take(MOST_OTHERS_NAMED));
        advice.push_str(&format!("; {others} would fit too"));
    }
    advice
}

/// The names of the letters tables that fit the game with the fewest remarks.
fn fitting_tables(resolver: &TableResolver, game: &GameInput) -> Vec<String> {
    let mut best = Vec::new();
    let mut fewest = usize::MAX;
    for name in resolver.names(Kind::Letters) {
        let Some(remarks) = try_letters(resolver, game, &name) else {
            continue;
        };
        if remarks < fewest {
            fewest = remarks;
            best.clear();
        }
        if remarks == fewest {
            best.push(name);
        }
    }
    best
}

/// Replays the game under another letters table. If every play then scores as written, it gives
/// the number of warnings and wrong totals that are left.
fn try_letters(resolver: &TableResolver, game: &GameInput, name: &str) -> Option<usize> {
    let letters =
        resolver.load::<Letters>(&Reference::given(Kind::Letters, name), &mut Vec::new())?;
    if letters.kinds.is_empty() {
        return None;
    }
    let trial = GameInput {
        tables: Tables {
            letters,
            ..game.tables.clone()
        },
        words: None,
        checks: Checks {
            written: true,
            as_written: false,
            trial: true,
            positions: game.checks.positions,
        },
        ..game.clone()
    };
    let mut faults = Vec::new();
    scrabble::score(&trial, &mut faults)?;
    let rules_it_out = |fault: &Diagnostic| fault.is_error() && fault.code != Code::WrongTotal;
    (!faults.iter().any(rules_it_out)).then_some(faults.len())
}
