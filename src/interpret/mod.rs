//! Replays a written game under its rule tables, and gives its scorecard and its faults.
//!
//! Bowling and Scrabble each have their own module, and know nothing of each other.

pub mod bowling;
pub mod scrabble;

mod profiles;

pub use profiles::Profiles;

/// What is done with the scores that a file states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    /// Written scores and totals are held against the computed ones.
    pub written: bool,
    /// Every written turn score stands, and a wrong one is only a warning.
    pub as_written: bool,
    /// It only matters whether the game fits, so a wrong score ends the replay.
    pub trial: bool,
    /// A `board` with no turns is a position to play on, so no turn need lay its tiles.
    pub positions: bool,
}
