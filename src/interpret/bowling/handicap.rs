//! Gives each line its bowler's profile and handicap.
//!
//! A bowler's own `handicap 30` wins. Otherwise `handicap 90% of 210` gives a bowler with an
//! average of 170 a handicap of 36. A bowler who seems to miss out by mistake gets a warning.

use std::collections::HashSet;
use std::sync::Arc;

use crate::ast::OwnDetails;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Profiles;
use crate::limits;
use crate::scorecard::Profile;
use crate::scorecard::bowling::{BowlerLine, Handicap};
use crate::source::{Location, Source};
use crate::text::{clip, fold, is_space};

/// Works out the handicaps of one game's lines.
pub struct Handicapper<'a> {
    source: &'a Arc<Source>,
    rule: Option<Handicap>,
    profiles: &'a Profiles,
    /// A league finds averages and misspelt names over its whole season, so no warning is due here.
    is_in_league: bool,
    /// The folded names of the bowlers who have had their warning. Most games need no such set.
    warned: Option<HashSet<String>>,
}

impl<'a> Handicapper<'a> {
    pub fn new(
        source: &'a Arc<Source>,
        rule: Option<Handicap>,
        profiles: &'a Profiles,
        is_in_league: bool,
    ) -> Self {
        Self {
            source,
            rule,
            profiles,
            is_in_league,
            warned: None,
        }
    }

    /// Fills in the line's profile and handicap. The `details` of its row win over its bowler's.
    /// A warning goes to `faults`.
    pub fn apply(
        &mut self,
        details: Option<&OwnDetails>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let name = line.name(self.source);
        line.profile = name.and_then(|name| self.profiles.get(name)).cloned();
        if let Some(details) = details {
            self.add_own_details(details, line);
        }
        if self.is_in_league {
            self.note_resemblance(line);
        }
        let profile = line.profile.as_deref();
        if let Some(own) = profile.and_then(|profile| profile.handicap) {
            line.handicap = own;
        } else if let Some(rule) = self.rule
            && let Some(average) = profile.and_then(|profile| profile.average)
        {
            line.handicap = from_average(rule, average).ok_or_else(|| {
                Diagnostic::number_too_large(self.location(line), "this bowler's handicap")
            })?;
        } else if self.is_in_league {
            return Ok(());
        } else if details.is_some_and(|details| details.lacks_handicap) {
            faults.extend(self.empty_cell_warning(line));
        } else if let Some(warning) = self.warning(line) {
            faults.push(warning);
        }
        Ok(())
    }

    /// Tells the season of a `player` line that this bowler may be missing out on. The season knows
    /// only the bowlers who have bowled.
    #[cold]
    fn note_resemblance(&mut self, line: &mut BowlerLine) {
        let is_declared = line.profile.as_ref().is_some_and(|own| own.is_declared);
        if is_declared || !self.profiles.has_declared() {
            return;
        }
        if let Some(name) = line.name(self.source)
            && self.warned.get_or_insert_default().insert(fold(name))
        {
            let profiles = self.profiles;
            let near = profiles.near(name).or_else(|| profiles.longer(name));
            line.resembles = near.filter(|meant| meant.is_declared).cloned();
        }
    }

    /// Gives the line a profile of its own, if it has its own team or handicap.
    #[cold]
    pub fn add_own_details(&self, details: &OwnDetails, line: &mut BowlerLine) {
        if details.team.is_none() && details.handicap.is_none() {
            return;
        }
        let profile = Arc::make_mut(line.profile.get_or_insert_default());
        if let Some(team) = &details.team {
            let replaced = profile.team.replace(team.get(self.source).into());
            profile.usual_team = profile.usual_team.take().or(replaced);
            profile.team_at = Some(self.source.at(team.span));
        }
        profile.handicap = details.handicap.or(profile.handicap);
    }

    /// The warning for a sheet's bowler whose handicap is left empty, unless they have had one.
    fn empty_cell_warning(&mut self, line: &BowlerLine) -> Option<Diagnostic> {
        let name = line.name(self.source);
        let warned = self.warned.get_or_insert_default();
        if !warned.insert(fold(name.unwrap_or_default())) {
            return None;
        }
        let bowler = clip(name.unwrap_or("this row"));
        let message = format!("{bowler} has no handicap, though others that night have one");
        let warning = Diagnostic::new(Code::NoAverage, self.location(line), message);
        Some(warning.help("fill in the handicap's cell, with `0` for a bowler who gets none"))
    }

    /// The warning for a line that gets no handicap, if one is due. Each bowler gets one at most.
    fn warning(&mut self, line: &mut BowlerLine) -> Option<Diagnostic> {
        let name = line.name.as_ref().map(|name| name.get(self.source));
        if let (Some(name), None) = (name, &line.profile) {
            line.resembles = self.profiles.near(name).cloned();
        }
        let similar = line.resembles.as_deref();
        // With no rule, a misspelt name only matters if it costs the bowler a team or a handicap.
        let costs_something = |meant: &Profile| meant.team.is_some() || meant.handicap.is_some();
        if self.rule.is_none() && !similar.is_some_and(costs_something) {
            return None;
        }
        let warned = self.warned.get_or_insert_default();
        if !warned.insert(fold(name.unwrap_or_default())) {
            return None;
        }
        let location = self.location(line);
        Some(match (name, similar) {
            (None, _) => nameless(location),
            (Some(name), Some(meant)) if self.rule.is_none() => similar_name(location, name, meant),
            (Some(name), _) => no_average(location, name, similar),
        })
    }

    /// Where the bowler's name is, or the whole line if it has none.
    fn location(&self, line: &BowlerLine) -> Location {
        let span = line.name.as_ref().map_or(line.span, |name| name.span);
        self.source.at(span)
    }
}

/// The handicap, rounded down and never below 0, unless it is too large to hold.
fn from_average(rule: Handicap, average: i64) -> Option<i64> {
    let shortfall = (rule.basis - average).max(0);
    limits::exact(i128::from(shortfall) * i128::from(rule.percent) / 100)
}

fn nameless(location: Location) -> Diagnostic {
    let message = "this line has no name, so it gets no handicap";
    Diagnostic::new(Code::NoAverage, location, message)
        .help("start it with a name, as in `Ann:`, and add `player Ann average 150` above")
}

fn no_average(location: Location, name: &str, meant: Option<&Profile>) -> Diagnostic {
    let name = clip(name);
    let player = player_line(&name);
    let lines = format!("`{player} average 150` or `{player} handicap 0`");
    let message = format!("{name} has no average, and so no handicap");
    Diagnostic::new(Code::NoAverage, location, message).help(advice(&lines, meant))
}

fn similar_name(location: Location, name: &str, meant: &Profile) -> Diagnostic {
    let name = clip(name);
    let line = format!("`{} handicap 0`", player_line(&name));
    let message = format!(
        "{name} has no team or handicap, but is much like {}",
        clip(&meant.name)
    );
    Diagnostic::new(Code::SimilarNames, location, message).help(advice(&line, Some(meant)))
}

/// The start of a `player` line for this name.
fn player_line(name: &str) -> String {
    if name.contains(is_space) {
        format!("player \"{name}\"")
    } else {
        format!("player {name}")
    }
}

/// Says to add `lines`, unless the name is a slip for the bowler who may be `meant`.
fn advice(lines: &str, meant: Option<&Profile>) -> String {
    let add = format!("above the game's first line of balls, add {lines}");
    match meant {
        Some(meant) => format!(
            "write `{}` if they are one person; if not, {add}",
            clip(&meant.name)
        ),
        None => add,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULE: Handicap = Handicap {
        percent: 90,
        basis: 210,
    };

    #[test]
    fn a_handicap_is_rounded_down() {
        assert_eq!(from_average(RULE, 171), Some(35));
    }

    #[test]
    fn an_average_above_the_basis_gives_no_handicap() {
        assert_eq!(from_average(RULE, 225), Some(0));
    }
}
