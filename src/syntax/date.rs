//! Reads a date in any common spelling, without guessing which of two numbers is the day.
//!
//! `grammar/date.pest` finds the year, month and day. `14/3/2025` can only be in March, but
//! `3/4/2025` has two readings, and both are handed back for the caller to settle or report.

use jiff::civil::Date;
use pest::Parser;
use pest::iterators::Pair;

use crate::ast::DateReading;
use crate::text::month_number;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/date.pest"]
struct DateParser;

/// The day or days that all of `text` may stand for.
pub fn read(text: &str) -> DateReading {
    // This is asked of many cells of a sheet, and pest is slow to fail.
    if !has_digits_in_a_row(text, 2) {
        return DateReading::Unreadable;
    }
    let parsed = DateParser::parse(Rule::date, text);
    match parsed.ok().and_then(|mut pairs| pairs.next()) {
        Some(spelling) => read_spelling(spelling),
        None => DateReading::Unreadable,
    }
}

/// Whether the text is a date whose year has all four digits. Only such a text is surely meant as
/// a date wherever it stands, since `9-8-72` is also three frames.
pub fn is_full_date(text: &str) -> bool {
    has_digits_in_a_row(text, 4) && read(text) != DateReading::Unreadable
}

fn has_digits_in_a_row(text: &str, count: usize) -> bool {
    let mut runs = text.as_bytes().windows(count);
    runs.any(|run| run.iter().all(u8::is_ascii_digit))
}

/// Reads the pair of one of the grammar's four spellings of a date.
fn read_spelling(spelling: Pair<Rule>) -> DateReading {
    let mut year = 0;
    let mut month = None;
    let mut day = None;
    let mut days_or_months = Vec::new();
    for part in spelling.into_inner() {
        let text = part.as_str();
        match part.as_rule() {
            Rule::full_year => year = text.parse().unwrap_or_default(),
            Rule::short_year => year = with_century(text.parse().unwrap_or_default()),
            Rule::month => month = text.parse().ok(),
            Rule::month_name => month = month_number(&text.to_ascii_lowercase()),
            Rule::day => day = text.parse().ok(),
            _ => days_or_months.push(text.parse().unwrap_or_default()),
        }
    }
    if let [first, second] = days_or_months[..] {
        return read_either_way(year, first, second);
    }
    let (Some(month), Some(day)) = (month, day) else {
        return DateReading::Unreadable;
    };
    match Date::new(year, month, day) {
        Ok(date) => DateReading::One(date),
        Err(_) => DateReading::Impossible,
    }
}

/// The year from 1969 to 2068 that ends in these two digits, as POSIX has it.
fn with_century(short_year: i16) -> i16 {
    if short_year < 69 {
        2000 + short_year
    } else {
        1900 + short_year
    }
}

/// Reads `first/second/year`, in which either number may be the day.
fn read_either_way(year: i16, first: i8, second: i8) -> DateReading {
    let day_first = Date::new(year, second, first).ok();
    let month_first = Date::new(year, first, second).ok();
    match (day_first, month_first) {
        (Some(day_first), Some(month_first)) if day_first != month_first => DateReading::Two {
            day_first,
            month_first,
        },
        (Some(date), _) | (_, Some(date)) => DateReading::One(date),
        (None, None) => DateReading::Impossible,
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn one_day_has_many_spellings() {
        for text in [
            "2025-03-14",
            "2025/3/14",
            "14.3.2025",
            "14 mar 2025",
            "March 14th, 2025",
            "3/14/2025",
            "3/14/25",
            "14-Mar-25",
            "14.03.25 19:30",
            "14–3–2025",
            "14-Mar-2025",
            "Friday, 14 March 2025 at 7pm",
            "2025-03-14T19:30:00Z",
            "3/14/2025 7:30 PM",
        ] {
            assert_eq!(read(text), DateReading::One(date(2025, 3, 14)), "{text}");
        }
    }

    #[test]
    fn a_year_of_two_digits_runs_from_1969_to_2068() {
        assert_eq!(read("31.12.68"), DateReading::One(date(2068, 12, 31)));
        assert_eq!(read("1.1.69"), DateReading::One(date(1969, 1, 1)));
    }

    #[test]
    fn frames_are_not_taken_for_a_full_date() {
        assert!(!is_full_date("9-8-72"));
        assert!(is_full_date("9-8-1972"));
    }

    #[test]
    fn two_possible_days_are_both_given() {
        let both = DateReading::Two {
            day_first: date(2025, 4, 3),
            month_first: date(2025, 3, 4),
        };
        assert_eq!(read("3/4/2025"), both);
    }

    #[test]
    fn the_same_day_either_way_is_one_reading() {
        assert_eq!(read("4/4/2025"), DateReading::One(date(2025, 4, 4)));
    }

    #[test]
    fn a_day_that_the_calendar_lacks_is_impossible() {
        assert_eq!(read("29.2.2025"), DateReading::Impossible);
    }

    #[test]
    fn nothing_else_is_guessed_at() {
        for text in [
            "3/14/5",
            "3/14/025",
            "14 March 19:30",
            "45730",
            "14 Smarch 2025",
            "2025-03-145",
            "2025-03-14 or so",
        ] {
            assert_eq!(read(text), DateReading::Unreadable, "{text}");
        }
    }
}
