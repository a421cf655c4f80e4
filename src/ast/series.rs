//! A bowler's series on one line, as it was written.

use super::{Number, Text};
use crate::source::Span;

/// `Ann: = 150 absent -`, which stands for a line for each game that she was in.
#[derive(Debug)]
pub struct WrittenSeries {
    pub name: Option<Text>,
    /// The team of the `team` line above it.
    pub team: Option<Text>,
    pub games: Vec<SeriesGame>,
}

/// What is written for one game of a series.
#[derive(Clone, Copy, Debug)]
pub enum SeriesGame {
    Total(Number),
    /// The word `absent`.
    Absent(Span),
    /// The `-` of a game that the bowler was not in.
    Skipped(Span),
}

impl WrittenSeries {
    /// The games that have a result, which are all but the skipped ones.
    pub fn counted_games(&self) -> impl Iterator<Item = &SeriesGame> {
        let games = self.games.iter();
        games.filter(|game| !matches!(game, SeriesGame::Skipped(_)))
    }
}

impl SeriesGame {
    pub fn span(&self) -> Span {
        match *self {
            Self::Total(total) => total.span,
            Self::Absent(span) | Self::Skipped(span) => span,
        }
    }
}
