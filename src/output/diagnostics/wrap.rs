//! Wraps a diagnostic's message or help with `textwrap`, keeping whatever stands in backticks on one
//! line. That is what the user should type, and it must be possible to copy it in one piece.

use textwrap::WordSeparator;
use textwrap::core::Word;

use crate::output::text::line_breaks;
use crate::text::printable;

/// The text, made harmless and broken at spaces into lines of at most `width` columns.
///
/// Its own line breaks are kept, and a line that starts with `- ` gets a hanging indent.
pub fn wrap(text: &str, width: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let indent = if paragraph.starts_with("- ") {
            "  "
        } else {
            ""
        };
        let options = line_breaks(width)
            .subsequent_indent(indent)
            .word_separator(WordSeparator::Custom(words))
            .break_words(false);
        let paragraph = printable(paragraph);
        lines.push(textwrap::fill(paragraph.trim_start_matches(' '), options));
    }
    lines.join("\n")
}

/// Cuts a line after each space that is not between backticks.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut is_quoted = false;
    let ends_word = move |character: char| {
        if character == '`' {
            is_quoted = !is_quoted;
        }
        character == ' ' && !is_quoted
    };
    Box::new(line.split_inclusive(ends_word).map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn each_line_takes_as_many_words_as_fit() {
        assert_eq!(wrap("one two three four", 7), "one two\nthree\nfour");
    }

    #[test]
    fn what_to_type_stays_in_one_piece() {
        assert_eq!(
            wrap("write `Ann: 8G MAP` here", 10),
            "write\n`Ann: 8G MAP`\nhere"
        );
    }

    #[test]
    fn a_hyphen_is_no_place_to_break() {
        assert_eq!(wrap("use no-tap-9", 9), "use\nno-tap-9");
    }

    #[test]
    fn an_item_of_a_list_has_a_hanging_indent() {
        assert_eq!(wrap("try:\n- one two three", 9), "try:\n- one two\n  three");
    }
}
