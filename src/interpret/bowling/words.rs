//! Tells a word, such as a misspelt keyword, from balls.
//!
//! `dat 2026-01-09` and five-pin's `HP/ A2` look alike to the grammar, so only the table can tell
//! that the first is no line of balls.

use super::rolls::{self, UnknownMark};
use crate::ast::{Balls, BowlerGame, WrittenBalls};
use crate::rules::Bowling;
use crate::source::{Source, Span};
use crate::text::is_space;

/// Whether a line with no name opens with a word that is not balls, such as a misspelt keyword.
pub fn opens_with_word(entry: &BowlerGame, source: &Source, table: &Bowling) -> bool {
    let (None, Balls::Typed(balls)) = (&entry.name, &entry.balls) else {
        return false;
    };
    // This is asked of every line, and most are settled by their first two characters. One letter
    // before other balls, as in `Z 7/`, is a mistyped ball.
    let text = source.slice(balls.span);
    if !text.starts_with(char::is_alphabetic) || text.chars().nth(1).is_some_and(is_space) {
        return false;
    }
    // A comma or a bar before the first space shows that balls were meant, as in `Zz,7/`.
    let before_space = text.split(is_space).next().unwrap_or_default();
    !before_space.contains([',', '|']) && leads_with_non_ball_word(balls, source, table)
}

/// Whether a line's balls have a mark that the table lacks, as the `Q` of `Q = 8`.
pub fn has_unknown_mark(entry: &BowlerGame, source: &Source, table: &Bowling) -> bool {
    match &entry.balls {
        Balls::Typed(balls) => rolls::read(balls, source, table, &mut Vec::new()).is_err(),
        _ => false,
    }
}

/// Whether the first word of the balls looks like a word of prose, and cannot be read as balls.
pub fn leads_with_non_ball_word(balls: &WrittenBalls, source: &Source, table: &Bowling) -> bool {
    let Some(word) = balls.leading_word(source) else {
        return false;
    };
    if !looks_like_prose(source.slice(word)) {
        return false;
    }
    match rolls::read(balls, source, table, &mut Vec::new()) {
        Ok(_) => false,
        Err(UnknownMark(mark)) => mark.start() < word.end(),
    }
}

/// Whether writing `mark` at `span` could make the line open with a word, as `X` would in `*tra`.
pub fn could_make_word(entry: &BowlerGame, source: &Source, span: Span, mark: &str) -> bool {
    let (None, Balls::Typed(balls)) = (&entry.name, &entry.balls) else {
        return false;
    };
    balls.leading_word(source).is_some_and(|word| {
        let before = source.slice(Span::new(word.start(), span.start()));
        let after = source.slice(Span::new(span.end(), word.end()));
        !after.is_empty() && looks_like_prose(&format!("{before}{mark}{after}"))
    })
}

/// `Xx7Z` is a mistyped frame, but `Bob` and `leters` are words.
fn looks_like_prose(word: &str) -> bool {
    let starts_with_letters = word.chars().take(2).all(char::is_alphabetic);
    let has_count_or_spare = word.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '/');
    starts_with_letters && !has_count_or_spare
}

#[cfg(test)]
mod tests {
    use super::super::testing::{table, written};
    use super::*;

    fn is_word(table_name: &str, text: &str) -> bool {
        let (source, balls) = written(text);
        let entry = BowlerGame {
            name: None,
            balls: Balls::Typed(balls),
            total: None,
            running: [].into(),
            own: None,
        };
        opens_with_word(&entry, &source, &table(table_name))
    }

    #[test]
    fn a_misspelt_keyword_is_a_word() {
        assert!(is_word("tenpin", "dat 2026-01-09"));
    }

    #[test]
    fn mistyped_balls_are_not_words() {
        for text in ["Z 7/", "Xx7Z", "Zz,X", "XX Bob"] {
            assert!(!is_word("tenpin", text), "{text}");
        }
    }

    #[test]
    fn the_table_decides() {
        assert!(is_word("tenpin", "HP 5 5"));
        assert!(!is_word("five-pin", "HP 5 5"));
    }
}
