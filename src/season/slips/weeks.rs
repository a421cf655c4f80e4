//! Slips in weeks: a season that starts late, a mistyped year, and a number that is used twice.

use hashbrown::{HashMap, HashSet};
use jiff::civil::Date;

use super::doubt;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::league::Week;
use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::names::{Name, Names};
use crate::season::nights::{self, Evening};

/// Warns if a league's first night is not its first week, as when one week's file is scored alone.
pub fn check_start(evenings: &[Evening], findings: &mut Findings) {
    if evenings.first().and_then(Evening::week).is_none() {
        return;
    }
    let weeks =
        nights::games(evenings).filter_map(|game| Some((game, game.card.about.week.as_ref()?)));
    let Some((game, week)) = weeks.min_by_key(|(_, week)| week.number) else {
        return;
    };
    if week.number <= 1 || !game.league.is_named() {
        return;
    }
    let message = format!(
        "the season starts at week {}, since no earlier week was given",
        week.number
    );
    let help = "averages, handicaps and standings come from all the weeks so far, \
                so name the earlier weeks' files too, or the folder that holds them all";
    let warning = Diagnostic::new(Code::MissingWeeks, week.location.clone(), message);
    findings.report(game, warning.help(help));
}

/// A match may be put off, or bowled early, but not by more days than this.
const MOST_DAYS_PUT_OFF: i32 = 180;

/// Warns of a week that is dated long before an earlier one, as when its year is mistyped.
pub fn check_years(evenings: &[Evening], findings: &mut Findings) {
    let firsts = evenings.iter().filter_map(|evening| evening.games.first());
    let nights = firsts
        .filter(|game| game.league.is_named())
        .filter_map(|game| {
            let about = &game.card.about;
            Some((*game, about.week.as_ref()?, about.date?))
        });
    for ((game, week, date), (_, next_week, next_date)) in nights.clone().zip(nights.skip(1)) {
        if week.number <= next_week.number || (next_date - date).get_days() <= MOST_DAYS_PUT_OFF {
            continue;
        }
        let message = format!(
            "week {} is dated {date}, long before week {} on {next_date}",
            week.number, next_week.number
        );
        let warning = doubt(week.location.clone(), message)
            .also(next_week.location.clone(), "the earlier week")
            .help("nights are taken by date, so correct the date; a new season needs a title of its own");
        findings.report(game, warning);
    }
}

/// Finds a week's number on two nights of one player. Other players may bowl their part of a week
/// on another date, as when a match is put off.
#[derive(Default)]
pub struct RepeatedWeeks<'a> {
    first_played: HashMap<(i64, Name), (Option<Date>, &'a Week)>,
    warned: HashSet<i64>,
}

impl<'a> RepeatedWeeks<'a> {
    pub fn check(&mut self, game: Game<'a>, player: Name, names: &Names, findings: &mut Findings) {
        let about = &game.card.about;
        let Some(week) = about.week.as_ref().filter(|_| game.league.is_named()) else {
            return;
        };
        let first = self.first_played.entry((week.number, player));
        let (first_date, first_week) = *first.or_insert((about.date, week));
        if first_date == about.date || !self.warned.insert(week.number) {
            return;
        }
        let message = format!(
            "{} plays week {} twice, {} and {}",
            names.shown(player),
            week.number,
            when(first_date),
            when(about.date)
        );
        let warning = doubt(week.location.clone(), message)
            .also(first_week.location.clone(), "the same week")
            .help("both count, as two nights; correct the week or the date, or remove a copy");
        findings.report(game, warning);
    }
}

fn when(date: Option<Date>) -> String {
    date.map_or_else(|| "with no date".into(), |date| format!("on {date}"))
}
