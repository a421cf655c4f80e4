//! A game's part in a season: the league that it belongs to, and who meets whom in it.

use std::sync::Arc;

use crate::rules::{League, Step};
use crate::source::Location;

/// The league that a game belongs to.
#[derive(Clone, Debug)]
pub struct Membership {
    /// The league's table, with whatever this game's blocks and the options change in it.
    pub table: Arc<League>,
    pub title: Option<Arc<str>>,
    /// The `league` line or the option that says so. It is `None` for a game that names no league,
    /// and has the default table only because it has a match or because standings are asked for.
    pub named_at: Option<Location>,
    /// The table that is named, unless it is the default one, and then the blocks and the rows of
    /// `--set` that change it.
    pub steps: Vec<Step>,
}

impl Membership {
    /// Whether the game is in a league, and does not just borrow the default table.
    pub fn is_named(&self) -> bool {
        self.named_at.is_some()
    }

    /// The league's title, or else the name of its table.
    pub fn name(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.table.origin.name)
    }

    /// The title with the table, as in `Tuesday Mixed (league handicap, with handicap.basis 210)`.
    pub fn label(&self) -> String {
        let table = format!("league {}", self.table.origin.label());
        match &self.title {
            Some(title) => format!("{title} ({table})"),
            None => table,
        }
    }
}

/// The number of a night or a round, from a `week` line or a sheet's cell.
#[derive(Clone, Debug)]
pub struct Week {
    pub number: i64,
    pub location: Location,
}

/// A `match`, `bye` or `forfeit` line, or what a sheet says to the same effect.
#[derive(Clone, Debug)]
pub struct Meeting {
    /// The whole line.
    pub location: Location,
    pub kind: MeetingKind,
}

#[derive(Clone, Debug)]
pub enum MeetingKind {
    Match([SideName; 2]),
    /// A side that has no opponent.
    Bye(SideName),
    /// A side that gives its match up.
    Forfeit(SideName),
}

/// The name of a team or a player, where it is written.
#[derive(Clone, Debug)]
pub struct SideName {
    pub text: Arc<str>,
    pub location: Location,
}
