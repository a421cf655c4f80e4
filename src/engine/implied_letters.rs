//! Finds the tiles of a GCG game that has no `#tile-distribution`.
//!
//! `#lexicon FRA24` implies French tiles, and the Super board implies the Super set. The letter
//! tables say which lexicons and boards are theirs. This is only a hint, so the usual tiles stay if
//! the game's own plays and scores fit them better.

use std::sync::Arc;

use super::TableChooser;
use super::settings::Settings;
use super::steps::Choice;
use crate::ast::{Format, Value};
use crate::diagnostic::Diagnostic;
use crate::interpret::Checks;
use crate::interpret::scrabble::{self, GameInput};
use crate::rules::{Kind, Letters, Reference, Scrabble, Step};
use crate::scorecard::scrabble::Tables;
use crate::syntax::gcg::LEXICON;

/// A game's tables with the implied letters, and the steps that lead to them.
pub struct Implied {
    pub tables: Tables,
    pub steps: Vec<Step>,
}

/// How well a game fits some tables, from best to worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    WrongFigures,
    Unplayable,
}

/// The tables that should replace those of `game`, whose header names the rules `header`.
pub fn find(
    chooser: &TableChooser,
    game: &GameInput,
    header: Option<&Reference>,
    settings: &Settings,
) -> Option<Implied> {
    if game.format != Format::Gcg {
        return None;
    }
    let letters = by_lexicon(chooser, game).or_else(|| by_board(chooser, game, settings))?;
    if are_letters_chosen(chooser, game, header?, &settings.about.steps) {
        return None;
    }
    let reference = Reference::given(Kind::Letters, &letters.origin.name);
    let mut steps = vec![Step::Name(Kind::Letters, Arc::new(reference))];
    steps.extend_from_slice(&settings.about.steps);
    let tables = chooser.scrabble(header, &steps, &mut Vec::new())?;

    let implied_fit = fit(game, &tables);
    if implied_fit != Fit::Whole && fit(game, &game.tables) < implied_fit {
        return None;
    }
    Some(Implied { tables, steps })
}

/// The letters of the game's lexicon, unless it has them already.
fn by_lexicon<'a>(chooser: &'a TableChooser, game: &GameInput) -> Option<&'a Arc<Letters>> {
    let lexicon = lexicon(game)?;
    // Most games end here, and so need no other table to be loaded.
    if game.tables.letters.uses.has_lexicon(lexicon) {
        return None;
    }
    let mut tables = chooser.resolver().letters_with_uses().iter();
    tables.find(|table| table.uses.has_lexicon(lexicon))
}

/// The text of the game's first `#lexicon` above its turns.
fn lexicon<'a>(game: &GameInput<'a>) -> Option<&'a str> {
    for setting in &game.written.body.settings {
        if setting.play_start.is_some() {
            break;
        }
        if let Some(Value::Tag { key, value }) = setting.line.value().map(|line| &line.value)
            && key.get(game.source).eq_ignore_ascii_case(LEXICON)
        {
            return Some(value.get(game.source));
        }
    }
    None
}

/// The letters of the board that the game names, unless that is the usual board.
fn by_board<'a>(
    chooser: &'a TableChooser,
    game: &GameInput,
    settings: &Settings,
) -> Option<&'a Arc<Letters>> {
    let board = &settings.named(Kind::Multipliers)?.text;
    if *board == game.tables.rules.multipliers.text {
        return None;
    }
    let mut tables = chooser.resolver().letters_with_uses().iter();
    tables.find(|table| table.uses.has_board(board))
}

/// Whether the file or an option names the letters, or an option gives rules with their own.
fn are_letters_chosen(
    chooser: &TableChooser,
    game: &GameInput,
    header: &Reference,
    steps: &[Step],
) -> bool {
    let rules = &game.tables.rules;
    if Choice::of(Kind::Letters, None, steps).named.is_some() || rules.tiles.is_some() {
        return true;
    }
    let own_rules = chooser.resolver().load::<Scrabble>(header, &mut Vec::new());
    own_rules.is_some_and(|own_rules| own_rules.letters.text != rules.letters.text)
}

/// Replays the game under `tables`, with its written figures checked whatever the options say.
fn fit(game: &GameInput, tables: &Tables) -> Fit {
    let trial = GameInput {
        tables: tables.clone(),
        checks: Checks {
            written: true,
            as_written: false,
            trial: false,
            positions: false,
        },
        ..game.clone()
    };
    let mut faults = Vec::new();
    scrabble::score(&trial, &mut faults);
    if faults.iter().any(Diagnostic::is_fatal) {
        Fit::Unplayable
    } else if faults.iter().any(Diagnostic::is_error) {
        Fit::WrongFigures
    } else {
        Fit::Whole
    }
}
