//! Reads and changes what a Scrabble game's tiles and its bingo are worth.

use serde::{Deserialize, Serialize};

use super::blocks::{NEXT_ROW, replace};
use super::game::mend_first;
use super::{Game, Refusal};
use crate::ast::{Block, BlockKind, ListedTile};
use crate::diagnostic::Fix;
use crate::rules::parse_part;
use crate::source::Span;
use crate::text::counted;

const BLANK: &str = "?";
const BINGO_KEY: &str = "bingo";

/// Something that has a value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Piece {
    Tile { name: String },
    Blank,
    Bingo,
}

#[derive(Debug, Serialize)]
pub struct ValuedPiece {
    pub piece: Piece,
    pub value: i64,
    /// What it is worth without the game's own rows, if that is something else.
    pub was: Option<i64>,
}

/// A row of one of the game's own blocks that speaks of a piece.
struct Mention<'a> {
    block: &'a Block,
    row: Span,
    value: Option<Span>,
    /// How many of the tile the row says there are, which a new value must not lose.
    count: Option<i64>,
    /// The tiles that share the row.
    others: Vec<ListedTile>,
}

impl Game<'_> {
    /// Every piece of a game: the tiles in their table's order, the blank, and any plain bingo.
    /// A tile that only the game's own rows give is compared with its value in the `earlier` game.
    pub fn rack(&self, earlier: Option<&Self>) -> Vec<ValuedPiece> {
        let Some(tables) = &self.scored.tables else {
            return Vec::new();
        };
        let mut pieces = Vec::new();
        for kind in &tables.letters.kinds {
            let name = kind.name.clone();
            pieces.push(Piece::Tile { name });
        }
        pieces.extend([Piece::Blank, Piece::Bingo]);

        let plain = self.without_values().ok();
        let mut rack = Vec::new();
        for piece in pieces {
            let Some(value) = self.value_of(&piece) else {
                continue;
            };
            let usual = plain.as_ref().and_then(|plain| plain.value_of(&piece));
            let usual = usual.or_else(|| earlier?.value_of(&piece));
            let was = usual.filter(|&usual| usual != value);
            rack.push(ValuedPiece { piece, value, was });
        }
        rack
    }

    pub(super) fn value_of(&self, piece: &Piece) -> Option<i64> {
        let tables = self.scored.tables.as_ref()?;
        let letters = &tables.letters;
        match piece {
            Piece::Tile { name } => Some(letters.kind(letters.named(name)?).value),
            Piece::Blank => Some(letters.blank_value),
            Piece::Bingo => tables.rules.bingo.plain_bonus(tables.rules.rack?),
        }
    }

    pub(super) fn with_value(&self, piece: &Piece, value: i64) -> Result<Self, Refusal> {
        if self.value_of(piece).is_none() {
            let missing = "This game's tables no longer have that value.";
            return Err(self.fatal_fault().map_or(missing.into(), mend_first));
        }
        let has_value = |game: &Self| game.value_of(piece) == Some(value);
        if has_value(self) {
            return Ok(self.clone());
        }
        let mention = self.mentions(piece).pop();
        if let Some(mention) = mention.as_ref().filter(|mention| mention.count.is_none()) {
            let unmentioned = self.rewritten(vec![self.unmention(mention)])?;
            if has_value(&unmentioned) {
                return Ok(unmentioned);
            }
        }
        let row = row_for(piece, value);
        let kind = block_kind(piece);
        let change = match &mention {
            Some(mention) => self.revalue(mention, &row, value),
            None => self.add_row(kind, &row),
        };
        let changed = self.rewritten(vec![change])?;
        if has_value(&changed) {
            return Ok(changed);
        }
        // A later line overrides that block, so only a new one below it can have the last word.
        let changed = self.rewritten(vec![self.add_block(kind, &row)])?;
        if has_value(&changed) {
            return Ok(changed);
        }
        Err(match changed.fatal_fault() {
            Some(fault) => format!("It cannot be worth {value}: {}.", fault.message),
            None => format!("It cannot be worth {value}."),
        })
    }

    /// The game under its tables and the file's defaults alone.
    fn without_values(&self) -> Result<Self, Refusal> {
        let mut changes = Vec::new();
        for block in self.blocks(BlockKind::Letters) {
            changes.extend(block.letter_rows.iter().map(|row| replace(row.span, "")));
        }
        for mention in self.mentions(&Piece::Bingo) {
            changes.push(replace(mention.row, ""));
        }
        self.rewritten(changes)
    }

    fn mentions(&self, piece: &Piece) -> Vec<Mention<'_>> {
        let blocks = self.blocks(block_kind(piece));
        match piece {
            Piece::Bingo => blocks.filter_map(|block| self.bingo_in(block)).collect(),
            _ => {
                let mentions = blocks.filter_map(|block| self.tile_in(block, piece));
                mentions.collect()
            }
        }
    }

    fn bingo_in<'a>(&self, block: &'a Block) -> Option<Mention<'a>> {
        let entries = parse_part(&self.source().at(block.contents)).ok()?;
        let mut plain = entries.iter().filter(|entry| entry.children().is_empty());
        let entry = plain.find(|entry| entry.key == BINGO_KEY)?;
        Some(Mention {
            block,
            row: entry.key_location.span.to(entry.node.location.span),
            value: Some(entry.node.location.span),
            count: None,
            others: Vec::new(),
        })
    }

    fn tile_in<'a>(&self, block: &'a Block, piece: &Piece) -> Option<Mention<'a>> {
        let letters = &self.scored.tables.as_ref()?.letters;
        let is_piece = |tile: &ListedTile| match piece {
            Piece::Tile { name } => {
                let key = letters.key_of(self.source().slice(tile.name));
                !tile.is_blank && key == Some(name.as_str())
            }
            _ => tile.is_blank,
        };
        block.letter_rows.iter().rev().find_map(|row| {
            let mut others = row.value()?.tiles.clone();
            let tile = others.iter().copied().find(is_piece)?;
            others.retain(|other| !is_piece(other));
            Some(Mention {
                block,
                row: row.span,
                value: tile.value.map(|value| value.span),
                count: tile.count.map(|count| count.value),
                others,
            })
        })
    }

    fn unmention(&self, mention: &Mention) -> Fix {
        if mention.others.is_empty() {
            self.remove_row(mention.block, mention.row)
        } else {
            replace(mention.row, self.shared_row(&mention.others))
        }
    }

    /// Gives a piece a new value where it is mentioned. One that shares its row gets `own_row`.
    fn revalue(&self, mention: &Mention, own_row: &str, value: i64) -> Fix {
        let count = mention.count.map(|count| format!(" x{count}"));
        let own_row = format!("{own_row}{}", count.unwrap_or_default());
        if mention.others.is_empty() {
            return match mention.value {
                Some(span) => replace(span, value.to_string()),
                None => replace(mention.row, own_row),
            };
        }
        let rows = format!("{}{NEXT_ROW}{own_row}", self.shared_row(&mention.others));
        if mention.block.is_on_one_line() {
            replace(mention.block.contents, format!("{NEXT_ROW}{rows}\n"))
        } else {
            replace(mention.row, rows)
        }
    }

    /// A row for tiles of one value. Only the form of a box lid lets each have its own count.
    fn shared_row(&self, tiles: &[ListedTile]) -> String {
        let value = tiles.iter().find_map(|tile| tile.value);
        let value = value.map_or(0, |value| value.value);
        let mut names = Vec::new();
        for tile in tiles {
            let mut name = if tile.is_blank {
                BLANK.to_owned()
            } else {
                tile_name(self.source().slice(tile.name))
            };
            name.extend(tile.count.map(|count| format!(" ×{}", count.value)));
            names.push(name);
        }
        if tiles.iter().any(|tile| tile.count.is_some()) {
            format!("{}: {}", counted(value, "point"), names.join(", "))
        } else {
            format!("{} = {value}", names.join(" "))
        }
    }
}

fn block_kind(piece: &Piece) -> BlockKind {
    match piece {
        Piece::Tile { .. } | Piece::Blank => BlockKind::Letters,
        Piece::Bingo => BlockKind::Rules,
    }
}

fn row_for(piece: &Piece, value: i64) -> String {
    match piece {
        Piece::Tile { name } => format!("{} = {value}", tile_name(name)),
        Piece::Blank => format!("blank = {value}"),
        Piece::Bingo => format!("{BINGO_KEY} = {value}"),
    }
}

/// A tile's name as a row must have it, which is in quotes if it has a digit or a sign.
fn tile_name(name: &str) -> String {
    if name.chars().all(char::is_alphabetic) {
        name.into()
    } else {
        format!("\"{name}\"")
    }
}
