//! Letter tables: each tile's value, its count and its spellings.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::document::Entry;
use super::fields::{COMMON_KEYS, Fields, bad_table};
use super::{Kind, Origin, Table, TableId};
use crate::limits::{self, NUMBER};
use crate::source::Location;
use crate::text::clip;

/// The index of a tile in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug)]
pub struct TileKind {
    pub name: String,
    pub lower: String,
    pub value: i64,
    pub count: Option<usize>,
}

/// What a piece of text spells.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub letter: Letter,
    pub lower_case: bool,
}

#[derive(Debug)]
pub struct Letters {
    pub id: TableId,
    pub origin: Origin,
    pub kinds: Vec<TileKind>,
    pub blank_value: i64,
    pub blank_count: Option<usize>,
    /// In characters.
    pub longest_spelling: usize,
    spellings: HashMap<String, Spelling>,
    /// The ASCII characters that are a tile and start no longer one.
    simple: [Option<Spelling>; 128],
}

impl Letters {
    pub fn kind(&self, letter: Letter) -> &TileKind {
        &self.kinds[letter.index()]
    }

    /// Too few tiles for any language, so probably only the changes to another table.
    pub fn is_fragment(&self) -> bool {
        self.kinds.len() < 10
    }

    /// The quick way to read most tiles.
    pub fn simple(&self, byte: u8) -> Option<Spelling> {
        *self.simple.get(usize::from(byte))?
    }

    /// The one tile that all of `text` spells.
    pub fn spelt(&self, text: &str) -> Option<Spelling> {
        if let Some(&spelling) = self.spellings.get(text) {
            return Some(spelling);
        }
        let composed: String = text.nfc().collect();
        self.spellings.get(&composed).copied().or_else(|| {
            // A second lower-case form, such as the Greek final sigma.
            let upper = (composed.chars().count() == 1).then(|| composed.to_uppercase())?;
            Some(Spelling {
                lower_case: true,
                ..*self.spellings.get(&upper)?
            })
        })
    }

    fn read_tile<'a>(&mut self, fields: &mut Fields<'a>, entry: &'a Entry) -> Option<()> {
        let (name, location) = (&entry.key, &entry.key_location);
        let keys: &[&str] = if name == "?" {
            &["value", "count"]
        } else {
            &["value", "count", "lower", "also"]
        };
        let tile = fields.section(&entry.node, keys)?;
        let count = tile
            .get("count")
            .and_then(|node| fields.whole(node, 0..=i32::MAX.into()))
            .map(|count| count as usize);
        if name == "?" {
            self.blank_value = tile
                .get("value")
                .and_then(|node| fields.whole(node, -NUMBER..=NUMBER))
                .unwrap_or(0);
            self.blank_count = count;
            return None;
        }
        let value = fields
            .required(tile, "value", "value = 1")
            .and_then(|node| fields.whole(node, -NUMBER..=NUMBER));
        let letter = Letter(self.kinds.len() as u8);
        let lower = tile
            .get("lower")
            .and_then(|node| Some((fields.text(node)?.nfc().collect(), &node.location)));
        let (lower, lower_location) = lower.unwrap_or_else(|| (lower_case(name), location));
        self.kinds.push(TileKind {
            name: name.clone(),
            lower: lower.clone(),
            value: value.unwrap_or(0),
            count,
        });
        self.add_spelling(
            fields,
            name.clone(),
            location,
            Spelling {
                letter,
                lower_case: false,
            },
        )?;
        self.add_spelling(
            fields,
            lower,
            lower_location,
            Spelling {
                letter,
                lower_case: true,
            },
        );
        for node in tile
            .get("also")
            .map_or(&[][..], |node| fields.list(node, "[\"É\"]"))
        {
            let text: String = fields.text(node)?.nfc().collect();
            let lower = lower_case(&text);
            let is_lower = text == lower && text != text.to_uppercase();
            self.add_spelling(
                fields,
                text,
                &node.location,
                Spelling {
                    letter,
                    lower_case: is_lower,
                },
            )?;
            self.add_spelling(
                fields,
                lower,
                &node.location,
                Spelling {
                    letter,
                    lower_case: true,
                },
            );
        }
        Some(())
    }

    fn add_spelling(
        &mut self,
        fields: &mut Fields,
        text: String,
        location: &Location,
        spelling: Spelling,
    ) -> Option<()> {
        fields
            .writable(&text, location, "tile", ".-_+?")
            .then_some(())?;
        self.longest_spelling = self.longest_spelling.max(text.chars().count());
        let earlier = self
            .spellings
            .entry(text.clone())
            .or_insert(spelling)
            .letter;
        if earlier != spelling.letter {
            let (text, other) = (clip(&text), &self.kind(earlier).name);
            let message = format!("`{text}` would spell two tiles, this one and {other}");
            fields.fault(
                location,
                message,
                format!("take it out of {other}'s `also`, or give one of the two another `lower`"),
            );
            return None;
        }
        Some(())
    }
}

/// Character by character, since the rule for a final sigma does not apply to tiles.
fn lower_case(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).nfc().collect()
}

impl Table for Letters {
    const KIND: Kind = Kind::Letters;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let mut table = Self {
            id,
            origin,
            kinds: Vec::new(),
            // What the table format means by leaving `?` out.
            blank_value: 0,
            blank_count: Some(2),
            longest_spelling: 1,
            spellings: HashMap::new(),
            simple: [None; 128],
        };
        let top = fields.top(Self::KIND.keys());
        let tiles = fields
            .required(top, "tiles", "[tiles]")
            .and_then(|node| fields.map(node, "[tiles]"));
        let Some(tiles) = tiles else { return table };
        for entry in tiles.entries {
            let upper = entry.key.to_uppercase();
            // A letter like ß has no capital of its own length.
            if upper != entry.key && upper.chars().count() == entry.key.chars().count() {
                let fault = bad_table(
                    &entry.key_location,
                    format!("the tile `{}` is in lower case", clip(&entry.key)),
                );
                fields.faults.push(fault.help(match entry.key.as_str() {
                    "blank" | "blanks" => "the blank is written `\"?\"`".into(),
                    key if COMMON_KEYS.contains(&key) => "move this line above `[tiles]`".into(),
                    _ => format!("write `{}`: in a game, lower case is a blank", clip(&upper)),
                }));
            } else if matches!(entry.node.value, super::document::Value::Removed) {
                continue;
            } else if table.kinds.len() == limits::TILE_KINDS && entry.key != "?" {
                let help = format!("a table may have {} kinds of tile", limits::TILE_KINDS);
                fields.fault(
                    &entry.key_location,
                    "this is one kind of tile too many",
                    help,
                );
                break;
            } else {
                table.read_tile(fields, entry);
            }
        }
        if table.kinds.is_empty() && fields.faults.is_empty() {
            fields.fault(
                tiles.location,
                "this table has no tiles",
                "add them, like `A = { value = 1, count = 9 }`",
            );
        }
        for (text, &spelling) in table.spellings.iter().filter(|(text, _)| text.len() == 1) {
            table.simple[usize::from(text.as_bytes()[0])] = Some(spelling);
        }
        for text in table
            .spellings
            .keys()
            .filter(|text| text.len() > 1 && text.as_bytes()[0].is_ascii())
        {
            table.simple[usize::from(text.as_bytes()[0].to_ascii_uppercase())] = None;
            table.simple[usize::from(text.as_bytes()[0].to_ascii_lowercase())] = None;
        }
        table
    }
}
