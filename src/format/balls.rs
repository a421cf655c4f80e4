//! Lays out a line of balls as the cells that `columns` lines up.
//!
//! Words, commas and bars decide where the frames are, so only the spaces between them change:
//! `|X|7  /|` becomes `| X | 7 / |`.

use super::columns::{Cells, Style};
use crate::ast::{Balls, BallsPart, BowlerGame, Text, WrittenBalls, WrittenSeries};
use crate::interpret::bowling::leads_with_non_ball_word;
use crate::rules::Bowling;
use crate::source::Source;
use crate::syntax::KEYWORDS;

const ABSENT: &str = "absent";

/// Whether the line means the same with other spaces. It does not if a space after the first word
/// would make that a keyword or a misspelt one, as in `date|X`.
pub fn can_respace(entry: &BowlerGame, source: &Source, table: Option<&Bowling>) -> bool {
    let Balls::Typed(balls) = &entry.balls else {
        return true;
    };
    let Some(first_word) = balls.leading_word(source) else {
        return true;
    };
    let is_first_word = |word: &str| source.slice(first_word).eq_ignore_ascii_case(word);
    if is_first_word(ABSENT) {
        return false;
    }
    if entry.name.is_some() {
        return true;
    }
    if KEYWORDS.iter().any(|keyword| is_first_word(keyword.word)) {
        return false;
    }
    !table.is_some_and(|table| leads_with_non_ball_word(balls, source, table))
}

/// The name, the frames and the totals of a line.
pub fn cells(entry: &BowlerGame, source: &Source) -> Cells {
    let mut cells = named(entry.name.as_ref(), source);
    if entry.is_unscored_absence() {
        cells.style = Style::Series;
    }
    match &entry.balls {
        Balls::Typed(balls) => {
            cells.style = style(balls, source);
            cells.body = frames(balls, source, cells.style);
        }
        Balls::Absent => cells.body.push(ABSENT.into()),
        Balls::None | Balls::Cells(_) => {}
    }
    let running = entry.running.iter().map(|(_, total)| total);
    for total in running.chain(&entry.total) {
        cells.totals.push(source.slice(total.span).into());
    }
    cells
}

/// The name and the games of a series on one line.
pub fn series_cells(series: &WrittenSeries, source: &Source) -> Cells {
    let mut cells = named(series.name.as_ref(), source);
    cells.style = Style::Series;
    for game in &series.games {
        cells
            .totals
            .push(source.slice(game.span()).to_ascii_lowercase());
    }
    cells
}

fn named(name: Option<&Text>, source: &Source) -> Cells {
    let label = name.map(|name| format!("{}:", source.slice(name.span)));
    Cells {
        name: label.unwrap_or_default(),
        ..Cells::default()
    }
}

fn style(balls: &WrittenBalls, source: &Source) -> Style {
    match balls.parts(source).position(|part| part == BallsPart::Bar) {
        None => Style::Words,
        Some(0) => Style::Fenced,
        Some(_) => Style::Barred,
    }
}

/// With no bars, each word is a cell. With them, each run of bars is a cell, and so is all that
/// stands between two runs. A comma stays with the word before it.
fn frames(balls: &WrittenBalls, source: &Source, style: Style) -> Vec<String> {
    let has_bars = !matches!(style, Style::Words);
    let mut cells: Vec<String> = Vec::new();
    let mut after_bar = false;
    for part in balls.parts(source) {
        let text = match part {
            BallsPart::Word(word) => source.slice(word),
            BallsPart::Comma => ",",
            BallsPart::Bar => "|",
        };
        match (part, cells.last_mut()) {
            (BallsPart::Bar, Some(bars)) if after_bar => bars.push_str(text),
            (BallsPart::Comma, Some(frame)) if !after_bar => frame.push_str(text),
            (BallsPart::Word(_), Some(frame)) if has_bars && !after_bar => {
                frame.push(' ');
                frame.push_str(text);
            }
            _ => cells.push(text.into()),
        }
        after_bar = part == BallsPart::Bar;
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Span;
    use crate::syntax::read_cell;

    fn frames_of(text: &str) -> Vec<String> {
        let source = Source::new("test".into(), text.into(), 1);
        let balls = read_cell(&source, Span::new(0, text.len()));
        frames(&balls, &source, style(&balls, &source))
    }

    #[test]
    fn each_word_is_a_cell() {
        assert_eq!(frames_of("X  (8)/\t9-"), ["X", "(8)/", "9-"]);
    }

    #[test]
    fn a_comma_stays_with_the_word_before_it() {
        assert_eq!(frames_of(",X ,7/,,9-"), [",", "X,", "7/,,", "9-"]);
    }

    #[test]
    fn the_words_between_bars_share_a_cell() {
        assert_eq!(frames_of("|X| |7  /|"), ["|", "X", "||", "7 /", "|"]);
    }
}
