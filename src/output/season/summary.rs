//! Arranges a season for a person to read: what it is, how far it has come, and its tables.

use super::{bowlers, matches, standings};
use crate::ast::GameKind;
use crate::output::table::Table;
use crate::season::{Night, Season};
use crate::text::{counted, period};

/// All that is shown of one season. A table that would have no rows is `None`.
pub struct Summary {
    /// The league's title, or else the kind of game.
    pub title: String,
    /// Short facts that go under the title, such as `handicap 90% of 220` and `4 nights`.
    pub facts: Vec<String>,
    pub standings: Option<Table>,
    /// The matches of the last night, game by game.
    pub matches: Option<Table>,
    pub bowlers: Option<Table>,
    pub awards: Option<Table>,
}

impl Summary {
    pub fn of(season: &Season) -> Self {
        Self {
            title: title(season),
            facts: facts(season),
            standings: standings::table(season),
            matches: matches::table(season),
            bowlers: bowlers::table(season),
            awards: bowlers::awards(season),
        }
    }

    /// The tables, in the order in which they are read.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        let tables = [&self.standings, &self.matches, &self.bowlers, &self.awards];
        tables.into_iter().flatten()
    }
}

fn title(season: &Season) -> String {
    if let Some(title) = &season.title {
        return title.to_string();
    }
    let game = match season.game {
        GameKind::Bowling => "Bowling",
        GameKind::Scrabble => "Scrabble",
    };
    if season.is_league {
        format!("{game} league ({})", season.name())
    } else {
        game.to_owned()
    }
}

fn facts(season: &Season) -> Vec<String> {
    let mut facts = Vec::new();
    // A Scrabble game with no date or week is a night of its own, which is not worth counting.
    let is_placed = |night: &Night| night.date.is_some() || night.week.is_some();
    if season.game == GameKind::Bowling {
        facts.push(counted(season.nights.len(), "night"));
    } else if season.nights.iter().all(is_placed) {
        let rounds: usize = season.nights.iter().map(|night| night.rounds).sum();
        facts.push(counted(rounds, "round"));
    }
    facts.extend(period(season.nights.iter().filter_map(|night| night.date)));
    if let (GameKind::Bowling, Some(rule)) = (season.game, season.table.handicap) {
        facts.push(format!("handicap {}% of {}", rule.percent, rule.basis));
    }
    if season.low_wins {
        facts.push("the lowest score wins".into());
    }
    facts
}

/// The heading over the names of a season's sides.
pub(super) fn side_heading(season: &Season) -> &'static str {
    match season.game {
        GameKind::Bowling if season.has_teams => "Team",
        GameKind::Bowling => "Bowler",
        GameKind::Scrabble => "Player",
    }
}
