//! Lines of balls. Words, commas and bars decide the frames, so only the spaces between them change.

use super::columns::{Cells, Style};
use crate::ast::{Balls, Entry};
use crate::interpret::bowling::opens_with_word;
use crate::rules::Bowling;
use crate::source::Source;
use crate::syntax::KEYWORDS;
use crate::text::{self, is_space};

const ABSENT: &str = "absent";

/// False where a space after the first word would make it a keyword or a misspelt one: `date|X`.
pub fn can_respace(entry: &Entry, source: &Source, table: Option<&Bowling>) -> bool {
    let Balls::Typed(span) = entry.balls else {
        return true;
    };
    let first = source
        .slice(span)
        .split(ends_word)
        .next()
        .unwrap_or_default();
    if entry.name.is_some() {
        return !first.eq_ignore_ascii_case(ABSENT);
    }
    let balls = Balls::Typed(span.part(0..first.len()));
    let alone = Entry {
        name: None,
        balls,
        total: None,
        running: [].into(),
    };
    let mut keywords = KEYWORDS.iter().map(|(keyword, _)| *keyword).chain([ABSENT]);
    !keywords.any(|keyword| first.eq_ignore_ascii_case(keyword))
        && !table.is_some_and(|table| opens_with_word(&alone, source, table))
}

pub fn cells(entry: &Entry, source: &Source) -> Cells {
    let (style, body) = match entry.balls {
        Balls::Typed(span) => frames(source.slice(span)),
        Balls::Absent => (Style::Words, vec![ABSENT.into()]),
        Balls::None | Balls::Cells(_) => (Style::Words, Vec::new()),
    };
    let totals = entry
        .running
        .iter()
        .map(|(_, total)| total)
        .chain(&entry.total);
    Cells {
        name: entry
            .name
            .iter()
            .map(|name| [source.slice(name.span), ":"].concat())
            .collect(),
        style,
        body,
        totals: totals
            .map(|total| source.slice(total.span).into())
            .collect(),
        ..Cells::default()
    }
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|')
}

fn frames(text: &str) -> (Style, Vec<String>) {
    if !text.contains('|') {
        return (Style::Words, words(text));
    }
    let mut cells: Vec<String> = Vec::new();
    for (index, stretch) in text.split('|').enumerate() {
        match cells.last_mut() {
            _ if index == 0 => {}
            Some(bars) if bars.ends_with('|') => bars.push('|'),
            _ => cells.push("|".into()),
        }
        cells.extend(Some(words(stretch).join(" ")).filter(|frame| !frame.is_empty()));
    }
    (
        if text.starts_with('|') {
            Style::Fenced
        } else {
            Style::Barred
        },
        cells,
    )
}

/// Each with the commas that follow it.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text::words(text).flat_map(|word| word.split_inclusive(',')) {
        match words.last_mut() {
            Some(last) if word == "," => last.push(','),
            _ => words.push(word.into()),
        }
    }
    words
}
