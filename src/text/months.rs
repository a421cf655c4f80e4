//! The English names of the months.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// With fewer letters than this, `ju` could be June or July.
const SHORTEST_NAME: usize = 3;

/// The number, from 1, of the month whose name starts with these lower-case letters.
pub fn month_number(name: &str) -> Option<i8> {
    if name.len() < SHORTEST_NAME {
        return None;
    }
    let index = MONTHS.iter().position(|month| month.starts_with(name))?;
    i8::try_from(index + 1).ok()
}
