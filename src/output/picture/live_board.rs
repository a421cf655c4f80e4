//! The report's drawing of a Scrabble board, for a front end on which a game is being played.

use maud::{PreEscaped, html};

use super::drawing::lettering::Packing;
use super::drawing::{STYLES, board};
use crate::grid::Square;
use crate::rules::Letters;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Play, Tile};

/// A board as it stands, with the measures that are needed to find its squares in the drawing.
#[derive(serde::Serialize)]
pub struct LiveBoard {
    /// The contents of an `svg` element, with their styles. The last play has the class `latest`.
    markup: String,
    width: i32,
    height: i32,
    /// The room above and to the left of the squares.
    margin: i32,
    /// The side of a square.
    square: i32,
}

impl LiveBoard {
    pub fn new(game: &ScrabbleCard, layout: &MultiplierGrid) -> Self {
        let plays = game.standing_plays(game.turns.len());
        let markup = html! {
            style { (PreEscaped(STYLES)) }
            (board::squares(layout, game.notation, Packing::Together))
            @for (index, standing) in plays.iter().enumerate() {
                g.latest[index + 1 == plays.len()] {
                    (board::tiles(standing.play, &game.tables.letters, Packing::Together))
                }
            }
        };
        let extent = board::extent(layout.size());
        Self {
            markup: markup.into_string(),
            width: extent.width,
            height: extent.height,
            margin: board::MARGIN,
            square: board::SQUARE,
        }
    }

    /// Markup to lay over the board, of tiles that have not been played yet.
    pub fn loose_tiles(tiles: impl Iterator<Item = (Square, Tile)>, letters: &Letters) -> String {
        let play = Play {
            laid: tiles.collect(),
            words: Vec::new(),
            bingo: None,
            score: 0,
        };
        board::tiles(&play, letters, Packing::Together).into_string()
    }
}
