//! How each season stands, as values and as `scoresheet standings` writes it.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use super::diagnostic::Diagnostic;
use super::into_text;
use super::run::{Finished, Run};
use super::scorer::Scorer;
use crate::engine::{Batch, Engine, Findings};
use crate::output::season::{left_out, records, text};
use crate::output::text::Look;
use crate::season::{self, Season};

impl Scorer {
    /// Works out the standings of `text`, as if it were the file `name`. [`Standings`] has an example.
    pub fn standings_str(&self, name: &str, text: &str) -> Standings {
        let engine = self.standings_engine();
        Standings::new(Run::over_bytes(&engine, name, text.as_bytes(), check))
    }

    /// Works out the standings of several files together, such as one for each week.
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new()
    ///     .with("1.game", "league\nbowling\nweek 1\nmatch Ann v Bob\nAnn: = 150\nBob: = 140")
    ///     .with("2.game", "league\nbowling\nweek 2\nmatch Ann v Bob\nAnn: = 120\nBob: = 120");
    /// let standings = Scorer::new().files(files).standings_of_files(["1.game", "2.game"])?;
    ///
    /// let leader = &standings.rows()[0];
    /// assert_eq!(leader.name(), "Ann");
    /// assert_eq!(leader.points(), 3.0);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only if a file cannot be read. Faults in their text are the diagnostics of the standings.
    pub fn standings_of_files(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> io::Result<Standings> {
        let engine = self.standings_engine();
        Run::over_files(&engine, &*self.files, paths, check).map(Standings::new)
    }

    fn standings_engine(&self) -> Engine {
        let mut options = self.options.clone();
        options.standings = true;
        Engine::new(self.files.clone(), options)
    }
}

/// Finds the faults of a batch. The run itself keeps the games that its seasons need.
fn check(batch: Batch) -> ((), Findings) {
    ((), batch.check())
}

/// The tables of every season in some games. Games that name no league are ranked too.
///
/// ```
/// let club = "league club\nscrabble\nresults {\n  Ann 401, Bob 380\n  Cy 350, Di 388\n}";
/// let standings = scoresheet::Scorer::new().standings_str("club.game", club);
///
/// let names: Vec<&str> = standings.rows().iter().map(|row| row.name()).collect();
/// assert_eq!(names, ["Di", "Ann", "Bob", "Cy"]);
/// assert_eq!(standings.rows()[0].spread(), 38);
/// assert!(standings.to_text().contains("+38"));
/// assert_eq!(standings.to_csv().lines().count(), 5);
/// assert!(standings.diagnostics().is_empty());
/// ```
pub struct Standings {
    seasons: Vec<Season>,
    rows: Vec<Standing>,
    omissions: Vec<String>,
    diagnostics: Vec<Diagnostic>,
}

impl Standings {
    fn new(run: Finished<()>) -> Self {
        let mut rows = Vec::new();
        for season in &run.outcome.seasons {
            let league: Arc<str> = season.name().into();
            rows.extend(season.standings.iter().map(|side| Standing {
                league: league.clone(),
                side: side.clone(),
            }));
        }
        Self {
            rows,
            omissions: run.outcome.left_out.iter().map(left_out).collect(),
            seasons: run.outcome.seasons,
            diagnostics: run.diagnostics,
        }
    }

    /// The sides of one season after another, each from first place down.
    pub fn rows(&self) -> &[Standing] {
        &self.rows
    }

    /// Every error and warning. A match that has an error gives no points.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// A sentence for each Scrabble game that does not count, such as one that is not finished.
    pub fn omissions(&self) -> &[String] {
        &self.omissions
    }

    /// Tables for a person to read: standings, matches, bowlers and awards. Their layout may change.
    pub fn to_text(&self) -> String {
        text(&self.seasons, Look::default())
    }

    /// What `scoresheet standings --format json` prints: one object a line.
    pub fn to_json(&self) -> String {
        into_text(&records::json(&self.seasons))
    }

    /// What `scoresheet standings --format csv` prints: a header, and a row for each side.
    pub fn to_csv(&self) -> String {
        into_text(&records::csv(&self.seasons))
    }
}

impl fmt::Debug for Standings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Standings")
            .field("rows", &self.rows)
            .field("diagnostics", &self.diagnostics)
            .finish_non_exhaustive()
    }
}

/// The row of one team or player in [`Standings`], which has an example.
#[derive(Clone, Debug)]
pub struct Standing {
    league: Arc<str>,
    side: season::Standing,
}

impl Standing {
    /// The title of its league, or else the name of the league's table.
    pub fn league(&self) -> &str {
        &self.league
    }

    /// Its place, from 1. Sides that are level share a place.
    pub fn place(&self) -> usize {
        self.side.place
    }

    /// The name of the team or the player.
    pub fn name(&self) -> &str {
        &self.side.name
    }

    /// The points that it has won. A tie gives each side half.
    pub fn points(&self) -> f64 {
        self.side.points.value()
    }

    /// The points that its opponents have won against it.
    pub fn points_lost(&self) -> f64 {
        self.side.lost.value()
    }

    /// The sum of its games, with handicap.
    pub fn total(&self) -> i64 {
        self.side.total
    }

    /// The sum of its games, without handicap.
    pub fn scratch(&self) -> i64 {
        self.side.scratch
    }

    /// Its total in matches, less that of its opponents.
    pub fn spread(&self) -> i64 {
        self.side.spread
    }

    /// How many games a Scrabble player has won, with byes. A bowling side has only points.
    pub fn wins(&self) -> Option<usize> {
        self.side.record.map(|record| record.wins)
    }

    /// How many games a Scrabble player has lost.
    pub fn losses(&self) -> Option<usize> {
        self.side.record.map(|record| record.losses)
    }

    /// How many games a Scrabble player has drawn.
    pub fn draws(&self) -> Option<usize> {
        self.side.record.map(|record| record.draws)
    }
}
