//! Changes the rules of one game by rewriting its text, and shows what the change does to its scores.
//!
//! Each change is written as a user would type it: a table in the header, a `letters french` line,
//! or a row of a block. Only the game's own lines are touched, so the file's defaults and its other
//! games stay as they are. No layering of tables is worked out here. A rewritten text is simply
//! read again, which tells whether a row is still needed.

mod blocks;
mod choices;
mod effect;
mod figures;
mod game;
mod naming;
mod own_rules;
#[cfg(test)]
mod tests;
mod values;

use serde::Deserialize;

pub use choices::{TableChoice, choices};
pub use effect::Effect;
pub use game::{Game, GameFile};
pub use own_rules::OwnRules;
pub use values::{Piece, ValuedPiece};

use crate::rules::Kind;

/// Why a game cannot be read or changed, in a sentence for the user.
pub type Refusal = String;

/// One thing that a user can do to the rules of a game.
#[derive(Debug, Deserialize)]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum Edit {
    /// Uses another table, given by its name or path. The kind is its keyword, such as `letters`.
    Pick { kind: String, table: String },
    /// Gives a tile or the bingo a value.
    Set { piece: Piece, value: i64 },
    /// Adds to a value, whatever it is by then, so that no tap in a quick series is lost.
    Step { piece: Piece, by: i64 },
    /// Brings the written scores and totals into line with the rules.
    UpdateFigures,
    /// Puts earlier rules back, and keeps all that has been played since.
    Restore { rules: OwnRules },
}

impl Game<'_> {
    /// The same game after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        self.check_blocks_are_whole()?;
        match edit {
            Edit::Pick { kind, table } => {
                let known = Kind::ALL.into_iter().find(|known| known.name() == kind);
                self.with_table(known.ok_or("there is no such kind of table")?, table)
            }
            Edit::Set { piece, value } => self.with_value(piece, *value),
            Edit::Step { piece, by } => {
                let value = self.value_of(piece).unwrap_or(0);
                self.with_value(piece, value.saturating_add(*by))
            }
            Edit::UpdateFigures => self.rewritten(self.figure_corrections()),
            Edit::Restore { rules } => self.with_own_rules(rules),
        }
    }
}
