//! Finds the league that a game belongs to, and loads its table.
//!
//! An option's table wins over the one that a `league` line names, and drops the blocks that were
//! written for that. The rows of `--set` stand over either.

use std::sync::Arc;

use super::TableChooser;
use super::settings::Settings;
use crate::ast::GameKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::{Change, Kind, League, Reference, Step};
use crate::scorecard::league::Membership;
use crate::source::Location;

/// What the `league` lines and blocks of a game, its file and the files that it includes come to.
#[derive(Clone)]
pub struct LeagueSetting {
    /// The keyword of the line that names the league.
    pub location: Location,
    pub table: Option<Arc<Reference>>,
    pub title: Option<Arc<str>>,
    /// That line stands above its file's first game, so many games come to it.
    pub is_default: bool,
    /// The blocks since that line, in order.
    pub changes: Vec<Arc<Change>>,
}

/// Fills in the league of a game with these settings, if it is in one or needs a league's table.
/// The answer is `false` if that table cannot be loaded, which costs the game its result.
#[must_use]
pub fn join(
    game: GameKind,
    settings: &mut Settings,
    tables: &TableChooser,
    faults: &mut Vec<Diagnostic>,
) -> bool {
    let options = tables.options();
    let written = settings.league.as_deref();
    let is_named = written.is_some() || options.table(Kind::League).is_some();
    if !is_named && !options.standings && settings.about.meetings.is_empty() {
        return true;
    }
    settings.about.league = membership(game, written, tables, faults).map(Arc::new);
    settings.about.league.is_some()
}

/// Finds the faults in the league of a file that has no game to find them.
pub fn check(written: &LeagueSetting, tables: &TableChooser, faults: &mut Vec<Diagnostic>) {
    membership(GameKind::Bowling, Some(written), tables, faults);
}

fn membership(
    game: GameKind,
    written: Option<&LeagueSetting>,
    tables: &TableChooser,
    faults: &mut Vec<Diagnostic>,
) -> Option<Membership> {
    let option = tables.options().table(Kind::League);
    let in_force = written.filter(|_| option.is_none());
    let mut changes = in_force.map_or(Vec::new(), |league| league.changes.clone());
    let rows = tables.options().changes();
    changes.extend(rows.filter(|row| row.kind == Kind::League).cloned());

    let named_in_file = in_force.and_then(|league| league.table.clone());
    let mut found = Vec::new();
    let table: Option<Arc<League>> = match &named_in_file {
        Some(name) => tables
            .resolver_for(name)
            .load_changed(name, &changes, &mut found),
        None => {
            let usual = || Reference::given(Kind::League, usual_league(game));
            let name = option.cloned().unwrap_or_else(usual);
            tables.resolver().load_changed(&name, &changes, &mut found)
        }
    };
    // A run reports only once that a table is missing, unless each game names it for itself.
    let is_name_shared = in_force.is_none_or(|league| league.is_default);
    for fault in found {
        let is_shared = is_name_shared && fault.code == Code::UnknownTable;
        faults.push(if is_shared { fault.shared() } else { fault });
    }

    let named = named_in_file.or_else(|| option.cloned().map(Arc::new));
    let mut steps = Vec::from_iter(named.map(|name| Step::Name(Kind::League, name)));
    steps.extend(changes.into_iter().map(Step::Change));
    let line = written.map(|league| &league.location);
    Some(Membership {
        table: table?,
        title: written.and_then(|league| league.title.clone()),
        named_at: line.or(option.map(|option| &option.location)).cloned(),
        steps,
    })
}

/// The name of the table of a league that names none.
pub fn usual_league(game: GameKind) -> &'static str {
    match game {
        GameKind::Bowling => "scratch",
        GameKind::Scrabble => "club",
    }
}
