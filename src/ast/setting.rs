//! Settings: the lines that describe a game, such as `date 2026-01-09` or `letters french`.

use jiff::civil::Date;

use super::{GameKind, Node, Number, Text};
use crate::source::Span;

/// A setting's line, and where it stands among the entries of its game.
#[derive(Debug)]
pub struct SettingNode {
    pub line: Node<Setting>,
    /// The first entry or `order` block above it. Most settings must stand before play starts.
    pub play_start: Option<Span>,
    /// The nearest entry above it, which is what a `note` or a `tag` there is about.
    pub entry_above: Option<Span>,
}

#[derive(Debug)]
pub struct Setting {
    pub keyword: Span,
    pub value: Value,
}

/// What a setting says.
#[derive(Debug)]
pub enum Value {
    Date(Span, DateReading),
    Event(Text),
    Place(Text),
    Note(Text),
    Tag {
        key: Text,
        value: Text,
    },
    Player(Player),
    /// `handicap 90% of 210`
    Handicap {
        percent: Number,
        basis: Number,
    },
    Players(Players),
    /// The name or path of a table of letter values.
    Letters(Text),
    /// The name or path of a table of premium squares.
    Multipliers(Text),
    /// The path of a word list.
    Words(Text),
    /// The path of a `.game` file whose settings are taken in.
    Include(Text),
    /// The written final scores, in the players' order.
    Result(Vec<Number>),
    League(LeagueName),
    /// The number of a night or a round.
    Week(Number),
    /// `match Aces v Comets`
    Match([Text; 2]),
    /// A side that has no opponent.
    Bye(Text),
    /// A side that gives its match up.
    Forfeit(Text),
    /// The team that the lines below bowl for.
    Team(Text),
}

impl Value {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Date(..) => "date",
            Self::Event(_) => "event",
            Self::Place(_) => "place",
            Self::Note(_) => "note",
            Self::Tag { .. } => "tag",
            Self::Player(_) => "player",
            Self::Handicap { .. } => "handicap",
            Self::Players(_) => "players",
            Self::Letters(_) => "letters",
            Self::Multipliers(_) => "multipliers",
            Self::Words(_) => "words",
            Self::Include(_) => "include",
            Self::Result(_) => "result",
            Self::League(_) => "league",
            Self::Week(_) => "week",
            Self::Match(_) => "match",
            Self::Bye(_) => "bye",
            Self::Forfeit(_) => "forfeit",
            Self::Team(_) => "team",
        }
    }

    /// The one game that the setting is for. `None` means that it suits both.
    pub fn only_for(&self) -> Option<GameKind> {
        match self {
            Self::Date(..)
            | Self::Event(_)
            | Self::Place(_)
            | Self::Note(_)
            | Self::Tag { .. }
            | Self::Player(_)
            | Self::Include(_)
            | Self::League(_)
            | Self::Week(_)
            | Self::Bye(_) => None,
            Self::Handicap { .. } | Self::Match(_) | Self::Forfeit(_) | Self::Team(_) => {
                Some(GameKind::Bowling)
            }
            Self::Players(_)
            | Self::Letters(_)
            | Self::Multipliers(_)
            | Self::Words(_)
            | Self::Result(_) => Some(GameKind::Scrabble),
        }
    }
}

/// What follows the keyword in `league handicap "Tuesday Mixed"`.
#[derive(Debug, Default)]
pub struct LeagueName {
    pub table: Option<Text>,
    pub title: Option<Text>,
}

/// What a written date can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DateReading {
    One(Date),
    /// `1/2/2026` is in February or in January, depending on who wrote it.
    Two {
        day_first: Date,
        month_first: Date,
    },
    /// It has the shape of a date, but the calendar has no such day.
    Impossible,
    Unreadable,
}

/// `player Ann "Ann Lee" team Aces average 170`
#[derive(Debug)]
pub struct Player {
    pub name: Text,
    pub full_name: Option<Text>,
    pub team: Option<Text>,
    /// The whole part of the average, since leagues drop its fraction. The span covers both.
    pub average: Option<Number>,
    pub handicap: Option<Number>,
}

/// Who plays a Scrabble game.
#[derive(Debug)]
pub enum Players {
    /// `players 3`
    Count(Number),
    /// `players Ann, Bob`
    Names(Vec<Text>),
}
