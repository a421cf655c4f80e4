//! The four kinds of rule table, and the keys that each may have at its top level.

/// The keys that a table of any kind may have. They describe one file, so they are not inherited.
pub const COMMON_KEYS: [&str; 3] = ["description", "source", "extends"];

/// What a rule table is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Bowling,
    Scrabble,
    Letters,
    Multipliers,
}

impl Kind {
    pub const ALL: [Self; 4] = [
        Self::Bowling,
        Self::Scrabble,
        Self::Letters,
        Self::Multipliers,
    ];

    /// The kind's name, which is also its folder in `rules/`, its keyword in a game and its flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Scrabble => "scrabble",
            Self::Letters => "letters",
            Self::Multipliers => "multipliers",
        }
    }

    /// The keys at the top of such a table, beside the [`COMMON_KEYS`].
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Bowling => &[
                "frames", "balls", "pins", "wins", "bonus", "foul", "marks", "award",
            ],
            Self::Scrabble => &[
                "letters",
                "multipliers",
                "players",
                "rack",
                "bingo",
                "start",
                "score",
                "gap",
                "rows",
                "ending",
                "scoreless",
            ],
            Self::Letters => &["tiles"],
            Self::Multipliers => &["symbols", "grid", "combine"],
        }
    }
}
