//! A drawing of one line of a bowling sheet: ball boxes over running totals.

use std::ops::Range;

use maud::{Markup, html};

use super::lettering::{Lettering, Packing, rectangle};
use crate::rules::Bowling;
use crate::rules::bowling::BonusFrom;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::BowlerLine;

const BOX: i32 = 28;
pub const HEIGHT: i32 = 66;
/// The frame numbers stand this far above the line.
pub const HEADING: i32 = 22;

/// The frames of one game's sheet, which are as wide for every bowler.
pub struct Frames<'a> {
    table: &'a Bowling,
    /// How many ball boxes the last frame has.
    last: i32,
}

impl<'a> Frames<'a> {
    pub fn new(game: &'a BowlingCard) -> Self {
        let table = &*game.table;
        let fills = table
            .bonus
            .iter()
            .filter(|_| table.bonus_from == BonusFrom::Next);
        let allowed = (1..)
            .zip(fills)
            .map(|(ball, &bonus)| ball + usize::from(bonus));
        let thrown = game.scored().flat_map(BowlerLine::by_frame).map(<[_]>::len);
        Self {
            table,
            last: allowed.chain(thrown).fold(table.balls, usize::max) as i32,
        }
    }

    fn boxes(&self, frame: usize) -> i32 {
        if frame + 1 == self.table.frames {
            self.last
        } else {
            self.table.balls as i32
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.table.frames
    }

    pub fn width(&self, frames: Range<usize>) -> i32 {
        frames.map(|frame| self.boxes(frame).max(2) * BOX).sum()
    }

    /// With its top left corner at 0, 0, and if `numbered` the frames' numbers above that.
    pub fn draw(
        &self,
        line: &BowlerLine,
        frames: Range<usize>,
        numbered: bool,
        packing: Packing,
    ) -> Markup {
        let mut numbers = Lettering::new("axis", 13, 2 * BOX);
        let mut balls = Lettering::new("ball", 18, BOX - 4);
        let mut marks = Lettering::new("ball cleared", 18, BOX - 4);
        let mut totals = Lettering::new("running", 19, 2 * BOX - 6);
        let mut written = Lettering::new("written", 14, 2 * BOX - 6);
        let (mut outer, mut inner, mut tinted) = (String::new(), String::new(), String::new());
        let (mut splits, mut wrong, mut left) = (Vec::new(), None, 0);
        for frame in frames {
            let (width, boxes) = (self.width(frame..frame + 1), self.boxes(frame));
            let (middle, first) = (left + width / 2, left + width - boxes * BOX);
            outer += &rectangle(left, 0, width, HEIGHT);
            // As on paper, the first ball has no box of its own, except in the last frame.
            let open = i32::from(frame + 1 < self.table.frames && boxes > 1);
            inner.extend((open..boxes).map(|at| rectangle(first + at * BOX, 0, BOX, BOX)));
            if numbered {
                numbers.put(middle, -7, &(frame + 1).to_string());
            }
            for (at, ball) in (0..).zip(line.by_frame().nth(frame).unwrap_or_default()) {
                let (x, symbol) = (first + at * BOX, ball.symbol(self.table));
                if ball.cleared {
                    tinted += &rectangle(x, 0, BOX, BOX);
                }
                if ball.cleared { &mut marks } else { &mut balls }.put(x + BOX / 2, 21, &symbol);
                splits.extend(ball.split.then_some(x + BOX / 2));
            }
            let slip = line.miswritten_running_total(frame);
            if let Some(number) = slip {
                written.put(middle, 62, &number.to_string());
                wrong = Some(rectangle(left + 1, 1, width - 2, HEIGHT - 2));
            }
            if let Some(total) = line.running().nth(frame) {
                totals.put(
                    middle,
                    if slip.is_some() { 47 } else { 55 },
                    &total.to_string(),
                );
            }
            left += width;
        }
        html! {
            @if !tinted.is_empty() { path.tint d=(tinted) {} }
            path.boxes d=(inner) {}
            path.frames d=(outer) {}
            @if let Some(path) = wrong { path.slip d=(path) {} }
            @for x in splits { circle.split cx=(x) cy=(BOX / 2) r="11.5" {} }
            @for text in [numbers, balls, marks, totals] { (text.draw(packing)) }
            (written.draw(Packing::Apart))
        }
    }

    /// For those who cannot see the drawing: `1: X, 20. 2: 7 /, 39.`
    pub fn describe(&self, line: &BowlerLine, frames: Range<usize>) -> String {
        let each = line
            .by_frame()
            .enumerate()
            .filter(|(frame, _)| frames.contains(frame));
        let each = each.map(|(frame, balls)| {
            let symbols = balls
                .iter()
                .map(|ball| ball.symbol(self.table) + if ball.split { " split" } else { "" });
            let total = line.running().nth(frame).map(|total| format!(", {total}"));
            let symbols = symbols.collect::<Vec<_>>().join(" ");
            format!("{}: {symbols}{}.", frame + 1, total.unwrap_or_default())
        });
        each.collect::<Vec<_>>().join(" ")
    }
}
