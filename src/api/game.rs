//! A scored game, as library users see it.

use crate::output;
use crate::scorecard::{Body, Scorecard};

/// A game that has been scored.
pub struct Game {
    card: Scorecard,
    players: Vec<Player>,
    turns: Vec<Turn>,
}

impl Game {
    pub(super) fn new(card: &Scorecard) -> Option<Self> {
        card.rules()?;
        let (players, turns) = match &card.body {
            Body::Bowling(game) => {
                let players = game.scored().map(|line| Player {
                    name: line.name(card.source()).map(Into::into),
                    total: line.total,
                    running: line.running().collect(),
                });
                (players.collect(), Vec::new())
            }
            Body::Scrabble(game) => {
                let players = game
                    .players
                    .iter()
                    .enumerate()
                    .map(|(index, player)| Player {
                        name: Some(player.name.clone()),
                        total: player.total,
                        running: game
                            .turns
                            .iter()
                            .filter(|turn| turn.player == index)
                            .map(|turn| turn.total)
                            .collect(),
                    });
                let turns = game.turns.iter().map(|turn| Turn {
                    player: turn.player,
                    action: turn.action.keyword(),
                    score: turn.score,
                });
                (players.collect(), turns.collect())
            }
            Body::Dropped { .. } => return None,
        };
        Some(Self {
            card: card.clone(),
            players,
            turns,
        })
    }

    /// The line that the game starts on, from 1.
    pub fn line(&self) -> usize {
        self.card.line()
    }

    /// In bowling, one for each line of balls that could be scored. In Scrabble, in turn order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The turns of a Scrabble game. A bowling game has none.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The object that `scoresheet score --format json` prints, which has the rest of the details.
    pub fn to_json(&self) -> String {
        let mut line = Vec::new();
        output::json::write(&self.card, &mut line);
        String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Game")
            .field("players", &self.players)
            .field("turns", &self.turns)
            .finish_non_exhaustive()
    }
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: Option<String>,
    total: i64,
    running: Vec<i64>,
}

impl Player {
    /// `None` for a line of balls with no name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The computed points so far, with no handicap.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// The total after each settled frame, or after each of the player's own turns.
    pub fn running(&self) -> &[i64] {
        &self.running
    }
}

/// One turn of a Scrabble game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    player: usize,
    action: &'static str,
    score: i64,
}

impl Turn {
    /// An index into [`Game::players`].
    pub fn player(&self) -> usize {
        self.player
    }

    /// `"play"`, or the action's keyword, such as `"pass"` or `"withdrawn"`.
    pub fn action(&self) -> &str {
        self.action
    }

    /// The points that the turn gains, or below 0 loses.
    pub fn score(&self) -> i64 {
        self.score
    }
}
