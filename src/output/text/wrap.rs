//! Makes a user's text fit the terminal, by wrapping it or by cutting it short. Both ways replace
//! control characters first, so that a name or a note cannot send commands to the terminal.

use anstyle::Style;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::look::{Look, WIDTH};
use crate::text::printable;

/// A paragraph gets this many columns however deep its indent is.
const NARROWEST: usize = 20;

/// Stands for a space at which no line may break, while a text is being wrapped.
const NO_BREAK_SPACE: &str = "\u{A0}";

/// A [`paragraph`] with no indent, in which no line breaks inside one of the `phrases`, unless that
/// phrase is wider than half a line.
pub fn paragraph_keeping(text: &str, phrases: &[&str], style: Style, look: Look) -> String {
    let mut joined = text.to_owned();
    for phrase in phrases {
        if phrase.width() <= WIDTH / 2 {
            joined = joined.replace(phrase, &phrase.replace(' ', NO_BREAK_SPACE));
        }
    }
    let wrapped = paragraph(&joined, "", style, look);
    if phrases.is_empty() {
        return wrapped;
    }
    wrapped.replace(NO_BREAK_SPACE, " ")
}

/// How all text is wrapped: only at spaces, which keeps dates and paths whole. Each choice is spelt
/// out because textwrap's defaults depend on the features that other crates turn on.
pub fn line_breaks(width: usize) -> Options<'static> {
    Options::new(width)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
}

/// The text wrapped to the width, with each line indented, styled and ended by a newline.
pub fn paragraph(text: &str, indent: &str, style: Style, look: Look) -> String {
    let room = WIDTH.saturating_sub(indent.width()).max(NARROWEST);
    let text = printable(text);
    let mut wrapped = String::new();
    for line in textwrap::wrap(text.trim_start_matches(' '), line_breaks(room)) {
        if !line.is_empty() {
            wrapped += indent;
            wrapped += &look.paint(style, &line);
            wrapped.push('\n');
        }
    }
    wrapped
}

/// The text in at most `room` columns. If it has to be cut, it ends in `…`.
pub fn fit(text: &str, room: usize) -> String {
    let text = printable(text);
    if text.width() <= room {
        return text.into_owned();
    }
    let mut shortened = String::new();
    let mut width = 0;
    for character in text.chars() {
        width += character.width().unwrap_or(0);
        // The last column is for the ellipsis.
        if width >= room {
            break;
        }
        shortened.push(character);
    }
    shortened + "…"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, indent: &str) -> String {
        paragraph(text, indent, Style::new(), Look::default())
    }

    #[test]
    fn a_line_breaks_at_a_space_and_not_at_a_hyphen() {
        let start = "a".repeat(70);
        assert_eq!(
            wrapped(&format!("{start} 2026-03-01"), "  "),
            format!("  {start}\n  2026-03-01\n")
        );
    }

    #[test]
    fn a_word_longer_than_a_line_is_broken() {
        let full_line = "漢".repeat(40);
        assert_eq!(
            wrapped(&format!("{full_line}字"), ""),
            format!("{full_line}\n字\n")
        );
    }

    #[test]
    fn blank_text_gives_no_line() {
        assert_eq!(wrapped("  ", "    "), "");
    }

    #[test]
    fn text_that_just_fits_is_not_cut() {
        assert_eq!(fit("Annabel", 7), "Annabel");
    }

    #[test]
    fn a_cut_counts_columns_and_leaves_room_for_the_ellipsis() {
        assert_eq!(fit("漢字漢字", 6), "漢字…");
    }

    #[test]
    fn a_phrase_moves_to_the_next_line_whole() {
        let start = "a".repeat(76);
        let text = format!("{start} U 1 x3");
        assert_eq!(
            paragraph_keeping(&text, &["U 1 x3"], Style::new(), Look::default()),
            format!("{start}\nU 1 x3\n")
        );
    }
}
