//! CSV in which a user's text stays text.

/// Appends one row.
pub fn row<T: AsRef<[u8]>>(cells: impl IntoIterator<Item = T>, out: &mut Vec<u8>) {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(out);
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells).map(|()| writer.flush());
}

/// A cell of text. A leading `'` keeps a spreadsheet from taking it for a formula, a number or a date.
pub fn text(text: &str) -> String {
    let text = crate::source::text::printable(text);
    let start = text.trim_start();
    let formula = start.starts_with(['=', '+', '-', '@', '\'']);
    let guarded = formula
        || start.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '.')
        || is_date_or_truth(start);
    if guarded { format!("'{text}") } else { text.into_owned() }
}

/// `May 5`, `Sept2`, `TRUE`
fn is_date_or_truth(text: &str) -> bool {
    let word: String =
        text.chars().take_while(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let month =
        crate::syntax::month_number(&word).is_some() && text.contains(|c: char| c.is_ascii_digit());
    month || word.len() == text.len() && matches!(word.as_str(), "true" | "false")
}
