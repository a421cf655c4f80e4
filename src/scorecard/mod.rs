//! What was computed. Every output is made from this alone.

pub mod bowling;
pub mod scrabble;

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

pub use bowling::BowlingCard;
pub use scrabble::ScrabbleCard;

use crate::ast::GameKind;
use crate::source::{Location, Source, Span};
use crate::text::fold;

#[derive(Clone, Debug)]
pub struct Scorecard {
    /// The game's first line.
    pub location: Location,
    pub about: About,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    Bowling(BowlingCard),
    Scrabble(ScrabbleCard),
    /// A game that an error has cost its result, and how many results it would have had.
    Dropped {
        results: usize,
    },
}

impl Scorecard {
    pub fn source(&self) -> &Arc<Source> {
        &self.location.source
    }

    pub fn line(&self) -> usize {
        self.source().line_number(self.location.span.start())
    }

    /// The kind of game and the name of its table, unless nothing of it was scored.
    pub fn rules(&self) -> Option<(GameKind, &str)> {
        match &self.body {
            Body::Bowling(card) if card.lines.is_empty() || card.scored().next().is_some() => {
                Some((GameKind::Bowling, &card.table.origin.name))
            }
            Body::Scrabble(card) => Some((GameKind::Scrabble, &card.tables.rules.origin.name)),
            _ => None,
        }
    }
}

/// What a file says of a game, apart from its play.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub title: Option<Arc<str>>,
    pub date: Option<Date>,
    pub event: Option<Arc<str>>,
    pub place: Option<Arc<str>>,
    /// The notes and tags above the file's first game.
    pub default_remarks: Arc<[Remark]>,
    /// The game's own, in the order written, so those above its first entry come first.
    pub remarks: Vec<Remark>,
}

/// A `note`, or with a key a `tag`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub key: Option<String>,
    pub text: String,
    /// The line of the entry above it.
    pub after: Option<Span>,
}

impl About {
    /// What stands after the entry on this line, or with `None` above the first entry.
    /// There the game's own notes win over the file's, and so does each of its tags.
    pub fn remarks_after(&self, entry: Option<Span>) -> impl Iterator<Item = &Remark> {
        let start = self.remarks.partition_point(|remark| remark.after < entry);
        let own =
            &self.remarks[start..self.remarks.partition_point(|remark| remark.after <= entry)];
        let key = |remark: &Remark| remark.key.as_deref().map(fold);
        let defaults = if entry.is_none() {
            &*self.default_remarks
        } else {
            &[]
        };
        let given: HashSet<_> = own
            .iter()
            .filter(|_| !defaults.is_empty())
            .map(key)
            .collect();
        defaults
            .iter()
            .filter(move |remark| !given.contains(&key(remark)))
            .chain(own)
    }

    pub fn notes_after(&self, entry: Option<Span>) -> impl Iterator<Item = &str> {
        let notes = self
            .remarks_after(entry)
            .filter(|remark| remark.key.is_none());
        notes.map(|note| note.text.as_str())
    }
}

/// What `player` lines say of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: Arc<str>,
    pub full_name: Option<Arc<str>>,
    pub team: Option<Arc<str>>,
    pub average: Option<i64>,
    pub handicap: Option<i64>,
}
