//! A bowling game in a picture: a row of frames for each bowler's line, with the name on its left
//! and the total on its right, and then the bowlers' and the teams' standings side by side.

use std::ops::Range;

use maud::html;

use super::stack::{LINE_HEIGHT, LONGEST_LINE, LONGEST_NAME, Stack, label, text_width};
use super::table::{Cell, Table};
use crate::output::picture::captions::{bowling as captions, matches};
use crate::output::picture::drawing::frames::{self, Frames};
use crate::output::picture::drawing::geometry::{Extent, rectangle};
use crate::output::picture::drawing::lettering::Packing;
use crate::output::table::Table as Figures;
use crate::output::text::fit;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{BowlingCard, Scorecard};

/// The font size of mistakes and remarks.
const NOTE_SIZE: i32 = 13;

/// Adds the sheet and the standings to the picture, or each match and then the sheet.
pub fn draw(stack: &mut Stack, card: &Scorecard, game: &BowlingCard) {
    let sheet = Sheet::new(card, game);
    let results = game.matches(card);
    for result in &results {
        stack.push_text("strong start", 16, &result.verdict);
        draw_side_by_side(stack, &matches::panels(card, game, result));
        stack.push_gap(LINE_HEIGHT);
    }
    for (index, line) in matches::lines_to_draw(card, game, &results).enumerate() {
        sheet.draw_line(stack, line, sheet.frames.is_numbered(index));
        for mistake in captions::mistakes(line) {
            sheet.draw_note(stack, "fault start", &mistake);
        }
        for remark in captions::remarks(card, line) {
            sheet.draw_note(stack, "soft start", &remark);
        }
    }
    if let Some(sentence) = captions::dropped_lines(game) {
        stack.push_text("fault start", NOTE_SIZE, &sentence);
    }
    if results.is_empty() {
        stack.push_gap(LINE_HEIGHT / 2);
        draw_side_by_side(stack, &captions::standings(card, game));
    }
}

/// Adds one table, or two beside each other.
fn draw_side_by_side(stack: &mut Stack, panels: &[Figures]) {
    let left = panels.first().map(draw_standings).unwrap_or_default();
    let right = panels.get(1).map(draw_standings).unwrap_or_default();
    stack.push_pair(left, right);
}

/// What all the lines of a sheet have in common.
struct Sheet<'a> {
    card: &'a Scorecard,
    frames: Frames<'a>,
    /// The room for the names, to the left of the frames.
    indent: i32,
}

impl<'a> Sheet<'a> {
    fn new(card: &'a Scorecard, game: &'a BowlingCard) -> Self {
        let mut widest_name = 0;
        for line in game.scored() {
            widest_name = widest_name.max(text_width(&short_name(card, line), 18));
        }
        Self {
            card,
            frames: Frames::new(game),
            indent: if widest_name > 0 { widest_name + 16 } else { 0 },
        }
    }

    /// Adds a bowler's line, in as many rows as its frames need.
    fn draw_line(&self, stack: &mut Stack, line: &BowlerLine, numbered: bool) {
        let mut bands = self.frames.bands(usize::MAX, frames::WIDEST_ROW);
        if line.is_total_only() {
            bands.truncate(1);
        }
        for band in bands {
            self.draw_row(stack, line, band, numbered && !line.is_total_only());
        }
    }

    /// Adds a bowler's name and one band of frames, with their numbers above them if `numbered`.
    /// The line's last row ends in its total.
    fn draw_row(&self, stack: &mut Stack, line: &BowlerLine, band: Range<usize>, numbered: bool) {
        if numbered {
            stack.push_gap(frames::NUMBERS_HEIGHT);
        }
        let is_last_row = line.is_total_only() || band.end == self.frames.all().end;
        let width = self.frames.width(band.clone());
        let height = if line.is_total_only() {
            frames::HEIGHT / 2
        } else {
            frames::HEIGHT
        };
        let baseline = height / 2 + 7;
        let total = line.total.to_string();
        let total_left = width + 14;
        let row = html! {
            (label("strong start", 17, 0, baseline, &short_name(self.card, line)))
            g transform={ "translate(" (self.indent) " 0)" } {
                @if line.is_total_only() {
                    path.boxes d=(rectangle(0, 0, width, height)) {}
                    (label("soft", 14, width / 2, baseline - 2, captions::why_no_balls(line)))
                } @else {
                    (self.frames.draw(line, band, numbered, Packing::Apart))
                }
                @if is_last_row {
                    (label("strong start", 21, total_left, baseline, &total))
                    @if let Some(written) = line.miswritten_total() {
                        (label("written start", 14, total_left, baseline + 16, &written.to_string()))
                    }
                }
            }
        };
        let extent = Extent {
            width: self.indent + total_left + text_width(&total, 23),
            height: height + 6,
        };
        stack.push(extent, row);
    }

    /// Adds a line of small text that starts under the first frame.
    fn draw_note(&self, stack: &mut Stack, class: &str, text: &str) {
        let text = fit(text, LONGEST_LINE);
        let extent = Extent {
            width: self.indent + text_width(&text, NOTE_SIZE),
            height: LINE_HEIGHT,
        };
        stack.push(extent, label(class, NOTE_SIZE, self.indent, 10, &text));
    }
}

fn short_name(card: &Scorecard, line: &BowlerLine) -> String {
    fit(line.name(card.source()).unwrap_or_default(), LONGEST_NAME)
}

fn draw_standings(panel: &Figures) -> Stack {
    let mut table = Table::default();
    for column in &panel.columns {
        table.column(&column.heading, column.align);
    }
    for row in panel.rows() {
        table.row(row.iter().map(|cell| Cell::plain(&cell.text)).collect());
    }
    let mut stack = Stack::default();
    table.draw(&mut stack);
    stack
}
