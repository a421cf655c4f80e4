//! Mends a grid that has spaces for its empty squares, as the puzzle prints its boards.
//!
//! Only a fence makes a space a square, so each row is padded to the same width and put between
//! bars. The indentation that all rows share is left outside them.

use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::Fix;
use crate::limits::GRID_SIDE;
use crate::source::{Source, Span, line_length, next_line_start};

/// One line of the drawing, cut into its parts.
struct DrawnLine<'a> {
    /// The indentation and the squares.
    row: &'a str,
    /// The comment, if there is one, and the line end.
    ending: &'a str,
}

impl DrawnLine<'_> {
    fn is_blank(&self) -> bool {
        self.row.trim().is_empty()
    }

    fn has_comment(&self) -> bool {
        self.ending.trim_start().starts_with('#')
    }

    fn indent(&self) -> usize {
        self.row.len() - self.row.trim_start_matches([' ', '\t']).len()
    }
}

/// The fix that fences the `rows` of a grid. There is none if they have no spaces that could be
/// squares, or if they hold dots or fences, which show that spaces were not meant as squares.
pub(super) fn fence_rows(source: &Source, rows: Span) -> Option<Fix> {
    let span = with_blank_rows(source.text(), rows);
    let lines = drawn_lines(source.slice(span));
    let filled = lines.iter().filter(|line| !line.is_blank());
    let margin = filled.clone().map(DrawnLine::indent).min()?;
    let indentation = &filled.clone().next()?.row[..margin];
    let drawn: Vec<&str> = filled.map(|line| &line.row[margin..]).collect();
    let has_spaces = drawn.iter().any(|row| row.contains(' '));
    if !has_spaces || !drawn.iter().all(|row| row.chars().all(is_square)) {
        return None;
    }
    let width = drawn.iter().map(|row| square_count(row)).max()?;
    if lines.len().max(width) > GRID_SIDE {
        return None;
    }

    let mut text = String::new();
    for line in &lines {
        if line.is_blank() && line.has_comment() {
            text += line.row;
        } else {
            let squares = if line.is_blank() {
                ""
            } else {
                &line.row[margin..]
            };
            let padding = " ".repeat(width - square_count(squares));
            text += &format!("{indentation}|{squares}{padding}|");
        }
        text += line.ending;
    }
    Some(Fix { span, text })
}

/// Widens the span of a grid's rows over the spaces around them, and over the lines above and below
/// that hold only spaces, since those are rows of empty squares.
fn with_blank_rows(text: &str, rows: Span) -> Span {
    let mut start = text[..rows.start()].trim_end_matches([' ', '\t']).len();
    while let Some(above) = without_line_end(&text[..start]) {
        let line_start = above.trim_end_matches(' ');
        if line_start.len() == above.len() || without_line_end(line_start).is_none() {
            break;
        }
        start = line_start.len();
    }

    let mut end = rows.end();
    let mut next = end;
    loop {
        let below = &text[next..];
        let line = &below[..line_length(below.as_bytes())];
        let is_own_line = next == rows.end();
        if !line.trim_start_matches(' ').is_empty() || (line.is_empty() && !is_own_line) {
            return Span::new(start, end);
        }
        end = next + line.len();
        if end == text.len() {
            return Span::new(start, end);
        }
        next += next_line_start(below.as_bytes());
    }
}

fn without_line_end(text: &str) -> Option<&str> {
    let without_pair = text.strip_suffix("\r\n");
    without_pair.or_else(|| text.strip_suffix(['\n', '\r']))
}

fn drawn_lines(mut text: &str) -> Vec<DrawnLine<'_>> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, below) = text.split_at(next_line_start(text.as_bytes()));
        let row_length = match line.split_once('#') {
            Some((row, _comment)) => row.trim_end().len(),
            None => line_length(line.as_bytes()),
        };
        let (row, ending) = line.split_at(row_length);
        lines.push(DrawnLine { row, ending });
        text = below;
    }
    lines
}

fn is_square(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character) || " ?*".contains(character)
}

fn square_count(row: &str) -> usize {
    row.chars().filter(|&mark| !is_combining_mark(mark)).count()
}
