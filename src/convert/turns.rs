//! The parts of a Scrabble turn that `.game` and GCG write alike: tiles, words and figures.

use super::refusal::Refusal;
use crate::grid::Notation;
use crate::rules::Letters;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Play, Tile, Turn, Word, Written, spell_each};

/// Some tiles as one word, such as a rack: `AE[CH]RS?`.
pub fn spell(tiles: &[Tile], letters: &Letters) -> String {
    spell_each(tiles, letters).concat()
}

/// A play as a starting square and one word.
pub struct PlacedWord {
    /// The first square and the direction, such as `8D`.
    pub start: String,
    pub tiles: Vec<WordTile>,
}

/// One tile of a [`PlacedWord`].
pub struct WordTile {
    pub text: String,
    /// Whether this play laid it. Otherwise it was on the board already.
    pub is_new: bool,
}

impl PlacedWord {
    /// The word that holds all of a play's new tiles.
    pub fn of(play: &Play, letters: &Letters, notation: Notation) -> Result<Self, Refusal> {
        let word = play
            .words
            .iter()
            .find(|word| count_new_tiles(word) == play.laid.len())
            .ok_or(Refusal::PlayIsNotOneWord)?;
        let Some(start) = notation.start(word.first(), word.direction) else {
            return Err(match notation {
                Notation::NumberedRows => Refusal::PlayIsNotOneWord,
                Notation::LetteredRows => Refusal::RowHasNoLetter,
            });
        };
        let on_board: Vec<Tile> = word.cells.iter().map(|cell| cell.tile).collect();
        let mut tiles = Vec::with_capacity(on_board.len());
        for (cell, text) in word.cells.iter().zip(spell_each(&on_board, letters)) {
            tiles.push(WordTile {
                text,
                is_new: cell.fresh,
            });
        }
        Ok(Self { start, tiles })
    }
}

fn count_new_tiles(word: &Word) -> usize {
    word.cells.iter().filter(|cell| cell.fresh).count()
}

/// A turn with the figures to write beside it.
pub struct TurnFigures<'a> {
    pub turn: &'a Turn,
    pub score: i64,
    /// The player's total after the turn.
    pub total: i64,
}

/// Gives each turn its score and running total. A wrong figure stays as it was written, so that the
/// mistake is still there to be found in the converted game.
pub fn with_figures(game: &ScrabbleCard) -> Vec<TurnFigures<'_>> {
    let mut totals = vec![0_i64; game.players.len()];
    let mut turns = Vec::with_capacity(game.turns.len());
    for turn in &game.turns {
        let score = score_to_write(game, turn);
        let sum = totals[turn.player].saturating_add(score);
        let total = wrong_figure(turn.written_total).unwrap_or(sum);
        totals[turn.player] = total;
        turns.push(TurnFigures { turn, score, total });
    }
    turns
}

fn score_to_write(game: &ScrabbleCard, turn: &Turn) -> i64 {
    if let Some(wrong_score) = wrong_figure(turn.written_score) {
        return wrong_score;
    }
    // A withdrawal takes back what was written for the play, even if that was wrong.
    if let Some(play) = game.undone_by(turn)
        && let Some(wrong_score) = wrong_figure(play.written_score)
    {
        return -wrong_score;
    }
    turn.score
}

/// The figure that was written, if there is one and it is wrong.
pub fn wrong_figure(written: Option<Written>) -> Option<i64> {
    let written = written?;
    written.wrong.then_some(written.value)
}
