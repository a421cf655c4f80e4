//! The players and teams of a game, with their totals and who wins, for setting results side by side.

use std::collections::HashSet;

use serde::Serialize;

use crate::scorecard::ranking::Contest;
use crate::scorecard::{Body, BowlingCard, Scorecard, ScrabbleCard};
use crate::source::Source;

/// A player or a team, and how they do in each column.
#[derive(Clone, Debug, Serialize)]
pub struct Side {
    /// A line of balls may have no name.
    pub name: Option<String>,
    #[serde(rename = "team")]
    pub is_team: bool,
    /// The total in each column. In bowling it is the sum over the night, with handicap.
    pub totals: Vec<i64>,
    /// Whether the side wins in each column, alone or in a tie.
    pub wins: Vec<bool>,
}

impl Side {
    /// A player's result in a single column.
    fn player(name: Option<&str>, total: i64, wins: bool) -> Self {
        Self {
            name: name.map(str::to_owned),
            is_team: false,
            totals: vec![total],
            wins: vec![wins],
        }
    }
}

/// The sides of a game, with their results in the one column that this card is from.
pub fn sides_of(card: &Scorecard) -> Vec<Side> {
    match &card.body {
        Body::Bowling(night) => bowling_sides(night, card.source()),
        Body::Scrabble(game) => scrabble_sides(game),
        Body::Dropped { .. } => Vec::new(),
    }
}

/// The named bowlers, then the lines that have no name, and then the teams.
fn bowling_sides(night: &BowlingCard, source: &Source) -> Vec<Side> {
    let ranking = night.ranking(source);
    let mut sides = contest_sides(&ranking.bowlers);
    for line in night.scored() {
        if line.name.is_none() {
            sides.push(Side::player(None, line.total, false));
        }
    }
    for mut team in contest_sides(&ranking.teams) {
        team.is_team = true;
        sides.push(team);
    }
    sides
}

/// A side for each of the bowlers, or each of the teams, who play against each other.
fn contest_sides(contest: &Contest) -> Vec<Side> {
    let mut winners: HashSet<&str> = HashSet::new();
    if let Some(first_place) = &contest.winners {
        winners.extend(&first_place.names);
    }
    let mut sides = Vec::new();
    for standing in &contest.standings {
        let wins = winners.contains(standing.name);
        sides.push(Side::player(Some(standing.name), standing.total(), wins));
    }
    sides
}

fn scrabble_sides(game: &ScrabbleCard) -> Vec<Side> {
    let winners = game.winners();
    let mut sides = Vec::new();
    for (index, player) in game.players.iter().enumerate() {
        let wins = winners.contains(&index);
        sides.push(Side::player(Some(&player.name), player.total, wins));
    }
    sides
}
