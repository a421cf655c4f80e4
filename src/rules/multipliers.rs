//! Multiplier tables: what each symbol does, and perhaps a grid of them.

use std::sync::Arc;

use super::document::{Entry, Node};
use super::fields::{Fields, bad_table};
use super::{Kind, Origin, Table, TableId};
use crate::ast::{Item, Line};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Grid;
use crate::limits::NUMBER;
use crate::source::{Location, Source};
use crate::syntax;
use crate::text::{choices, clip, is_dash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    pub symbol: char,
    pub letter: i64,
    pub word: i64,
    /// It is never spent.
    pub lasts: bool,
}

impl Multiplier {
    /// As on a printed board: `2W`, `3L`.
    pub fn label(self) -> String {
        let parts = [(self.letter, 'L'), (self.word, 'W')]
            .into_iter()
            .filter(|(times, _)| *times != 1);
        parts
            .map(|(times, what)| format!("{times}{what}"))
            .collect()
    }

    /// `double word`, `triple letter`.
    pub fn describe(self) -> String {
        let part = |times, what| match times {
            1 => None,
            2 => Some(format!("double {what}")),
            3 => Some(format!("triple {what}")),
            4 => Some(format!("quadruple {what}")),
            _ => Some(format!("{times}-fold {what}")),
        };
        let parts: Vec<String> = [part(self.letter, "letter"), part(self.word, "word")]
            .into_iter()
            .flatten()
            .collect();
        if parts.is_empty() {
            "plain square".into()
        } else {
            parts.join(" and ")
        }
    }
}

pub type MultiplierGrid = Grid<Option<Multiplier>>;

#[derive(Debug)]
pub struct Multipliers {
    pub id: TableId,
    pub origin: Origin,
    /// The word multipliers of one word add up, instead of multiplying.
    pub adds: bool,
    pub symbols: Vec<Multiplier>,
    pub grid: Option<(Arc<MultiplierGrid>, Location)>,
}

impl Multipliers {
    /// The grid that `rows` draw with this table's symbols.
    pub fn read_grid(
        &self,
        source: &Arc<Source>,
        opening: &Location,
        rows: &[Line],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<MultiplierGrid> {
        Grid::read(source, opening, rows, faults, |text, span| {
            let mut chars = text.chars();
            let symbol = chars.next().filter(|_| chars.next().is_none());
            if let Some(found) = self
                .symbols
                .iter()
                .find(|known| Some(known.symbol) == symbol)
            {
                return Ok(*found);
            }
            let known = choices(
                self.symbols
                    .iter()
                    .take(20)
                    .map(|known| known.symbol.to_string())
                    .chain([".".into()]),
            );
            let message = format!("`{}` is not a multiplier", clip(text));
            Err(
                Diagnostic::new(Code::UnknownMultiplier, source.at(span), message)
                    .help(format!("under `{}` a square is {known}", self.origin.name)),
            )
        })
    }

    fn read_own_grid<'a>(&mut self, fields: &mut Fields<'a>, node: &'a Node) -> Option<()> {
        fields.text(node)?;
        // The raw text between the quotes, since the parsed string has lost its offsets.
        let (location, raw) = (&node.location, node.location.text());
        let quotes = if raw.len() >= 6 && (raw.starts_with("\"\"\"") || raw.starts_with("'''")) {
            3
        } else {
            1
        };
        let mut rows = syntax::grid_rows(
            &location.source,
            location.span.part(quotes..raw.len() - quotes),
        );
        let mut faults: Vec<Diagnostic> =
            rows.iter_mut().filter_map(|row| row.fault.take()).collect();
        if let Some(line) = rows
            .iter()
            .find(|row| !matches!(row.item, Item::Row(_) | Item::Empty | Item::Unread(_)))
        {
            faults.push(
                bad_table(
                    &location.source.at(line.span),
                    "this is not a row of a grid",
                )
                .help("fence it, as in `|...|`"),
            );
        }
        if faults.is_empty() {
            let grid = self.read_grid(&location.source, location, &rows, &mut faults);
            self.grid = grid.map(|grid| (Arc::new(grid), location.clone()));
        }
        // An inherited grid may use a symbol many times that this table has removed once.
        let symbols = fields
            .root
            .get("symbols")
            .and_then(|node| fields.map(node, "[symbols]"));
        for entry in symbols
            .iter()
            .flat_map(|symbols| symbols.entries)
            .filter(|entry| entry.node.depth < node.depth)
        {
            let Some(used) = faults
                .iter()
                .find(|fault| fault.location.text() == entry.key)
                .map(|fault| fault.location.clone())
            else {
                continue;
            };
            faults.retain(|fault| fault.location.text() != entry.key);
            let fault = bad_table(
                &entry.key_location,
                format!(
                    "`{}` is removed, but the inherited grid uses it",
                    clip(&entry.key)
                ),
            );
            fields.faults.push(
                fault
                    .also(used, "used here")
                    .help("to make its squares plain, give it `{ letter = 1 }`"),
            );
        }
        let recode = |fault: Diagnostic| {
            if fault.code == Code::TooLarge {
                fault
            } else {
                fault.code(Code::BadTable)
            }
        };
        fields.faults.extend(faults.into_iter().map(recode));
        Some(())
    }
}

fn read_symbol<'a>(fields: &mut Fields<'a>, entry: &'a Entry) -> Option<Multiplier> {
    let location = &entry.key_location;
    fields
        .writable(&entry.key, location, "symbol", "._")
        .then_some(())?;
    let Some(symbol) = entry.key.parse().ok().filter(|&symbol| !is_dash(symbol)) else {
        let help =
            "a symbol is one character, other than `.`, `-` and `_`, which are plain squares";
        fields.fault(
            location,
            format!("`{}` cannot be a symbol", clip(&entry.key)),
            help,
        );
        return None;
    };
    let section = fields.section(&entry.node, &["letter", "word", "lasts"])?;
    let mut times = |key| {
        section
            .get(key)
            .and_then(|node| fields.whole(node, 0..=NUMBER))
            .unwrap_or(1)
    };
    let (letter, word) = (times("letter"), times("word"));
    let lasts = fields.choice(section, "lasts", [("turn", false), ("game", true)]);
    Some(Multiplier {
        symbol,
        letter,
        word,
        lasts,
    })
}

impl Table for Multipliers {
    const KIND: Kind = Kind::Multipliers;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let top = fields.top(Self::KIND.keys());
        let adds = fields.choice(top, "combine", [("multiply", false), ("add", true)]);
        let before = fields.faults.len();
        let symbols = top
            .get("symbols")
            .and_then(|node| fields.map(node, "[symbols]"));
        let entries = symbols.into_iter().flat_map(|symbols| symbols.present());
        let symbols = entries
            .filter_map(|entry| read_symbol(fields, entry))
            .collect();
        let mut table = Self {
            id,
            origin,
            adds,
            symbols,
            grid: None,
        };
        if let Some(node) = top.get("grid").filter(|_| fields.faults.len() == before) {
            table.read_own_grid(fields, node);
        }
        table
    }
}
