//! Puts in order all that decides a game's tables, and works out what is left of it for each table.
//!
//! Above the header's table stand the settings and blocks in the order written, then the tables
//! that options name, and then the rows of `--set`.

use std::sync::Arc;

use super::Options;
use crate::ast::GameKind;
use crate::rules::{Change, Kind, Reference, Step};

/// The kind of table that the header of a game names, and that its `rules { }` blocks change.
pub fn rules_kind(game: GameKind) -> Kind {
    match game {
        GameKind::Bowling => Kind::Bowling,
        GameKind::Scrabble => Kind::Scrabble,
    }
}

/// The steps that count for a game whose settings give those that are `written`.
pub fn in_force(game: GameKind, written: &[Step], options: &Options) -> Vec<Step> {
    let is_for_game = |kind: Kind| match kind {
        Kind::Bowling => game == GameKind::Bowling,
        Kind::Scrabble | Kind::Letters | Kind::Multipliers => game == GameKind::Scrabble,
        // A league's table is chosen apart, since it has no say in how a game is scored.
        Kind::League => false,
    };
    let mut steps = Vec::new();
    // An option that names a table drops all that was written for that kind.
    for step in written {
        if is_for_game(step.kind()) && options.table(step.kind()).is_none() {
            steps.push(step.clone());
        }
    }
    for kind in [Kind::Letters, Kind::Multipliers] {
        if is_for_game(kind)
            && let Some(table) = options.table(kind)
        {
            steps.push(Step::Name(kind, Arc::new(table.clone())));
        }
    }
    for change in options.changes() {
        if is_for_game(change.kind) {
            steps.push(Step::Change(change.clone()));
        }
    }
    steps
}

/// What some steps come to for one kind of table.
#[derive(Default)]
pub struct Choice<'a> {
    /// The last table that is named, if any is.
    pub named: Option<&'a Reference>,
    /// The `rules` block or the row of `--set` that gives that name, if a setting does not.
    pub named_in: Option<&'a Change>,
    /// The changes since then, in order.
    pub changes: Vec<Arc<Change>>,
}

impl<'a> Choice<'a> {
    /// Follows the steps for a table of `kind`. `section` is the change that the header's table
    /// makes to it, which comes first.
    pub fn of(kind: Kind, section: Option<&Arc<Change>>, steps: &'a [Step]) -> Self {
        let mut choice = Self::default();
        choice.changes.extend(section.cloned());
        choice.follow(kind, steps, None);
        choice
    }

    /// This recursion is one level deep, since the parts of a change have no parts.
    fn follow(&mut self, kind: Kind, steps: &'a [Step], part_of: Option<&'a Change>) {
        for step in steps {
            match step {
                Step::Name(named_kind, table) if *named_kind == kind => {
                    self.named = Some(table);
                    self.named_in = part_of;
                    self.changes.clear();
                }
                Step::Name(..) => {}
                Step::Change(change) if change.kind == kind => self.changes.push(change.clone()),
                Step::Change(change) => self.follow(kind, &change.parts, Some(change)),
            }
        }
    }
}
