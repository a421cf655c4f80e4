//! Finds the blanks that were scored as blanks, but written as real tiles.
//!
//! `8D JAUNT +38` from the rack `?AEJNRT` has no U to lay, so its U must be the blank. Only a rack
//! makes a tile a suspect, since without one nearly any low score could be put down to a blank. A
//! later play through the same tile is explained by the rack of the turn that laid it.

use std::ptr;

use crate::ast::Action;
use crate::diagnostic::Fix;
use crate::grid::Square;
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::validator::PlayValidator;
use crate::interpret::scrabble::{locate, missing_from_rack};
use crate::scorecard::scrabble::{Cell, Play, Tile};
use crate::text::listed;

/// How many suspects of one play are tried. A real game has no more than a few.
const MOST_SUSPECTS: usize = 8;

/// Some tiles that give the written score if they are blanks.
pub struct UnmarkedBlanks {
    /// A clause that completes "38 is the score if".
    pub description: String,
    /// The edits that mark them, in the order of the text: one for each word, or square of a board.
    pub edits: Vec<Fix>,
}

/// A real tile that its player's rack lacked, although it had a blank to spare.
#[derive(Clone, Copy)]
struct Suspect<'a> {
    cell: Cell,
    laid_by: &'a Step<'a>,
    /// How many tiles of this letter the rack lacked.
    shortage: usize,
}

/// The fewest suspects among the play's `cells` that give the `written` score as blanks.
pub fn find(
    validator: &PlayValidator,
    play: &Play,
    cells: &[Cell],
    written: i64,
) -> Option<UnmarkedBlanks> {
    let suspects: Vec<Suspect> = cells
        .iter()
        .filter_map(|&cell| suspect(validator, play, cell))
        .take(MOST_SUSPECTS)
        .collect();
    let mut choices = vec![Vec::new()];
    for &suspect in &suspects {
        for index in 0..choices.len() {
            if can_join(&choices[index], suspect) {
                choices.push([choices[index].as_slice(), &[suspect]].concat());
            }
        }
    }
    let blanks = choices
        .iter()
        .filter(|blanks| !blanks.is_empty())
        .filter(|blanks| score_with(validator, play, blanks) == i128::from(written))
        .min_by_key(|blanks| blanks.len())?;
    Some(UnmarkedBlanks {
        description: describe(validator, blanks),
        edits: edits(validator, blanks),
    })
}

fn suspect<'a>(validator: &'a PlayValidator, play: &Play, cell: Cell) -> Option<Suspect<'a>> {
    let laid_by = if cell.fresh {
        validator.step
    } else {
        validator.step_that_filled(cell.square)?
    };
    let rack = laid_by.rack.as_ref()?;
    let blanks_on_rack = rack.iter().filter(|tile| tile.is_blank()).count();
    if blanks_on_rack == 0 || cell.tile.is_blank() {
        return None;
    }
    let laid = if cell.fresh {
        play.laid.iter().map(|&(_, tile)| tile).collect()
    } else {
        tiles_laid_with(validator, cell.square)
    };
    let blanks_laid = laid.iter().filter(|tile| tile.is_blank()).count();
    let missing = missing_from_rack(rack, laid.into_iter());
    let shortage = missing.iter().filter(|&&tile| tile == cell.tile).count();
    let blanks_suffice = blanks_laid + missing.len() <= blanks_on_rack;
    (shortage > 0 && blanks_suffice).then_some(Suspect {
        cell,
        laid_by,
        shortage,
    })
}

/// The tiles of the earlier play that filled a square. They lie in its row or in its column.
fn tiles_laid_with(validator: &PlayValidator, square: Square) -> Vec<Tile> {
    let board = validator.board;
    let size = board.size();
    let in_row = (0..size.columns).map(|column| Square { column, ..square });
    let other_rows = (0..size.rows).filter(|&row| row != square.row);
    let in_column = other_rows.map(|row| Square { row, ..square });
    in_row
        .chain(in_column)
        .filter(|&other| board.laid_by(other) == board.laid_by(square))
        .filter_map(|other| board.tile(other))
        .collect()
}

/// Whether one more tile can be a blank. Of two Es from a rack with one E, only one can.
fn can_join(chosen: &[Suspect], next: Suspect) -> bool {
    let alike = chosen
        .iter()
        .filter(|other| ptr::eq(other.laid_by, next.laid_by) && other.cell.tile == next.cell.tile);
    alike.count() < next.shortage
}

/// What the play scores if these tiles are blanks.
fn score_with(validator: &PlayValidator, play: &Play, blanks: &[Suspect]) -> i128 {
    let scoring = validator.scoring;
    let mut score = i128::from(play.bingo.unwrap_or(0));
    for word in &play.words {
        let word_score = scoring.word_counted_as(word, |cell| {
            let mut worth = scoring.cell(cell);
            if blanks.iter().any(|blank| blank.cell.square == cell.square) {
                worth.value = scoring.tables.letters.blank_value;
            }
            worth
        });
        score = score.saturating_add(word_score);
    }
    score
}

fn describe(validator: &PlayValidator, blanks: &[Suspect]) -> String {
    let game = validator.game;
    let mut names = Vec::new();
    for blank in blanks {
        let letter = blank.cell.tile.text(&game.tables.letters);
        let mut name = format!("the {letter} on {}", game.square_name(blank.cell.square));
        if !blank.cell.fresh {
            let line = game.source.line_number(blank.laid_by.line.start());
            name += &format!(" (line {line})");
        }
        names.push(name);
    }
    let verb = match blanks {
        [_] => "is a blank",
        _ => "are blanks",
    };
    format!("{} {verb}, as the rack suggests", listed(names, "and"))
}

fn edits(validator: &PlayValidator, blanks: &[Suspect]) -> Vec<Fix> {
    let game = validator.game;
    let prepared = validator.prepared;
    let mut blanks = blanks.to_vec();
    blanks.sort_by_key(|blank| (blank.laid_by.line, blank.cell.square));
    let mut edits = Vec::new();
    for same_turn in blanks.chunk_by(|one, next| ptr::eq(one.laid_by, next.laid_by)) {
        let step = same_turn[0].laid_by;
        let mut letters = Vec::new();
        for Suspect { cell, .. } in same_turn {
            let span = locate::tile_span(game, prepared, step, cell.square);
            let blank = Tile::Blank(cell.tile.letter());
            letters.push(prepared.speller.respell(span, blank));
        }
        match &step.turn.action {
            Action::Placed { word, .. } => {
                edits.push(Fix::joining(game.source, word.span, &letters));
            }
            _ => edits.append(&mut letters),
        }
    }
    edits.sort_by_key(|edit| edit.span);
    edits
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::Cause;
    use crate::diagnostic::Code::WrongScore;
    use crate::interpret::scrabble::testing::{assert_mended, faults};

    #[test]
    fn the_letter_that_the_rack_lacks_is_the_blank() {
        let game = "scrabble\nAnn: 8D JAUNT rack ?AEJNRT +38";
        assert_mended(game, WrongScore, "JAuNT rack ?AEJNRT +38");
    }

    #[test]
    fn both_blanks_are_marked_by_one_fix() {
        let game = "scrabble\nrules { rows = 'letters' }\nAnn: H4 JAUNT rack ??AEJRT +36";
        assert_mended(game, WrongScore, "JAunT rack ??AEJRT +36");
    }

    #[test]
    fn the_score_tells_which_of_two_like_letters_it_is() {
        let game = "scrabble\nAnn: 8D FIFTH rack ?FHIT +28";
        assert_mended(game, WrongScore, "FIfTH rack ?FHIT +28");
        let game = "scrabble\nAnn: 8D FIFTH rack ?FHIT +20";
        assert_mended(game, WrongScore, "fIFTH rack ?FHIT +20");
    }

    #[test]
    fn a_later_play_through_the_blank_has_the_same_fix() {
        let game = "scrabble\nAnn: 8D JAUNT rack ?AJNU +38\nBob: H8 TOWEL +8";
        assert_mended(game, WrongScore, "JAUNt rack ?AJNU +38\nBob: H8 TOWEL +8");
    }

    #[test]
    fn only_a_rack_with_a_blank_to_spare_gives_the_cause() {
        for rack in ["", "rack AEJNRT", "rack ?AJNTU", "rack ?AJN"] {
            let found = faults(&format!("scrabble\nAnn: 8D JAUNT {rack} +38"));
            let mut causes = found.iter().flat_map(|fault| &fault.causes);
            assert!(causes.all(|&cause| cause != Cause::UnmarkedBlank), "{rack}");
        }
    }
}
