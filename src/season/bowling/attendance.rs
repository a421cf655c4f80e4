//! Slips in who bowled: a misspelt name, too many games, no opponent, or two sides at once.

use hashbrown::HashMap;

use super::seats::{Seat, Sheet};
use super::sides::Sides;
use crate::diagnostic::Diagnostic;
use crate::scorecard::bowling::BowlerLine;
use crate::season::LeftOutReason;
use crate::season::findings::Findings;
use crate::season::names::{Name, Names};
use crate::season::nights::Evening;
use crate::season::slips::doubt;
use crate::season::slips::similar::{Role, Spellings};
use crate::season::slips::weeks::RepeatedWeeks;
use crate::text::{are_alike, counted, fold};

/// The checks that run through a whole season.
#[derive(Default)]
pub struct Attendance<'a> {
    bowlers: Spellings<'a>,
    teams: Spellings<'a>,
    weeks: RepeatedWeeks<'a>,
    has_seen_nameless: bool,
}

impl<'a> Attendance<'a> {
    /// Notes who bowled one game, and warns of the slips that show in it alone.
    pub fn see(
        &mut self,
        sheet: &Sheet<'a>,
        sides: &Sides,
        names: &Names,
        findings: &mut Findings,
    ) {
        let game = sheet.game;
        self.name_uncounted_lines(sheet, sides, findings);
        if !game.is_checked() {
            return;
        }
        for seat in sheet.bowlers() {
            self.see_bowler(sheet, seat);
            self.see_team(sheet, seat, sides, names);
            self.weeks.check(game, seat.bowler, names, findings);
        }
        for (name, _) in sides.iter().filter(|(_, side)| side.has_meeting) {
            self.teams.see_side(game, name);
            self.bowlers.see_side(game, name);
        }
        check_one_side_each(sheet, names, findings);
    }

    fn see_bowler(&mut self, sheet: &Sheet<'a>, seat: &Seat<'a>) {
        let line = seat.first_line;
        let resembles = line.resembles.as_ref();
        let is_warned_of = resembles.is_some() && !sheet.game.league.is_named();
        let is_vouched_for = is_warned_of || seat.player_line().is_some();
        let location = || sheet.name_location(line);
        self.bowlers
            .see(sheet.game, seat.bowler, is_vouched_for, location);
        if let Some(meant) = resembles {
            self.bowlers.see_resemblance(seat.bowler, &meant.name);
        }
    }

    fn see_team(&mut self, sheet: &Sheet<'a>, seat: &Seat<'a>, sides: &Sides, names: &Names) {
        let Some(team) = seat.team else {
            return;
        };
        let location = || sheet.team_location(seat.first_line);
        self.teams.see(sheet.game, team, false, location);
        let usual = seat.player_line().and_then(|it| it.usual_team.as_deref());
        if let Some(usual) = usual
            && names.find(usual) != Some(team)
            && sides.get(team).is_some_and(|side| !side.has_meeting)
            && are_alike(&fold(usual), &names.folded(team))
        {
            self.teams.see_resemblance(team, usual);
        }
    }

    /// Warns of the names that are much like others, once the whole season has been seen.
    pub fn finish(&self, names: &Names, findings: &mut Findings) {
        self.teams.check(Role::Team, names, findings);
        self.bowlers.check(Role::Player, names, findings);
    }

    /// Says which lines count for nothing, where no match does so.
    fn name_uncounted_lines(&mut self, sheet: &Sheet, sides: &Sides, findings: &mut Findings) {
        for (_, side) in sides.iter().filter(|(_, side)| !side.has_meeting) {
            for game in side.lines().filter(|game| game.is_unfinished()) {
                let location = sheet.at(game.line.span);
                findings.leave_out(sheet.game, location, LeftOutReason::Unfinished);
            }
        }
        for line in sheet.card.scored().filter(|line| line.impossible) {
            findings.leave_out(sheet.game, sheet.at(line.span), LeftOutReason::Impossible);
        }
        if let Some(span) = sheet.nameless
            && !self.has_seen_nameless
        {
            self.has_seen_nameless = true;
            let warning = doubt(sheet.at(span), "a line with no name counts for nobody").help(
                sheet.game.advice(
                    "start each line with its bowler's name, as in `Ann:`",
                    "give each row its bowler's name, in a column `Name`",
                ),
            );
            findings.report(sheet.game, warning);
        }
    }
}

/// Warns of each side with lines and no match or bye, on a night that has them. Among teams, a
/// bowler with none is no side, and bowls for her average alone. Unless `all_are_decided`, she may
/// be the cause of a match's error, which names her already.
pub fn check_opponents(
    sheet: &Sheet,
    sides: &Sides,
    all_are_decided: bool,
    names: &Names,
    findings: &mut Findings,
) {
    // A line that errors dropped may have been a `match` line.
    if !sheet.game.is_checked() || sheet.lost_lines > 0 {
        return;
    }
    let has_teams = sides.iter().any(|(_, side)| side.is_team);
    for (name, side) in sides.iter() {
        let Some(seat) = side.seats.first() else {
            continue;
        };
        if side.has_meeting {
            continue;
        }
        if side.is_team || !has_teams {
            findings.report(sheet.game, no_opponent(sheet, seat, name, names));
        } else if all_are_decided && sheet.game.league.is_named() {
            findings.report(sheet.game, no_team(sheet, seat, names));
        }
    }
}

fn no_opponent(sheet: &Sheet, first_seat: &Seat, side: Name, names: &Names) -> Diagnostic {
    let message = format!(
        "{} has no match or bye, and so gets no points",
        names.shown(side)
    );
    let typed = names.typed(side);
    let help = sheet.game.advice(
        format!("add `match {typed} v Opponent`, or `bye {typed}` if it had no opponent"),
        "name the other side in the column `Opponent`, or write `bye` there if it had none".into(),
    );
    doubt(sheet.name_location(first_seat.first_line), message).help(help)
}

fn no_team(sheet: &Sheet, seat: &Seat, names: &Names) -> Diagnostic {
    let bowler = names.shown(seat.bowler);
    let message = format!("{bowler} is in no team, so these games count in no match");
    let remedy = sheet.game.advice(
        "put the line under that team's `team` line",
        "fill in the row's team",
    );
    let help =
        format!("they still count in the bowler's average; if they were for a team, {remedy}");
    doubt(sheet.name_location(seat.first_line), message).help(help)
}

/// Warns of each numbered week with no match at all, in a league whose other nights have them. A
/// night with no `week` may be for practice.
pub fn check_matchless_nights(evenings: &[Evening], findings: &mut Findings) {
    if !evenings.iter().any(Evening::has_matches) {
        return;
    }
    for evening in evenings.iter().filter(|evening| !evening.has_matches()) {
        let Some(&game) = evening.games.first().filter(|game| game.league.is_named()) else {
            continue;
        };
        // A line that errors dropped may have been a `match` line.
        let is_whole = game
            .bowling()
            .is_some_and(|card| !card.lines.is_empty() && card.lines.iter().all(Option::is_some));
        let Some(week) = game.card.about.week.as_ref().filter(|_| is_whole) else {
            continue;
        };
        let message = format!("week {} has no match, and so gives no points", week.number);
        let help = "say who met whom, as in `match Aces v Comets`; a night that is only for \
                    averages and totals has a date and no week";
        findings.report(game, doubt(week.location.clone(), message).help(help));
    }
}

/// Warns of each bowler who bowls the same game of the series for two teams.
fn check_one_side_each(sheet: &Sheet, names: &Names, findings: &mut Findings) {
    let mut bowled: HashMap<(Name, usize), &Seat> = HashMap::new();
    for seat in sheet.bowlers() {
        let mut clash = None;
        for game in seat.games.iter().filter(|game| !game.is_absence()) {
            if let Some(other) = bowled.insert((seat.bowler, game.index), seat) {
                clash.get_or_insert((game, other));
            }
        }
        let Some((game, other)) = clash else {
            continue;
        };
        let team = |seat: &Seat| seat.team.map_or("no team".into(), |team| names.shown(team));
        let message = format!(
            "{} bowls game {} both for {} and for {}",
            names.shown(seat.bowler),
            game.index + 1,
            team(other),
            team(seat)
        );
        let help = sheet.game.advice(
            "two bowlers need different names; one who changes sides has `-` for each \
             game that she was not in, as in `Sue: = - 140 151`",
            "two bowlers need different names; one who changes sides has an empty cell for each \
             game that she was not in",
        );
        let warning = doubt(sheet.name_location(game.line), message)
            .also(
                sheet.name_location(other.first_line),
                "the other side's line",
            )
            .help(help);
        findings.report(sheet.game, warning);
    }
}

/// Warns of a bowler with more games in a night than a series has. A night that is entered twice
/// has many, so only the first of each sheet is named.
pub fn check_series(sheets: &[Sheet], names: &Names, findings: &mut Findings) {
    let mut so_far: HashMap<Name, usize> = HashMap::new();
    let mut first_lines = HashMap::new();
    for sheet in sheets.iter().filter(|sheet| sheet.game.is_checked()) {
        let most = sheet.game.table().games;
        let mut first_extra = None;
        let mut first_teams = HashMap::new();
        for seat in sheet.bowlers() {
            first_lines.entry(seat.bowler).or_insert((sheet, seat));
            // A bowler who is on two sides of one sheet has a warning of its own.
            if *first_teams.entry(seat.bowler).or_insert(seat.team) != seat.team {
                continue;
            }
            let games = so_far.entry(seat.bowler).or_default();
            if let Some(extra) = seat.games.get(most.saturating_sub(*games)) {
                first_extra.get_or_insert((seat.bowler, extra.line));
            }
            *games += seat.games.len();
        }
        let Some((bowler, line)) = first_extra else {
            continue;
        };
        let mut warning = too_many_games(sheet, line, &names.shown(bowler), so_far[&bowler]);
        let (first_sheet, first_seat) = first_lines[&bowler];
        if first_sheet.game.index != sheet.game.index {
            let first = first_sheet.name_location(first_seat.first_line);
            warning = warning.also(first, "the same night");
        }
        findings.report(sheet.game, warning);
    }
}

/// The warning at the first `line` that a series has no room for, of a bowler with so many `games`.
fn too_many_games(sheet: &Sheet, line: &BowlerLine, bowler: &str, games: usize) -> Diagnostic {
    let message = format!(
        "{bowler} has {} in one night, but a series has {}",
        counted(games, "game"),
        sheet.game.table().games
    );
    let block = format!("`league {{ games = {games} }}`");
    let remedy = sheet.game.advice(
        format!(
            "give another night its own `date` or `week`, or put `games = {games}` in the \
             league's block, as in {block}"
        ),
        format!(
            "tell the nights apart in a column `Date` or `Week`, or `--include` a file with {block}"
        ),
    );
    let help = format!("all of them count; remove any that are entered twice, {remedy}");
    doubt(sheet.name_location(line), message).help(help)
}
