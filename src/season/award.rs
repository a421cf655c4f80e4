//! The honours of a season.

use std::sync::Arc;

/// One holder of an award. A tie has one of these for each holder.
#[derive(Clone, Debug)]
pub struct Award {
    pub kind: AwardKind,
    /// The bowler or the team.
    pub name: Arc<str>,
    pub value: AwardValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AwardKind {
    HighGame {
        team: bool,
        handicap: bool,
    },
    HighSeries {
        team: bool,
        handicap: bool,
    },
    HighAverage,
    /// The largest gain over the entering average.
    MostImproved,
}

/// The figure that wins an award.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AwardValue {
    Score(i64),
    /// An average or a change in one, with its fraction.
    Average(f64),
}

impl AwardKind {
    /// The name that programs know it by, such as `team-high-game-handicap`.
    pub fn id(self) -> &'static str {
        const GAME: [[&str; 2]; 2] = [
            ["high-game", "high-game-handicap"],
            ["team-high-game", "team-high-game-handicap"],
        ];
        const SERIES: [[&str; 2]; 2] = [
            ["high-series", "high-series-handicap"],
            ["team-high-series", "team-high-series-handicap"],
        ];
        match self {
            Self::HighGame { team, handicap } => GAME[usize::from(team)][usize::from(handicap)],
            Self::HighSeries { team, handicap } => SERIES[usize::from(team)][usize::from(handicap)],
            Self::HighAverage => "high-average",
            Self::MostImproved => "most-improved",
        }
    }

    /// The award in words, such as `Team high game, with handicap`. Where the lower score wins, so
    /// does the lower figure here.
    pub fn label(self, low_wins: bool) -> String {
        let (figure, team, handicap) = match self {
            Self::HighGame { team, handicap } => ("game", team, handicap),
            Self::HighSeries { team, handicap } => ("series", team, handicap),
            Self::HighAverage => ("average", false, false),
            Self::MostImproved => return "Most improved".into(),
        };
        let best = match (team, low_wins) {
            (false, false) => "High",
            (false, true) => "Low",
            (true, false) => "Team high",
            (true, true) => "Team low",
        };
        let terms = if handicap { ", with handicap" } else { "" };
        format!("{best} {figure}{terms}")
    }
}
