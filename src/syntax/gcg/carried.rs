//! Reads and writes the settings that travel in the text of a `#description` or a `#note`.
//!
//! Other programs refuse a pragma that they do not know, but show any description. So a date is
//! written `#description [date: 2026-01-09]`, and is read back from there as the game's date.

use std::fmt;

use pest::Parser;

use super::occasion::Occasion;
use super::{GcgParser, Pair, Reader, Rule};
use crate::ast::{Text, Value};
use crate::syntax::line::Line;

/// A setting to be written, which displays as it stands in the file.
pub enum Carried<'a> {
    Date(jiff::civil::Date),
    Event(&'a str),
    Place(&'a str),
    Note(&'a str),
    Tag { key: &'a str, value: &'a str },
}

impl fmt::Display for Carried<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Date(date) => write!(formatter, "[date: {date}]"),
            Self::Event(event) => write!(formatter, "[event: {}]", escape(event)),
            Self::Place(place) => write!(formatter, "[place: {}]", escape(place)),
            Self::Note(note) => write!(formatter, "[note: {}]", escape(note)),
            Self::Tag { key, value } => {
                let key = escape(key).replace(':', r"\:");
                write!(formatter, "[tag {key}: {}]", escape(value))
            }
        }
    }
}

/// Whether the text has nothing that could be taken for a carried setting or for a pragma.
pub fn is_plain_text(text: &str) -> bool {
    let plain_start = GcgParser::parse(Rule::description_text, text);
    plain_start.is_ok_and(|pairs| pairs.as_str() == text) && !holds_pragma(text)
}

/// Whether macondo and MAGPIE, which look for these pragmas anywhere in a line, would find one.
fn holds_pragma(text: &str) -> bool {
    let pragmas = [
        "#player",
        "#title",
        "#description",
        "#id",
        "#rack",
        "#character",
    ];
    pragmas.iter().any(|pragma| text.contains(pragma))
}

/// Escapes what would end a carried setting, and parts a `#` from the name of a pragma.
fn escape(text: &str) -> String {
    let parts_pragmas = holds_pragma(text);
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let follows_hash = parts_pragmas && escaped.ends_with('#');
        if follows_hash || matches!(character, '\\' | ']') {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn unescape(escaped: &str) -> String {
    let mut text = String::with_capacity(escaped.len());
    let mut characters = escaped.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.push(characters.next().unwrap_or('\\')),
            _ => text.push(character),
        }
    }
    text
}

impl Reader<'_> {
    /// Takes the pair of one of the grammar's `carried` rules.
    pub(super) fn take_carried(&mut self, pair: Pair) {
        let rule = pair.as_rule();
        let span = self.span(&pair);
        let mut key = None;
        let mut text = Text::verbatim(span);
        for part in pair.into_inner() {
            let unescaped = Text::new(self.span(&part), unescape(part.as_str()));
            match part.as_rule() {
                Rule::carried_key => key = Some(unescaped),
                _ => text = unescaped,
            }
        }
        let remark = match (rule, key) {
            (Rule::carried_date, _) => return self.take_occasion(Occasion::Date, span, text),
            (Rule::carried_event, _) => return self.take_occasion(Occasion::Event, span, text),
            (Rule::carried_place, _) => return self.take_occasion(Occasion::Place, span, text),
            (_, Some(key)) => Value::Tag { key, value: text },
            (_, None) => Value::Note(text),
        };
        self.lines.push(Line::setting(span, span, remark));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_back_as_it_was() {
        let text = r"a [b] \ #id c#";
        assert_eq!(unescape(&escape(text)), text);
    }

    #[test]
    fn escaped_text_holds_no_pragma() {
        assert!(!holds_pragma(&escape("a #title")));
    }
}
