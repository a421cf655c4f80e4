//! A league table in the form that a season uses.

use super::Points;
use crate::rules::Origin;

/// The rules of one league.
#[derive(Debug)]
pub struct League {
    pub origin: Origin,
    /// How many games a full series has.
    pub games: usize,
    /// What the sides are ranked by, from the most important. Sides level in all share a place.
    pub rank: Vec<RankKey>,
    /// Without one, play is scratch.
    pub handicap: Option<HandicapRule>,
    /// A bowler's own average replaces her entering one once she has bowled this many games.
    pub average_after: usize,
    /// The average of a vacancy, and of an absent bowler who has none.
    pub default_average: i64,
    /// An absent bowler scores her average less this.
    pub absent_below: i64,
    pub points: PointsRule,
    /// A bowling side with a bye must beat its bowlers' averages, each less this. Without it, a bye
    /// wins all the points.
    pub bye_below: Option<i64>,
    /// A bye in Scrabble is a win by this much.
    pub bye_spread: Option<i64>,
    /// The percentage of the season's games that high average and most improved call for.
    pub qualify_percent: i64,
}

/// A figure by which sides are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankKey {
    Points,
    /// The sum of the games, with handicap.
    Total,
    /// The sum of the games, without handicap.
    Scratch,
    /// The side's total less its opponents'.
    Spread,
}

impl RankKey {
    pub const ALL: [Self; 4] = [Self::Points, Self::Total, Self::Scratch, Self::Spread];

    /// The word for it in a table's `rank`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Total => "total",
            Self::Scratch => "scratch",
            Self::Spread => "spread",
        }
    }
}

/// A bowler gets `percent` of the gap between her average and the `basis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandicapRule {
    pub percent: i64,
    pub basis: i64,
    /// No handicap is higher than this.
    pub most: Option<i64>,
    /// Whether a bowler above the basis loses pins.
    pub negative: bool,
}

/// What a match is played for. A tie gives each side half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointsRule {
    pub game: Points,
    pub series: Points,
    /// For each game of a bowler against the one in the same place of the other line-up.
    pub bowler_game: Points,
    /// For the series of a bowler against that same opponent.
    pub bowler_series: Points,
}
