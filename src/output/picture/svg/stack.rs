//! Lays out a picture by placing its parts one below another, and keeps track of its size.

use maud::{Markup, Render, html};
use unicode_width::UnicodeWidthStr;

use crate::output::picture::captions::harmless;
use crate::output::picture::drawing::geometry::Extent;
use crate::output::text::fit;

/// The height of a line of small text.
pub const LINE_HEIGHT: i32 = 20;
/// A line of text is cut at this many characters.
pub const LONGEST_LINE: usize = 100;
/// A player's name is cut at this many characters.
pub const LONGEST_NAME: usize = 24;
/// The room between two stacks that stand side by side.
const GUTTER: i32 = 32;

/// The parts of a picture so far, from the top down.
#[derive(Default)]
pub struct Stack {
    markup: String,
    width: i32,
    height: i32,
}

impl Stack {
    /// The room that all the parts take.
    pub fn extent(&self) -> Extent {
        Extent {
            width: self.width,
            height: self.height,
        }
    }

    /// Adds a part at the bottom. The part is drawn as if its top left corner were the origin.
    pub fn push(&mut self, extent: Extent, part: Markup) {
        let placed = html! { g transform={ "translate(0 " (self.height) ")" } { (part) } };
        self.markup += &placed.into_string();
        self.markup.push('\n');
        self.width = self.width.max(extent.width);
        self.height += extent.height;
    }

    /// Adds empty room at the bottom.
    pub fn push_gap(&mut self, height: i32) {
        self.height += height;
    }

    /// Adds one line of text at the bottom.
    pub fn push_text(&mut self, class: &str, font_size: i32, text: &str) {
        let text = fit(text, LONGEST_LINE);
        let extent = Extent {
            width: text_width(&text, font_size),
            height: font_size * 3 / 2,
        };
        self.push(extent, label(class, font_size, 0, font_size, &text));
    }

    /// Adds two stacks at the bottom, side by side. An empty one on the left takes no room.
    pub fn push_pair(&mut self, left: Self, right: Self) {
        let offset = if left.width > 0 {
            left.width + GUTTER
        } else {
            0
        };
        let extent = Extent {
            width: offset + right.width,
            height: left.height.max(right.height),
        };
        let pair = html! {
            (left)
            g transform={ "translate(" (offset) " 0)" } { (right) }
        };
        self.push(extent, pair);
    }
}

impl Render for Stack {
    fn render_to(&self, output: &mut String) {
        output.push_str(&self.markup);
    }
}

/// A generous estimate of the text's width. It cannot be measured, since the viewer picks the font.
pub fn text_width(text: &str, font_size: i32) -> i32 {
    text.width() as i32 * font_size * 64 / 100
}

/// Text with its baseline at `y`. It is centred on `x`, unless its class has `start` or `end`.
pub fn label(class: &str, font_size: i32, x: i32, y: i32, text: &str) -> Markup {
    html! { text class=(class) font-size=(font_size) x=(x) y=(y) { (harmless(text)) } }
}
