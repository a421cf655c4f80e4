//! Decides whether a match or a bye can be scored from the lines of its sides.

use std::sync::Arc;

use super::fixtures::{Entrant, Fixture, MOST_SUGGESTED};
use super::seats::{Seat, Sheet};
use super::sides::{Side, Sides};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::lost_lines::LostLines;
use crate::season::findings::Findings;
use crate::season::names::{Name, Names};
use crate::season::slips::doubt;
use crate::text::{choices, counted, nearest};

/// A fixture that can be scored.
pub enum Contest<'j> {
    Match([(Name, &'j Side<'j>); 2]),
    Bye {
        name: Name,
        /// A side need not bowl for a bye that is not earned.
        side: Option<&'j Side<'j>>,
        forfeited_by: Option<Name>,
    },
}

/// Why a fixture gives no points. It has no faults of its own if another error is the cause.
type Refusal = Vec<Diagnostic>;

/// Judges the fixtures of one game.
pub struct Judge<'j> {
    sheet: &'j Sheet<'j>,
    sides: &'j Sides<'j>,
    names: &'j Names,
    /// Some of the sides that have lines and no fixture, for which an unknown name may be a slip.
    unmatched: Vec<Arc<str>>,
    /// The first bowler who is in no team and no match, and so may be the one that a team lacks.
    teamless: Option<&'j Seat<'j>>,
    lost_lines: LostLines,
}

impl<'j> Judge<'j> {
    pub fn new(sheet: &'j Sheet<'j>, sides: &'j Sides<'j>, names: &'j Names) -> Self {
        let unmatched = sides.iter().filter(|(_, side)| !side.has_meeting);
        let loner = unmatched.clone().find(|(_, side)| !side.is_team);
        let unmatched = unmatched.take(MOST_SUGGESTED);
        let matched = sides.iter().filter(|(_, side)| side.has_meeting);
        let line_counts = matched.map(|(_, side)| side.lines().count());
        let series = sheet.game.table().games;
        Self {
            sheet,
            sides,
            names,
            unmatched: unmatched.map(|(name, _)| names.text(name)).collect(),
            teamless: loner.and_then(|(_, side)| side.seats.first().copied()),
            lost_lines: LostLines::new(sheet.lost_lines, series, line_counts),
        }
    }

    /// Whether any side that should have bowled has no lines.
    pub fn has_unknown_side(&self, fixtures: &[Fixture]) -> bool {
        let mut entrants = fixtures.iter().flat_map(|fixture| &fixture.entrants);
        entrants.any(|entrant| !entrant.forfeits && self.sides.get(entrant.name).is_none())
    }

    /// The contest, if it can be scored. Otherwise the reasons go to the findings.
    pub fn contest(&self, fixture: &Fixture, findings: &mut Findings) -> Option<Contest<'j>> {
        let (giving_up, playing): (Vec<&Entrant>, Vec<&Entrant>) =
            fixture.entrants.iter().partition(|it| it.forfeits);
        let contest = match playing[..] {
            [first, second] => self.judge_match(fixture, first, second),
            [alone] => self.judge_bye(alone, giving_up.first().map(|it| it.name)),
            _ => return None,
        };
        let faults = match &contest {
            Ok(_) => playing
                .iter()
                .filter_map(|it| self.all_absent(fixture, it))
                .collect(),
            Err(faults) => faults.clone(),
        };
        for fault in faults {
            findings.report(self.sheet.game, fault);
        }
        contest.ok().filter(|_| !self.sheet.has_wrong_terms)
    }

    fn judge_match(
        &self,
        fixture: &Fixture,
        first: &Entrant,
        second: &Entrant,
    ) -> Result<Contest<'j>, Refusal> {
        let pair = match (self.side(first, true), self.side(second, true)) {
            (Ok(one), Ok(other)) => [(first.name, one), (second.name, other)],
            (one, other) => {
                return Err(one.err().into_iter().chain(other.err()).flatten().collect());
            }
        };
        let longest = pair[0].1.line_ups.len().max(pair[1].1.line_ups.len());
        let is_uneven = |&game: &usize| pair[0].1.bowlers_in(game) != pair[1].1.bowlers_in(game);
        match (0..longest).find(is_uneven) {
            Some(_) if self.sheet.lost_lines > 0 => Err(Vec::new()),
            Some(game) => Err(vec![self.uneven(fixture, pair, game)]),
            None if self.lost_lines.spare_even_sides(pair[0].1.lines().count()) => {
                Ok(Contest::Match(pair))
            }
            None => Err(Vec::new()),
        }
    }

    fn judge_bye(
        &self,
        entrant: &Entrant,
        forfeited_by: Option<Name>,
    ) -> Result<Contest<'j>, Refusal> {
        let name = entrant.name;
        let is_earned = self.sheet.game.table().bye_below.is_some();
        if is_earned && self.sheet.card.table.low_wins {
            return Err(vec![earned_where_low_wins(entrant)]);
        }
        let needs_lines = is_earned || self.meant_by(entrant).is_some();
        let side = match self.sides.get(name) {
            None if !needs_lines => None,
            _ => Some(self.side(entrant, forfeited_by.is_some())?),
        };
        if side.is_some_and(|side| !self.lost_lines.spare_side(side.lines().count())) {
            return Err(Vec::new());
        }
        Ok(Contest::Bye {
            name,
            side,
            forfeited_by,
        })
    }

    /// The entrant's side, if all its lines can be counted.
    fn side(&self, entrant: &Entrant, is_in_match: bool) -> Result<&'j Side<'j>, Refusal> {
        let Some(side) = self.sides.get(entrant.name) else {
            return Err(Vec::from_iter(self.no_lines(entrant, is_in_match)));
        };
        let mut faults = Vec::from_iter(self.mixed_with_baker(entrant, side));
        for game in side.lines().filter(|game| game.is_unfinished()) {
            let name = self.names.shown(entrant.name);
            let message =
                format!("this game is unfinished, so the match of {name} gives no points");
            let fault = Diagnostic::new(Code::BadMatch, self.sheet.at(game.line.span), message)
                .help(self.sheet.game.advice(
                    "add the rest of its balls, with `-` for each that was not bowled, or write only its total, as in `Ann: = 150`",
                    "add the rest of its balls, with `-` for each that was not bowled",
                ));
            faults.push(fault);
        }
        if faults.is_empty() && side.lines().all(|game| game.counts) {
            Ok(side)
        } else {
            Err(faults)
        }
    }

    fn meant_by(&self, entrant: &Entrant) -> Option<&Arc<str>> {
        nearest(&entrant.written.text, &self.unmatched)
    }

    /// The fault of a side with no lines, unless they may be the ones that errors dropped.
    fn no_lines(&self, entrant: &Entrant, is_in_match: bool) -> Option<Diagnostic> {
        let message = format!(
            "no line is bowled by or for {}",
            self.names.shown(entrant.name)
        );
        let fault = Diagnostic::new(Code::BadMatch, entrant.written.location.clone(), message);
        if let Some(meant) = self.meant_by(entrant) {
            return Some(fault.did_you_mean(meant));
        }
        if self.sheet.lost_lines > 0 {
            return None;
        }
        Some(fault.help(self.advice_on_no_lines(entrant, is_in_match)))
    }

    /// The likeliest causes of a side with no lines come first.
    fn advice_on_no_lines(&self, entrant: &Entrant, is_in_match: bool) -> String {
        let typed = self.names.typed(entrant.name);
        let mut help =
            format!("add its lines, under `team {typed}` if it is a team; if it did not bowl, ");
        if is_in_match {
            help += &format!("add `forfeit {typed}`");
        } else {
            help += "remove the bye, which has to be bowled for";
        }
        let for_sheet = if is_in_match {
            "add its rows; if it did not bowl, write `bye` as the opponent of the side that did"
        } else {
            "add its scores; if it did not bowl, remove its rows, since a bye has to be bowled for"
        };
        help = self.sheet.game.advice(help, for_sheet.into());
        if (1..=4).contains(&self.unmatched.len()) {
            help = format!(
                "write {} if that is meant; or {help}",
                choices(&self.unmatched)
            );
        }
        let has_teams = self.sheet.seats.iter().any(|seat| seat.team.is_some());
        if !has_teams && self.unmatched.len() > 2 {
            help = format!(
                "no bowler here has a team, so if a roster gives them one, name it above \
                 `bowling`, as in `include league.game`; or {help}"
            );
        }
        help
    }

    /// The fault of a team that has lines in its own name beside those of its bowlers. A bowler with
    /// a `player` line may lend her team her name.
    fn mixed_with_baker(&self, entrant: &Entrant, side: &Side) -> Option<Diagnostic> {
        let is_baker = |seat: &Seat| {
            seat.bowler == entrant.name && (seat.team.is_none() || seat.player_line().is_none())
        };
        let baker = side.seats.iter().find(|seat| is_baker(seat))?;
        let bowler = side.seats.iter().find(|seat| seat.bowler != entrant.name)?;
        let name = self.names.shown(entrant.name);
        let message = format!("{name} has both Baker games and bowlers' games in one match");
        let location = self.sheet.name_location(baker.first_line);
        let fault = Diagnostic::new(Code::BadMatch, location, message)
            .also(self.sheet.name_location(bowler.first_line), "one of its bowlers")
            .help(self.sheet.game.advice(
                "remove this line if it is only the team's total, or put Baker games under a `bowling` line of their own",
                "remove this row if it is only the team's total, or set Baker games apart in a column `Event`",
            ));
        Some(fault)
    }

    fn uneven(&self, fixture: &Fixture, mut pair: [(Name, &Side); 2], game: usize) -> Diagnostic {
        pair.sort_by_key(|(_, side)| side.bowlers_in(game));
        let [(short_name, short), (full_name, full)] = pair;
        let short_name = self.names.shown(short_name);
        let full_name = self.names.shown(full_name);
        let number = game + 1;
        let message = match short.bowlers_in(game) {
            0 => format!("{full_name} has a game {number}, but {short_name} has none"),
            bowlers => format!(
                "in game {number}, {short_name} has {} and {full_name} has {}",
                counted(bowlers, "bowler"),
                full.bowlers_in(game)
            ),
        };
        let advice = self.advice_on_short_side(short);
        let fault = Diagnostic::new(Code::BadMatch, fixture.location.clone(), message);
        let Some(seat) = self.teamless.filter(|_| short.is_team) else {
            return fault.help(advice);
        };
        let bowler = self.names.shown(seat.bowler);
        let remedy = self.sheet.game.advice(
            "spell the name as its `player` line does, or put the line under a `team` line",
            "fill in the row's team",
        );
        let help = format!("if {bowler} bowled for {short_name}, {remedy}; or {advice}");
        let location = self.sheet.name_location(seat.first_line);
        fault.also(location, "bowls for no team").help(help)
    }

    fn advice_on_short_side(&self, short: &Side) -> &'static str {
        let for_game_file = if !self.sheet.game.league.is_named() {
            "add the missing score; under a `league` line, `absent` can stand for it"
        } else if short.is_team {
            "add the missing score, or `absent` in its place, as in `Bob: absent`; \
             for an empty place, add `vacant` under the team's `team` line"
        } else {
            "add the missing score, or `absent` in its place, as in `Bob: = 150 160 absent`"
        };
        let for_sheet = if short.is_team {
            "fill in the missing score, or write `absent` in its cell; for an empty place, \
             add a row with the name `Vacant` wherever a bowler would have one"
        } else {
            "fill in the missing score, or write `absent` in its cell"
        };
        self.sheet.game.advice(for_game_file, for_sheet)
    }

    /// The warning for a side that nobody bowled for.
    fn all_absent(&self, fixture: &Fixture, entrant: &Entrant) -> Option<Diagnostic> {
        let side = self.sides.get(entrant.name)?;
        if !side.lines().all(|game| game.is_absence()) {
            return None;
        }
        let name = self.names.shown(entrant.name);
        let message = format!("{name} has only absences, which can still win it points");
        let help = if fixture.entrants.len() == 1 {
            let for_game_file = "remove its bye and its lines if it should get none";
            let for_sheet = "remove its rows if it should get none";
            self.sheet.game.advice(for_game_file, for_sheet).into()
        } else {
            let typed = self.names.typed(entrant.name);
            self.sheet.game.advice(
                format!("if it gave the match up, write `forfeit {typed}` in place of its lines"),
                "if it gave the match up, remove its rows, and write `bye` as the other side's opponent".into(),
            )
        };
        Some(doubt(entrant.written.location.clone(), message).help(help))
    }
}

fn earned_where_low_wins(entrant: &Entrant) -> Diagnostic {
    let message = "a bye cannot be earned in a game that the lower score wins";
    Diagnostic::new(Code::BadTable, entrant.written.location.clone(), message)
        .help("let a bye win all its points, with `league { bye.below = false }`")
}
