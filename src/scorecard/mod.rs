//! Scored games. The interpreter makes a [`Scorecard`] for each game of a file, and every output,
//! from a line of CSV to a web page, is made from scorecards alone.
//!
//! [`bowling`] and [`scrabble`] hold the play of each game, [`About`] holds what the file says
//! around the play, and [`ranking`] works out who won.

mod about;
pub mod bowling;
pub mod league;
pub(crate) mod lost_lines;
pub mod matches;
mod mean;
pub mod ranking;
mod round;
pub mod scrabble;

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

pub use about::{About, Profile, Remark};
pub use bowling::BowlingCard;
pub use mean::Mean;
pub use round::Round;
pub use scrabble::ScrabbleCard;

use crate::ast::GameKind;
use crate::rules::Origin;
use crate::source::{Location, Source};

/// One game of a file, with all that was computed for it.
#[derive(Clone, Debug)]
pub struct Scorecard {
    /// The game's first line.
    pub location: Location,
    pub about: About,
    pub body: Body,
}

/// The play and the scores of a game.
#[derive(Clone, Debug)]
pub enum Body {
    Bowling(BowlingCard),
    Scrabble(ScrabbleCard),
    /// A game that could not be scored because of an error.
    Dropped {
        /// How many results the game would have had: one for each bowler's line, or one for a
        /// Scrabble game. An output can leave a gap for each.
        results: usize,
    },
}

/// The rules that a game was scored under.
#[derive(Clone, Copy, Debug)]
pub struct RulesUsed<'a> {
    pub game: GameKind,
    /// The name of the rule table.
    pub table: &'a str,
}

impl Scorecard {
    /// The text that the game was read from, which its spans point into.
    pub fn source(&self) -> &Arc<Source> {
        &self.location.source
    }

    /// The number of the game's first line, counted from 1.
    pub fn line(&self) -> usize {
        self.source().line_number(self.location.span.start())
    }

    /// The rules that the game was scored under, or `None` if errors left nothing to score.
    pub fn rules(&self) -> Option<RulesUsed<'_>> {
        match &self.body {
            Body::Bowling(game) if game.lines.is_empty() || game.scored().next().is_some() => {
                Some(RulesUsed {
                    game: GameKind::Bowling,
                    table: &game.table.origin.name,
                })
            }
            Body::Scrabble(game) => Some(RulesUsed {
                game: GameKind::Scrabble,
                table: &game.tables.rules.origin.name,
            }),
            Body::Bowling(_) | Body::Dropped { .. } => None,
        }
    }

    /// Where each of the game's tables comes from. A dropped game has none.
    pub fn origins(&self) -> SmallVec<[&Origin; 3]> {
        match &self.body {
            Body::Bowling(game) => smallvec![&game.table.origin],
            Body::Scrabble(game) => smallvec![
                &game.tables.rules.origin,
                &game.tables.letters.origin,
                &game.tables.multipliers.origin,
            ],
            Body::Dropped { .. } => SmallVec::new(),
        }
    }

    /// Each table that was changed, with all its changes, as in
    /// `classic, with bingo 35; english, with Q 8`. It is `None` if no table was.
    pub fn changes(&self) -> Option<String> {
        self.changes_apart_from(None)
    }

    /// The same as [`Self::changes`], without any change to the given key.
    pub fn changes_apart_from(&self, key: Option<&str>) -> Option<String> {
        let mut tables = Vec::new();
        let mut add = |prefix: &str, origin: &Origin| {
            if origin.changes.is_empty() {
                return;
            }
            let mut origin = origin.clone();
            origin
                .changes
                .retain(|change| change.split(' ').next() != key);
            if !origin.changes.is_empty() {
                let name = format!("{prefix}{}", origin.name);
                tables.push(origin.with_changes(&name, usize::MAX));
            }
        };
        match &self.body {
            Body::Bowling(game) => add("", &game.table.origin),
            Body::Scrabble(game) => {
                add("", &game.tables.rules.origin);
                add("", &game.tables.letters.origin);
                // Multipliers often have the same name as the rules that use them.
                add("multipliers ", &game.tables.multipliers.origin);
            }
            Body::Dropped { .. } => {}
        }
        (!tables.is_empty()).then(|| tables.join("; "))
    }

    /// What a heading says of the game's tables, as in `scrabble classic` and
    /// `letters english, with Q 8`. The multipliers are named only if they were changed.
    pub fn table_labels(&self) -> Vec<String> {
        match &self.body {
            Body::Bowling(game) if self.is_scored() => {
                vec![format!("bowling {}", game.table.origin.label())]
            }
            Body::Scrabble(game) => {
                let mut labels = vec![
                    format!("scrabble {}", game.tables.rules.origin.label()),
                    format!("letters {}", game.tables.letters.origin.label()),
                ];
                let multipliers = &game.tables.multipliers.origin;
                if !multipliers.changes.is_empty() {
                    labels.push(format!("multipliers {}", multipliers.label()));
                }
                labels
            }
            Body::Bowling(_) | Body::Dropped { .. } => Vec::new(),
        }
    }

    /// Whether the game has anything to show. It has nothing if errors dropped the whole game, or
    /// every one of its lines.
    pub fn is_scored(&self) -> bool {
        self.rules().is_some()
    }

    /// Whether any written score or total differs from the computed one.
    pub fn has_miswritten_figure(&self) -> bool {
        match &self.body {
            Body::Bowling(game) => game.has_miswritten_figure(),
            Body::Scrabble(game) => game.has_miswritten_figure(),
            Body::Dropped { .. } => false,
        }
    }
}
