//! Finds the game that each diagnostic of a batch belongs to.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Reported};
use crate::scorecard::Scorecard;

/// A game that is lost to faults outside it is given at most this many of them.
const MOST_OUTSIDE_FAULTS: usize = 3;

/// The faults of each of a batch's games, which come in the order of the text.
///
/// A fault in the defaults or in another file, such as a rule table, goes to each game that could
/// not be scored and has no other reason. One in the defaults also goes to the first game.
pub fn faults_by_game<'a>(
    cards: impl IntoIterator<Item = &'a Scorecard>,
    faults: &[Diagnostic],
) -> Vec<Vec<Diagnostic>> {
    let cards: Vec<&Scorecard> = cards.into_iter().collect();
    let mut by_game = vec![Vec::new(); cards.len()];
    let Some(first) = cards.first().filter(|_| !faults.is_empty()) else {
        return by_game;
    };
    let starts = starts(&cards);
    let mut outside = Vec::new();
    for fault in faults {
        if !Arc::ptr_eq(&fault.location.source, first.source()) {
            outside.push(fault);
            continue;
        }
        let begun = starts.partition_point(|&start| start <= fault.location.span.start());
        if begun == 0 {
            outside.push(fault);
        }
        by_game[begun.saturating_sub(1)].push(fault.clone());
    }
    let causes = distinct_causes(&outside);
    for (card, own) in cards.iter().zip(&mut by_game) {
        if !card.is_scored() && !own.iter().any(Diagnostic::is_fatal) {
            own.extend_from_slice(&causes);
        }
    }
    by_game
}

/// Where each game's text begins. The header of a round of results goes with its first row.
fn starts(cards: &[&Scorecard]) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut previous_round = None;
    for card in cards {
        let new_round = card
            .about
            .round
            .filter(|&round| Some(round) != previous_round);
        starts.push(new_round.unwrap_or(card.location.span).start());
        previous_round = card.about.round;
    }
    starts
}

/// The first few faults that can cost a game its result. That of a table comes once for each use.
fn distinct_causes(faults: &[&Diagnostic]) -> Vec<Diagnostic> {
    let mut reported = Reported::default();
    let causes = faults
        .iter()
        .filter(|fault| fault.is_fatal() && reported.is_new(fault));
    causes
        .take(MOST_OUTSIDE_FAULTS)
        .map(|&fault| fault.clone())
        .collect()
}
