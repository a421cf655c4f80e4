//! A drawing of one bowler's line, as on a paper sheet. Each frame has a small box for each ball
//! along its top, and the running total below. Frames are counted from 0.

use std::ops::Range;

use maud::{Markup, Render, html};

use super::geometry::rectangle;
use super::lettering::{Lettering, Packing};
use crate::rules::Bowling;
use crate::rules::bowling::BonusFrom;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::{Ball, BowlerLine};

/// The side of a ball's box.
const BOX: i32 = 28;
/// The height of a frame.
pub const HEIGHT: i32 = 66;
/// The room that the frames' numbers need above a line.
pub const NUMBERS_HEIGHT: i32 = 22;
/// A line that is wider than this goes on in further rows. Twenty frames of tenpin just fit.
pub const WIDEST_ROW: i32 = 41 * BOX;

/// The shape of the frames on one game's sheet, which is the same for every bowler.
pub struct Frames<'a> {
    table: &'a Bowling,
    boxes_in_last_frame: usize,
    /// The index among the scored lines of the first that has frames to draw.
    first_drawn_line: Option<usize>,
}

impl<'a> Frames<'a> {
    pub fn new(game: &'a BowlingCard) -> Self {
        let table = &*game.table;
        // The last frame needs room for all the fill balls that the rules allow or anyone bowled.
        let mut boxes = table.balls;
        if table.bonus_from == BonusFrom::Next {
            for (index, &fill_balls) in table.bonus.iter().enumerate() {
                let balls_to_clear = index + 1;
                boxes = boxes.max(balls_to_clear + usize::from(fill_balls));
            }
        }
        for balls in game.scored().flat_map(BowlerLine::by_frame) {
            boxes = boxes.max(balls.len());
        }
        Self {
            table,
            boxes_in_last_frame: boxes,
            first_drawn_line: game.scored().position(|line| !line.is_total_only()),
        }
    }

    /// Every frame of a game.
    pub fn all(&self) -> Range<usize> {
        0..self.table.frames
    }

    /// Cuts the game into runs of at most `most_frames` frames, each no wider than `widest` unless
    /// it is a single frame.
    pub fn bands(&self, most_frames: usize, widest: i32) -> Vec<Range<usize>> {
        let mut bands = Vec::new();
        let mut start = 0;
        for frame in 1..self.table.frames {
            if frame - start == most_frames || self.width(start..frame + 1) > widest {
                bands.push(start..frame);
                start = frame;
            }
        }
        bands.push(start..self.table.frames);
        bands
    }

    /// Whether the scored line with this index has the frames' numbers above it. Only the first
    /// needs them, unless each line takes several rows.
    pub fn is_numbered(&self, line_index: usize) -> bool {
        self.first_drawn_line == Some(line_index) || self.width(self.all()) > WIDEST_ROW
    }

    /// The width of these frames side by side.
    pub fn width(&self, frames: Range<usize>) -> i32 {
        frames.map(|frame| self.frame_width(frame)).sum()
    }

    /// Draws these frames of a line with their top left corner at the origin, and if `numbered`
    /// their numbers above that.
    pub fn draw(
        &self,
        line: &BowlerLine,
        frames: Range<usize>,
        numbered: bool,
        packing: Packing,
    ) -> Markup {
        let mut layers = Layers::new(packing);
        let mut left = 0;
        for frame in frames {
            let width = self.frame_width(frame);
            let middle = left + width / 2;
            layers.frame_outlines += &rectangle(left, 0, width, HEIGHT);
            if numbered {
                layers.numbers.put(middle, -7, &(frame + 1).to_string());
            }
            let balls = line.by_frame().nth(frame).unwrap_or_default();
            self.draw_balls(&mut layers, frame, balls, left + width);

            let mut total_baseline = 55;
            if let Some(written) = line.miswritten_running_total(frame) {
                layers.wrong_frame = Some(rectangle(left + 1, 1, width - 2, HEIGHT - 2));
                layers.wrong_total.put(middle, 62, &written.to_string());
                // The right total moves up, to make room for the wrong one.
                total_baseline = 47;
            }
            if let Some(total) = line.running().nth(frame) {
                let total = total.to_string();
                layers.totals.put(middle, total_baseline, &total);
            }
            left += width;
        }
        layers.render()
    }

    /// The same frames in words, for those who cannot see the drawing: `1: X, 20. 2: 7 /, 39.`
    pub fn describe(&self, line: &BowlerLine, frames: Range<usize>) -> String {
        let mut sentences = Vec::new();
        for (frame, balls) in line.by_frame().enumerate() {
            if !frames.contains(&frame) {
                continue;
            }
            let mut sentence = format!("{}:", frame + 1);
            for ball in balls {
                sentence += &format!(" {}", ball.symbol(self.table));
                if ball.split {
                    sentence += " split";
                }
            }
            if let Some(total) = line.running().nth(frame) {
                sentence += &format!(", {total}");
            }
            sentences.push(sentence + ".");
        }
        sentences.join(" ")
    }

    /// Draws a frame's ball boxes so that they end at `right`, and the balls in them.
    fn draw_balls(&self, layers: &mut Layers, frame: usize, balls: &[Ball], right: i32) {
        let box_count = self.box_count(frame);
        let left = right - box_count * BOX;
        // As on paper, the first ball has no box around it, except in the last frame.
        let first_is_open = !self.is_last(frame) && box_count > 1;
        let first_outlined = if first_is_open { 1 } else { 0 };
        for position in first_outlined..box_count {
            layers.box_outlines += &rectangle(left + position * BOX, 0, BOX, BOX);
        }

        for (position, ball) in (0..).zip(balls) {
            let box_left = left + position * BOX;
            let middle = box_left + BOX / 2;
            let symbol = ball.symbol(self.table);
            if ball.cleared {
                layers.tinted_boxes += &rectangle(box_left, 0, BOX, BOX);
                layers.clearing_balls.put(middle, 21, &symbol);
            } else {
                layers.other_balls.put(middle, 21, &symbol);
            }
            if ball.split {
                layers.split_centres.push(middle);
            }
        }
    }

    fn is_last(&self, frame: usize) -> bool {
        frame + 1 == self.table.frames
    }

    fn box_count(&self, frame: usize) -> i32 {
        if self.is_last(frame) {
            self.boxes_in_last_frame as i32
        } else {
            self.table.balls as i32
        }
    }

    /// Even a frame of one ball is two boxes wide, so that its running total fits.
    fn frame_width(&self, frame: usize) -> i32 {
        self.box_count(frame).max(2) * BOX
    }
}

/// The parts of a drawing, gathered by style so that each style takes few elements.
/// The strings are the data of SVG paths.
struct Layers {
    packing: Packing,
    /// The boxes of strikes and spares.
    tinted_boxes: String,
    box_outlines: String,
    frame_outlines: String,
    /// The outline of the frame whose running total was written wrong.
    wrong_frame: Option<String>,
    /// The `x` of each ring that marks a split.
    split_centres: Vec<i32>,
    numbers: Lettering,
    clearing_balls: Lettering,
    other_balls: Lettering,
    totals: Lettering,
    wrong_total: Lettering,
}

impl Layers {
    fn new(packing: Packing) -> Self {
        Self {
            packing,
            tinted_boxes: String::new(),
            box_outlines: String::new(),
            frame_outlines: String::new(),
            wrong_frame: None,
            split_centres: Vec::new(),
            numbers: Lettering::new("axis", 13, 2 * BOX),
            clearing_balls: Lettering::new("ball cleared", 18, BOX - 4),
            other_balls: Lettering::new("ball", 18, BOX - 4),
            totals: Lettering::new("running", 19, 2 * BOX - 6),
            wrong_total: Lettering::new("written", 14, 2 * BOX - 6),
        }
    }
}

impl Render for Layers {
    fn render(&self) -> Markup {
        html! {
            @if !self.tinted_boxes.is_empty() { path.tint d=(self.tinted_boxes) {} }
            path.boxes d=(self.box_outlines) {}
            path.frames d=(self.frame_outlines) {}
            @if let Some(outline) = &self.wrong_frame { path.slip d=(outline) {} }
            @for x in &self.split_centres { circle.split cx=(x) cy=(BOX / 2) r="11.5" {} }
            (self.numbers.draw(self.packing))
            (self.other_balls.draw(self.packing))
            (self.clearing_balls.draw(self.packing))
            (self.totals.draw(self.packing))
            (self.wrong_total.draw(Packing::Apart))
        }
    }
}
