//! Warns of a game whose words are typed like names, as in `8G Qi` and `H8 It`.
//!
//! Lower case beside a capital is a blank, so such a game loses points in silence until it runs out
//! of blanks. The warning is held back if anything else in the game shows whether blanks are meant.

use super::GameInput;
use super::prepared::{PreparedGame, Step};
use crate::ast::{self, Format};
use crate::diagnostic::{Cause, Code, Diagnostic, Fix};
use crate::scorecard::scrabble::{Action, ScrabbleCard, Tile, Turn};
use crate::text::clip;

/// The one warning of a game whose blanks are probably meant as tiles. `faults` are those that the
/// replay has found.
pub fn check(
    game: &GameInput,
    prepared: &PreparedGame,
    card: &ScrabbleCard,
    faults: &[Diagnostic],
) -> Option<Diagnostic> {
    // In GCG, lower case is always a blank.
    if game.format == Format::Gcg || !prepared.steps.iter().all(is_typed_like_a_name) {
        return None;
    }
    let first_with_blank = card.turns.iter().find(|turn| lays_lettered_blank(turn))?;
    if shows_blanks(prepared, card) || faults.iter().any(speaks_of_blanks) {
        return None;
    }
    let mut steps = prepared.steps.iter();
    let step = steps.find(|step| Some(step.line) == first_with_blank.span)?;
    warning(game, prepared, step, first_with_blank)
}

/// Whether a step's word is one capital and then only lower case. A step with no word passes.
pub fn is_typed_like_a_name(step: &Step) -> bool {
    let Some((first, rest)) = step.word.split_first() else {
        return true;
    };
    let mut later_tiles = rest.iter().filter_map(|letter| letter.tile);
    matches!(first.tile, Some(Tile::Real(_))) && later_tiles.all(Tile::is_lettered_blank)
}

fn lays_lettered_blank(turn: &Turn) -> bool {
    let Action::Play(play) = &turn.action else {
        return false;
    };
    play.laid.iter().any(|&(_, tile)| tile.is_lettered_blank())
}

/// Whether a rack, the final board or a written score shows that the writer does mean blanks.
fn shows_blanks(prepared: &PreparedGame, card: &ScrabbleCard) -> bool {
    let racks = prepared.steps.iter().filter_map(|step| step.rack.as_ref());
    if racks.flatten().any(|tile| tile.is_blank()) {
        return true;
    }
    if let Some(final_board) = &prepared.grids.final_board {
        let squares = final_board.tiles.size().squares();
        let mut drawn = squares.filter_map(|square| final_board.tiles[square]);
        if drawn.any(|written| written.tile.is_blank()) {
            return true;
        }
    }
    let mut turns_with_blanks = card.turns.iter().filter(|turn| lays_lettered_blank(turn));
    turns_with_blanks.any(|turn| match (&turn.action, turn.written_score) {
        (Action::Play(play), Some(written)) => written.value == play.score,
        _ => false,
    })
}

/// Whether a fault already tells the writer that lower case is read as a blank.
fn speaks_of_blanks(fault: &Diagnostic) -> bool {
    matches!(fault.code, Code::RackMismatch | Code::BoardMismatch)
        || fault.causes.contains(&Cause::CountedBlank)
}

/// The warning at the first play that lays a blank. Its fix puts every play in capitals.
fn warning(
    game: &GameInput,
    prepared: &PreparedGame,
    step: &Step,
    turn: &Turn,
) -> Option<Diagnostic> {
    let ast::Action::Placed { word, .. } = &step.turn.action else {
        return None;
    };
    let Action::Play(play) = &turn.action else {
        return None;
    };
    let written = clip(game.source.slice(word.span));
    let in_capitals = Fix::joining(game.source, word.span, &capitals(prepared, step));
    let message = format!("the lower case in {written} counts as blanks, as it does in every play");
    let help = format!(
        "write real tiles in capitals, as in `{}`; \
         if blanks are meant, write this play's score, `{:+}`",
        in_capitals.text, play.score
    );

    let mut edits = Vec::new();
    for step in &prepared.steps {
        edits.extend(capitals(prepared, step));
    }
    let all_edits = edits.first()?.span.to(edits.last()?.span);
    let fix = Fix::joining(game.source, all_edits, &edits);
    let fault = Diagnostic::new(Code::UnclearBlanks, game.at(word.span), message);
    Some(fault.help(help).fix_at(fix.span, fix.text))
}

/// The edits that turn each lower-case letter of a step's word into the real tile.
fn capitals(prepared: &PreparedGame, step: &Step) -> Vec<Fix> {
    let mut edits = Vec::new();
    for written in &step.word {
        if let Some(Tile::Blank(Some(letter))) = written.tile {
            edits.push(prepared.speller.respell(written.span, Tile::Real(letter)));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interpret::scrabble::testing::{assert_mended, codes};

    #[test]
    fn one_fix_puts_every_play_in_capitals() {
        let game = "scrabble\nAnn: 8G Qi # first\nBob: H8 It";
        assert_eq!(codes(game), [Code::UnclearBlanks]);
        assert_mended(game, Code::UnclearBlanks, "QI # first\nBob: H8 IT");
    }

    #[test]
    fn a_game_that_shows_its_blanks_is_quiet() {
        for turns in ["8G Qi rack Q?", "8G Qi +20", "8G Qi\nBob: H8 iT", "8G qI"] {
            assert_eq!(codes(&format!("scrabble\nAnn: {turns}")), [], "{turns}");
        }
    }

    #[test]
    fn another_fault_that_says_so_is_enough() {
        assert_eq!(codes("scrabble\nAnn: 8G Qi +22"), [Code::WrongScore]);
        assert_eq!(codes("scrabble\nAnn: 8G Qi rack QI"), [Code::RackMismatch]);
        assert_eq!(codes("scrabble\nAnn: 8D Jaunt"), [Code::TooManyBlanks]);
    }
}
