//! Scores a Scrabble game: finds its tables and settings, and decides whether it has a result.

use std::sync::Arc;

use super::placement::Scope;
use super::settings::{Gathered, Gatherer};
use super::{FileSetup, Visitor, implied_letters, league, other_letters};
use crate::ast::{GameKind, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::interpret::scrabble::{self, GameInput};
use crate::scorecard::{Body, Scorecard, ScrabbleCard};
use crate::source::Source;

/// Scores one game. `faults` must hold the faults of this game alone, since any fatal one among
/// them costs the game its result.
pub fn score(
    setup: &FileSetup,
    source: &Arc<Source>,
    game: &WrittenGame,
    visitor: &mut impl Visitor,
    faults: &mut Vec<Diagnostic>,
) -> Scorecard {
    let scope = Scope::Game(GameKind::Scrabble, game.format());
    let gatherer = Gatherer::new(source, &setup.tables, scope, setup.defaults.clone());
    let mut gathered = gatherer.gather(&game.body, faults);
    let settings = &mut gathered.settings;
    if !league::join(GameKind::Scrabble, settings, &setup.tables, faults) {
        settings.validity.settings_valid = false;
    }
    let card = replay(setup, source, game, &mut gathered, visitor, faults);
    // Each turn depends on those above it, so one fatal fault costs the whole game its result.
    let has_result =
        gathered.settings.validity.settings_valid && !faults.iter().any(Diagnostic::is_fatal);
    let body = match card {
        Some(card) if has_result => Body::Scrabble(card),
        _ => Body::Dropped { results: 1 },
    };
    Scorecard {
        location: source.at(game.span),
        about: gathered.settings.about,
        body,
    }
}

/// Loads the game's tables and replays its turns, unless an earlier fault makes that pointless.
fn replay(
    setup: &FileSetup,
    source: &Arc<Source>,
    game: &WrittenGame,
    gathered: &mut Gathered,
    visitor: &mut impl Visitor,
    faults: &mut Vec<Diagnostic>,
) -> Option<ScrabbleCard> {
    if !setup.defaults.validity.can_replay || game.start_fault().is_some() {
        return None;
    }
    let settings = &mut gathered.settings;
    let rules_name = game.header()?.table.as_ref();
    let rules = rules_name.map(|name| setup.tables.reference(source, name));
    settings.about.steps = setup.tables.scrabble_steps(rules.as_ref(), &settings.steps);
    let steps = &settings.about.steps;
    let tables = setup.tables.scrabble(rules.as_ref(), steps, faults)?;
    if !settings.validity.can_replay {
        return None;
    }
    let mut input = GameInput {
        source,
        header: game.span,
        format: game.format(),
        written: game,
        tables,
        seating: settings.seating.as_deref(),
        profiles: &settings.profiles,
        result: gathered.result,
        words: None,
        checks: setup.tables.options().checks(),
    };
    if let Some(implied) = implied_letters::find(&setup.tables, &input, rules.as_ref(), settings) {
        input.tables = implied.tables;
        settings.about.steps = implied.steps;
    }
    let word_list = setup
        .tables
        .word_list(settings.words.as_deref(), &input.tables.letters);
    input.words = word_list.unwrap_or_else(|fault| {
        faults.push(fault);
        None
    });
    visitor.scrabble_game(&input);

    let mut replay_faults = Vec::new();
    let card = scrabble::score(&input, &mut replay_faults);
    other_letters::blame_the_letters(setup.tables.resolver(), &input, &mut replay_faults);
    faults.append(&mut replay_faults);
    card
}
