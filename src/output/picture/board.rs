//! A drawing of a Scrabble board and the tiles on it.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::lettering::{Lettering, Packing, rectangle};
use crate::grid::{Size, Square, column_name};
use crate::rules::Letters;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};
use crate::scorecard::scrabble::Play;

const SQUARE: i32 = 36;
/// Room for the names of the rows and columns.
const EDGE: i32 = 20;
const RIM: i32 = 3;

/// Width and height.
pub fn extent(size: Size) -> (i32, i32) {
    let length = |squares: u8| EDGE + i32::from(squares) * SQUARE + RIM;
    (length(size.columns), length(size.rows))
}

fn corner(square: Square) -> (i32, i32) {
    (
        EDGE + i32::from(square.column) * SQUARE,
        EDGE + i32::from(square.row) * SQUARE,
    )
}

/// The paths get their round corners from a stroke, which takes up this inset again.
fn face(square: Square) -> String {
    let (x, y) = corner(square);
    rectangle(x + 3, y + 3, SQUARE - 6, SQUARE - 6)
}

fn class(multiplier: Option<Multiplier>) -> &'static str {
    match multiplier.map(|multiplier| (multiplier.word, multiplier.letter)) {
        None | Some((1, 1)) => "plain",
        Some((4.., _)) => "word4",
        Some((3, _)) => "word3",
        Some((2, _)) => "word2",
        Some((_, 4..)) => "letter4",
        Some((_, 3)) => "letter3",
        Some(_) => "letter2",
    }
}

/// The board with no tiles. Every multiplier is written on its square: `2L`, `3W`.
pub fn squares(layout: &MultiplierGrid, packing: Packing) -> Markup {
    let size = layout.size();
    let mut paths = BTreeMap::<&str, String>::new();
    let mut labels = Lettering::new("multiplier", 13, SQUARE - 6);
    let mut names = Lettering::new("axis", 11, EDGE);
    for square in size.squares() {
        let (x, y) = corner(square);
        *paths.entry(class(layout[square])).or_default() += &face(square);
        if let Some(multiplier) = layout[square] {
            labels.put(x + SQUARE / 2, y + 23, &multiplier.label());
        }
        if square.row == 0 {
            names.put(x + SQUARE / 2, 12, &column_name(square.column));
        }
        if square.column == 0 {
            names.put(8, y + 22, &(square.row + 1).to_string());
        }
    }
    let (width, height) = extent(size);
    html! {
        rect.felt x=(EDGE - 2) y=(EDGE - 2) width=(width - EDGE + 1) height=(height - EDGE + 1) rx="5" {}
        @for (class, path) in paths { path class={ "square " (class) } d=(path) {} }
        (labels.draw(packing))
        (names.draw(packing))
    }
}

/// The tiles that a play lays. A blank has a ring round its letter.
pub fn tiles(play: &Play, letters: &Letters, packing: Packing) -> Markup {
    let mut names = Lettering::new("letter", 20, SQUARE - 10);
    let mut blanks = Lettering::new("letter", 16, SQUARE - 16);
    let mut values = Lettering::new("value", 9, 12);
    let mut rings = Vec::new();
    for &(square, tile) in &play.laid {
        let (x, y) = corner(square);
        let name = tile
            .letter()
            .map_or("", |letter| &letters.kind(letter).name);
        if tile.is_blank() {
            blanks.put(x + SQUARE / 2, y + 24, name);
            rings.push((x + SQUARE / 2, y + SQUARE / 2));
        } else {
            names.put(x + 16, y + 24, name);
        }
        let value = tile.value(letters);
        if value != 0 || !tile.is_blank() {
            values.put(
                x + if value < 10 { 29 } else { 28 },
                y + 32,
                &value.to_string(),
            );
        }
    }
    html! {
        path.tile d=(play.laid.iter().map(|&(square, _)| face(square)).collect::<String>()) {}
        @for (x, y) in rings { circle.ring cx=(x) cy=(y) r="12.5" {} }
        (names.draw(packing))
        (blanks.draw(packing))
        (values.draw(packing))
    }
}
