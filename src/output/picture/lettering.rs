//! Short pieces of text, each centred on a point of a drawing.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::shown;

/// About how wide a bold character is, in hundredths of the font's size.
fn advance(text: &str) -> i32 {
    if text.bytes().all(|byte| byte.is_ascii_digit()) { 60 } else { 76 }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// One element for many pieces, which keeps a page of many games quick. It takes a browser.
    Together,
    /// One element a piece, which any viewer of SVG can draw.
    Apart,
}

pub struct Lettering {
    class: &'static str,
    size: i32,
    room: i32,
    pieces: Vec<(i32, i32, String)>,
}

impl Lettering {
    /// A piece that is wider than `room` is set smaller than `size`.
    pub fn new(class: &'static str, size: i32, room: i32) -> Self {
        Self { class, size, room, pieces: Vec::new() }
    }

    /// `y` is the baseline.
    pub fn put(&mut self, x: i32, y: i32, text: &str) {
        self.pieces.push((x, y, shown(text).into()));
    }

    fn size_of(&self, text: &str) -> i32 {
        let width = text.width().clamp(1, 1000) as i32;
        (self.room * 100 / (width * advance(text))).clamp(1, self.size)
    }

    pub fn draw(&self, packing: Packing) -> Markup {
        // Only where a character is one glyph can each be given a place of its own.
        let is_plain = |c| matches!(c, '!'..='~' | '\u{C0}'..='\u{24F}' | '\u{386}'..='\u{481}');
        let (packed, apart): (Vec<_>, Vec<_>) = self.pieces.iter().partition(|(_, _, text)| {
            packing == Packing::Together
                && self.size_of(text) == self.size
                && text.chars().all(is_plain)
        });
        let (mut xs, mut ys, mut run) = (Vec::new(), Vec::new(), String::new());
        for (x, y, text) in packed {
            let (step, count) =
                (f64::from(self.size * advance(text)) / 100.0, text.chars().count());
            for index in 0..count {
                let offset = (index as f64 - (count - 1) as f64 / 2.0) * step;
                xs.push(((f64::from(*x) + offset) * 10.0).round() / 10.0);
                ys.push(f64::from(*y));
            }
            run += text;
        }
        let list =
            |numbers: &[f64]| numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
        html! {
            @if !run.is_empty() {
                text class=(self.class) font-size=(self.size) x=(list(&xs)) y=(list(&ys)) { (run) }
            }
            @for (x, y, text) in apart {
                text class=(self.class) font-size=(self.size_of(text)) x=(x) y=(y) { (text) }
            }
        }
    }
}

/// A rectangle, as part of a path.
pub fn rectangle(x: i32, y: i32, width: i32, height: i32) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}
