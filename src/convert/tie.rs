//! Warns when a converted game keeps its totals, but not the way in which its tie was settled.

use super::target::Target;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::rules::Tie;
use crate::scorecard::{Body, Scorecard};

/// The warning for a game that has other winners in the `target` format.
pub fn warning(card: &Scorecard, target: Target) -> Option<Diagnostic> {
    let Body::Scrabble(game) = &card.body else {
        return None;
    };
    let warn = |message: &str| {
        Diagnostic::new(Code::NotConvertible, card.location.clone(), message)
            .severity(Severity::Warning)
    };
    match target {
        Target::Gcg => {
            let reason = game.tie_break()?;
            let fault = warn("GCG cannot break a tie, so this game will be read as a draw");
            Some(fault.help(format!("every score is kept. Here {reason}")))
        }
        // A draw that comes from a GCG file is written under a table that may break ties.
        Target::Game if game.tie == Tie::Draw && game.tables.rules.tie == Tie::Before => {
            let mut under_table = game.clone();
            under_table.tie = Tie::Before;
            let reason = under_table.tie_break()?;
            let fault = warn("this game is a draw in GCG, but its table breaks the tie");
            Some(fault.help(format!(
                "{reason}; to keep the draw, use a table with `ending.tie = \"draw\"`"
            )))
        }
        Target::Game | Target::Csv => None,
    }
}
