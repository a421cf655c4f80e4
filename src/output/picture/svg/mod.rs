//! One game as an SVG picture: its title, its sheet or its board and turns, and who won.
//!
//! SVG has no layout of its own, so the parts are placed one below another by a [`Stack`]. The
//! picture brings its own background, so that it reads the same on any page.

mod bowling;
mod scrabble;
mod stack;
mod table;

use maud::html;
use stack::Stack;

use super::{captions, drawing};
use crate::scorecard::{Body, Scorecard};

/// The room between the picture's edge and its content.
const MARGIN: i32 = 24;
/// The room below the heading, and above the verdict.
const GAP: i32 = 10;

/// The whole text of the picture.
pub fn draw(card: &Scorecard) -> String {
    let title = captions::title(card);
    let mut stack = Stack::default();
    stack.push_text("strong start", 22, &title);
    stack.push_text("soft start", 13, &captions::facts(card));
    stack.push_gap(GAP);
    match &card.body {
        Body::Bowling(game) => bowling::draw(&mut stack, card, game),
        Body::Scrabble(game) => scrabble::draw(&mut stack, game),
        Body::Dropped { .. } => {}
    }
    if let Some(verdict) = captions::verdict(card) {
        stack.push_gap(GAP);
        stack.push_text("strong start", 16, &verdict);
    }
    if let Some(reason) = captions::tie_break(card) {
        stack.push_text("soft start", 13, &reason);
    }

    let width = stack.extent().width + 2 * MARGIN;
    let height = stack.extent().height + 2 * MARGIN;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            title { (title) }
            style { (drawing::STYLES) }
            rect.backing x="0.5" y="0.5" width=(width - 1) height=(height - 1) rx="12" {}
            g transform={ "translate(" (MARGIN) " " (MARGIN) ")" } { (stack) }
        }
    };
    picture.into_string() + "\n"
}
