//! Warns of a league whose handicaps hang on the order in which its files happen to be named.

use hashbrown::HashMap;

use super::handicaps::{Terms, fixed_handicap};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::bowling::StandIn;
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::nights::{self, Evening};
use crate::text::fold;

/// Warns once, at a night that lacks a week. The order of the nights within one file is their
/// writer's own, and is trusted.
pub fn check(evenings: &[Evening], findings: &mut Findings) {
    if !nights::are_as_given(evenings) || !order_of_files_matters(evenings) {
        return;
    }
    let weekless = evenings.iter().filter(|evening| evening.week().is_none());
    let likeliest = weekless.min_by_key(|evening| evening.date.is_some());
    // A dropped game may have lost its week to the very error that dropped it.
    if let Some(&game) = likeliest.and_then(|evening| evening.games.first())
        && game.bowling().is_some()
    {
        findings.report(game, warning(game));
    }
}

/// Whether any bowler has nights in two files, and a figure that comes from her average.
fn order_of_files_matters(evenings: &[Evening]) -> bool {
    let mut bowlers: HashMap<String, Appearances> = HashMap::new();
    for (night, evening) in evenings.iter().enumerate() {
        for &game in evening.games.iter().filter(|game| game.league.is_named()) {
            let Some(card) = game.bowling() else {
                continue;
            };
            let source = game.card.source();
            let uses_averages = Terms::new(game, card).uses_averages();
            for line in card
                .scored()
                .filter(|line| line.stand_in != Some(StandIn::Vacancy))
            {
                let Some(name) = line.name(source).or(line.team()) else {
                    continue;
                };
                let first = || Appearances::first(night, source.name());
                let seen = bowlers.entry(fold(name)).or_insert_with(first);
                seen.is_in_two_files |= seen.night != night && seen.file != source.name();
                seen.needs_average |= line.stand_in.is_some()
                    || (uses_averages && fixed_handicap(game, line).is_none());
            }
        }
    }
    bowlers
        .values()
        .any(|seen| seen.is_in_two_files && seen.needs_average)
}

/// Where a bowler first bowled, and what her lines have shown since.
struct Appearances<'a> {
    night: usize,
    file: &'a str,
    is_in_two_files: bool,
    needs_average: bool,
}

impl<'a> Appearances<'a> {
    fn first(night: usize, file: &'a str) -> Self {
        Self {
            night,
            file,
            is_in_two_files: false,
            needs_average: false,
        }
    }
}

fn warning(game: Game) -> Diagnostic {
    let lacks = if game.card.about.date.is_some() {
        "week"
    } else {
        "week or date"
    };
    let message =
        format!("this night has no {lacks}, so the nights are taken in the order of the input");
    let remedy = game.advice(
        "give every night a line such as `week 3`, or every night a `date`",
        "give every sheet a column `Week` or `Date`, or a name such as `Week 3`",
    );
    Diagnostic::new(Code::MissingWeeks, game.card.location.clone(), message).help(format!(
        "a night's handicaps come from the nights before it, so {remedy}"
    ))
}
