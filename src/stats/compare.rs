//! The same games under several tables.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Mean;
use crate::ast::GameKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::bowling::Standing;
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::{Source, Span};

const MOST_MOVES: usize = 10;

/// Where a game or a play stands in the input.
#[derive(serde::Serialize)]
pub struct At {
    pub file: String,
    pub line: usize,
}

impl At {
    pub fn of(card: &Scorecard) -> Self {
        Self::new(card.source(), card.location.span)
    }

    fn new(source: &Source, span: Span) -> Self {
        Self {
            file: source.name().into(),
            line: source.line_number(span.start()),
        }
    }
}

/// A player or a team, with an item for each table.
#[derive(serde::Serialize)]
pub struct Side {
    pub name: Option<String>,
    pub team: bool,
    pub totals: Vec<i64>,
    pub wins: Vec<bool>,
}

/// A Scrabble play whose score depends on the table.
#[derive(serde::Serialize)]
pub struct Move {
    #[serde(flatten)]
    pub at: At,
    pub player: String,
    pub play: String,
    pub scores: Vec<i64>,
}

pub struct Compared {
    pub at: At,
    pub title: Option<String>,
    pub sides: Vec<Side>,
    moves: Vec<Move>,
}

impl Compared {
    /// One game's cards, one for each table, all of which pass [`is_whole`].
    pub fn new(cards: &[&Scorecard]) -> Option<Self> {
        let (first, later) = cards.split_first()?;
        let mut all = sides(first);
        for card in later {
            for (side, more) in all.iter_mut().zip(sides(card)) {
                side.totals.extend(more.totals);
                side.wins.extend(more.wins);
            }
        }
        let title = first.about.title.as_deref().map(Into::into);
        Some(Self {
            at: At::of(first),
            title,
            sides: all,
            moves: moves(first, cards),
        })
    }

    /// Also where a win becomes a tie, or a tie a win.
    pub fn winner_changes(&self) -> bool {
        self.sides
            .iter()
            .any(|side| side.wins.contains(&true) && side.wins.contains(&false))
    }
}

/// Whether the table has given every player a result.
pub fn is_whole(card: &Scorecard) -> bool {
    match &card.body {
        Body::Bowling(game) => game.lines.iter().all(Option::is_some),
        Body::Scrabble(_) => true,
        Body::Dropped { .. } => false,
    }
}

/// Whether every line of balls reaches its end. That may differ from table to table.
pub fn is_finished(card: &Scorecard) -> bool {
    !matches!(&card.body, Body::Bowling(game) if game.scored().any(|line| !line.finished))
}

/// The fault that best says why a game has no whole result, among those within its lines.
pub fn reason(faults: &[Diagnostic]) -> Option<&Diagnostic> {
    let fatal = faults.iter().find(|fault| fault.is_fatal());
    fatal.or_else(|| {
        faults
            .iter()
            .find(|fault| fault.code == Code::UnfinishedGame)
    })
}

fn side(name: Option<&str>, total: i64, wins: bool) -> Side {
    Side {
        name: name.map(Into::into),
        team: false,
        totals: vec![total],
        wins: vec![wins],
    }
}

fn sides(card: &Scorecard) -> Vec<Side> {
    match &card.body {
        Body::Bowling(game) => bowling_sides(game, card.source()),
        Body::Scrabble(game) => {
            let winners = game.winners();
            let players = game.players.iter().enumerate();
            players
                .map(|(at, player)| side(Some(&player.name), player.total, winners.contains(&at)))
                .collect()
        }
        Body::Dropped { .. } => Vec::new(),
    }
}

fn bowling_sides(game: &BowlingCard, source: &Source) -> Vec<Side> {
    let ranked = |standings: Vec<Standing>, team| -> Vec<Side> {
        let winners = game.winners(&standings);
        let winners: HashSet<&str> = winners.iter().map(|winner| winner.name).collect();
        standings
            .iter()
            .map(|s| Side {
                team,
                ..side(Some(s.name), s.total(), winners.contains(s.name))
            })
            .collect()
    };
    let unnamed = game.scored().filter(|line| line.name.is_none());
    let mut sides = ranked(game.bowlers(source), false);
    sides.extend(unnamed.map(|line| side(None, line.total, false)));
    sides.extend(ranked(game.teams(), true));
    sides
}

fn moves(first: &Scorecard, cards: &[&Scorecard]) -> Vec<Move> {
    let Body::Scrabble(game) = &first.body else {
        return Vec::new();
    };
    let plays: Vec<_> = cards
        .iter()
        .filter_map(|card| match &card.body {
            Body::Scrabble(game) => Some(game.standing_plays(game.turns.len())),
            _ => None,
        })
        .collect();
    let moved = plays
        .iter()
        .take(1)
        .flatten()
        .enumerate()
        .filter_map(|(index, (turn, _))| {
            let scores: Vec<i64> = plays
                .iter()
                .map(|plays| Some(plays.get(index)?.0.score))
                .collect::<Option<_>>()?;
            (range(&scores) > 0).then(|| Move {
                at: At::new(first.source(), turn.span.unwrap_or(first.location.span)),
                player: game.players[turn.player].name.clone(),
                play: game.describe(turn),
                scores,
            })
        });
    largest(moved.collect())
}

fn range(scores: &[i64]) -> i64 {
    scores
        .iter()
        .max()
        .zip(scores.iter().min())
        .map_or(0, |(max, min)| max - min)
}

/// Of equal ones, the earlier.
fn largest(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|play| Reverse(range(&play.scores)));
    moves.truncate(MOST_MOVES);
    moves
}

/// What the games of one kind come to.
pub struct Summary {
    pub game: GameKind,
    /// What each column is called.
    pub tables: Vec<String>,
    pub games: usize,
    /// Of the players' totals, under each table.
    pub averages: Vec<Mean>,
    pub changed: Vec<Compared>,
    pub moves: Vec<Move>,
}

impl Summary {
    pub fn new(game: GameKind, tables: Vec<String>) -> Self {
        let averages = vec![Mean::default(); tables.len()];
        Self {
            game,
            tables,
            games: 0,
            averages,
            changed: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn add(&mut self, mut game: Compared) {
        self.games += 1;
        for side in game.sides.iter().filter(|side| !side.team) {
            self.averages
                .iter_mut()
                .zip(&side.totals)
                .for_each(|(mean, &total)| mean.add(total));
        }
        self.moves.extend(std::mem::take(&mut game.moves));
        self.moves = largest(std::mem::take(&mut self.moves));
        if game.winner_changes() {
            self.changed.push(game);
        }
    }
}

/// A game that one of the tables cannot score.
#[derive(serde::Serialize)]
pub struct LeftOut {
    #[serde(flatten)]
    pub at: At,
    /// The first table that cannot. `None` if no table can.
    pub table: Option<String>,
    pub reason: String,
}
