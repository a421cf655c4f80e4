//! The four kinds of rule table, validated, with their loader; and word lists.

pub mod bowling;
mod document;
mod fields;
mod id;
pub mod letters;
pub mod multipliers;
mod resolve;
pub mod scrabble;
mod search;
mod show;
mod table_store;
mod words;

use std::path::PathBuf;

pub use bowling::Bowling;
use fields::Fields;
pub use id::TableId;
pub use letters::Letters;
pub use multipliers::Multipliers;
pub use scrabble::Scrabble;
pub use search::{is_path, path_from};
pub use table_store::{TableResolver, TableStore};
pub use words::WordList;

use crate::source::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Bowling,
    Scrabble,
    Letters,
    Multipliers,
}

impl Kind {
    pub const ALL: [Self; 4] = [
        Self::Bowling,
        Self::Scrabble,
        Self::Letters,
        Self::Multipliers,
    ];

    /// Also the kind's folder, its keyword and its flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Scrabble => "scrabble",
            Self::Letters => "letters",
            Self::Multipliers => "multipliers",
        }
    }

    /// The keys at the top of such a table, beside those that every table has.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Bowling => &[
                "frames", "balls", "pins", "wins", "bonus", "foul", "marks", "award",
            ],
            Self::Scrabble => &[
                "letters",
                "multipliers",
                "players",
                "rack",
                "bingo",
                "start",
                "score",
                "gap",
                "ending",
            ],
            Self::Letters => &["tiles"],
            Self::Multipliers => &["symbols", "grid", "combine"],
        }
    }
}

/// A table's name or path, where somebody wrote it.
#[derive(Clone, Debug)]
pub struct Reference {
    pub text: String,
    pub location: Location,
    /// The folder that a path is relative to.
    pub base: PathBuf,
}

/// What every table has, whatever its kind.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The name in lower case, or the path as it was written.
    pub name: String,
    /// The nearest file that it is made from, unless it is built in through and through.
    pub file: Option<PathBuf>,
    pub description: Option<String>,
}

pub trait Table: Sized + Send + Sync + 'static {
    const KIND: Kind;

    /// Reports each fault to `fields`. The table is thrown away if there is any.
    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self;
}
