//! Tells which texts a spreadsheet would not leave as they are.
//!
//! The CSV writer guards such a cell with an apostrophe, and the sheet reader takes that off again.

use super::months::month_number;

/// Whether a spreadsheet could take the text for a formula, a number, a date or a truth value.
pub fn needs_guard(text: &str) -> bool {
    let text = text.trim_start();
    let word_end = text
        .find(|c: char| !c.is_ascii_alphabetic())
        .unwrap_or(text.len());
    let first_word = text[..word_end].to_ascii_lowercase();

    let is_number_or_formula =
        text.starts_with(|c: char| c.is_ascii_digit() || "=+-@'(.".contains(c));
    let is_date =
        month_number(&first_word).is_some() && text.contains(|c: char| c.is_ascii_digit());
    let is_truth_value = word_end == text.len() && matches!(first_word.as_str(), "true" | "false");
    is_number_or_formula || is_date || is_truth_value
}
