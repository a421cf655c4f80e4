//! The games and byes that stand as rows of results under one header.

use super::league::{MeetingKind, SideName};
use super::{Body, Scorecard};
use crate::source::{Location, Span};

/// Gathers rows for an output that shows them together.
#[derive(Default)]
pub struct Round {
    rows: Vec<Scorecard>,
}

impl Round {
    /// Adds a row, unless an error has left it with nothing to show.
    pub fn add(&mut self, row: &Scorecard) {
        if row.is_scored() || row.bye().is_some() {
            self.rows.push(row.clone());
        }
    }

    pub fn rows(&self) -> &[Scorecard] {
        &self.rows
    }

    /// A scorecard that stands at the header, with the tables and settings that the rows share.
    /// A round with no row has none.
    pub fn shared(&self) -> Option<Scorecard> {
        let first_game = self.rows.iter().find(|row| row.is_scored());
        let mut shared = first_game.or(self.rows.first())?.clone();
        shared.location = shared.round_header()?;
        shared.about.remarks.clear();
        shared.about.meetings.clear();
        Some(shared)
    }
}

impl Scorecard {
    /// The header above the game, if the game is a row of results.
    pub fn round_header(&self) -> Option<Location> {
        let header: Span = self.about.round?;
        Some(self.source().at(header))
    }

    /// The player, if this is the scorecard of a bye among results.
    pub fn bye(&self) -> Option<&SideName> {
        match (&self.body, &self.about.meetings.first()?.kind) {
            (Body::Dropped { results: 0 }, MeetingKind::Bye(side)) => Some(side),
            _ => None,
        }
    }
}
