//! Numbers as tables and charts write them.

use std::fmt::Display;

/// A lead or a spread with its sign, as in `+12` or `-3`. Being level is a plain `0`.
pub fn signed<N: Display + Default + PartialEq>(number: N) -> String {
    if number == N::default() {
        "0".into()
    } else {
        format!("{number:+}")
    }
}

/// A figure for a cell, which is empty if the figure is not known.
pub fn or_empty(figure: Option<impl ToString>) -> String {
    figure.map(|figure| figure.to_string()).unwrap_or_default()
}
