//! What a report says beside a turn of a Scrabble game.

use crate::scorecard::scrabble::{Action, Turn};

/// Says that a play is a bingo, or that it counts for something other than it is worth.
pub fn remark(turn: &Turn) -> Option<String> {
    let Action::Play(play) = &turn.action else {
        return None;
    };
    let mut parts = Vec::new();
    if play.bingo.is_some() {
        parts.push("bingo".to_owned());
    }
    if play.score != turn.score {
        let reason = if turn.stands { "stands" } else { "as written" };
        parts.push(format!("{reason}; worth {}", play.score));
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// The written score that is to be struck out. A wrong score that counts all the same is not
/// struck out, and has a [`remark`] instead.
pub fn wrong_score(turn: &Turn) -> Option<String> {
    turn.miswritten_score().map(|score| format!("{score:+}"))
}

/// The written total that is to be struck out.
pub fn wrong_total(turn: &Turn) -> Option<String> {
    turn.miswritten_total().map(|total| total.to_string())
}
