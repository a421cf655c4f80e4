//! Settles which day a written date means.

use jiff::civil::Date;

use super::DateOrder;
use crate::ast::{DateReading, Format};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Location;
use crate::text::clip;

/// The day that the date at `location` means. `order` decides between two readings.
pub fn settle(
    reading: DateReading,
    location: Location,
    order: Option<DateOrder>,
    format: Format,
) -> Result<Date, Diagnostic> {
    let fault = |code, complaint: &str| {
        let message = format!("`{}` {complaint}", clip(location.text()));
        Diagnostic::new(code, location.clone(), message)
    };
    match reading {
        DateReading::One(date) => Ok(date),
        DateReading::Two {
            day_first,
            month_first,
        } => match order {
            Some(DateOrder::DayFirst) => Ok(day_first),
            Some(DateOrder::MonthFirst) => Ok(month_first),
            None => {
                let complaint = "has two readings, so the game has no date";
                let help = format!(
                    "write `{day_first}` or `{month_first}`; or pass `--dates dmy` or `--dates mdy`"
                );
                Err(fault(Code::AmbiguousDate, complaint).help(help))
            }
        },
        DateReading::Impossible => {
            let help = "check the day and the month; `2026-01-09` is the 9th of January";
            Err(fault(Code::BadDate, "is not a day of the calendar").help(help))
        }
        DateReading::Unreadable => {
            let is_day_number = format == Format::Sheet && location.text().parse::<f64>().is_ok();
            let cause = if is_day_number {
                "this looks like a spreadsheet's day number: format the column as dates, or "
            } else {
                ""
            };
            let help = format!("{cause}write it like `2026-01-09` or `9 Jan 2026`");
            Err(fault(Code::BadDate, "cannot be read as a date").help(help))
        }
    }
}
