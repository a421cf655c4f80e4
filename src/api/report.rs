//! The games and diagnostics of a file, and what can be made from them together.

use std::sync::Arc;
use std::{fmt, mem};

use super::diagnostic::Diagnostic;
use super::game::{Game, ScoredGame};
use super::into_text;
use crate::limits::PAGE_GAMES;
use crate::output::csv;
use crate::output::picture::{self, ReportFormat};
use crate::scorecard::Scorecard;
use crate::season::Season;

/// All that was found in one file, or in several after [`append`](Self::append).
///
/// ```
/// let scorer = scoresheet::Scorer::new();
/// let mut season = scorer.score_str("week-1.game", "bowling\nAnn: XXXXXXXXXXXX");
/// season.append(scorer.score_str("week-2.game", "bowling\nAnn: = 150"));
///
/// assert_eq!(season.games().len(), 2);
/// assert_eq!(season.to_csv().lines().count(), 3);
/// assert!(season.to_html().is_some_and(|page| page.contains("Ann")));
/// ```
#[derive(Default)]
pub struct Report {
    /// The scorecard of every game, with its faults. A page also lists the games that could not be scored.
    cards: Vec<(Arc<Scorecard>, Vec<crate::diagnostic::Diagnostic>)>,
    games: Vec<Game>,
    seasons: Vec<Season>,
    diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub(super) fn new(
        mut scored: Vec<ScoredGame>,
        seasons: Vec<Season>,
        diagnostics: Vec<Diagnostic>,
    ) -> Self {
        Self {
            cards: scored
                .iter_mut()
                .map(|game| (game.card.clone(), mem::take(&mut game.faults)))
                .collect(),
            games: scored.into_iter().filter_map(Game::new).collect(),
            seasons,
            diagnostics,
        }
    }

    /// The games that could be scored, in the order of the file.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Every error and warning, in the order of the file.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Adds the games and diagnostics of another file after these.
    pub fn append(&mut self, later: Self) {
        self.cards.extend(later.cards);
        self.games.extend(later.games);
        self.seasons.extend(later.seasons);
        self.diagnostics.extend(later.diagnostics);
    }

    /// What `scoresheet score --format csv` prints: a header, and a row for each player's result.
    pub fn to_csv(&self) -> String {
        let mut sheet = Vec::from(csv::RESULTS_HEADER);
        for (card, _) in &self.cards {
            csv::results(card, &mut sheet);
        }
        into_text(&sheet)
    }

    /// The web page that `scoresheet report` writes, with its styles and its script inside it.
    /// It starts with a notice for each league's season. Appended reports keep their seasons apart,
    /// so give the files of one league to [`Scorer::score_files`](crate::Scorer::score_files).
    ///
    /// There is none if no game could be scored, or if there are more than 100,000 games.
    pub fn to_html(&self) -> Option<String> {
        if self.cards.len() > PAGE_GAMES {
            return None;
        }
        let mut page = picture::Report::new(ReportFormat::Html, None);
        for (card, faults) in &self.cards {
            page.add_reviewed(Scorecard::clone(card), None, faults.clone());
        }
        page.add_seasons(self.seasons.iter().cloned());
        page.draw().ok()
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Report")
            .field("games", &self.games)
            .field("diagnostics", &self.diagnostics)
            .finish_non_exhaustive()
    }
}
