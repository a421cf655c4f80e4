//! Writes a user's text into a `.game` line, in quotes wherever it would be misread without them.

use crate::syntax::KEYWORDS;
use crate::text::{fold, is_space, words};

/// The characters that mean something anywhere in a line.
const PUNCTUATION: [char; 8] = [':', '#', '"', '“', '”', '„', '{', '}'];

/// The text in quotes, as a title must be.
pub fn quoted(text: &str) -> String {
    let escaped = text.replace('"', "\\\"");
    // A backslash at the end would escape the closing quote.
    let padding = if text.ends_with('\\') { " " } else { "" };
    format!("\"{escaped}{padding}\"")
}

/// Text that runs to the end of its line, such as a note.
pub fn rest_of_line(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        setting_value(text)
    }
}

/// The value of an `event` or `place` line, which cannot be left out even if it is empty.
pub fn setting_value(text: &str) -> String {
    if always_needs_quotes(text) {
        quoted(text)
    } else {
        text.into()
    }
}

/// Text that must be read as one word, such as a team or the key of a tag.
pub fn one_word(text: &str) -> String {
    if always_needs_quotes(text) || text.contains(is_space) || text.contains(',') {
        quoted(text)
    } else {
        text.into()
    }
}

/// A player's name, at the start of a line or in the list of players.
pub fn player_name(name: &str) -> String {
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let reads_as_something_else = is_keyword(name) || is_number || name.starts_with("note ");
    if reads_as_something_else || always_needs_quotes(name) || name.contains(',') {
        quoted(name)
    } else {
        name.into()
    }
}

/// A name in a `match` line or a row of results, where a number, a sign or a short word such as
/// `v` could be taken for the end of it.
pub fn side_name(name: &str) -> String {
    let is_plain = |word: &str| {
        let ends_a_name = ["v", "v.", "vs", "vs.", "bye"].contains(&fold(word).as_str());
        word.starts_with(char::is_alphabetic) && !ends_a_name && !word.contains([';', '=', '|'])
    };
    let opens_with_keyword = words(name).next().is_some_and(is_keyword);
    if opens_with_keyword || !words(name).all(is_plain) {
        quoted(name)
    } else {
        player_name(name)
    }
}

fn is_keyword(word: &str) -> bool {
    let folded = fold(word);
    KEYWORDS.iter().any(|keyword| keyword.word == folded)
}

fn always_needs_quotes(text: &str) -> bool {
    text.is_empty() || text.trim() != text || text.contains(PUNCTUATION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_quoted_only_where_it_would_be_misread() {
        assert_eq!(player_name("Ann Lee"), "Ann Lee");
        assert_eq!(player_name("Lee, Ann"), "\"Lee, Ann\"");
        assert_eq!(player_name("Date"), "\"Date\"");
        assert_eq!(player_name("12"), "\"12\"");
    }

    #[test]
    fn a_space_needs_quotes_only_in_one_word() {
        assert_eq!(one_word("Pin Pals"), "\"Pin Pals\"");
        assert_eq!(rest_of_line("Pin Pals"), "Pin Pals");
    }

    #[test]
    fn a_hash_does_not_become_a_comment() {
        assert_eq!(rest_of_line("lane #4"), "\"lane #4\"");
    }

    #[test]
    fn the_closing_quote_is_the_only_one_that_closes() {
        assert_eq!(quoted("a \"b\""), r#""a \"b\"""#);
        assert_eq!(quoted("a\\"), r#""a\ ""#);
    }
}
