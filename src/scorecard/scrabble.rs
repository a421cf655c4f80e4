//! A scored Scrabble game.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Profile;
use crate::ast::{Direction, Reason};
use crate::grid::{Grid, Square};
use crate::rules::letters::Letter;
use crate::rules::multipliers::{Multiplier, MultiplierGrid};
use crate::rules::{Letters, Multipliers, Scrabble, WordList};
use crate::source::Span;

/// The three tables that a game is scored under.
#[derive(Clone, Debug)]
pub struct Tables {
    pub rules: Arc<Scrabble>,
    pub letters: Arc<Letters>,
    pub multipliers: Arc<Multipliers>,
}

#[derive(Clone, Debug)]
pub struct ScrabbleCard {
    pub tables: Tables,
    /// The board's size and multipliers. `None` for a paper sheet or a bare result.
    pub layout: Option<Arc<MultiplierGrid>>,
    pub word_list: Option<Arc<WordList>>,
    pub players: Vec<Player>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub profile: Option<Arc<Profile>>,
    pub total: i64,
    /// The figure on the `result` line, if that is wrong.
    pub miswritten: Option<i64>,
}

impl Player {
    pub fn full_name(&self) -> Option<&str> {
        self.profile.as_ref()?.full_name.as_deref()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    Real(Letter),
    /// With the letter that it stands for, if that is known.
    Blank(Option<Letter>),
}

impl Tile {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Real(letter) => Some(letter),
            Self::Blank(letter) => letter,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether the two could be one letter, blank or not.
    pub fn resembles(self, other: Self) -> bool {
        self.letter()
            .zip(other.letter())
            .is_none_or(|(a, b)| a == b)
    }

    /// As it was on the rack, where a blank has no letter.
    pub fn unplayed(self) -> Self {
        if self.is_blank() {
            Self::Blank(None)
        } else {
            self
        }
    }

    pub fn value(self, letters: &Letters) -> i64 {
        match self {
            Self::Real(letter) => letters.kind(letter).value,
            Self::Blank(_) => letters.blank_value,
        }
    }

    /// Upper case for a tile, and lower case or `?` for a blank.
    pub fn text(self, letters: &Letters) -> &str {
        match self {
            Self::Real(letter) => &letters.kind(letter).name,
            Self::Blank(Some(letter)) => &letters.kind(letter).lower,
            Self::Blank(None) => "?",
        }
    }
}

pub type Tiles = SmallVec<[Tile; 8]>;

#[derive(Clone, Debug)]
pub struct Turn {
    /// An index into the card's players.
    pub player: usize,
    /// The turn's line. `None` for the `left` that an `out` implies.
    pub span: Option<Span>,
    pub action: Action,
    pub rack: Option<Tiles>,
    pub score: i64,
    pub total: i64,
    pub written_score: Option<Written>,
    pub written_total: Option<Written>,
    /// The written score counts, whatever the play is worth.
    pub stands: bool,
}

impl Turn {
    /// The written score, if it is wrong and is not allowed to stand.
    pub fn miswritten_score(&self) -> Option<i64> {
        let written = self.written_score.filter(|written| written.wrong)?;
        (written.value != self.score).then_some(written.value)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub value: i64,
    pub wrong: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Play(Play),
    /// A play on a paper sheet, with its word if that is known.
    Unplaced(Option<String>),
    Pass,
    Exchange {
        count: Option<i64>,
        tiles: Tiles,
    },
    /// With the index of the turn that is taken back.
    Withdrawn(usize),
    Points(Reason),
    Out(Tiles),
    Left(Tiles),
}

impl Action {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Play(_) | Self::Unplaced(_) => "play",
            Self::Pass => "pass",
            Self::Exchange { .. } => "exchange",
            Self::Withdrawn(_) => "withdrawn",
            Self::Points(reason) => reason.keyword(),
            Self::Out(_) => "out",
            Self::Left(_) => "left",
        }
    }

    pub fn is_play(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Unplaced(_))
    }
}

#[derive(Clone, Debug)]
pub struct Play {
    /// The new tiles.
    pub laid: SmallVec<[(Square, Tile); 7]>,
    /// The words that count, the main one first.
    pub words: Vec<Word>,
    /// The bonus, if a whole rack was laid.
    pub bingo: Option<i64>,
    /// What the play is worth, whatever was written.
    pub score: i64,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub direction: Direction,
    pub cells: SmallVec<[Cell; 10]>,
    pub score: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub square: Square,
    pub tile: Tile,
    /// Laid in this turn.
    pub fresh: bool,
}

impl Cell {
    /// The square's multiplier, unless an earlier turn has spent it.
    pub fn multiplier(self, layout: &MultiplierGrid) -> Option<Multiplier> {
        layout[self.square].filter(|multiplier| self.fresh || multiplier.lasts)
    }
}

impl Word {
    pub fn text(&self, letters: &Letters) -> String {
        self.cells
            .iter()
            .map(|cell| cell.tile.text(letters))
            .collect()
    }

    /// A word has at least one cell.
    pub fn first(&self) -> Square {
        self.cells[0].square
    }

    pub fn last(&self) -> Square {
        self.cells[self.cells.len() - 1].square
    }

    pub fn covers(&self, square: Square) -> bool {
        let (first, last) = (self.first(), self.last());
        (first.row..=last.row).contains(&square.row)
            && (first.column..=last.column).contains(&square.column)
    }

    /// `8D`, or a span where the column has no letter.
    pub fn position(&self) -> String {
        self.first()
            .start(self.direction)
            .unwrap_or_else(|| self.first().span_to(self.last()))
    }

    /// `(8×2 + 1 + 1) × 2`
    fn arithmetic(&self, tables: &Tables, layout: &MultiplierGrid) -> String {
        let term = |cell: &Cell| match (cell.tile.value(&tables.letters), cell.multiplier(layout)) {
            (value, Some(Multiplier { letter, .. })) if letter != 1 => format!("{value}×{letter}"),
            (value, _) => value.to_string(),
        };
        let sum = self.cells.iter().map(term).collect::<Vec<_>>().join(" + ");
        let factors = self
            .cells
            .iter()
            .filter_map(|cell| cell.multiplier(layout))
            .filter(|m| m.word != 1);
        match &*factors
            .map(|multiplier| multiplier.word.to_string())
            .collect::<Vec<_>>()
        {
            [] => sum,
            factors @ [_, _, ..] if tables.multipliers.adds => {
                format!("({sum}) × ({})", factors.join(" + "))
            }
            factors => format!("({sum}) × {}", factors.join(" × ")),
        }
    }
}

impl Play {
    /// The sum, a line a word.
    pub fn arithmetic(&self, tables: &Tables, layout: &MultiplierGrid) -> Vec<String> {
        let line = |word: &Word| {
            (
                word.text(&tables.letters),
                format!("{} = {}", word.arithmetic(tables, layout), word.score),
            )
        };
        let mut lines: Vec<(String, String)> = self.words.iter().map(line).collect();
        lines.extend(self.bingo.map(|bonus| ("bingo".into(), bonus.to_string())));
        if lines.len() > 1 {
            let parts: Vec<String> = self
                .words
                .iter()
                .map(|word| word.score)
                .chain(self.bingo)
                .map(|n| n.to_string())
                .collect();
            lines.push((
                "total".into(),
                format!("{} = {}", parts.join(" + "), self.score),
            ));
        }
        let width = lines
            .iter()
            .map(|(name, _)| name.chars().count())
            .max()
            .unwrap_or(0);
        lines
            .into_iter()
            .map(|(name, sum)| format!("{name:width$}  {sum}"))
            .collect()
    }
}

impl ScrabbleCard {
    /// The tiles on the board after the first `turns` turns.
    pub fn board_after(&self, turns: usize) -> Option<Grid<Option<Tile>>> {
        let mut board = Grid::empty(self.layout.as_ref()?.size());
        for (_, play) in self.standing_plays(turns) {
            play.laid
                .iter()
                .for_each(|&(square, tile)| board[square] = Some(tile));
        }
        Some(board)
    }

    /// The placed plays among the first `turns` turns that none of those turns has taken back.
    pub fn standing_plays(&self, turns: usize) -> Vec<(&Turn, &Play)> {
        let mut plays = Vec::new();
        for turn in self.turns.iter().take(turns) {
            match &turn.action {
                Action::Play(play) => plays.push((turn, play)),
                Action::Withdrawn(_) => drop(plays.pop()),
                _ => {}
            }
        }
        plays
    }

    /// The play that a `withdrawn` takes back.
    pub fn undone_by(&self, turn: &Turn) -> Option<&Turn> {
        if let Action::Withdrawn(play) = turn.action {
            self.turns.get(play)
        } else {
            None
        }
    }

    pub fn arithmetic(&self, turn: &Turn) -> Vec<String> {
        match (&turn.action, &self.layout) {
            (Action::Play(play), Some(layout)) => play.arithmetic(&self.tables, layout),
            _ => Vec::new(),
        }
    }

    pub fn spell(&self, tiles: &[Tile]) -> String {
        tiles
            .iter()
            .map(|tile| tile.text(&self.tables.letters))
            .collect()
    }

    /// A turn in a few words: `8D STAIR`, `exchange QU`.
    pub fn describe(&self, turn: &Turn) -> String {
        let keyword = turn.action.keyword();
        match &turn.action {
            Action::Play(play) => match play.words.first() {
                Some(word) => format!("{} {}", word.position(), word.text(&self.tables.letters)),
                None => play
                    .laid
                    .iter()
                    .map(|&(square, tile)| format!("{square} {}", self.spell(&[tile])))
                    .collect::<Vec<_>>()
                    .join(", "),
            },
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

    /// The indexes of the players with the highest total. Nobody wins a game played alone.
    pub fn winners(&self) -> Vec<usize> {
        let best = self
            .players
            .iter()
            .map(|player| player.total)
            .max()
            .filter(|_| self.players.len() > 1);
        (0..self.players.len())
            .filter(|&index| Some(self.players[index].total) == best)
            .collect()
    }
}
