//! The names of faults. Programs match on them, so none is ever changed or reused.

use super::Severity;

macro_rules! codes {
    ($($severity:ident $variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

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
    Error BadDate "bad-date",
    Warning AmbiguousDate "ambiguous-date",
    Error NotText "not-text",
    Error TooLarge "too-large",
    Error UnknownTable "unknown-table",
    Error BadTable "bad-table",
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
    Warning SummaryRow "summary-row",
    Error RaggedGrid "ragged-grid",
    Error SizeMismatch "size-mismatch",
    Error MissingBoard "missing-board",
    Error UnknownMultiplier "unknown-multiplier",
    Error UnknownTile "unknown-tile",
    Error TooManyBlanks "too-many-blanks",
    Error PlayerCount "player-count",
    Error UnknownPlayer "unknown-player",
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

/// A single slip that would explain a wrong score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedMultiplier,
    SpentMultiplier,
    MissedWord,
    MissedBingo,
    CountedBlank,
    FoldedChallenge,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedMultiplier => "missed-multiplier",
            Self::SpentMultiplier => "spent-multiplier",
            Self::MissedWord => "missed-word",
            Self::MissedBingo => "missed-bingo",
            Self::CountedBlank => "counted-blank",
            Self::FoldedChallenge => "folded-challenge",
        }
    }
}

impl Code {
    /// The code's section of `docs/codes.md`, whose first line sums it up.
    pub fn explanation(self) -> &'static str {
        let mut sections = include_str!("../../docs/codes.md").split("\n## ");
        let body = |section: &'static str| {
            section
                .split_once('\n')
                .filter(|(name, _)| name.trim() == self.name())
        };
        sections.find_map(body).map_or("", |(_, text)| text.trim())
    }
}
