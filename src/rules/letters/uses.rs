//! What a set of tiles is used with, by which a GCG file that names no tiles is given them.
//!
//! ```toml
//! lexicons = ["FISE", "FILE"]
//! boards = ["super"]
//! ```

use crate::rules::fields::Fields;

/// The `lexicons` and `boards` of a letter table.
#[derive(Debug, Default)]
pub struct Uses {
    /// How the names of its word lists start, such as `FRA` for `FRA24`.
    lexicons: Vec<String>,
    /// The names of multipliers tables.
    boards: Vec<String>,
    /// How many `extends` lie between the table and the one that gives these lists.
    pub inherited_through: usize,
}

impl Uses {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let mut uses = Self::default();
        uses.lexicons = uses.read_names(fields, "lexicons", "[\"FRA\"]");
        uses.boards = uses.read_names(fields, "boards", "[\"super\"]");
        uses
    }

    fn read_names(&mut self, fields: &mut Fields, key: &str, example: &str) -> Vec<String> {
        let mut names = Vec::new();
        let Some(list) = fields.top().get(key) else {
            return names;
        };
        self.inherited_through = self.inherited_through.max(list.depth);
        for item in fields.list(list, example).unwrap_or_default() {
            names.extend(fields.text(item).map(String::from));
        }
        names
    }

    pub fn is_empty(&self) -> bool {
        self.lexicons.is_empty() && self.boards.is_empty()
    }

    pub fn has_lexicon(&self, name: &str) -> bool {
        self.lexicons.iter().any(|prefix| {
            let start = name.get(..prefix.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        })
    }

    pub fn has_board(&self, name: &str) -> bool {
        let mut boards = self.boards.iter();
        boards.any(|board| board.eq_ignore_ascii_case(name))
    }
}
