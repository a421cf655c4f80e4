//! Completes the league games of a document from their season, as a command does for its folder.

use std::sync::Arc;

use super::average;
use super::document::Document;
use super::file::Scores;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::limits::{NEIGHBOUR_BYTES, NEIGHBOUR_FILES};
use crate::scorecard::{Body, Scorecard};
use crate::season::{self, Cutoff, Settlement};
use crate::source::{Location, Span};

/// A section's games with the figures that their season gives them.
pub struct Settled {
    pub cards: Vec<Scorecard>,
    /// What the season has done to each of those cards.
    settlements: Vec<Settlement>,
    /// The season's faults that belong to the section.
    pub faults: Vec<Diagnostic>,
}

impl Document {
    /// Whether any game is in a league, and so depends on the other files of the folder.
    pub(super) fn has_league(&self) -> bool {
        let mut sections = self.sections.iter();
        sections.any(|section| section.scores.has_league())
    }

    /// Runs the seasons again. The games themselves are not scored again for that.
    pub(super) fn settle(&mut self) {
        self.seasons.clear();
        if !self.has_league() {
            return;
        }
        let mut settlements = self.settlements().into_iter();
        for section in &mut self.sections {
            if section.scores.has_league() {
                section.settled = Some(Arc::new(Settled::new(&section.scores, &mut settlements)));
            }
        }
    }

    /// One for each of the document's league games.
    fn settlements(&mut self) -> Vec<Settlement> {
        let around = self.neighbours.games(&self.file);
        let is_alone = around.is_none();
        let around = around.unwrap_or_default();
        let mut games = around.before;
        let start = games.len();
        for section in &self.sections {
            games.extend(section.scores.league_games().into_iter().cloned());
        }
        let end = games.len();
        games.extend(around.after);

        let outcome = season::run(&games, Cutoff::default());
        self.seasons = outcome.seasons;
        // The folder may hold other leagues too, which are nothing to this document.
        let own_games = &games[start..end];
        self.seasons
            .retain(|season| own_games.iter().any(|game| season.has_league_of(game)));
        let all = outcome.settlements;
        let mut own: Vec<Settlement> = all.into_iter().take(end).skip(start).collect();
        if is_alone {
            for settlement in &mut own {
                let faults = &mut settlement.faults;
                faults.retain(|fault| fault.code != Code::MissingWeeks);
            }
            if let Some((settlement, game)) = own.first_mut().zip(games.first()) {
                let warning = folder_too_large(game.location.clone());
                settlement.faults.push(warning);
            }
        }
        own
    }
}

impl Settled {
    /// Takes a settlement for each of the league games in `scores`.
    fn new(scores: &Scores, settlements: &mut impl Iterator<Item = Settlement>) -> Self {
        let mut settled = Self {
            cards: scores.cards.clone(),
            settlements: vec![Settlement::default(); scores.cards.len()],
            faults: Vec::new(),
        };
        for (game, mut settlement) in scores.league_games().into_iter().zip(settlements) {
            // A match may be faulty only for want of the lines that were left out of it.
            if scores.is_salvaged {
                let faults = &mut settlement.faults;
                faults.retain(|fault| fault.code != Code::BadMatch);
            }
            settled.faults.append(&mut settlement.faults);
            // A bye is no game, and so has no card to complete.
            if let Some(index) = scores.cards.element_offset(game) {
                settlement.apply(&mut settled.cards[index]);
                settled.settlements[index] = settlement;
            }
        }
        settled
    }

    /// How the bowler's line at `span`, on the card at `index`, comes by its average and handicap.
    pub fn explain_average(&self, index: usize, span: Span) -> Option<String> {
        let Body::Bowling(game) = &self.cards.get(index)?.body else {
            return None;
        };
        self.settlements
            .get(index)?
            .lines
            .iter()
            .find_map(|settled| {
                let line = game.lines.get(settled.index)?.as_ref()?;
                (line.span == span).then(|| average::explain(line, settled))
            })
    }
}

fn folder_too_large(first_game: Location) -> Diagnostic {
    let message = format!(
        "the folder has more than {NEIGHBOUR_FILES} other `.game` files or {} MiB of them, so the \
         averages and handicaps shown here come from this file alone",
        NEIGHBOUR_BYTES >> 20
    );
    Diagnostic::new(Code::TooLarge, first_game, message)
        .help("keep each season in a folder of its own")
        .severity(Severity::Warning)
}
