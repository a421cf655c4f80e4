//! Says what a set of standings leaves out, which goes beside them and not into them.

use crate::season::{LeftOut, LeftOutReason};
use crate::text::printable;

/// A line that names a game that counts in no season, and says why.
pub fn left_out(game: &LeftOut) -> String {
    let reason = match game.reason {
        LeftOutReason::Unfinished => "is not finished",
        LeftOutReason::Impossible => "has a total that no game can reach",
        LeftOutReason::NotTwoPlayers => "is not between two players",
    };
    let place = game.location.file_and_line();
    format!("left out the game at {}, which {reason}", printable(&place))
}
