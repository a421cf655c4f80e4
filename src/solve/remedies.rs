//! Looks for a small change under which a game that has no order would have one.
//!
//! Two mistakes are common. A blank is copied from a photo of the board as the letter that it
//! stands for, or one score on the sheet was added up wrongly. Each such change is tried by
//! running the search again.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::budget::{Budget, Exhausted};
use super::leniency::Leniency;
use super::puzzle::Puzzle;
use super::search::{self, Outcome};
use crate::ast::Number;
use crate::diagnostic::Fix;
use crate::grid::Square;
use crate::interpret::scrabble::{GameInput, WrittenTile};
use crate::scorecard::scrabble::{Play, Tile};
use crate::source::Span;
use crate::text::listed;

/// A change under which everything fits.
pub struct Remedy {
    /// A clause that completes "everything fits if".
    pub description: String,
    pub edits: Vec<Fix>,
}

/// A tile as the `board` block has it.
#[derive(Clone, Copy)]
struct DrawnTile {
    square: Square,
    tile: Tile,
    span: Span,
}

/// A tile that lets the search match more goals when it is read as a blank.
struct PromisingTile {
    drawn: DrawnTile,
    goals_matched: usize,
}

/// The remedies for a puzzle of which the search could match only `goals_matched` goals.
pub fn find(puzzle: &mut Puzzle, goals_matched: usize) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    // Remedies are only hints, so when a budget runs out, those found by then are enough.
    let _ = find_unmarked_blanks(puzzle, goals_matched, &mut remedies);
    let _ = find_wrong_scores(puzzle, goals_matched, &mut remedies);
    remedies
}

/// Ignores each written score in turn, and adds a remedy if an order fits then.
fn find_wrong_scores(
    puzzle: &Puzzle,
    goals_matched: usize,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    let mut budget = Budget::full();
    // The slip is most often where the search stopped, and cannot be later.
    let suspects = puzzle.goals.iter().enumerate().take(goals_matched + 1);
    for (goal_index, goal) in suspects.rev() {
        if goal.is_withdrawn {
            continue;
        }
        let Some(written) = puzzle.step(goal).turn.score else {
            continue;
        };
        let leniency = Leniency {
            ignored_score: Some(goal_index),
            ..Leniency::default()
        };
        let outcome = search::run(puzzle, leniency, &mut budget)?;
        let plays = &outcome.fitting_plays[goal_index];
        remedies.extend(score_remedy(puzzle.game, written, plays));
    }
    Ok(())
}

/// The remedy that corrects a written score to that of one of the `plays`, if there are any.
fn score_remedy(game: &GameInput, written: Number, plays: &[Play]) -> Option<Remedy> {
    let scores: BTreeSet<i64> = plays.iter().map(|play| play.score).collect();
    let lowest = scores.first()?;
    let line = game.source.line_number(written.span.start());
    let description = format!(
        "the score on line {line} is {}, not {wrong}; \
         if the players accepted it, write `{wrong:+} stands`",
        listed(&scores, "or"),
        wrong = written.value
    );
    let edit = Fix {
        span: written.span,
        text: format!("{lowest:+}"),
    };
    Some(Remedy {
        description,
        edits: vec![edit],
    })
}

/// Reads each tile in turn as a blank, and adds a remedy if an order fits then. If no single tile
/// is enough, each that helps is tried with a second, since a photo hides both blanks alike.
fn find_unmarked_blanks(
    puzzle: &mut Puzzle,
    goals_matched: usize,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    let (marked_blanks, real_tiles): (Vec<DrawnTile>, Vec<DrawnTile>) = drawn_tiles(puzzle)
        .into_iter()
        .partition(|drawn| drawn.tile.is_blank());
    let spare_blanks = match puzzle.game.tables.letters.blank_count {
        Some(in_set) => in_set.saturating_sub(marked_blanks.len()),
        None => usize::MAX,
    };
    if spare_blanks == 0 {
        return Ok(());
    }
    let mut budget = Budget::full();
    let mut promising = Vec::new();
    for &drawn in &real_tiles {
        let outcome = search_with_blanks(puzzle, &[drawn], &mut budget)?;
        if outcome.order.is_some() {
            remedies.push(blank_remedy(puzzle.game, &[drawn]));
        }
        if outcome.goals_matched > goals_matched {
            promising.push(PromisingTile {
                drawn,
                goals_matched: outcome.goals_matched,
            });
        }
    }
    if spare_blanks == 1 {
        return Ok(());
    }
    promising.sort_by_key(|tile| Reverse(tile.goals_matched));
    for first in promising {
        if !remedies.is_empty() {
            break;
        }
        find_second_blank(puzzle, first.drawn, &real_tiles, &mut budget, remedies)?;
    }
    Ok(())
}

/// Reads `first` as a blank together with each other tile, and adds a remedy if an order fits then.
fn find_second_blank(
    puzzle: &mut Puzzle,
    first: DrawnTile,
    real_tiles: &[DrawnTile],
    budget: &mut Budget,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    for &second in real_tiles {
        if second.square == first.square {
            continue;
        }
        let pair = [first, second];
        if search_with_blanks(puzzle, &pair, budget)?.order.is_some() {
            remedies.push(blank_remedy(puzzle.game, &pair));
        }
    }
    Ok(())
}

/// The tiles of the final board, row by row.
fn drawn_tiles(puzzle: &Puzzle) -> Vec<DrawnTile> {
    let Some(final_board) = &puzzle.prepared.grids.final_board else {
        return Vec::new();
    };
    let mut tiles = Vec::new();
    for square in final_board.tiles.size().squares() {
        if let Some(WrittenTile { tile, span }) = final_board.tiles[square] {
            tiles.push(DrawnTile { square, tile, span });
        }
    }
    tiles
}

/// Searches with some tiles of the final board turned into blanks, and then turns them back.
fn search_with_blanks(
    puzzle: &mut Puzzle,
    tiles: &[DrawnTile],
    budget: &mut Budget,
) -> Result<Outcome, Exhausted> {
    for drawn in tiles {
        redraw(puzzle, drawn, Tile::Blank(drawn.tile.letter()));
    }
    let outcome = search::run(puzzle, Leniency::default(), budget);
    for drawn in tiles {
        redraw(puzzle, drawn, drawn.tile);
    }
    outcome
}

fn redraw(puzzle: &mut Puzzle, drawn: &DrawnTile, tile: Tile) {
    if let Some(final_board) = &mut puzzle.prepared.grids.final_board {
        final_board.tiles[drawn.square] = Some(WrittenTile {
            tile,
            span: drawn.span,
        });
    }
}

/// The remedy that marks these tiles as blanks on the board.
fn blank_remedy(game: &GameInput, tiles: &[DrawnTile]) -> Remedy {
    let mut names = Vec::new();
    let mut edits = Vec::new();
    for drawn in tiles {
        let letter = drawn.tile.text(&game.tables.letters);
        let place = game.square_name(drawn.square);
        names.push(format!("the {letter} on {place}"));
        edits.push(Fix {
            span: drawn.span,
            text: written_as_blank(game, drawn),
        });
    }
    let names = listed(names, "and");
    let texts = listed(edits.iter().map(|edit| format!("`{}`", edit.text)), "and");
    let description = match tiles {
        [_] => format!("{names} is a blank: write {texts} on the board"),
        _ => format!("{names} are blanks: write {texts} on the board"),
    };
    Remedy { description, edits }
}

/// What to write in place of a tile of the board to make it a blank.
fn written_as_blank(game: &GameInput, drawn: &DrawnTile) -> String {
    let letters = &game.tables.letters;
    let written = game.source.slice(drawn.span);
    let blank = Tile::Blank(drawn.tile.letter());
    let in_lower_case = written.replace(drawn.tile.text(letters), blank.text(letters));
    // On a board that is all in lower case, only `?` is a blank.
    if in_lower_case == written {
        return "?".to_owned();
    }
    in_lower_case
}
