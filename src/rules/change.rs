//! What changes a table without being a file of its own: a `rules { }` or `letters { }` block, a
//! row that `--set` gives, or the `[tiles]` or `[symbols]` of a scrabble table.
//!
//! A [`Change`] is read once, where it is written. Each table that it applies to then takes it as
//! one more layer, just as if a file with those rows extended the table.

use std::path::Path;
use std::sync::Arc;

use super::document::{self, Entry, Node, Value, bad_table};
use super::kind::Kind;
use super::letters::{Letters, rows};
use super::reference::Reference;
use crate::ast::LetterRow;
use crate::diagnostic::Diagnostic;
use crate::source::Location;

/// One thing that decides a game's tables. Each step stands over those before it.
#[derive(Clone, Debug)]
pub enum Step {
    /// A `letters` or `multipliers` table is named, which starts afresh from that table.
    Name(Kind, Arc<Reference>),
    Change(Arc<Change>),
}

impl Step {
    /// The kind of table that is named or changed.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Name(kind, _) => *kind,
            Self::Change(change) => change.kind,
        }
    }
}

/// Some rows that change a table of one kind.
#[derive(Debug)]
pub struct Change {
    pub kind: Kind,
    pub form: Form,
    /// The text of the change. That of a block runs from its `{` to the end of its last line.
    pub location: Location,
    /// Many games use the change, so the tables made with it are kept and its faults reported once.
    pub(super) is_shared: bool,
    pub(super) rows: Rows,
    /// What a change to a scrabble table says of its letters and multipliers. These keys are not
    /// among its `rows`, so that they can take their turn with the game's other settings.
    pub parts: Vec<Step>,
}

/// How a change was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Block,
    /// One row that was given outside any file, as by `--set`.
    Row,
    /// The `[tiles]` or `[symbols]` of a scrabble table.
    Section,
}

/// What a change says.
#[derive(Debug)]
pub(super) enum Rows {
    /// The top-level entries of some TOML.
    Toml(Vec<Entry>),
    Letters(Vec<LetterRow>),
    /// The value of one tile, in any of its spellings. A table that lacks the tile stays as it is.
    Tile(Entry),
    /// The rows have a fault that has been reported, so no table can be made with them.
    Unreadable,
}

/// Where a block stands.
pub struct BlockPlace<'a> {
    /// From the `{` to the end of the block's last line.
    pub location: Location,
    /// The folder that paths in the block start from.
    pub folder: &'a Path,
    /// The block stands above its file's first game.
    pub is_default: bool,
}

impl Change {
    /// Reads a `rules { }` or `league { }` block, whose TOML is at `contents`.
    pub fn of_rules(
        kind: Kind,
        contents: &Location,
        place: &BlockPlace,
    ) -> Result<Self, Diagnostic> {
        let entries = document::parse_part(contents)?;
        if let Some(extends) = entries.iter().find(|entry| entry.key == "extends") {
            let message = "a block changes its game's table, so it cannot have `extends`";
            let help = match kind {
                Kind::League => "name the table before the brace, as in `league NAME {`".into(),
                _ => format!("name the table in the header, as in `{} NAME`", kind.name()),
            };
            return Err(bad_table(&extends.key_location, message).help(help));
        }
        Ok(Self::unreadable(kind, place).with_toml(entries, place.folder))
    }

    /// A `letters { }` block with these rows.
    pub fn of_letters(rows: Vec<LetterRow>, place: &BlockPlace) -> Self {
        Self {
            rows: Rows::Letters(rows),
            ..Self::unreadable(Kind::Letters, place)
        }
    }

    /// Stands for a block whose fault has been reported. Games under it get no table.
    pub fn unreadable(kind: Kind, place: &BlockPlace) -> Self {
        Self {
            is_shared: place.is_default,
            ..Self::shared(kind, Form::Block, place.location.clone(), Rows::Unreadable)
        }
    }

    /// A change that many games may use.
    pub(super) fn shared(kind: Kind, form: Form, location: Location, rows: Rows) -> Self {
        Self {
            kind,
            form,
            location,
            is_shared: true,
            rows,
            parts: Vec::new(),
        }
    }

    /// The change that a scrabble table's `[tiles]` or `[symbols]` makes to a table of `kind`.
    pub(super) fn of_section(kind: Kind, section: Entry) -> Self {
        let location = section.key_location.clone();
        Self::shared(kind, Form::Section, location, Rows::Toml(vec![section]))
    }

    /// Gives the change these entries as its rows. Paths among them start from `folder`.
    pub(super) fn with_toml(mut self, mut entries: Vec<Entry>, folder: &Path) -> Self {
        if self.kind == Kind::Scrabble {
            self.take_parts(Kind::Letters, &mut entries, folder);
            self.take_parts(Kind::Multipliers, &mut entries, folder);
        }
        self.rows = Rows::Toml(entries);
        self
    }

    /// Moves the entries that name and change a table of `kind` into the parts. A name that is not
    /// text stays behind, to be reported with the other faults.
    fn take_parts(&mut self, kind: Kind, entries: &mut Vec<Entry>, folder: &Path) {
        entries.retain(|entry| match &entry.node.value {
            Value::Text(text) if entry.key == kind.name() => {
                let reference = Reference {
                    text: text.clone(),
                    location: entry.node.location.clone(),
                    base: folder.into(),
                };
                self.parts.push(Step::Name(kind, Arc::new(reference)));
                false
            }
            _ => true,
        });
        let is_section = |entry: &mut Entry| Some(entry.key.as_str()) == kind.section();
        for section in entries.extract_if(.., is_section) {
            let part = Self {
                is_shared: self.is_shared,
                location: self.location.clone(),
                ..Self::of_section(kind, section)
            };
            self.parts.push(Step::Change(Arc::new(part)));
        }
    }

    /// Whether many games use the change, as they do a file's default block.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Whether the change gives a value to this top-level key.
    pub fn has_key(&self, key: &str) -> bool {
        matches!(&self.rows, Rows::Toml(entries) if entries.iter().any(|entry| entry.key == key))
    }

    /// A row for one tile as a block of one line, or `None` if `letters` lacks the tile.
    pub fn as_letters_block(&self, letters: &Letters) -> Option<String> {
        let Rows::Tile(tile) = &self.rows else {
            return None;
        };
        let value = tile.node.location.text();
        Some(match (letters.key_of(&tile.key), &tile.node.value) {
            (Some(key), Value::Whole(Some(value))) => format!("letters {{ {key} = {value} }}"),
            (Some(key), _) => format!("rules {{ tiles.\"{key}\" = {value} }}"),
            // The tile is missing because this very row has taken it away.
            (None, Value::Removed) => {
                format!("rules {{ tiles.\"{}\" = false }}", tile.key.to_uppercase())
            }
            (None, _) => return None,
        })
    }

    /// Whether a place is within the text of this change.
    pub(super) fn holds(&self, place: &Location) -> bool {
        let own = &self.location;
        Arc::ptr_eq(&own.source, &place.source) && own.span.range().contains(&place.span.start())
    }

    /// The entries that a file with these rows would have. `letters` is the table that is being
    /// changed, if it is one of letters. An unreadable change fails with no new fault.
    pub(super) fn entries(&self, letters: Option<&Letters>) -> Result<Vec<Entry>, Vec<Diagnostic>> {
        let tiles = match &self.rows {
            Rows::Toml(entries) => return Ok(entries.clone()),
            Rows::Unreadable => return Err(Vec::new()),
            Rows::Letters(rows) => rows::entries_of(rows, &self.location.source, letters)?,
            Rows::Tile(tile) => {
                let Some(key) = letters.and_then(|letters| letters.key_of(&tile.key)) else {
                    return Ok(Vec::new());
                };
                let key = key.to_owned();
                vec![Entry {
                    key,
                    ..tile.clone()
                }]
            }
        };
        let opening = self.location.source.at(self.location.span.part(0..1));
        Ok(vec![Entry {
            key: "tiles".into(),
            key_location: opening.clone(),
            node: Node {
                value: Value::Table(tiles),
                location: opening,
                depth: 0,
            },
        }])
    }
}
