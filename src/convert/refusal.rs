//! The reasons why a game cannot be converted, and the advice that goes with each.

use super::target::Target;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::Scorecard;
use crate::text::listed;

/// Why a game cannot be written in a format.
#[derive(Debug)]
pub enum Refusal {
    /// A sheet was asked for, and the game is not bowling.
    NotBowling,
    /// GCG was asked for, and the game is not Scrabble.
    NotScrabble,
    /// The table that GCG is read under cannot be loaded.
    FaultyGcgRules,
    /// The game has scores but no board, like one that was kept on paper.
    NoPlaces,
    /// GCG was asked for, and there are only rows of final scores.
    OnlyResults,
    /// A play cannot be written as a starting square and a word.
    PlayIsNotOneWord,
    /// A play starts below row Z, under a table whose rows are lettered.
    RowHasNoLetter,
    /// A player goes out, and the tiles that this counts are not known.
    OutWithoutTiles,
    /// The format has no way to say how the game's tables were changed, and the result needs it.
    ChangedTable { changes: String },
    /// A sheet's row has a team or a handicap that no `player` line can give it.
    OwnTeamOrHandicap,
    /// A row of `--set` changes something that no block can.
    RowHasNoBlock { row: String },
    /// The text names a table that cannot be found from the folder where it will be saved.
    TableOutOfReach { message: String },
    /// The text has some other error when it is read back.
    Unreadable { message: String },
    /// The GCG reads back with other scores. These are the players' totals.
    OtherGcgTotals {
        read_back: Vec<i64>,
        original: Vec<i64>,
    },
    /// The text reads back with other scores.
    OtherScores,
    /// The text reads back with the same scores, but they give another winner.
    OtherWinner,
    /// The text reads back as this many games, and not as one.
    SeveralGames { count: usize },
    /// The format has no place for a written figure that is wrong, so the mistake would vanish.
    HidesMistake { figure: &'static str },
}

impl Refusal {
    /// The error that is shown on the game's first line.
    pub fn diagnostic(&self, card: &Scorecard, target: Target) -> Diagnostic {
        let message = format!("this game cannot be written as {}", target.name());
        Diagnostic::new(Code::NotConvertible, card.location.clone(), message)
            .help(self.help(target))
    }

    fn help(&self, target: Target) -> String {
        match self {
            Self::NotBowling => "a sheet holds only bowling; \
                 `scoresheet score --format csv` lists any game's totals"
                .into(),
            Self::NotScrabble => "GCG holds only Scrabble; write `--to csv` or `--to game`".into(),
            Self::FaultyGcgRules => "the table that GCG is read under has errors; \
                 see `scoresheet rules check rules`"
                .into(),
            Self::NoPlaces => "GCG needs the place of every play; \
                 `scoresheet solve` can work those out from a board"
                .into(),
            Self::OnlyResults => {
                "GCG needs every turn, and these games have only their final scores; \
                 write `--to game`"
                    .into()
            }
            Self::PlayIsNotOneWord if target == Target::Gcg => {
                "in GCG each play is one word, in columns A to Z".into()
            }
            Self::PlayIsNotOneWord => "each play must be one word, in columns A to Z".into(),
            Self::RowHasNoLetter => {
                "where rows are lettered, each play must start in rows A to Z".into()
            }
            Self::OutWithoutTiles => "GCG needs the tiles that an `out` counts".into(),
            Self::ChangedTable { changes } => format!(
                "its result depends on changes that {} cannot hold ({changes}); \
                 keep it as a `.game` file",
                target.name()
            ),
            Self::OwnTeamOrHandicap => "a `player` line gives a named bowler one team and one \
                 handicap for the night; name every bowler, and tell nights apart with a `date` or \
                 `week` column, or write `--to csv`"
                .into(),
            Self::RowHasNoBlock { row } => format!(
                "no block can say `{row}`; \
                 put it in a multipliers table of your own, and pass that to `--multipliers`"
            ),
            Self::TableOutOfReach { message } => format!(
                "{message} where the output goes; \
                 copy the `rules` folder beside it, or pass `--rules-dir`"
            ),
            Self::Unreadable { message } => format!("it would not read back: {message}"),
            Self::OtherGcgTotals {
                read_back,
                original,
            } => format!(
                "GCG is read under the standard rules and boards, with no score that `stands`: \
                 the totals would be {}, not {}; keep it as a `.game` file",
                listed(read_back, "and"),
                listed(original, "and")
            ),
            Self::OtherWinner => "it would read back with another winner; write `--to game`".into(),
            Self::SeveralGames { count } => {
                format!("it would read back as {count} games; write `--to game`")
            }
            Self::HidesMistake { figure } => format!(
                "{} has no place for its wrong {figure}, so the mistake would be hidden; \
                 correct that first",
                target.name()
            ),
            Self::OtherScores => "it would read back with other scores; \
                 keep its rule tables beside the output"
                .into(),
        }
    }
}
