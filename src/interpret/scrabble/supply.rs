//! Counts the tiles on the board against the tiles that the set has.
//!
//! A second Z in an English game is only a warning, since one of them was probably a blank and the
//! game can still be scored. A third letter in lower case is an error, since the writer probably
//! did not mean lower case as blanks, and every score would be wrong.

use super::prepared::{PreparedGame, Step};
use super::{GameInput, locate};
use crate::ast::Format;
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::scorecard::scrabble::{Play, Tile, TileCounts};
use crate::source::Span;

/// How many of each tile lie on the board.
#[derive(Default)]
pub struct Supply {
    on_board: TileCounts,
    /// The count of those blanks that are written as a letter in lower case, and not as `?`.
    lettered_blanks: usize,
}

impl Supply {
    /// Counts the tiles of a play, and reports those that the set does not have. After an error,
    /// none of them is counted.
    pub fn take(
        &mut self,
        game: &GameInput,
        prepared: &PreparedGame,
        step: &Step,
        play: &Play,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let letters = &game.tables.letters;
        for (index, &(square, tile)) in play.laid.iter().enumerate() {
            self.on_board.add(tile);
            self.lettered_blanks += usize::from(tile.is_lettered_blank());
            let used = self.on_board.of(tile);
            let exceeded = tile.count_in_set(letters).filter(|&in_set| used > in_set);
            let Some(in_set) = exceeded else {
                continue;
            };
            if tile.is_blank() && self.lettered_blanks > in_set {
                let span = locate::tile_span(game, prepared, step, square);
                let fault = too_many_blanks(game, span, self.lettered_blanks, in_set);
                self.uncount(&play.laid[..=index]);
                return Err(fault);
            }
            // Only the first tile too many is reported, and only in a game that draws to a rack.
            // A letter that has no tile at all is reported in any game.
            if used - 1 == in_set && (game.tables.rules.rack.is_some() || in_set == 0) {
                // A play that is read off the final board has no letter of its own to point at.
                let span = if step.word.is_empty() {
                    step.turn.action_span
                } else {
                    locate::tile_span(game, prepared, step, square)
                };
                warnings.push(one_tile_too_many(game, span, tile, in_set));
            }
        }
        Ok(())
    }

    /// Stops counting the tiles of a play that is withdrawn.
    pub fn give_back(&mut self, play: &Play) {
        self.uncount(&play.laid);
    }

    fn uncount(&mut self, laid: &[(Square, Tile)]) {
        for &(_, tile) in laid {
            self.on_board.remove(tile);
            self.lettered_blanks -= usize::from(tile.is_lettered_blank());
        }
    }

    pub fn on_board(&self) -> &TileCounts {
        &self.on_board
    }

    /// Why the tiles off the board may not be those that the counts leave, if there is a reason.
    pub fn doubt(&self, game: &GameInput) -> Option<String> {
        let letters = &game.tables.letters;
        let blank = Tile::Blank(None);
        for tile in letters.letters().map(Tile::Real).chain([blank]) {
            let in_set = tile.count_in_set(letters).unwrap_or(usize::MAX);
            if self.on_board.of(tile) > in_set {
                let name = tile.text(letters);
                return Some(format!("it has more {name} tiles than the set"));
            }
        }
        let may_hide_blanks = self.on_board.of(blank) == 0 && letters.blank_count != Some(0);
        may_hide_blanks.then(|| "no blank is marked on it".to_owned())
    }

    /// How many tiles are in the bag and on the racks, if the size of the set is known.
    pub fn unplayed(&self, game: &GameInput) -> Option<usize> {
        let in_set = game.tables.letters.set_size()?;
        Some(in_set.saturating_sub(self.on_board.total()))
    }
}

/// Warns of an `out` or a `left` that counts a letter for which the set has no tile.
pub fn check_held(game: &GameInput, step: &Step) -> Option<Diagnostic> {
    let letters = &game.tables.letters;
    let tile = step.tiles.iter().find(|tile| match tile {
        Tile::Real(letter) => letters.kind(*letter).count == Some(0),
        Tile::Blank(_) => false,
    })?;
    let fault = only_a_blank(game, step.turn.action_span, *tile);
    Some(fault.help("correct the tiles; off the board, a blank is written `?`"))
}

fn only_a_blank(game: &GameInput, span: Span, tile: Tile) -> Diagnostic {
    let letters = &game.tables.letters;
    let message = format!(
        "`{}` has no {} tile: only a blank can be that letter",
        letters.origin.name,
        tile.text(letters)
    );
    Diagnostic::new(Code::TileOverused, game.at(span), message)
}

fn too_many_blanks(game: &GameInput, span: Span, used: usize, in_set: usize) -> Diagnostic {
    let set = &game.tables.letters.origin.name;
    let message = format!("this would be blank number {used}, but `{set}` has {in_set}");
    let mut help =
        "write tiles in upper case and only blanks in lower case, as in `STAIr`".to_owned();
    // In GCG, lower case is always a blank.
    if game.format != Format::Gcg {
        help.push_str("; or write the whole game in lower case");
    }
    Diagnostic::new(Code::TooManyBlanks, game.at(span), message)
        .label("lower case is a blank")
        .help(help)
}

fn one_tile_too_many(game: &GameInput, span: Span, tile: Tile, in_set: usize) -> Diagnostic {
    let letters = &game.tables.letters;
    if let Tile::Real(letter) = tile
        && in_set == 0
    {
        let blank = &letters.kind(letter).lower;
        let help = format!(
            "write the blank as `{blank}`, and the other tiles in upper case; \
             if your set does have this tile, give it a `count` in the table"
        );
        return only_a_blank(game, span, tile).help(help);
    }
    let message = format!(
        "this is {} number {}, but `{}` has {in_set}",
        tile.unplayed().text(letters),
        in_set + 1,
        letters.origin.name
    );
    Diagnostic::new(Code::TileOverused, game.at(span), message)
        .help("if one of them was a blank, write that one in lower case")
}
