//! Scored games. The interpreter makes a [`Scorecard`] for each game of a file, and every output,
//! from a line of CSV to a web page, is made from scorecards alone.
//!
//! [`bowling`] and [`scrabble`] hold the play of each game, [`About`] holds what the file says
//! around the play, and [`ranking`] works out who won.

mod about;
pub mod bowling;
pub mod ranking;
pub mod scrabble;

use std::fmt;
use std::sync::Arc;

pub use about::{About, Profile, Remark};
pub use bowling::BowlingCard;
pub use scrabble::ScrabbleCard;

use crate::ast::GameKind;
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
        #[cfg_attr(not(feature = "cli"), expect(dead_code))]
        results: usize,
    },
}

/// The rules that a game was scored under. It is displayed as in `bowling tenpin`.
#[derive(Clone, Copy, Debug)]
pub struct RulesUsed<'a> {
    pub game: GameKind,
    /// The name of the rule table.
    pub table: &'a str,
}

impl fmt::Display for RulesUsed<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.game.name(), self.table)
    }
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
