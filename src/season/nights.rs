//! Gathers a season's games into nights, and puts the nights in order.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::civil::Date;

use super::grouping::Game;
use super::ordered_map::OrderedMap;
use super::{Cutoff, Night};
use crate::source::{Location, Source};

/// The games of one night, before they are played into a [`Night`]. There is at least one.
pub struct Evening<'a> {
    pub date: Option<Date>,
    pub games: Vec<Game<'a>>,
}

impl Evening<'_> {
    /// The lowest week of its games. Several rounds may be played on one date.
    pub fn week(&self) -> Option<i64> {
        self.games.iter().filter_map(|game| game.week()).min()
    }

    /// Whether any of its games has a `match`, `bye` or `forfeit` line.
    pub fn has_matches(&self) -> bool {
        let mut abouts = self.games.iter().map(|game| &game.card.about);
        abouts.any(|about| !about.meetings.is_empty())
    }

    /// The night with its heading, and as yet no results.
    pub fn blank_night(&self) -> Night {
        let mut abouts = self.games.iter().map(|game| &game.card.about);
        let weeks: BTreeSet<i64> = self.games.iter().filter_map(|game| game.week()).collect();
        Night {
            date: self.date,
            week: self.week(),
            rounds: weeks.len().max(1),
            title: abouts.clone().find_map(|about| about.title.clone()),
            place: abouts.find_map(|about| about.place.clone()),
            matches: Vec::new(),
            lines: Vec::new(),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum NightKey {
    Date(Date),
    Week(i64),
    /// With neither, the rows of a `results` block are one night. This is the block's header.
    Block(*const Source, usize),
    /// Any other game is a night of its own. So is a sheet's row, since a sheet may cover years.
    Game(usize),
}

impl NightKey {
    fn of(game: Game) -> Self {
        let about = &game.card.about;
        match (about.date, game.week(), about.round) {
            (Some(date), _, _) => Self::Date(date),
            (None, Some(week), _) => Self::Week(week),
            (None, None, Some(header)) if !about.is_from_sheet => {
                Self::Block(Arc::as_ptr(&game.card.location.source), header.start())
            }
            (None, None, _) => Self::Game(game.index),
        }
    }
}

/// The nights by date if all have one, else by week if all have one, and else as they were given.
pub fn in_order<'a>(games: &[Game<'a>]) -> Vec<Evening<'a>> {
    let mut by_night = OrderedMap::default();
    for &game in games {
        let new = || Evening {
            date: game.card.about.date,
            games: Vec::new(),
        };
        by_night.get_or(NightKey::of(game), new).games.push(game);
    }
    let mut evenings = by_night.into_values();
    for evening in &mut evenings {
        // A night may be spread over files, and the order in which they are named must not matter.
        let games = &mut evening.games;
        games.sort_by_key(|game| game.card.source().name());
    }
    if all_have_dates(&evenings) {
        evenings.sort_by_key(|evening| evening.date);
    } else if all_have_weeks(&evenings) {
        evenings.sort_by_cached_key(|evening| (evening.week(), evening.date));
    }
    evenings
}

/// Whether nothing but the order of the input has put these nights in order.
pub fn are_as_given(evenings: &[Evening]) -> bool {
    !all_have_dates(evenings) && !all_have_weeks(evenings)
}

fn all_have_dates(evenings: &[Evening]) -> bool {
    evenings.iter().all(|evening| evening.date.is_some())
}

fn all_have_weeks(evenings: &[Evening]) -> bool {
    evenings.iter().all(|evening| evening.week().is_some())
}

/// Every game of these nights, in order.
pub fn games<'a>(evenings: &[Evening<'a>]) -> impl DoubleEndedIterator<Item = Game<'a>> {
    evenings.iter().flat_map(|evening| &evening.games).copied()
}

/// The first night that lacks the date or the week that the cutoff goes by.
pub fn first_unplaced(evenings: &[Evening], cutoff: Cutoff) -> Option<Location> {
    let unplaced = evenings.iter().filter(|evening| {
        let lacks_date = cutoff.until.is_some() && evening.date.is_none();
        let lacks_week = cutoff.week.is_some() && evening.week().is_none();
        lacks_date || lacks_week
    });
    let mut games = unplaced.flat_map(|evening| &evening.games);
    // A dropped game may have lost its date to the very error that dropped it.
    let game = games.find(|game| game.kind().is_some())?;
    Some(game.card.location.clone())
}

/// The nights as far as the cutoff. A date with several rounds keeps those up to the cutoff's week.
pub fn up_to<'a>(evenings: &[Evening<'a>], cutoff: Cutoff) -> Vec<Evening<'a>> {
    let mut kept = Vec::new();
    for evening in evenings {
        let date = evening.date;
        if cutoff.until.is_some() && date > cutoff.until {
            continue;
        }
        let night_week = evening.week();
        let mut games = evening.games.clone();
        games.retain(|game| cutoff.week.is_none() || game.week().or(night_week) <= cutoff.week);
        if !games.is_empty() {
            kept.push(Evening { date, games });
        }
    }
    kept
}

/// The runs of weeks that lie between the first and the last, and have no game.
pub fn missing_weeks(evenings: &[Evening]) -> Vec<RangeInclusive<i64>> {
    let weeks: BTreeSet<i64> = games(evenings).filter_map(Game::week).collect();
    let neighbours = weeks.iter().zip(weeks.iter().skip(1));
    let gaps = neighbours.map(|(earlier, later)| earlier + 1..=later - 1);
    gaps.filter(|gap| !gap.is_empty()).collect()
}
