//! Names a Scrabble play, such as `8D STAIR`, both for people and for programs.
//!
//! A person looks for the play in their own file, so text gives it as the game is written. A program
//! reads the plays of many games at once, so JSON and CSV always give it as GCG would.

use serde::Serialize;

use crate::grid::Notation;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Turn;

/// A play's position and word.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct PlayName {
    in_gcg_notation: String,
    /// The name in the game's own notation, if that is another.
    #[serde(skip)]
    in_own_notation: Option<String>,
}

impl PlayName {
    pub(super) fn of(card: &ScrabbleCard, turn: &Turn) -> Self {
        Self {
            in_gcg_notation: card.describe_in(Notation::GCG, turn),
            in_own_notation: (card.notation != Notation::GCG).then(|| card.describe(turn)),
        }
    }

    /// The name in the notation of the play's own game.
    pub fn for_people(&self) -> &str {
        let own = self.in_own_notation.as_ref();
        own.unwrap_or(&self.in_gcg_notation)
    }

    /// The name with rows numbered and columns lettered, whatever the game's table says.
    pub fn for_programs(&self) -> &str {
        &self.in_gcg_notation
    }
}
