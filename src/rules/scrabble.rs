//! Scrabble tables: which letters and multipliers, the rack, the bingo and the ending.

use super::fields::{Fields, Section};
use super::{Kind, Origin, Reference, Table, TableId};
use crate::limits::{self, NUMBER};
use crate::source::Location;

#[derive(Debug)]
pub struct Scrabble {
    pub id: TableId,
    pub origin: Origin,
    pub letters: Reference,
    pub multipliers: Reference,
    pub players: std::ops::RangeInclusive<usize>,
    pub rack: Option<usize>,
    pub bingo: i64,
    pub starts_in_centre: bool,
    /// Only the words that a turn lists count, not all that it forms.
    pub scores_listed: bool,
    /// An empty square inside a span is a blank, not an error.
    pub gap_is_blank: bool,
    pub gain: i64,
    pub lose: i64,
}

impl Table for Scrabble {
    const KIND: Kind = Kind::Scrabble;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let top = fields.top(Self::KIND.keys());
        let mut reference = |key, example| {
            let reference = fields
                .required(top, key, example)
                .and_then(|node| fields.reference(node));
            let nowhere = || Location::outside("", "", "");
            reference.unwrap_or_else(|| Reference {
                text: String::new(),
                location: nowhere(),
                base: "".into(),
            })
        };
        let letters = reference("letters", "letters = \"english\"");
        let multipliers = reference("multipliers", "multipliers = \"classic\"");
        let ending = top
            .get("ending")
            .and_then(|node| fields.section(node, &["gain", "lose"]));
        // Left out, tiles change hands at their plain value.
        let mut factor = |key| fields.whole(ending?.get(key)?, 0..=NUMBER);
        let (gain, lose) = (factor("gain").unwrap_or(1), factor("lose").unwrap_or(1));
        let squares = (limits::GRID_SIDE * limits::GRID_SIDE) as i64;
        Self {
            id,
            origin,
            letters,
            multipliers,
            players: read_players(fields, top),
            rack: top
                .get("rack")
                .and_then(|node| fields.whole(node, 1..=squares))
                .map(|rack| rack as usize),
            bingo: top
                .get("bingo")
                .and_then(|node| fields.whole(node, 0..=NUMBER))
                .unwrap_or(0),
            starts_in_centre: fields.choice(top, "start", [("anywhere", false), ("centre", true)]),
            scores_listed: fields.choice(top, "score", [("formed", false), ("listed", true)]),
            gap_is_blank: fields.choice(top, "gap", [("error", false), ("blank", true)]),
            gain,
            lose,
        }
    }
}

fn read_players<'a>(fields: &mut Fields<'a>, top: Section<'a>) -> std::ops::RangeInclusive<usize> {
    if let Some(node) = top.get("players") {
        let before = fields.faults.len();
        match *fields.wholes(node, 1..=limits::PLAYERS) {
            [fewest, most] if fewest <= most => return fewest as usize..=most as usize,
            _ if fields.faults.len() > before => {}
            _ => fields.fault(
                &node.location,
                "`players` is not a range",
                "give the fewest and then the most, as in `[2, 4]`",
            ),
        }
    }
    1..=limits::PLAYERS as usize
}
