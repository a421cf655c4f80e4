//! Short pieces of text, each centred on a point of a drawing.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::shown;

/// About how wide a bold character is, in hundredths of the font's size.
fn advance(text: &str) -> i32 {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        66
    } else {
        74
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// One element for many letters, which keeps a page of many games quick. It takes a browser.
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
        Self {
            class,
            size,
            room,
            pieces: Vec::new(),
        }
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
        // The lists of an element place one glyph each, so only a simple character can join them.
        let is_simple = |c| matches!(c, '!'..='~' | '\u{C0}'..='\u{24F}' | '\u{386}'..='\u{481}');
        let (packed, apart): (Vec<_>, Vec<_>) = self.pieces.iter().partition(|(_, _, text)| {
            packing == Packing::Together && text.parse().is_ok_and(is_simple)
        });
        let xs: Vec<String> = packed.iter().map(|(x, _, _)| x.to_string()).collect();
        let ys: Vec<String> = packed.iter().map(|(_, y, _)| y.to_string()).collect();
        let run: String = packed.iter().map(|(_, _, text)| text.as_str()).collect();
        html! {
            @if !run.is_empty() {
                text class=(self.class) font-size=(self.size) x=(xs.join(" ")) y=(ys.join(" ")) { (run) }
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
