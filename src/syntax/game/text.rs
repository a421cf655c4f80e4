//! The names, numbers and free text that lines of every kind hold.

use super::{Pair, Read, Reader, Rule, first_pair};
use crate::ast::{Number, Text};
use crate::text::is_space;

impl Reader<'_> {
    pub(super) fn number(&self, pair: &Pair) -> Read<Number> {
        crate::syntax::number(self.source, self.span(pair))
    }

    /// The text of a pair, without its quotes if it is all one string.
    pub(super) fn text(&self, pair: &Pair) -> Text {
        let span = self.span(pair);
        let written = pair.as_str();
        if !is_one_string(written) {
            return Text::verbatim(span);
        }
        let mut between_quotes = written.chars();
        between_quotes.next();
        between_quotes.next_back();
        Text::new(span, between_quotes.as_str().replace("\\\"", "\""))
    }

    /// The name of a player or a team, which may not be empty.
    pub(super) fn name(&self, pair: &Pair) -> Read<Text> {
        if pair.as_rule() == Rule::plain_name {
            return Ok(Text::verbatim(self.trimmed(self.span(pair))));
        }
        let name = self.text(pair);
        if name.get(self.source).chars().all(is_space) {
            let fault = self.bad_line(name.span, "this name is empty");
            return Err(fault.help("write a name, as in `Ann`"));
        }
        Ok(name)
    }
}

/// `"Ann Lee"` is one string, but `"Ann" and "Bob"` is text with quotes in it.
fn is_one_string(text: &str) -> bool {
    let may_be_quoted = !text.starts_with(|first: char| first.is_ascii_alphanumeric());
    may_be_quoted && first_pair(Rule::string, text).is_some_and(|string| string.as_str() == text)
}
