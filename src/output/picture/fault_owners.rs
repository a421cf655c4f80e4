//! Finds the game that each diagnostic of a batch belongs to.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Reported};
use crate::scorecard::Scorecard;

/// A game that is lost to faults outside it is given at most this many of them.
const MOST_OUTSIDE_FAULTS: usize = 3;

/// The faults of each of a batch's games, which come in the order of the text.
///
/// A fault in the defaults or in another file, such as a rule table, goes to each game that could
/// not be scored and has no other reason. Any other in the defaults goes to the first game.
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
    let is_in_batch = |fault: &Diagnostic| Arc::ptr_eq(&fault.location.source, first.source());
    // A fault in a table comes once for each game that uses it.
    let mut reported = Reported::default();
    let mut outside = Vec::new();
    for fault in faults {
        let begun = starts.partition_point(|&start| start <= fault.location.span.start());
        if is_in_batch(fault) && begun > 0 {
            by_game[begun - 1].push(fault.clone());
        } else if reported.is_new(fault) {
            outside.push(fault);
        }
    }

    let causes = outside.iter().copied().filter(|fault| fault.is_fatal());
    let causes: Vec<Diagnostic> = causes.take(MOST_OUTSIDE_FAULTS).cloned().collect();
    let mut are_causes_told = false;
    for (card, own) in cards.iter().zip(&mut by_game) {
        if !card.is_scored() && !own.iter().any(Diagnostic::is_fatal) {
            own.extend_from_slice(&causes);
            are_causes_told = true;
        }
    }
    outside.retain(|fault| is_in_batch(fault) && !(are_causes_told && fault.is_fatal()));
    by_game[0].splice(0..0, outside.into_iter().cloned());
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
