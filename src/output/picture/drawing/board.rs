//! A drawing of a Scrabble board. The empty board and each play's tiles are drawn separately, in
//! the same coordinates, so that a page can share one board among games and hide later plays.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::geometry::{Extent, Point, rectangle};
use super::lettering::{Lettering, Packing};
use crate::grid::{Notation, Size, Square};
use crate::rules::Letters;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};
use crate::scorecard::scrabble::Play;

/// The side of a square.
pub const SQUARE: i32 = 36;
/// The room above and to the left of the squares, for the names of the columns and rows.
pub const MARGIN: i32 = 20;
/// The room below and to the right of the squares, for the board's edge.
const RIM: i32 = 3;

/// The room that a board of this size takes, with its margin.
pub fn extent(size: Size) -> Extent {
    Extent {
        width: MARGIN + i32::from(size.columns) * SQUARE + RIM,
        height: MARGIN + i32::from(size.rows) * SQUARE + RIM,
    }
}

/// The board with no tiles. Every multiplier is written on its square, as `2L` or `3W`.
pub fn squares(layout: &MultiplierGrid, notation: Notation, packing: Packing) -> Markup {
    let mut paths_by_class = BTreeMap::<&str, String>::new();
    let mut multipliers = Lettering::new("multiplier", 13, SQUARE - 6);
    let mut coordinates = Lettering::new("axis", 11, MARGIN);
    for square in layout.size().squares() {
        let Point { x, y } = top_left(square);
        let class = colour_class(layout[square]);
        *paths_by_class.entry(class).or_default() += &outline(square);
        if let Some(multiplier) = layout[square] {
            multipliers.put(x + SQUARE / 2, y + 23, &multiplier.label());
        }
        if square.row == 0 {
            coordinates.put(x + SQUARE / 2, 12, &notation.column_name(square.column));
        }
        if square.column == 0 {
            coordinates.put(8, y + 22, &notation.row_name(square.row));
        }
    }
    let Extent { width, height } = extent(layout.size());
    html! {
        rect.felt x=(MARGIN - 2) y=(MARGIN - 2)
            width=(width - MARGIN + 1) height=(height - MARGIN + 1) rx="5" {}
        @for (class, path) in paths_by_class { path class={ "square " (class) } d=(path) {} }
        (multipliers.draw(packing))
        (coordinates.draw(packing))
    }
}

/// The tiles that a play lays, each with its letter and value. A blank has a ring round its letter.
pub fn tiles(play: &Play, letters: &Letters, packing: Packing) -> Markup {
    let mut outlines = String::new();
    let mut real_letters = Lettering::new("letter", 20, SQUARE - 10);
    let mut blank_letters = Lettering::new("letter", 16, SQUARE - 16);
    let mut values = Lettering::new("value", 9, 12);
    let mut ring_centres = Vec::new();
    for &(square, tile) in &play.laid {
        let Point { x, y } = top_left(square);
        outlines += &outline(square);

        let letter = match tile.letter() {
            Some(letter) => letters.kind(letter).name.as_str(),
            None => "",
        };
        if tile.is_blank() {
            blank_letters.put(x + SQUARE / 2, y + 24, letter);
            ring_centres.push(Point {
                x: x + SQUARE / 2,
                y: y + SQUARE / 2,
            });
        } else {
            // The letter stands a little to the left, to make way for the value.
            real_letters.put(x + 16, y + 24, letter);
        }

        let value = tile.value(letters);
        if value != 0 || !tile.is_blank() {
            let offset = if value < 10 { 29 } else { 28 };
            values.put(x + offset, y + 32, &value.to_string());
        }
    }
    html! {
        path.tile d=(outlines) {}
        @for centre in ring_centres { circle.ring cx=(centre.x) cy=(centre.y) r="12.5" {} }
        (real_letters.draw(packing))
        (blank_letters.draw(packing))
        (values.draw(packing))
    }
}

fn top_left(square: Square) -> Point {
    Point {
        x: MARGIN + i32::from(square.column) * SQUARE,
        y: MARGIN + i32::from(square.row) * SQUARE,
    }
}

/// The path of a square or a tile. It is drawn small, because the thick stroke that rounds its
/// corners makes it larger again.
fn outline(square: Square) -> String {
    let Point { x, y } = top_left(square);
    rectangle(x + 3, y + 3, SQUARE - 6, SQUARE - 6)
}

/// The class in `drawing.css` that colours a square with this multiplier.
fn colour_class(multiplier: Option<Multiplier>) -> &'static str {
    let Some(multiplier) = multiplier else {
        return "plain";
    };
    match (multiplier.word, multiplier.letter) {
        (1, 1) => "plain",
        (4.., _) => "word4",
        (3, _) => "word3",
        (2, _) => "word2",
        (_, 4..) => "letter4",
        (_, 3) => "letter3",
        _ => "letter2",
    }
}
