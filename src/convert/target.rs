//! The formats that games can be written in, and how a file of each puts its games together.

use super::ConvertedGame;
use crate::ast::Format;

/// The names of the columns that `sheet::write` fills, in its order.
const SHEET_HEADER: &str =
    "name,team,date,frames,total,handicap,title,event,place,note,rule table,score sheet\n";

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A `.game` file, which holds any games.
    Game,
    /// A GCG file, which holds one game of Scrabble.
    Gcg,
    /// A sheet, which holds bowling with a row for each bowler's game.
    Csv,
}

impl Target {
    /// The format that the written text is read as.
    pub fn format(self) -> Format {
        match self {
            Self::Game => Format::Game,
            Self::Gcg => Format::Gcg,
            Self::Csv => Format::Sheet,
        }
    }

    /// What a message calls the format.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "`.game`",
            Self::Gcg => "GCG",
            Self::Csv => "CSV",
        }
    }

    /// The text of each file that is needed to hold the games.
    pub fn files_of(self, games: Vec<ConvertedGame>) -> Vec<String> {
        if self == Self::Gcg || games.is_empty() {
            return games.into_iter().map(|game| game.text).collect();
        }
        let mut text = String::new();
        for (earlier_games, game) in games.iter().enumerate() {
            text.push_str(self.lead_in(earlier_games));
            text.push_str(&game.text);
        }
        vec![text]
    }

    /// What must be written before a game, in a file that has `earlier_games` already. That is the
    /// header of a sheet, or the empty line between two games of a `.game` file.
    pub fn lead_in(self, earlier_games: usize) -> &'static str {
        match self {
            Self::Csv if earlier_games == 0 => SHEET_HEADER,
            Self::Game if earlier_games > 0 => "\n",
            Self::Game | Self::Gcg | Self::Csv => "",
        }
    }
}
