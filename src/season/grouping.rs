//! Sorts games into seasons.

use super::Season;
use super::ordered_map::OrderedMap;
use crate::ast::GameKind;
use crate::rules::League;
use crate::scorecard::league::{MeetingKind, Membership};
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::text::fold;

/// A scorecard that belongs to a season.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    /// The scorecard's place in the input.
    pub index: usize,
    pub card: &'a Scorecard,
    pub league: &'a Membership,
}

impl<'a> Game<'a> {
    pub fn table(self) -> &'a League {
        &self.league.table
    }

    pub fn week(self) -> Option<i64> {
        self.card.about.week.as_ref().map(|week| week.number)
    }

    /// The lines that were bowled, unless this is Scrabble or errors have dropped the game.
    pub fn bowling(self) -> Option<&'a BowlingCard> {
        match &self.card.body {
            Body::Bowling(card) => Some(card),
            Body::Scrabble(_) | Body::Dropped { .. } => None,
        }
    }

    /// Whether slips are looked for in the game. One that has no league and no match is only here
    /// to be ranked, and need not look like a league's night.
    pub fn is_checked(self) -> bool {
        self.league.is_named() || !self.card.about.meetings.is_empty()
    }

    /// The advice that can be followed where the game is written.
    pub fn advice<T>(self, for_game_file: T, for_sheet: T) -> T {
        if self.card.about.is_from_sheet {
            for_sheet
        } else {
            for_game_file
        }
    }

    /// Which game it is. One that errors have dropped does not say.
    pub fn kind(self) -> Option<GameKind> {
        let meetings = self.card.about.meetings.as_slice();
        match (&self.card.body, meetings) {
            (Body::Bowling(_), _) => Some(GameKind::Bowling),
            (Body::Scrabble(_), _) => Some(GameKind::Scrabble),
            // A bye in a `results` block has a scorecard with nothing else on it.
            (Body::Dropped { results: 0 }, [only]) if matches!(only.kind, MeetingKind::Bye(_)) => {
                Some(GameKind::Scrabble)
            }
            (Body::Dropped { .. }, _) => None,
        }
    }
}

/// The games of one season, in the order of the input.
pub struct Group<'a> {
    pub kind: GameKind,
    pub games: Vec<Game<'a>>,
}

/// What the games of one season have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct SeasonKey<'a> {
    kind: GameKind,
    is_named: bool,
    title: Option<String>,
    table: &'a str,
}

impl<'a> SeasonKey<'a> {
    fn new(kind: GameKind, league: &'a Membership) -> Self {
        Self {
            kind,
            is_named: league.is_named(),
            title: league.title.as_deref().map(fold),
            table: &league.table.origin.name,
        }
    }
}

impl Season {
    /// Whether a game is in this season's league.
    pub fn has_league_of(&self, card: &Scorecard) -> bool {
        card.about.league.as_deref().is_some_and(|league| {
            let key = SeasonKey::new(self.game, league);
            key.title == self.title.as_deref().map(fold) && key.table == self.table.origin.name
        })
    }
}

/// The seasons, in the order of each one's first game.
pub fn seasons(cards: &[Scorecard]) -> Vec<Group<'_>> {
    let mut groups: OrderedMap<SeasonKey, Group> = OrderedMap::default();
    let mut dropped = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        let Some(league) = card.about.league.as_deref() else {
            continue;
        };
        let game = Game {
            index,
            card,
            league,
        };
        let Some(kind) = game.kind() else {
            dropped.push(game);
            continue;
        };
        let new = || Group {
            kind,
            games: Vec::new(),
        };
        groups
            .get_or(SeasonKey::new(kind, league), new)
            .games
            .push(game);
    }
    // A dropped game still holds its night's place, so that its week is not said to be missing.
    for game in dropped {
        for kind in GameKind::ALL {
            if let Some(group) = groups.get_mut(SeasonKey::new(kind, game.league)) {
                group.games.push(game);
                break;
            }
        }
    }
    let mut groups = groups.into_values();
    for group in &mut groups {
        group.games.sort_by_key(|game| game.index);
    }
    groups
}
