//! The kinds of fault, each with its name and its usual severity.
//!
//! Programs match on the names, so none is ever changed or reused. `docs/codes.md` explains each in
//! a section of its own, which is also what `scoresheet explain` prints.

/// The manual's page of codes, in which each section is headed by a code's name.
const EXPLANATIONS: &str = include_str!("../../docs/codes.md");

/// How serious a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Something is wrong, and the run fails.
    Error,
    /// Something looks wrong, but the game is scored as it stands.
    Warning,
}

impl Severity {
    /// The word that the outputs use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// Defines [`Code`] from one line for each code: its usual severity, its variant and its name.
macro_rules! codes {
    ($($severity:ident $variant:ident $name:literal,)*) => {
        /// A kind of fault.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            /// Every code, in the order in which they are listed for a user.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name that users and programs see, such as `wrong-total`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The usual severity. A table or a flag may turn some errors into warnings.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error BadLine "bad-line",
    Error UnknownKeyword "unknown-keyword",
    Error UnclosedBlock "unclosed-block",
    Error MisplacedSetting "misplaced-setting",
    Error RepeatedSetting "repeated-setting",
    Error BadInclude "bad-include",
    Warning UnusedSetting "unused-setting",
    Error BadDate "bad-date",
    Warning AmbiguousDate "ambiguous-date",
    Error NotText "not-text",
    Warning UnreadCells "unread-cells",
    Error TooLarge "too-large",
    Error UnknownTable "unknown-table",
    Error BadTable "bad-table",
    Warning JoinedTiles "joined-tiles",
    Error WrongCount "wrong-count",
    Error WrongTotal "wrong-total",
    Error UnknownMark "unknown-mark",
    Error TooManyPins "too-many-pins",
    Error MisplacedMark "misplaced-mark",
    Error ImpossibleCount "impossible-count",
    Error ShortFrame "short-frame",
    Error LongFrame "long-frame",
    Error ExtraBall "extra-ball",
    Error AmbiguousRolls "ambiguous-rolls",
    Warning UnfinishedGame "unfinished-game",
    Warning NoAverage "no-average",
    Error BadMatch "bad-match",
    Warning MissingWeeks "missing-weeks",
    Warning UnreadColumn "unread-column",
    Warning SummaryRow "summary-row",
    Error RaggedGrid "ragged-grid",
    Error SizeMismatch "size-mismatch",
    Error MissingBoard "missing-board",
    Error UnknownMultiplier "unknown-multiplier",
    Error UnknownTile "unknown-tile",
    Error TooManyBlanks "too-many-blanks",
    Warning UnclearBlanks "unclear-blanks",
    Error PlayerCount "player-count",
    Error UnknownPlayer "unknown-player",
    Warning NumberedMoves "numbered-moves",
    Warning SimilarNames "similar-names",
    Warning OutOfTurn "out-of-turn",
    Error OffBoard "off-board",
    Error CrookedWord "crooked-word",
    Error SquareTaken "square-taken",
    Error EmptySquare "empty-square",
    Warning ImpliedBlank "implied-blank",
    Error NoNewTiles "no-new-tiles",
    Error ScatteredTiles "scattered-tiles",
    Error DisconnectedPlay "disconnected-play",
    Error MissesStart "misses-start",
    Error TooManyTiles "too-many-tiles",
    Warning PartialWord "partial-word",
    Warning UnlistedWord "unlisted-word",
    Error NothingToWithdraw "nothing-to-withdraw",
    Error AfterTheEnd "after-the-end",
    Warning UnclearEnding "unclear-ending",
    Error BoardMismatch "board-mismatch",
    Warning UnplayedTile "unplayed-tile",
    Warning RackMismatch "rack-mismatch",
    Warning TileOverused "tile-overused",
    Warning UnknownWord "unknown-word",
    Error WrongScore "wrong-score",
    Warning UnplacedPlay "unplaced-play",
    Error NoOrder "no-order",
    Warning SeveralOrders "several-orders",
    Error NotConvertible "not-convertible",
}

impl Code {
    /// The code's section of `docs/codes.md`, whose first line sums it up.
    pub fn explanation(self) -> &'static str {
        for section in EXPLANATIONS.split("\n## ") {
            if let Some((heading, body)) = section.split_once('\n')
                && heading.trim() == self.name()
            {
                return body.trim();
            }
        }
        ""
    }
}
