//! Each player's figures over many games, written as `scoresheet stats` writes them.

use std::fmt;

use super::game::Game;
use super::into_text;
use crate::output::figures::{self, records};
use crate::output::text::Look;
use crate::stats::{self, Filter};

/// Each player's averages, records and rates, with a row for each rule table that they played under.
///
/// ```
/// use scoresheet::{Scorer, Statistics};
///
/// let report = Scorer::new().score_str("night.game", "bowling\nAnn: = 150\nAnn: = 161");
/// let statistics = Statistics::of(report.games());
/// assert!(statistics.to_text().contains("155.5"));
/// assert!(statistics.to_json().contains(r#""average":155.5"#));
/// assert_eq!(statistics.to_csv().lines().count(), 2);
/// ```
pub struct Statistics(stats::Statistics);

impl Statistics {
    /// Counts these games, which may come from any number of reports.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Self {
        let mut statistics = stats::Statistics::new(Filter::default());
        for game in games {
            statistics.add(game.card());
        }
        Self(statistics)
    }

    /// Tables for a person to read, with the best average first. Their layout may change.
    pub fn to_text(&self) -> String {
        figures::text(self.0.rows(), Look::default())
    }

    /// What `scoresheet stats --format json` prints: an object for each row, each on its own line.
    pub fn to_json(&self) -> String {
        into_text(&records::json(self.0.rows()))
    }

    /// What `scoresheet stats --format csv` prints: a header, and then the rows.
    pub fn to_csv(&self) -> String {
        into_text(&records::csv(self.0.rows()))
    }
}

impl fmt::Debug for Statistics {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Statistics").finish_non_exhaustive()
    }
}
