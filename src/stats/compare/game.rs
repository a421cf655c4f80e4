//! Sets the scorecards of one game side by side: each player's or team's total in each column, who
//! wins there, and the Scrabble plays whose scores differ most.
//!
//! The fields of the types that derive `Serialize` are those of `compare --format json`.

use std::cmp::Reverse;

use serde::Serialize;

use crate::ast::GameKind;
use crate::scorecard::{Body, Scorecard};
use crate::source::{Source, Span};
use crate::stats::play_name::PlayName;
use crate::stats::sides::{Side, sides_of};

/// How many plays a comparison lists.
const MOST_PLAYS: usize = 10;

/// Where a game or a play stands in the input.
#[derive(Clone, Debug, Serialize)]
pub struct FileLine {
    pub file: String,
    pub line: usize,
}

impl FileLine {
    /// The first line of a game.
    pub(super) fn of_card(card: &Scorecard) -> Self {
        Self::of_span(card.source(), card.location.span)
    }

    fn of_span(source: &Source, span: Span) -> Self {
        Self {
            file: source.name().into(),
            line: source.line_number(span.start()),
        }
    }
}

/// A Scrabble play whose score is not the same in every column.
#[derive(Clone, Debug, Serialize)]
pub struct ComparedPlay {
    #[serde(flatten)]
    pub at: FileLine,
    pub player: String,
    /// The position and the word, such as `8D STAIR`.
    pub play: PlayName,
    /// The score in each column.
    pub scores: Vec<i64>,
}

/// A game that has a result in every column.
#[derive(Clone, Debug)]
pub struct ComparedGame {
    pub kind: GameKind,
    pub at: FileLine,
    pub title: Option<String>,
    /// The players, and then any teams.
    pub sides: Vec<Side>,
    /// The plays whose scores differ most, with the largest difference first.
    pub(super) plays: Vec<ComparedPlay>,
}

impl ComparedGame {
    /// Compares the game's scorecard in the first column with those in the later ones. Each card
    /// must have a result for every player, so that all of them list the same sides.
    pub(super) fn new(kind: GameKind, first: &Scorecard, later: &[&Scorecard]) -> Self {
        let mut sides = sides_of(first);
        for card in later {
            for (side, in_column) in sides.iter_mut().zip(sides_of(card)) {
                side.totals.extend(in_column.totals);
                side.wins.extend(in_column.wins);
            }
        }
        Self {
            kind,
            at: FileLine::of_card(first),
            title: first.about.title.as_deref().map(str::to_owned),
            sides,
            plays: changed_plays(first, later),
        }
    }

    /// Whether some side wins in one column but not in another. So a win that becomes a tie counts.
    pub fn winner_changes(&self) -> bool {
        self.sides
            .iter()
            .any(|side| side.wins.contains(&true) && side.wins.contains(&false))
    }
}

/// The plays on the final board whose scores differ most between the columns.
fn changed_plays(first: &Scorecard, later: &[&Scorecard]) -> Vec<ComparedPlay> {
    let Body::Scrabble(game) = &first.body else {
        return Vec::new();
    };
    let later_scores: Vec<Vec<i64>> = later.iter().map(|card| play_scores(card)).collect();

    let mut plays = Vec::new();
    for (index, standing) in game.standing_plays(game.turns.len()).iter().enumerate() {
        let turn = standing.turn;
        let mut scores = vec![turn.score];
        scores.extend(later_scores.iter().filter_map(|column| column.get(index)));
        let is_in_every_column = scores.len() == later.len() + 1;
        if is_in_every_column && difference(&scores) > 0 {
            plays.push(ComparedPlay {
                at: FileLine::of_span(first.source(), turn.span.unwrap_or(first.location.span)),
                player: game.players[turn.player].name.clone(),
                play: PlayName::of(game, turn),
                scores,
            });
        }
    }
    keep_most_changed(&mut plays);
    plays
}

/// The score of each play that stands on the final board.
fn play_scores(card: &Scorecard) -> Vec<i64> {
    let Body::Scrabble(game) = &card.body else {
        return Vec::new();
    };
    let plays = game.standing_plays(game.turns.len());
    plays.iter().map(|standing| standing.turn.score).collect()
}

/// How far the highest score is above the lowest.
fn difference(scores: &[i64]) -> i64 {
    let highest = scores.iter().max().unwrap_or(&0);
    let lowest = scores.iter().min().unwrap_or(&0);
    highest - lowest
}

/// Keeps the plays whose scores differ most, largest first. Of equal ones, the earlier comes first.
pub(super) fn keep_most_changed(plays: &mut Vec<ComparedPlay>) {
    plays.sort_by_key(|play| Reverse(difference(&play.scores)));
    plays.truncate(MOST_PLAYS);
}
