//! The short labels of a drawing, such as the letters on tiles or the marks in ball boxes. Labels
//! of one style are collected first, so that a page can write them as a single element.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use crate::output::picture::captions::harmless;

/// How labels are shared out among `<text>` elements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// One element places many letters. That keeps a page of many games quick, but only a browser
    /// is sure to draw it right.
    Together,
    /// Each label has an element of its own, which any viewer of SVG can draw.
    Apart,
}

/// Labels that have one class and one font size.
pub struct Lettering {
    class: &'static str,
    font_size: i32,
    max_width: i32,
    labels: Vec<Label>,
}

struct Label {
    x: i32,
    y: i32,
    text: String,
}

impl Lettering {
    /// Starts with no labels. One that would be wider than `max_width` is set in a smaller font.
    pub fn new(class: &'static str, font_size: i32, max_width: i32) -> Self {
        Self {
            class,
            font_size,
            max_width,
            labels: Vec::new(),
        }
    }

    /// Adds a label that is centred on `x`, with its baseline at `y`.
    pub fn put(&mut self, x: i32, y: i32, text: &str) {
        let text = harmless(text).into();
        self.labels.push(Label { x, y, text });
    }

    /// The `<text>` elements of all the labels.
    pub fn draw(&self, packing: Packing) -> Markup {
        let mut packed_text = String::new();
        let mut packed_xs = Vec::new();
        let mut packed_ys = Vec::new();
        let mut separate = Vec::new();
        for label in &self.labels {
            if packing == Packing::Together && is_one_glyph(&label.text) {
                packed_text += &label.text;
                packed_xs.push(label.x.to_string());
                packed_ys.push(label.y.to_string());
            } else {
                separate.push(label);
            }
        }
        html! {
            @if !packed_text.is_empty() {
                text class=(self.class) font-size=(self.font_size)
                    x=(packed_xs.join(" ")) y=(packed_ys.join(" ")) { (packed_text) }
            }
            @for Label { x, y, text } in separate {
                text class=(self.class) font-size=(self.font_size_for(text)) x=(x) y=(y) { (text) }
            }
        }
    }

    /// The font size at which the text fits. Text cannot be measured here, so this is an estimate.
    fn font_size_for(&self, text: &str) -> i32 {
        // A bold character is about this wide, as a percentage of the font size.
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let percent = if is_number { 66 } else { 74 };
        let characters = text.width().clamp(1, 1000) as i32;
        let largest = self.max_width * 100 / (characters * percent);
        largest.clamp(1, self.font_size)
    }
}

/// Whether the text is a single Latin, Greek or Cyrillic character. A list of positions places one
/// glyph at each, so characters that may join or combine with their neighbours cannot be packed.
fn is_one_glyph(text: &str) -> bool {
    matches!(
        text.parse::<char>(),
        Ok('!'..='~' | '\u{C0}'..='\u{24F}' | '\u{386}'..='\u{481}')
    )
}
