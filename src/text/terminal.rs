//! Keeps a user's text from acting on a terminal when it is printed.

use std::borrow::Cow;

/// How many characters of a user's text a message quotes.
const LONGEST_QUOTE: usize = 60;

/// Whether a terminal would act on the character instead of showing it: a control character, or
/// one that changes the direction of the text.
pub fn is_unsafe(character: char) -> bool {
    let changes_direction = matches!(
        character,
        '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || changes_direction
}

/// The text as one harmless line. It has as many characters as before, so columns still count.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let harmless = |character| match character {
        '\t' => ' ',
        _ if is_unsafe(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(harmless).collect()
}

/// Makes control characters visible but keeps the line breaks, since some editors are terminals.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n")
}

/// A user's text, made short and harmless enough to stand in a message.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
