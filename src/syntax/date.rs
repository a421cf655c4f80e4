//! Reads a date without guessing which of two numbers is the day.

use jiff::civil::Date;
use pest::Parser;

use crate::ast::DateReading;
use crate::text::month_number;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/date.pest"]
struct DateParser;

pub fn read(text: &str) -> DateReading {
    // Asked of many cells of a sheet, and pest is slow to fail.
    if !text
        .as_bytes()
        .windows(4)
        .any(|year| year.iter().all(u8::is_ascii_digit))
    {
        return DateReading::Unreadable;
    }
    let Some(form) = DateParser::parse(Rule::date, text)
        .ok()
        .and_then(|mut pairs| pairs.next())
    else {
        return DateReading::Unreadable;
    };
    let (mut year, mut month, mut days) = (0, None, Vec::new());
    for part in form.into_inner() {
        let text = part.as_str();
        match part.as_rule() {
            Rule::year => year = text.parse().unwrap_or_default(),
            Rule::day => days.push(text.parse().unwrap_or_default()),
            Rule::month => month = text.parse().ok(),
            _ => month = month_number(&text.to_ascii_lowercase()),
        }
    }
    let date = |month, day| Date::new(year, month, day).ok();
    let readings = match (month, days.as_slice()) {
        (Some(month), &[day]) => (date(month, day), None),
        (None, &[first, second]) => (date(second, first), date(first, second)),
        _ => return DateReading::Unreadable,
    };
    match readings {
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
        let spellings = "2025-03-14|2025/3/14|14.3.2025|14 mar 2025|March 14th, 2025|3/14/2025\
            |14–3–2025|14-Mar-2025|Friday, 14 March 2025 at 7pm|2025-03-14T19:30:00Z|3/14/2025 7:30 PM";
        for text in spellings.split('|') {
            assert_eq!(read(text), DateReading::One(date(2025, 3, 14)), "{text}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        let two = DateReading::Two {
            day_first: date(2025, 4, 3),
            month_first: date(2025, 3, 4),
        };
        assert_eq!(read("3/4/2025"), two);
        assert_eq!(read("4/4/2025"), DateReading::One(date(2025, 4, 4)));
        assert_eq!(read("29.2.2025"), DateReading::Impossible);
        for text in [
            "3/14/25",
            "45730",
            "14 Smarch 2025",
            "2025-03-145",
            "2025-03-14 or so",
        ] {
            assert_eq!(read(text), DateReading::Unreadable, "{text}");
        }
    }
}
