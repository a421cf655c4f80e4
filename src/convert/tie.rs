//! Looks after the result of a tied game. GCG leaves every tie drawn, while a table may break it.

use super::target::Target;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::scorecard::{Body, Scorecard, ScrabbleCard};

/// The warning for a game whose broken tie becomes a draw in the `target` format.
pub fn warning(card: &Scorecard, target: Target) -> Option<Diagnostic> {
    let (Target::Gcg, Body::Scrabble(game)) = (target, &card.body) else {
        return None;
    };
    let reason = game.tie_break()?;
    let message = "GCG cannot break a tie, so this game will be read as a draw";
    let fault = Diagnostic::new(Code::NotConvertible, card.location.clone(), message)
        .severity(Severity::Warning)
        .help(format!("every score is kept. Here {reason}"));
    Some(fault)
}

/// The `.game` line that keeps a draw from a GCG file, if the game's table would break the tie.
pub fn line_that_keeps_a_draw(game: &ScrabbleCard) -> Option<&'static str> {
    if game.tie == game.tables.rules.tie || game.winners().len() < 2 {
        return None;
    }
    Some("rules { ending.tie = \"draw\" }")
}
