//! Makes the `match` and `bye` lines of a night from the opponents that its rows name.
//!
//! Every row of both sides names the same match, which is given once. Rows that disagree give a
//! side two matches, and the season reports that.

use std::collections::{HashMap, HashSet};

use pest::Parser;

use super::lines::RowGames;
use super::mode::SheetMode;
use super::records::{Rule, SheetParser};
use crate::ast::{Text, Value};
use crate::source::Source;
use crate::syntax::line::Line;
use crate::text::fold;

/// Whether an opponent's name says that there is none.
pub fn is_bye(name: &str) -> bool {
    SheetParser::parse(Rule::bye, name).is_ok()
}

/// The matches and byes of the night with these `rows`, whose teams have been settled.
pub fn settings(source: &Source, rows: &[RowGames], mode: &SheetMode) -> Vec<Line> {
    if rows.iter().all(|row| row.opponent.is_none()) {
        return Vec::new();
    }
    let sides = Sides::new(source, rows, mode);
    let mut given = HashSet::new();
    let mut lines = Vec::new();
    for row in rows {
        let Some((side, opponent)) = sides.of(row) else {
            continue;
        };
        let span = opponent.span;
        let has_bye = is_bye(opponent.get(source));
        let other = if has_bye { "" } else { opponent.get(source) };
        let mut pair = [fold(side.get(source)), fold(other)];
        pair.sort();
        if given.insert(pair) {
            let value = if has_bye {
                Value::Bye(side)
            } else {
                Value::Match([side, opponent])
            };
            lines.push(Line::setting(span, span, value));
        }
    }
    lines
}

/// Who bowls on one night, by their folded names.
struct Sides<'a> {
    source: &'a Source,
    mode: &'a SheetMode,
    teams: HashSet<String>,
    /// Each bowler, with the team that her row gives.
    bowlers: HashMap<String, Option<&'a Text>>,
}

impl<'a> Sides<'a> {
    fn new(source: &'a Source, rows: &'a [RowGames], mode: &'a SheetMode) -> Self {
        let mut teams = HashSet::new();
        let mut bowlers = HashMap::new();
        for row in rows {
            teams.extend(row.team.as_ref().map(|team| fold(team.get(source))));
            if let Some(name) = &row.name {
                bowlers.insert(fold(name.get(source)), row.team.as_ref());
            }
        }
        Self {
            source,
            mode,
            teams,
            bowlers,
        }
    }

    /// The side that a row bowls for, and its opponent.
    fn of(&self, row: &RowGames) -> Option<(Text, Text)> {
        let opponent = row.opponent.clone()?;
        let key = fold(opponent.get(self.source));
        let bowler = self
            .bowlers
            .get(&key)
            .filter(|_| !self.teams.contains(&key));
        match (&row.team, bowler) {
            // In match play a row may name the bowler opposite, and the match is with her team.
            (Some(team), Some(Some(their_team))) => {
                let their_team = Text::new(opponent.span, their_team.get(self.source));
                Some((team.clone(), their_team))
            }
            (Some(team), _) => Some((team.clone(), opponent)),
            (None, Some(_)) => Some((row.name.clone()?, opponent)),
            (None, None) => Some((self.team_or_self(row.name.as_ref()?), opponent)),
        }
    }

    /// The team that an included file gives the bowler, or else the bowler herself.
    fn team_or_self(&self, name: &Text) -> Text {
        let teams = self.mode.teams.as_ref();
        match teams.and_then(|teams| teams.team_of(name.get(self.source))) {
            Some(team) => Text::new(name.span, team),
            None => name.clone(),
        }
    }
}
