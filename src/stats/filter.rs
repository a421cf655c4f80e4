//! Chooses the games that are counted, by their dates and by whether they are finished, and the
//! players that are shown, by name.

#[cfg(feature = "cli")]
use std::fmt::{self, Display};

use jiff::civil::Date;

#[cfg(feature = "cli")]
use crate::ast::DateReading;
#[cfg(feature = "cli")]
use crate::syntax::read_date;
use crate::text::fold;

/// Which games to count and which players to show. The default lets everything through.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The first day that counts.
    since: Option<Date>,
    /// The last day that counts.
    until: Option<Date>,
    /// The names as they were asked for. With none, everybody is shown.
    players: Vec<String>,
    /// Whether to leave out Scrabble games that are not finished. An unfinished line of bowling
    /// never counts.
    pub finished_only: bool,
}

/// A range of days that ends before it begins.
#[cfg(feature = "cli")]
#[derive(Debug, PartialEq, Eq)]
pub struct BackwardRange {
    pub since: Date,
    pub until: Date,
}

/// Where a game stands in relation to a filter's range of days.
pub(super) enum DateMatch {
    /// The game is in the range, or there is no range.
    Inside,
    Outside,
    /// There is a range, but the game has no date to hold against it.
    Undated,
}

impl Filter {
    /// Counts the games from `since` to `until`, both included, and shows only these players.
    #[cfg(feature = "cli")]
    pub fn new(
        since: Option<Date>,
        until: Option<Date>,
        players: Vec<String>,
    ) -> Result<Self, BackwardRange> {
        if let Some(since) = since
            && let Some(until) = until
            && since > until
        {
            return Err(BackwardRange { since, until });
        }
        Ok(Self {
            since,
            until,
            players,
            finished_only: false,
        })
    }

    /// Holds a game's date against the range of days.
    pub(super) fn match_date(&self, date: Option<Date>) -> DateMatch {
        if self.since.is_none() && self.until.is_none() {
            return DateMatch::Inside;
        }
        let days = self.since.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX);
        match date {
            Some(date) if days.contains(&date) => DateMatch::Inside,
            Some(_) => DateMatch::Outside,
            None => DateMatch::Undated,
        }
    }

    /// The players that were asked for.
    #[cfg(feature = "cli")]
    pub(super) fn players(&self) -> &[String] {
        &self.players
    }

    /// Whether to show the row of this player, or with `None` that of the lines with no name.
    pub(super) fn shows(&self, name: Option<&str>) -> bool {
        if self.players.is_empty() {
            return true;
        }
        let Some(name) = name.map(fold) else {
            return false;
        };
        self.players.iter().any(|wanted| fold(wanted) == name)
    }
}

/// Why a text names no one day.
#[cfg(feature = "cli")]
#[derive(Debug, PartialEq, Eq)]
pub enum UnclearDay {
    /// Either of its first two numbers could be the day, as in `3/8/2026`.
    Ambiguous {
        day_first: Date,
        month_first: Date,
    },
    /// It is written as a date, but the calendar has no such day.
    Impossible,
    Unreadable,
}

#[cfg(feature = "cli")]
impl Display for UnclearDay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ambiguous {
                day_first,
                month_first,
            } => write!(
                formatter,
                "it has two readings; write {day_first} or {month_first}"
            ),
            Self::Impossible => formatter.write_str("the calendar has no such day"),
            Self::Unreadable => formatter.write_str("write a whole date, such as 2026-01-09"),
        }
    }
}

#[cfg(feature = "cli")]
impl std::error::Error for UnclearDay {}

/// Reads one end of a range of days. It is written as in a game file, but must have one reading.
#[cfg(feature = "cli")]
pub fn read_day(text: &str) -> Result<Date, UnclearDay> {
    match read_date(text.trim()) {
        DateReading::One(date) => Ok(date),
        DateReading::Two {
            day_first,
            month_first,
        } => Err(UnclearDay::Ambiguous {
            day_first,
            month_first,
        }),
        DateReading::Impossible => Err(UnclearDay::Impossible),
        DateReading::Unreadable => Err(UnclearDay::Unreadable),
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_day_is_written_as_in_a_game_file() {
        assert_eq!(read_day(" 8.3.2026 "), Ok(date(2026, 3, 8)));
    }

    #[test]
    fn a_day_with_two_readings_is_refused_with_both() {
        let refusal = read_day("3/8/2026").unwrap_err().to_string();
        assert_eq!(
            refusal,
            "it has two readings; write 2026-08-03 or 2026-03-08"
        );
    }

    #[test]
    fn a_day_must_be_in_the_calendar() {
        assert_eq!(read_day("2026-02-30"), Err(UnclearDay::Impossible));
    }

    #[test]
    fn a_month_is_no_day() {
        assert_eq!(read_day("March"), Err(UnclearDay::Unreadable));
    }

    #[test]
    fn a_range_may_not_run_backward() {
        let since = date(2026, 2, 2);
        let until = date(2026, 1, 1);
        let refusal = Filter::new(Some(since), Some(until), Vec::new()).unwrap_err();
        assert_eq!(refusal, BackwardRange { since, until });
    }
}
