//! Finds the play of a paper sheet whose score is right, if the sheet does not mark its blanks.
//!
//! People who keep a sheet often write every tile in capitals, or write a word like a name, as in
//! `Qi`. A score that only this explains may well be right, so it is doubted and not corrected.

use super::slips;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::scrabble::unclear_blanks::is_typed_like_a_name;
use crate::interpret::scrabble::validator::PlayValidator;
use crate::scorecard::scrabble::{Cell, Play, Tile};

/// The reason to doubt that the play's case shows its blanks. There is none if its score is right,
/// or if a rack or a final board says which tiles are blanks.
pub fn doubt(validator: &PlayValidator, play: &Play) -> Option<Diagnostic> {
    let step = validator.step;
    let written = step.turn.score?;
    let tiles_are_known = step.rack.is_some() || validator.prepared.grids.final_board.is_some();
    if written.value == play.score || step.turn.stands || tiles_are_known {
        return None;
    }
    let location = validator.game.at(written.span);
    let points = written.value;
    let correction = format!("otherwise write `{:+}`", play.score);
    if fits_with_no_blanks(validator, play, points) {
        let message = format!("{points} is the score if the lower case is real tiles");
        let help = format!("write real tiles in capitals, and blanks in lower case; {correction}");
        return Some(Diagnostic::new(Code::UnplacedPlay, location, message).help(help));
    }
    if fits_with_one_more_blank(validator, play, points) {
        let message = format!("{points} is the score if one of the tiles is a blank");
        let help =
            format!("write a blank in lower case among capitals, as in `STAIr`; {correction}");
        return Some(Diagnostic::new(Code::UnplacedPlay, location, message).help(help));
    }
    None
}

/// Whether every word of the sheet is written like a name, and the score takes all tiles as real.
fn fits_with_no_blanks(validator: &PlayValidator, play: &Play, written: i64) -> bool {
    let as_real = |cell: &Cell| cell.tile.letter().map_or(cell.tile, Tile::Real);
    score_with_tiles(validator, play, as_real) == i128::from(written)
        && validator.prepared.steps.iter().all(is_typed_like_a_name)
}

/// Whether the score takes one of the new tiles as a blank, and no slip of the scorer gives it.
fn fits_with_one_more_blank(validator: &PlayValidator, play: &Play, written: i64) -> bool {
    for &(square, tile) in &play.laid {
        let with_blank = |cell: &Cell| {
            if cell.square == square {
                Tile::Blank(tile.letter())
            } else {
                cell.tile
            }
        };
        if score_with_tiles(validator, play, with_blank) == i128::from(written) {
            return slips::find(validator, play, written).is_empty();
        }
    }
    false
}

/// What the play scores if each of its cells holds the tile that `tile_of` gives.
fn score_with_tiles(
    validator: &PlayValidator,
    play: &Play,
    tile_of: impl Fn(&Cell) -> Tile,
) -> i128 {
    let scoring = validator.scoring;
    let mut score = i128::from(play.bingo.unwrap_or(0));
    for word in &play.words {
        let word_score = scoring.word_counted_as(word, |cell| {
            let tile = tile_of(cell);
            scoring.cell(&Cell { tile, ..*cell })
        });
        score = score.saturating_add(word_score);
    }
    score
}

#[cfg(test)]
mod tests {
    use crate::Scorer;
    use crate::diagnostic::Code;
    use crate::interpret::scrabble::testing::codes;

    fn sheet(play: &str) -> String {
        format!("scrabble\nAnn: {play}\nBob: ? +10\n")
    }

    #[test]
    fn a_score_that_depends_on_unmarked_blanks_is_only_doubted() {
        for play in ["8D JAUNT +38", "8d jaunt +38", "8G Qi +22"] {
            assert_eq!(codes(&sheet(play)), [Code::UnplacedPlay], "{play}");
        }
    }

    #[test]
    fn a_doubted_score_counts_as_written() {
        let report = Scorer::new().score_str("a.game", &sheet("8D JAUNT +38"));
        assert_eq!(report.games()[0].players()[0].total(), 38);
    }

    #[test]
    fn any_other_score_is_wrong() {
        for play in [
            "8D JAUNT +41",
            "8D JAUNT +24",
            "8D JAuNT +40",
            "8D JAUNT rack AJNTU +38",
        ] {
            assert_eq!(codes(&sheet(play)), [Code::WrongScore], "{play}");
        }
    }
}
