//! Plurals, lists and periods, for the wording of messages.

use std::fmt::Display;

use jiff::civil::Date;

use super::terminal::clip;

/// A count with its noun: `1 pin`, `2 pins`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The items as a list in a sentence. With the conjunction `or`, that is `a, b or c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} {conjunction} {last}", earlier.join(", ")),
    }
}

/// Things that a user could type, as alternatives: `` `a`, `b` or `c` ``.
pub fn choices(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted = items
        .into_iter()
        .map(|item| format!("`{}`", clip(item.as_ref())));
    listed(quoted, "or")
}

/// From the earliest of the days to the latest: `2026-01-06 to 2026-03-10`, or the only day.
pub fn period(days: impl Iterator<Item = Date> + Clone) -> Option<String> {
    let first = days.clone().min()?;
    let last = days.max()?;
    if first == last {
        return Some(first.to_string());
    }
    Some(format!("{first} to {last}"))
}
