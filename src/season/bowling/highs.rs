//! Keeps a bowler's or a team's best game and best series.

use super::seats::{Score, Sheet};

/// The best of some scores, without handicap and with it. They need not be the same score.
#[derive(Clone, Copy, Default)]
pub struct Best {
    pub scratch: Option<i64>,
    pub with_handicap: Option<i64>,
}

impl Best {
    fn add(&mut self, score: Score, low_wins: bool) {
        let better = if low_wins { i64::min } else { i64::max };
        let improve = |best: Option<i64>, new| Some(better(best.unwrap_or(new), new));
        self.scratch = improve(self.scratch, score.scratch);
        self.with_handicap = improve(self.with_handicap, score.total());
    }
}

#[derive(Default)]
pub struct Highs {
    pub game: Best,
    pub series: Best,
    /// The night of the series in hand, and its games so far.
    night: usize,
    in_hand: Vec<Option<Score>>,
}

impl Highs {
    /// Adds the next game of a night. One with no score, such as an absence, spoils its series.
    pub fn add(&mut self, sheet: &Sheet, night: usize, score: Option<Score>) {
        let low_wins = sheet.card.table.low_wins;
        if let Some(score) = score {
            self.game.add(score, low_wins);
        }
        if self.night != night {
            self.night = night;
            self.in_hand.clear();
        }
        self.in_hand.push(score);
        if self.in_hand.len() >= sheet.game.table().games
            && let Some(series) = self.in_hand.drain(..).sum()
        {
            self.series.add(series, low_wins);
        }
    }
}
