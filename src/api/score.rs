//! Scores a text, a file, or several files as one run.

use std::io;
use std::mem;
use std::path::Path;
use std::sync::Arc;

use super::game::ScoredGame;
use super::report::Report;
use super::run::{Finished, Run};
use super::scorer::Scorer;
use crate::ast::WrittenGame;
use crate::best::drawn_tiles;
use crate::engine::{Batch, Findings, Visitor};
use crate::interpret::scrabble::{GameInput, NewTiles};
use crate::output::picture::faults_by_game;
use crate::scorecard::Scorecard;

impl Scorer {
    /// Scores `text` as if it were the file `name`, whose extension picks the reader.
    ///
    /// A game can name a table or a word list by its path. That file is then read from the disk,
    /// unless the scorer was given other [`files`](Self::files).
    pub fn score_str(&self, name: &str, text: &str) -> Report {
        self.score_bytes(name, text.as_bytes())
    }

    /// Scores the bytes of a file: a workbook, or text in any encoding that the command reads.
    ///
    /// ```
    /// let windows_1252 = b"L\xE9a: X 7/ 9-";
    /// let report = scoresheet::Scorer::new().score_bytes("night.game", windows_1252);
    /// assert_eq!(report.games()[0].players()[0].name(), Some("Léa"));
    /// ```
    pub fn score_bytes(&self, name: &str, bytes: &[u8]) -> Report {
        report(Run::over_bytes(&self.engine, name, bytes, scorecards))
    }

    /// Scores a file: a workbook, or text in any encoding that the command reads.
    ///
    /// # Errors
    ///
    /// Only if the file cannot be read. Faults in its text are the report's diagnostics.
    pub fn score_file(&self, path: impl AsRef<Path>) -> io::Result<Report> {
        self.score_files([path])
    }

    /// Scores several files as one run, so that a league's handicaps follow its whole season.
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new()
    ///     .with("1.game", "league handicap\nbowling\nweek 1\nAnn: = 150 160 170")
    ///     .with("2.game", "league handicap\nbowling\nweek 2\nAnn: absent");
    /// let report = Scorer::new().files(files).score_files(["1.game", "2.game"])?;
    ///
    /// // An absent bowler scores her average, less 10.
    /// assert_eq!(report.games()[1].players()[0].total(), 150);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only if a file cannot be read. Faults in their text are the report's diagnostics.
    pub fn score_files(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> io::Result<Report> {
        Run::over_files(&self.engine, &*self.files, paths, scorecards).map(report)
    }
}

/// Keeps the games of a batch.
#[derive(Default)]
struct Collector {
    games: Vec<ScoredGame>,
    /// The drawn board of the game whose scorecard comes next.
    drawn: NewTiles,
}

impl Visitor for Collector {
    fn scrabble_game(&mut self, game: &GameInput) {
        self.drawn = drawn_tiles(game);
    }

    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        self.games.push(ScoredGame {
            card: Arc::new(card.clone()),
            drawn: mem::take(&mut self.drawn),
            faults: Vec::new(),
        });
    }
}

fn scorecards(batch: Batch) -> (Vec<ScoredGame>, Findings) {
    let mut collector = Collector::default();
    let findings = batch.score(&mut collector);
    let cards = collector.games.iter().map(|game| &*game.card);
    let faults = faults_by_game(cards, &findings.faults);
    for (game, own_faults) in collector.games.iter_mut().zip(faults) {
        game.faults = own_faults;
    }
    (collector.games, findings)
}

fn report(run: Finished<Vec<ScoredGame>>) -> Report {
    let games = run.results.into_iter().flatten().collect();
    Report::new(games, run.outcome.seasons, run.diagnostics)
}
