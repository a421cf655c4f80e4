//! The usual slips in adding up a Scrabble play. Programs match on their names, so none may change.

/// A single slip that would turn a play's true score into the one that was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A multiplier under a new tile was not applied.
    MissedMultiplier,
    /// A multiplier was applied although an earlier turn had used it.
    SpentMultiplier,
    /// One of the words that the play forms was not counted.
    MissedWord,
    /// The bonus for laying a whole rack was left out.
    MissedBingo,
    /// A blank was given the value of the letter that it stands for.
    CountedBlank,
    /// A blank was scored rightly, but written as the real tile of its letter.
    UnmarkedBlank,
    /// The points for a failed challenge were added into the play's score.
    FoldedChallenge,
}

impl Cause {
    /// The name in the `causes` of `check --format json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedMultiplier => "missed-multiplier",
            Self::SpentMultiplier => "spent-multiplier",
            Self::MissedWord => "missed-word",
            Self::MissedBingo => "missed-bingo",
            Self::CountedBlank => "counted-blank",
            Self::UnmarkedBlank => "unmarked-blank",
            Self::FoldedChallenge => "folded-challenge",
        }
    }
}
