//! Tells the reader of sheets what the options and the included files mean for it.

use std::path::Path;
use std::sync::Arc;

use super::{Engine, include};
use crate::interpret::Profiles;
use crate::rules::Kind;
use crate::syntax::{Purpose, SheetMode, TeamLookup};

/// How the sheet at `path` is to be read.
pub fn of(engine: &Engine, path: &Path) -> SheetMode {
    let options = &engine.options;
    let included = include::from_options(engine).map(|inherited| &inherited.settings);
    let mut tables = engine.tables_for(path);
    let mut teams: Option<Arc<dyn TeamLookup>> = None;
    if let Some(settings) = included {
        tables.learn_defaults(&settings.steps);
        teams = Some(Arc::new(settings.profiles.clone()));
    }
    let is_league = options.table(Kind::League).is_some()
        || included.is_some_and(|settings| settings.league.is_some());
    let purpose = if is_league {
        Purpose::League
    } else if options.standings {
        Purpose::Standings
    } else {
        Purpose::Nights
    };
    // A user who names a bowling table has said what the sheet holds, however high its scores are.
    let highest_bowling_score = match options.table(Kind::Bowling) {
        Some(_) => None,
        None => tables.highest_bowling_score(),
    };
    SheetMode {
        columns: options.columns.clone(),
        purpose,
        expects_scrabble: options.table(Kind::Scrabble).is_some(),
        highest_bowling_score,
        checks_scores: options.checks().written,
        teams,
    }
}

impl TeamLookup for Profiles {
    fn team_of(&self, bowler: &str) -> Option<&str> {
        self.get(bowler)?.team.as_deref()
    }
}
