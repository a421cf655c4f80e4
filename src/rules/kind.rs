//! The five kinds of rule table, and the keys that each may have.

/// The keys that a table of any kind may have. They describe one file, so they are not inherited.
pub const COMMON_KEYS: [&str; 3] = ["description", "source", "extends"];

/// The keys of a scrabble table's `[ending]`.
pub const ENDING_KEYS: [&str; 4] = ["gain", "lose", "stuck", "tie"];
/// The keys of a bowling table's `[bonus]`.
pub const BONUS_KEYS: [&str; 2] = ["balls", "from"];
/// The keys of a bowling table's `[foul]`.
pub const FOUL_KEYS: [&str; 2] = ["pins", "penalty"];

/// The sections with fixed keys, each with its kind of table and those keys.
const SECTIONS: [(Kind, &str, &[&str]); 9] = [
    (Kind::Scrabble, "ending", &ENDING_KEYS),
    (Kind::Bowling, "bonus", &BONUS_KEYS),
    (Kind::Bowling, "foul", &FOUL_KEYS),
    (
        Kind::League,
        "handicap",
        &["percent", "basis", "most", "negative"],
    ),
    (Kind::League, "average", &["after", "default"]),
    (Kind::League, "absent", &["below"]),
    (
        Kind::League,
        "points",
        &["game", "series", "bowler-game", "bowler-series"],
    ),
    (Kind::League, "bye", &["below", "spread"]),
    (Kind::League, "awards", &["qualify"]),
];

/// The first section with fixed keys that has this key, such as `ending` for `gain`.
pub fn section_with_key(key: &str) -> Option<&'static str> {
    let found = SECTIONS.iter().find(|(_, _, keys)| keys.contains(&key));
    found.map(|(_, section, _)| *section)
}

/// What a rule table is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Bowling,
    Scrabble,
    Letters,
    Multipliers,
    League,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Bowling,
        Self::Scrabble,
        Self::Letters,
        Self::Multipliers,
        Self::League,
    ];

    /// The kind's name, which is also its folder in `rules/`, its keyword in a game and its flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Scrabble => "scrabble",
            Self::Letters => "letters",
            Self::Multipliers => "multipliers",
            Self::League => "league",
        }
    }

    /// The section by which a scrabble table may change its table of this kind.
    pub(super) fn section(self) -> Option<&'static str> {
        match self {
            Self::Letters => Some("tiles"),
            Self::Multipliers => Some("symbols"),
            Self::Bowling | Self::Scrabble | Self::League => None,
        }
    }

    /// The kind's [`keys`](Self::keys), and the sections by which it changes other tables.
    pub(super) fn allowed_keys(self) -> Vec<&'static str> {
        let mut keys = self.keys().to_vec();
        if self == Self::Scrabble {
            keys.extend(Self::ALL.into_iter().filter_map(Self::section));
        }
        keys
    }

    /// The keys at the top of such a table, beside the [`COMMON_KEYS`].
    pub fn keys(self) -> &'static [&'static str] {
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
            Self::Letters => &["tiles", "lexicons", "boards"],
            Self::Multipliers => &["symbols", "grid", "combine"],
            Self::League => &[
                "games", "rank", "handicap", "average", "absent", "points", "bye", "awards",
            ],
        }
    }

    /// Whether a key such as `games` or `points.game` leads to a single value, and not to a section.
    pub fn has_value_at(self, dotted_key: &str) -> bool {
        match dotted_key.split_once('.') {
            Some((section, key)) => self
                .section_keys(section)
                .is_some_and(|keys| keys.contains(&key)),
            None => self.keys().contains(&dotted_key) && self.section_keys(dotted_key).is_none(),
        }
    }

    /// The keys of one of the kind's sections, unless the user chooses them or there is no such section.
    pub fn section_keys(self, section: &str) -> Option<&'static [&'static str]> {
        let mut sections = SECTIONS.iter();
        let found = sections.find(|(kind, name, _)| *kind == self && *name == section);
        found.map(|(_, _, keys)| *keys)
    }
}
