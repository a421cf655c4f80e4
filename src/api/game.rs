//! A scored game, as library users see it: its players and turns as values, and the rest as JSON,
//! text or a picture.

use std::fmt;
use std::sync::Arc;

use super::into_text;
use crate::interpret::scrabble::NewTiles;
use crate::output;
use crate::output::picture::{self, ReportFormat};
use crate::output::text::Look;
use crate::scorecard::{Body, BowlingCard, Scorecard, ScrabbleCard};
use crate::source::Source;

/// What a [`Game`] is made from.
pub(super) struct ScoredGame {
    pub card: Arc<Scorecard>,
    /// The tiles of a Scrabble game that is only a drawn board, which its scorecard does not keep.
    pub drawn: NewTiles,
    /// The errors and warnings that a page shows with the game.
    pub faults: Vec<crate::diagnostic::Diagnostic>,
}

/// A game that has been scored.
///
/// ```
/// let text = "scrabble\nAnn: 8D JAUNT\nBob: pass";
/// let report = scoresheet::Scorer::new().score_str("night.game", text);
/// let game = &report.games()[0];
///
/// let first_turn = &game.turns()[0];
/// assert_eq!(first_turn.score(), 40);
/// assert_eq!(game.players()[first_turn.player()].name(), Some("Ann"));
///
/// assert!(game.to_text().contains("JAUNT"));
/// assert!(game.to_svg().contains("<svg"));
/// ```
pub struct Game {
    card: Arc<Scorecard>,
    drawn: NewTiles,
    players: Vec<Player>,
    turns: Vec<Turn>,
}

impl Game {
    /// The game of a scorecard, unless errors left nothing of it to score.
    pub(super) fn new(ScoredGame { card, drawn, .. }: ScoredGame) -> Option<Self> {
        match &card.body {
            Body::Bowling(game) if card.is_scored() => Some(Self {
                card: card.clone(),
                drawn,
                players: bowlers(game, card.source()),
                turns: Vec::new(),
            }),
            Body::Scrabble(game) => Some(Self {
                card: card.clone(),
                drawn,
                players: scrabble_players(game),
                turns: scrabble_turns(game),
            }),
            Body::Bowling(_) | Body::Dropped { .. } => None,
        }
    }

    pub(super) fn card(&self) -> &Scorecard {
        &self.card
    }

    pub(super) fn drawn(&self) -> &NewTiles {
        &self.drawn
    }

    /// The line that the game starts on, counted from 1.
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

    /// Whether the game is over. In bowling, every line must have all its frames. A Scrabble game
    /// is unfinished if it records no ending or result, and its board shows that the bag still has
    /// tiles.
    ///
    /// ```
    /// let text = "scrabble\nAnn: 8D JAUNT\nBob: pass";
    /// let report = scoresheet::Scorer::new().score_str("night.game", text);
    /// assert!(!report.games()[0].is_finished());
    /// ```
    pub fn is_finished(&self) -> bool {
        match &self.card.body {
            Body::Bowling(game) => game.scored().all(|line| line.finished),
            Body::Scrabble(game) => game.finished,
            Body::Dropped { .. } => false,
        }
    }

    /// The object that `scoresheet score --format json` prints, which has the rest of the details.
    pub fn to_json(&self) -> String {
        let mut line = Vec::new();
        output::json::write(&self.card, &mut line);
        into_text(line.trim_ascii_end())
    }

    /// The sheet or the board that `scoresheet score` prints, with no colour. Its layout may change.
    pub fn to_text(&self) -> String {
        output::text::write(&self.card, Look::default())
    }

    /// The SVG picture that `scoresheet report` draws of the sheet or the board.
    pub fn to_svg(&self) -> String {
        let mut report = picture::Report::new(ReportFormat::Svg, None);
        report.add(self.card().clone());
        // A report of one game that has been scored can always be drawn.
        report.draw().unwrap_or_default()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Game")
            .field("players", &self.players)
            .field("turns", &self.turns)
            .finish_non_exhaustive()
    }
}

fn bowlers(game: &BowlingCard, source: &Source) -> Vec<Player> {
    let mut players = Vec::new();
    for line in game.scored() {
        players.push(Player {
            name: line.name(source).map(Into::into),
            total: line.total,
            running: line.running().collect(),
        });
    }
    players
}

fn scrabble_players(game: &ScrabbleCard) -> Vec<Player> {
    let mut players = Vec::new();
    for (index, player) in game.players.iter().enumerate() {
        let own_turns = game.turns.iter().filter(|turn| turn.player == index);
        players.push(Player {
            name: Some(player.name.clone()),
            total: player.total,
            running: own_turns.map(|turn| turn.total).collect(),
        });
    }
    players
}

fn scrabble_turns(game: &ScrabbleCard) -> Vec<Turn> {
    let mut turns = Vec::new();
    for turn in &game.turns {
        turns.push(Turn {
            player: turn.player,
            action: turn.action.keyword(),
            score: turn.score,
        });
    }
    turns
}

/// One player's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: Option<String>,
    total: i64,
    running: Vec<i64>,
}

impl Player {
    /// The name as it is written. A line of balls need not have one.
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
