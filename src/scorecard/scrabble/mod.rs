//! A scored Scrabble game: its players, and its turns in the order played.
//!
//! The board is not stored. Each play knows the tiles that it laid, so the board after any turn
//! is rebuilt from the plays that still stand.

mod arithmetic;
mod play;
mod tile;
mod turn;
mod unseen;

use std::sync::Arc;

pub use arithmetic::{face_value, tile_sum};
pub use play::{Cell, Play, Word};
pub use tile::{Tile, Tiles, spell_each};
pub use turn::{Action, Turn, Written};
pub use unseen::TileCounts;

use super::Profile;
use crate::grid::{Grid, Notation};
use crate::rules::multipliers::MultiplierGrid;
use crate::rules::{Letters, Multipliers, Scrabble, Tie, WordList};

/// The three tables that a game is scored under.
#[derive(Clone, Debug)]
pub struct Tables {
    pub rules: Arc<Scrabble>,
    pub letters: Arc<Letters>,
    pub multipliers: Arc<Multipliers>,
}

/// The play and the scores of one Scrabble game.
#[derive(Clone, Debug)]
pub struct ScrabbleCard {
    pub tables: Tables,
    /// How the game's record writes its squares, and so how they are shown to people.
    pub notation: Notation,
    /// The board's size and multipliers. A game has none if it records only scores, as a paper
    /// score sheet or a bare `result` line does, and not where the tiles went.
    pub layout: Option<Arc<MultiplierGrid>>,
    /// The list that the words were checked against, if the game has one.
    pub word_list: Option<Arc<WordList>>,
    pub players: Vec<Player>,
    pub turns: Vec<Turn>,
    /// How a tie is settled in this game.
    pub tie: Tie,
    /// Whether the game is over. If it is not, its [`Self::winners`] only lead.
    pub finished: bool,
}

/// A player of one game, with their final score.
#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub profile: Option<Arc<Profile>>,
    pub total: i64,
    /// The player's figure on the `result` line, if that figure is wrong.
    pub miswritten: Option<i64>,
}

impl Player {
    pub fn full_name(&self) -> Option<&str> {
        self.profile.as_ref()?.full_name.as_deref()
    }
}

/// A play that has not been withdrawn, with the turn in which it was made.
pub struct StandingPlay<'a> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub turn: &'a Turn,
    pub play: &'a Play,
}

impl ScrabbleCard {
    /// The tiles on the board after the first `turns` turns, if the game has a board.
    pub fn board_after(&self, turns: usize) -> Option<Grid<Option<Tile>>> {
        let mut board = Grid::empty(self.layout.as_ref()?.size());
        for standing in self.standing_plays(turns) {
            for &(square, tile) in &standing.play.laid {
                board[square] = Some(tile);
            }
        }
        Some(board)
    }

    /// The plays that are on the board after the first `turns` turns, each with its turn. A play
    /// that has been withdrawn by then is left out.
    pub fn standing_plays(&self, turns: usize) -> Vec<StandingPlay<'_>> {
        let mut plays = Vec::new();
        for turn in self.turns.iter().take(turns) {
            match &turn.action {
                Action::Play(play) => plays.push(StandingPlay { turn, play }),
                Action::Withdrawn(_) => {
                    plays.pop();
                }
                _ => {}
            }
        }
        plays
    }

    /// The play that the turn takes back, if the turn is a `withdrawn`.
    pub fn undone_by(&self, turn: &Turn) -> Option<&Turn> {
        if let Action::Withdrawn(play) = turn.action {
            self.turns.get(play)
        } else {
            None
        }
    }

    /// Whether any written score, running total or result is wrong.
    pub fn has_miswritten_figure(&self) -> bool {
        let mut results = self.players.iter().map(|player| player.miswritten);
        self.turns.iter().any(Turn::has_wrong_figure) || results.any(|figure| figure.is_some())
    }

    /// The lines of [`Play::arithmetic`] for a turn. Only a play on the board has any.
    pub fn arithmetic(&self, turn: &Turn) -> Vec<String> {
        match (&turn.action, &self.layout) {
            (Action::Play(play), Some(layout)) => play.arithmetic(&self.tables, layout),
            _ => Vec::new(),
        }
    }

    /// The tiles as they would be typed, one after another.
    pub fn spell(&self, tiles: &[Tile]) -> String {
        tiles
            .iter()
            .map(|tile| tile.text(&self.tables.letters))
            .collect()
    }

    /// A turn in a few words, such as `8D STAIR` or `exchange QU`.
    pub fn describe(&self, turn: &Turn) -> String {
        self.describe_in(self.notation, turn)
    }

    /// A turn in a few words, with its squares in a notation that need not be the game's own.
    pub fn describe_in(&self, notation: Notation, turn: &Turn) -> String {
        let keyword = turn.action.keyword();
        match &turn.action {
            Action::Play(play) => self.describe_play(notation, play),
            Action::Unplaced(Some(word)) => format!("? {word}"),
            Action::Unplaced(None) => "?".into(),
            Action::Exchange {
                count: Some(count), ..
            } => format!("{keyword} {count}"),
            Action::Exchange { tiles, .. } | Action::Out(tiles) | Action::Left(tiles)
                if !tiles.is_empty() =>
            {
                format!("{keyword} {}", self.spell(tiles))
            }
            _ => keyword.into(),
        }
    }

    /// The main word with its position or, for a play that forms no word, each tile with its square.
    pub fn describe_play(&self, notation: Notation, play: &Play) -> String {
        if let Some(word) = play.words.first() {
            let position = word.position(notation);
            return format!("{position} {}", word.text(&self.tables.letters));
        }
        let mut placements = Vec::new();
        for &(square, tile) in &play.laid {
            let name = notation.square_name(square);
            placements.push(format!("{name} {}", tile.text(&self.tables.letters)));
        }
        placements.join(", ")
    }
}
