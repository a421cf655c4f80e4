//! A Scrabble board as a grid of text. A square shows its tile, or else its multiplier as `2L` or
//! `3W`, or else a dot. A board that is too wide for the terminal continues in a second part below.

use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::columns::Align;
use super::look::{DIM, Look, WIDTH};
use super::wrap::fit;
use crate::grid::{Grid, Notation, Square};
use crate::rules::Letters;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Tile;

/// The room on the left for the name of a row.
const MARGIN: usize = 3;
/// Every square has room for a space and two characters.
const NARROWEST: usize = 3;
/// A longer label of a multiplier is cut short.
const LONGEST_LABEL: usize = 6;

/// What follows a tile that is only proposed, so that it stands out without colour too.
pub const NEW_TILE: &str = "*";

const NEW_TILE_COLOUR: Ansi256Color = Ansi256Color(157);
const TILE_COLOUR: Ansi256Color = Ansi256Color(222);
const LETTER_COLOUR: Ansi256Color = Ansi256Color(16);
const LABEL_COLOUR: Ansi256Color = Ansi256Color(238);

/// The board after the first `turns` turns, or nothing if the game has no board.
pub fn board(game: &ScrabbleCard, turns: usize, look: Look) -> String {
    match game.board_after(turns) {
        Some(tiles) => board_with(game, |square| tiles[square], &[], look),
        None => String::new(),
    }
}

/// The game's board with the tiles that `tile_on` gives, and with the `new` ones marked.
pub fn board_with(
    game: &ScrabbleCard,
    tile_on: impl Fn(Square) -> Option<Tile>,
    new: &[(Square, Tile)],
    look: Look,
) -> String {
    let Some(layout) = &game.layout else {
        return String::new();
    };
    let mut tiles = Grid::empty(layout.size());
    for square in layout.size().squares() {
        tiles[square] = tile_on(square);
    }
    for &(square, tile) in new {
        tiles[square] = Some(tile);
    }
    let board = Board {
        tiles,
        new,
        layout,
        letters: &game.tables.letters,
        notation: game.notation,
    };

    let mut square_width = NARROWEST;
    for square in layout.size().squares() {
        square_width = square_width.max(board.text(square).width() + 1);
    }
    let columns: Vec<u8> = (0..layout.size().columns).collect();
    let columns_that_fit = ((WIDTH - MARGIN) / square_width).max(1);
    let mut text = String::new();
    for part in columns.chunks(columns_that_fit) {
        text += &board.write_columns(part, square_width, look);
    }
    text
}

/// The board at one moment of a game.
struct Board<'a> {
    tiles: Grid<Option<Tile>>,
    /// Those of the tiles that are only proposed.
    new: &'a [(Square, Tile)],
    layout: &'a MultiplierGrid,
    letters: &'a Letters,
    notation: Notation,
}

impl Board<'_> {
    /// Every row of these columns, under the columns' names.
    fn write_columns(&self, columns: &[u8], square_width: usize, look: Look) -> String {
        let pad = |text: &str| Align::Left.pad(&format!(" {text}"), square_width);
        let mut names = String::new();
        for &column in columns {
            names += &pad(&self.notation.column_name(column));
        }
        let mut text = format!("{:MARGIN$}{}\n", "", look.paint(DIM, names.trim_end()));

        for row in 0..self.layout.size().rows {
            let mut squares = String::new();
            for &column in columns {
                let square = Square { row, column };
                squares += &look.paint(self.style(square), &pad(&self.text(square)));
            }
            let name = look.paint(DIM, &format!("{:>2}", self.notation.row_name(row)));
            text += &format!("{name} {}\n", squares.trim_end());
        }
        text
    }

    fn is_new(&self, square: Square) -> bool {
        self.new.iter().any(|&(other, _)| other == square)
    }

    fn text(&self, square: Square) -> String {
        if let Some(tile) = self.tiles[square] {
            let mark = if self.is_new(square) { NEW_TILE } else { "" };
            return format!("{}{mark}", tile.text(self.letters));
        }
        match self.layout[square].map(Multiplier::label) {
            Some(label) if !label.is_empty() => fit(&label, LONGEST_LABEL),
            _ => "·".to_owned(),
        }
    }

    /// A tile hides its square, so the colour of its letter shows the multiplier under it.
    fn style(&self, square: Square) -> Style {
        let shades = self.layout[square].map(Shades::of);
        if self.tiles[square].is_some() {
            let letter_colour = shades.map_or(LETTER_COLOUR, |shades| shades.dark);
            let tile_colour = if self.is_new(square) {
                NEW_TILE_COLOUR
            } else {
                TILE_COLOUR
            };
            return letter_colour.on(tile_colour).bold();
        }
        match shades {
            Some(shades) => LABEL_COLOUR.on(shades.light),
            None => AnsiColor::BrightBlack.on_default(),
        }
    }
}

/// The colour of a multiplier: light for a free square, and dark for a letter that covers it.
struct Shades {
    light: Ansi256Color,
    dark: Ansi256Color,
}

impl Shades {
    const RED: Self = Self::new(174, 124);
    const PINK: Self = Self::new(224, 162);
    const BLUE: Self = Self::new(74, 19);
    const PALE_BLUE: Self = Self::new(153, 26);

    const fn new(light: u8, dark: u8) -> Self {
        Self {
            light: Ansi256Color(light),
            dark: Ansi256Color(dark),
        }
    }

    /// The colour that the multiplier has on a printed board.
    fn of(multiplier: Multiplier) -> Self {
        match multiplier {
            Multiplier { word: 3.., .. } => Self::RED,
            Multiplier { word: 2, .. } => Self::PINK,
            Multiplier { letter: 3.., .. } => Self::BLUE,
            _ => Self::PALE_BLUE,
        }
    }
}
