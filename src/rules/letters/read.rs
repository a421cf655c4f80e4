//! Builds a letter table from its `[tiles]`, and checks that no text would spell two tiles.
//!
//! ```toml
//! [tiles]
//! E = { value = 1, count = 15, also = ["É", "È"] }
//! I = { value = 2, count = 4, lower = "ı" }
//! "?" = { value = 0, count = 2 }
//! ```

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::table::{Letter, Letters, Spelling, TileKind};
use super::uses::Uses;
use crate::limits::{self, NUMBER};
use crate::rules::document::{Entry, Node};
use crate::rules::fields::Fields;
use crate::rules::id::TableId;
use crate::rules::kind::{COMMON_KEYS, Kind};
use crate::rules::section::Section;
use crate::rules::table::{Origin, Table};
use crate::source::Location;
use crate::text::clip;

/// The key of the blank in `[tiles]`.
pub(super) const BLANK: &str = "?";

/// The characters that mean something else in a word or on a board.
const RESERVED: &str = ".-_+?";

impl Table for Letters {
    const KIND: Kind = Kind::Letters;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let mut table = Self {
            id,
            origin,
            kinds: Vec::new(),
            // A table that does not mention the blank has two, which are worth nothing.
            blank_value: 0,
            blank_count: Some(2),
            uses: Uses::read(fields),
            longest_spelling: 1,
            spellings: HashMap::new(),
            simple: [None; 128],
        };
        if let Some(node) = fields.required(fields.top(), "tiles", "[tiles]")
            && let Some(tiles) = fields.map(node, "[tiles]")
        {
            table.read_tiles(fields, tiles);
        }
        table.index_simple_spellings();
        table
    }
}

impl Letters {
    fn read_tiles<'a>(&mut self, fields: &mut Fields<'a>, tiles: Section<'a>) {
        for entry in tiles.entries {
            if !check_upper_case(fields, entry) || entry.is_removed() {
                continue;
            }
            if entry.key == BLANK {
                self.read_blank(fields, &entry.node);
            } else if self.kinds.len() < limits::TILE_KINDS {
                self.read_tile(fields, entry);
            } else {
                let message = "this is one kind of tile too many";
                let help = format!("a table may have {} kinds of tile", limits::TILE_KINDS);
                fields.fault(&entry.key_location, message, help);
                break;
            }
        }
        // Any other fault may be the reason why no tile was read. Blanks alone are a table, for
        // others to start from.
        if self.kinds.is_empty() && tiles.get(BLANK).is_none() && !fields.has_faults() {
            let help = "add them, like `A = { value = 1, count = 9 }`";
            fields.fault(tiles.location, "this table has no tiles", help);
        }
    }

    fn read_blank<'a>(&mut self, fields: &mut Fields<'a>, node: &'a Node) {
        let Some(blank) = fields.section(node, &["value", "count"]) else {
            return;
        };
        self.blank_count = read_count(fields, blank);
        let value = fields.optional_whole(blank, "value", -NUMBER..=NUMBER);
        self.blank_value = value.unwrap_or(0);
    }

    fn read_tile<'a>(&mut self, fields: &mut Fields<'a>, entry: &'a Entry) {
        let Some(tile) = fields.section(&entry.node, &["value", "count", "lower", "also"]) else {
            return;
        };
        let count = read_count(fields, tile);
        let value = fields
            .required(tile, "value", "value = 1")
            .and_then(|node| fields.whole(node, -NUMBER..=NUMBER));
        let name = Written {
            text: entry.key.clone(),
            location: &entry.key_location,
        };
        let lower = tile
            .get("lower")
            .and_then(|node| Written::read(fields, node))
            .unwrap_or_else(|| name.in_lower_case());

        let letter = Letter(self.kinds.len() as u8);
        self.kinds.push(TileKind {
            name: name.text.clone(),
            lower: lower.text.clone(),
            value: value.unwrap_or(0),
            count,
        });
        // The other spellings of a faulty name would only repeat its error.
        if !self.add_spelling(fields, &name, letter, Case::Upper) {
            return;
        }
        self.add_spelling(fields, &lower, letter, Case::Lower);
        if let Some(also) = tile.get("also") {
            self.read_other_spellings(fields, also, letter);
        }
    }

    /// Reads `also`, up to its first faulty item. Each item is a spelling in lower case too.
    fn read_other_spellings<'a>(
        &mut self,
        fields: &mut Fields<'a>,
        also: &'a Node,
        letter: Letter,
    ) {
        for node in fields.list(also, "[\"É\"]").unwrap_or_default() {
            let Some(written) = Written::read(fields, node) else {
                return;
            };
            if !self.add_spelling(fields, &written, letter, written.case()) {
                return;
            }
            self.add_spelling(fields, &written.in_lower_case(), letter, Case::Lower);
        }
    }

    /// Lets some text spell a tile, and tells whether it could. If one tile gets the same text
    /// twice, as in a script with no letter case, the first stays.
    fn add_spelling(
        &mut self,
        fields: &mut Fields,
        written: &Written,
        letter: Letter,
        case: Case,
    ) -> bool {
        let text = &written.text;
        if !fields.check_writable(text, written.location, "tile", RESERVED) {
            return false;
        }
        self.longest_spelling = self.longest_spelling.max(text.chars().count());
        let spelling = Spelling {
            letter,
            lower_case: case == Case::Lower,
        };
        let first_spelling = *self.spellings.entry(text.clone()).or_insert(spelling);
        if first_spelling.letter == letter {
            return true;
        }
        // A letter that only a blank can be gives way, so that a table may make W a spelling of V.
        if self.kind(first_spelling.letter).count == Some(0) {
            self.spellings.insert(text.clone(), spelling);
            return true;
        }
        if self.kind(letter).count == Some(0) {
            return false;
        }
        let other = &self.kind(first_spelling.letter).name;
        let message = format!(
            "`{}` would spell two tiles, this one and {other}",
            clip(text)
        );
        let help =
            format!("take it out of {other}'s `also`, or give one of the two another `lower`");
        fields.fault(written.location, message, help);
        false
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Upper,
    Lower,
}

/// A spelling of a tile, and the place in the table that it comes from.
struct Written<'a> {
    text: String,
    location: &'a Location,
}

impl<'a> Written<'a> {
    fn read(fields: &mut Fields<'a>, node: &'a Node) -> Option<Self> {
        Some(Self {
            text: fields.text(node)?.nfc().collect(),
            location: &node.location,
        })
    }

    fn in_lower_case(&self) -> Self {
        // This goes character by character, since the rule for a final sigma is not for tiles.
        let characters = self.text.chars().flat_map(char::to_lowercase);
        Self {
            text: characters.nfc().collect(),
            location: self.location,
        }
    }

    /// Text that has no letter case counts as upper case, so that it is not taken for a blank.
    fn case(&self) -> Case {
        let has_capital_form = self.text != self.text.to_uppercase();
        if has_capital_form && self.text == self.in_lower_case().text {
            Case::Lower
        } else {
            Case::Upper
        }
    }
}

fn read_count(fields: &mut Fields, tile: Section) -> Option<usize> {
    let count = fields.optional_whole(tile, "count", 0..=i32::MAX.into())?;
    Some(count as usize)
}

/// Checks that a tile is not named in lower case, which in a game would be a blank.
fn check_upper_case(fields: &mut Fields, entry: &Entry) -> bool {
    let name = entry.key.as_str();
    let upper = name.to_uppercase();
    // A letter like ß has no capital of its own length, and so may name a tile.
    if upper == name || upper.chars().count() != name.chars().count() {
        return true;
    }
    let help = if name == "blank" || name == "blanks" {
        "the blank is written `\"?\"`".into()
    } else if COMMON_KEYS.contains(&name)
        || Kind::Letters.keys().contains(&name)
        || Kind::Scrabble.keys().contains(&name)
    {
        "move this line above `[tiles]`".into()
    } else {
        format!("write `{}`: in a game, lower case is a blank", clip(&upper))
    };
    let message = format!("the tile `{}` is in lower case", clip(name));
    fields.fault(&entry.key_location, message, help);
    false
}
