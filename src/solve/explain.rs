//! What to say when no order fits, or more than one does.

use super::search::{Allow, Budget, Exhausted, Outcome, Search};
use super::{Goal, is_unplaced, spans};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::interpret::scrabble::{GameInput, PreparedGame};
use crate::scorecard::scrabble::{Play, Tile};
use crate::source::Span;
use crate::text::{counted, listed};

pub fn several_orders(
    game: &GameInput,
    prepared: &PreparedGame,
    goals: &[Goal],
    outcome: &Outcome,
) -> Option<Diagnostic> {
    let word = |play: &Play| {
        play.words
            .first()
            .map(|word| word.text(&game.tables.letters))
            .unwrap_or_default()
    };
    let steps = goals.iter().map(|goal| &prepared.steps[goal.step]);
    let doubtful: Vec<_> = steps
        .zip(&outcome.readings)
        .filter(|(step, plays)| is_unplaced(step) && plays.len() > 1)
        .collect();
    let twins = |plays: &[Play]| {
        plays
            .iter()
            .enumerate()
            .any(|(at, play)| plays[..at].iter().any(|other| word(other) == word(play)))
    };
    let label = |plays: &[Play]| {
        let name = |play: &Play| {
            if twins(plays) {
                format!("{} at {}", word(play), spans(game, play))
            } else {
                word(play)
            }
        };
        listed(
            plays
                .iter()
                .take(4)
                .map(name)
                .chain((plays.len() > 4).then(|| "others".into())),
            "or",
        )
    };
    let ((first, plays), rest) = doubtful.split_first()?;
    let help = match doubtful.iter().find(|(_, plays)| !twins(plays)) {
        Some((_, plays)) => format!(
            "one of the orders is printed; adding each turn's word, as in `? {}`, would settle them",
            word(&plays[0])
        ),
        None => format!(
            "one of the orders is printed; the word alone would not settle it, so write the span, as in `{}`",
            spans(game, &plays[0])
        ),
    };
    let message = format!(
        "more than one order fits, and {} in doubt",
        if rest.is_empty() {
            "1 turn is".into()
        } else {
            format!("{} turns are", doubtful.len())
        }
    );
    let fault = Diagnostic::new(
        Code::SeveralOrders,
        game.at(first.turn.action_span),
        message,
    )
    .label(label(plays))
    .help(help);
    Some(rest.iter().take(40).fold(fault, |fault, (step, plays)| {
        fault.also(game.at(step.turn.action_span), label(plays))
    }))
}

/// A single change under which everything fits.
struct Remedy {
    text: String,
    /// What to write, and where.
    edits: Vec<(Span, String)>,
}

pub fn no_order(
    game: &GameInput,
    prepared: &mut PreparedGame,
    goals: &[Goal],
    outcome: &Outcome,
) -> Diagnostic {
    let furthest = Search::run(
        game,
        prepared,
        goals,
        Allow {
            dead_ends: true,
            ..Allow::default()
        },
        &mut Budget::new(),
    );
    let fault = dead_end(game, prepared, goals, furthest.as_ref().unwrap_or(outcome));
    let mut remedies = Vec::new();
    // Running out of budget here only costs the hint.
    let _ = blanks(game, prepared, goals, outcome.reached, &mut remedies);
    let _ = wrong_scores(game, prepared, goals, outcome.reached, &mut remedies);
    let tiles = prepared
        .grids
        .final_board
        .as_ref()
        .map(|final_board| &final_board.tiles)
        .filter(|_| game.tables.rules.starts_in_centre);
    if let Some(tiles) = tiles.filter(|tiles| tiles[tiles.size().centre()].is_none()) {
        let centre = tiles.size().centre();
        return fault.help(format!("the board has no tile on its centre, {centre}; check that its rows and columns are not shifted"));
    }
    let help = match remedies.as_slice() {
        [] => "no one wrong score or unmarked blank explains it; check the board against its photo, and that no turn is missing".into(),
        [remedy] => format!("everything fits if {}", remedy.text),
        _ => remedies.iter().take(6).fold("everything fits if any one of these holds:".to_owned(), |help, remedy| format!("{help}\n- {}", remedy.text)),
    };
    let edits = remedies.iter().take(3).flat_map(|remedy| &remedy.edits);
    let fault = edits.fold(fault, |fault, (span, text)| {
        match *span == fault.location.span {
            true => fault,
            false => fault.also(game.at(*span), format!("`{text}` would fit")),
        }
    });
    fault.help(help)
}

fn dead_end(
    game: &GameInput,
    prepared: &PreparedGame,
    goals: &[Goal],
    outcome: &Outcome,
) -> Diagnostic {
    let Some(turn) = goals
        .get(outcome.reached)
        .map(|goal| prepared.steps[goal.step].turn)
    else {
        let squares = listed(outcome.left_over.iter().take(8), "and");
        let message = format!(
            "every turn can be matched, but none lays {}: {squares}",
            counted(outcome.left_over.len(), "tile")
        );
        let last = prepared.steps.last().map_or(game.header, |step| step.line);
        return Diagnostic::new(Code::NoOrder, game.at(last), message).label("is a turn missing?");
    };
    let written = turn.score.map_or(0, |score| score.value);
    let mut nearest: Vec<i64> = outcome.possible.iter().copied().collect();
    nearest.sort_by_key(|score| score.abs_diff(written));
    nearest.truncate(20);
    nearest.sort_unstable();
    let location = |span| game.at(span);
    let message = format!(
        "no order fits: play {} cannot be matched",
        outcome.reached + 1
    );
    match turn.score.filter(|_| !nearest.is_empty()) {
        Some(score) => {
            Diagnostic::new(Code::NoOrder, location(score.span), message).label(format!(
                "{} {}",
                if nearest.len() < outcome.possible.len() {
                    "the nearest scores possible here are"
                } else {
                    "here a play can score"
                },
                listed(nearest, "or")
            ))
        }
        None => Diagnostic::new(Code::NoOrder, location(turn.action_span), message)
            .label("no such play can be made here"),
    }
}

fn wrong_scores(
    game: &GameInput,
    prepared: &PreparedGame,
    goals: &[Goal],
    reached: usize,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    let mut budget = Budget::new();
    // The slip is most often where the search stopped, and cannot be later.
    for (index, goal) in goals.iter().enumerate().take(reached + 1).rev() {
        let Some(written) = prepared.steps[goal.step]
            .turn
            .score
            .filter(|_| !goal.withdrawn)
        else {
            continue;
        };
        let outcome = Search::run(
            game,
            prepared,
            goals,
            Allow {
                any_score: Some(index),
                ..Allow::default()
            },
            &mut budget,
        )?;
        let scores: std::collections::BTreeSet<i64> = outcome.readings[index]
            .iter()
            .map(|play| play.score)
            .collect();
        if let Some(first) = scores.first() {
            let line = game.source.line_number(written.span.start());
            let text = format!(
                "the score on line {line} is {}, not {}; if the players accepted it, write `{:+} stands`",
                listed(&scores, "or"),
                written.value,
                written.value
            );
            remedies.push(Remedy {
                text,
                edits: vec![(written.span, format!("{first:+}"))],
            });
        }
    }
    Ok(())
}

/// Tries each tile as a blank. A photo hides both blanks, so one that helps is tried with a second.
fn blanks(
    game: &GameInput,
    prepared: &mut PreparedGame,
    goals: &[Goal],
    reached: usize,
    remedies: &mut Vec<Remedy>,
) -> Result<(), Exhausted> {
    let Some(final_board) = &prepared.grids.final_board else {
        return Ok(());
    };
    let drawn = final_board
        .tiles
        .size()
        .squares()
        .filter_map(|square| Some((square, final_board.tiles[square]?)));
    let (marked, real): (Vec<_>, Vec<_>) = drawn.partition(|(_, (tile, _))| tile.is_blank());
    let spare = game
        .tables
        .letters
        .blank_count
        .map_or(usize::MAX, |count| count.saturating_sub(marked.len()));
    let mut budget = Budget::new();
    let mut helpful = Vec::new();
    for &tile in real.iter().filter(|_| spare > 0) {
        let outcome = with_blanks(game, prepared, goals, &[tile], &mut budget)?;
        remedies.extend(outcome.order.map(|_| blank_remedy(game, &[tile])));
        helpful.extend(
            (outcome.reached > reached).then_some((std::cmp::Reverse(outcome.reached), tile)),
        );
    }
    helpful.sort();
    for (_, first) in helpful.into_iter().filter(|_| spare > 1) {
        if !remedies.is_empty() {
            break;
        }
        for &second in real.iter().filter(|second| second.0 != first.0) {
            let outcome = with_blanks(game, prepared, goals, &[first, second], &mut budget)?;
            remedies.extend(outcome.order.map(|_| blank_remedy(game, &[first, second])));
        }
    }
    Ok(())
}

type Drawn = (Square, (Tile, Span));

fn with_blanks(
    game: &GameInput,
    prepared: &mut PreparedGame,
    goals: &[Goal],
    tiles: &[Drawn],
    budget: &mut Budget,
) -> Result<Outcome, Exhausted> {
    let draw = |prepared: &mut PreparedGame, change: fn(Tile) -> Tile| {
        let final_board = prepared.grids.final_board.as_mut();
        final_board.into_iter().for_each(|final_board| {
            tiles.iter().for_each(|&(square, (tile, span))| {
                final_board.tiles[square] = Some((change(tile), span))
            })
        });
    };
    draw(prepared, |tile| Tile::Blank(tile.letter()));
    let outcome = Search::run(game, prepared, goals, Allow::default(), budget);
    draw(prepared, |tile| tile);
    outcome
}

fn blank_remedy(game: &GameInput, tiles: &[Drawn]) -> Remedy {
    let letters = &game.tables.letters;
    let edit = |&(_, (tile, span)): &Drawn| {
        let written = game.source.slice(span);
        // On a board that is all in lower case, only `?` is a blank.
        let lower = written.replace(tile.text(letters), Tile::Blank(tile.letter()).text(letters));
        (span, if lower == written { "?".into() } else { lower })
    };
    let edits: Vec<(Span, String)> = tiles.iter().map(edit).collect();
    let named = listed(
        tiles
            .iter()
            .map(|(square, (tile, _))| format!("the {} on {square}", tile.text(letters))),
        "and",
    );
    let written = listed(edits.iter().map(|(_, text)| format!("`{text}`")), "and");
    Remedy {
        text: format!(
            "{named} {}: write {written} on the board",
            if tiles.len() == 1 {
                "is a blank"
            } else {
                "are blanks"
            }
        ),
        edits,
    }
}
