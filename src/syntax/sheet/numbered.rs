//! Settles what a run of columns holds whose headings give a number but not what it numbers.
//!
//! `Score 1`, `-1-`, `1st` and a bare `1` stand over the games of a series in one sheet, and over
//! frames or running totals in another. The first rows tell which: games add up to the total, and
//! running totals end at it.

use std::collections::BTreeMap;

use pest::Parser;

use super::heading::index_from_zero;
use super::records::{Rule, SheetParser};
use super::sample::{HIGHEST_SMALL_NUMBER, Sample, is_most, series_sums};

/// A series that has no written total is taken to have fewer games than a game has frames.
const USUAL_FRAMES: usize = 10;

/// So many columns that never fall from left to right are more than chance gives a series.
const FEWEST_RUNNING_TOTALS: usize = 7;

/// What a run of numbered columns holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Games,
    RunningTotals,
    /// The cells are balls, or show neither of the other patterns.
    Unclear,
}

/// A run of numbered columns, with what is needed to judge it.
pub struct Run<'a> {
    /// The positions of the columns, in the order of their numbers.
    pub columns: &'a [usize],
    /// The positions of the columns whose headings name a total.
    pub totals: &'a [usize],
    /// The position of the column of handicaps, which a total may include.
    pub handicap: Option<usize>,
    /// Whether the headings are also those of frames, as a bare `1` is.
    pub may_be_frames: bool,
}

impl Run<'_> {
    pub fn contents(&self, sample: Sample) -> Contents {
        let mut rows = 0;
        let mut rows_with_total = 0;
        let mut adding_up = 0;
        let mut ending_at_total = 0;
        let mut rising = 0;
        let mut like_games = 0;
        for row in sample.rows() {
            let numbers = row.numbers(self.columns);
            let Some(last) = numbers.last() else {
                continue;
            };
            let totals = row.numbers(self.totals);
            let is_like_games = self.is_like_games(&numbers);
            let has_several = numbers.len() > 1;
            let is_rising = has_several && numbers.is_sorted();
            let handicap = self.handicap.and_then(|index| row.number(index));
            let sums = series_sums(&numbers, handicap.unwrap_or(0));
            let adds_up = sums.iter().any(|sum| totals.contains(sum));
            rows += 1;
            rows_with_total += usize::from(has_several && !totals.is_empty());
            adding_up += usize::from(has_several && adds_up && has_large(&numbers));
            ending_at_total += usize::from(is_rising && !adds_up && totals.contains(last));
            rising += usize::from(is_rising);
            like_games += usize::from(is_like_games);
        }

        if adding_up > ending_at_total {
            Contents::Games
        } else if ending_at_total > 0 && is_most(rising, rows) {
            Contents::RunningTotals
        } else if rows_with_total > 0 {
            Contents::Unclear
        } else if self.columns.len() >= FEWEST_RUNNING_TOTALS && is_most(rising, rows) {
            Contents::RunningTotals
        } else if is_most(like_games, rows) || (rows == 0 && !self.may_be_frames) {
            Contents::Games
        } else {
            Contents::Unclear
        }
    }

    /// Whether one row's `numbers` look like games, with no total to go by. Under the headings of
    /// frames, `81` is two balls, so it takes a number such as `150` to make a series.
    fn is_like_games(&self, numbers: &[i64]) -> bool {
        if !self.may_be_frames {
            return has_large(numbers);
        }
        let like_games = numbers
            .iter()
            .filter(|number| (100..=300).contains(*number));
        self.columns.len() < USUAL_FRAMES && 2 * like_games.count() >= numbers.len()
    }
}

/// The positions of the columns such as `Score 1` and `Score 2`, or `-1-` and `-2-`, in the order
/// of their numbers. `names` are the normalized headings.
///
/// There are none unless they count from 1, or if the sheet numbers its players too: beside
/// `Player 2`, `Score 2` is not the first player's second game.
pub fn numbered_run(names: &[String]) -> Vec<usize> {
    let mut scores = BTreeMap::new();
    let mut bare = BTreeMap::new();
    for (position, name) in names.iter().enumerate() {
        let parsed = SheetParser::parse(Rule::unclear_heading, name);
        let Some(column) = parsed.ok().and_then(|mut pairs| pairs.next()) else {
            continue;
        };
        let run = match column.as_rule() {
            Rule::score_column => &mut scores,
            Rule::number_column => &mut bare,
            _ => return Vec::new(),
        };
        let number = column.into_inner().next();
        let index = number.and_then(|number| index_from_zero(number.as_str()));
        if run.insert(index, position).is_some() {
            return Vec::new();
        }
    }
    let run = if scores.is_empty() && bare.len() > 1 {
        bare
    } else {
        scores
    };
    if !run.keys().copied().eq((0..run.len()).map(Some)) {
        return Vec::new();
    }
    run.into_values().collect()
}

/// Whether any of the numbers is more than a frame scores.
fn has_large(numbers: &[i64]) -> bool {
    numbers.iter().any(|&number| number > HIGHEST_SMALL_NUMBER)
}
