//! Builds a multiplier table from its `[symbols]` and its `grid`.
//!
//! The grid is a TOML string whose rows are parsed by the grammar of `.game` files, so that a grid
//! is written in the same way in both.

use std::sync::Arc;

use super::table::{Multiplier, MultiplierGrid, Multipliers};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::NUMBER;
use crate::rules::document::{Entry, Node, Value, bad_table};
use crate::rules::fields::Fields;
use crate::rules::id::TableId;
use crate::rules::kind::Kind;
use crate::rules::section::Section;
use crate::rules::table::{Origin, Table};
use crate::source::{Location, Span};
use crate::syntax;
use crate::text::{clip, is_dash};

const SYMBOL_KEYS: [&str; 3] = ["letter", "word", "lasts"];

impl Table for Multipliers {
    const KIND: Kind = Kind::Multipliers;

    fn read(fields: &mut Fields, _: TableId, origin: Origin) -> Self {
        let adds = fields.choice(fields.top(), "combine", "multiply", "add");
        let mut table = Self {
            origin,
            adds: adds.unwrap_or(false),
            symbols: Vec::new(),
            grid: None,
        };
        // With a faulty symbol the grid is not read, or each of its squares would be a fault too.
        if let Some(symbols) = read_symbols(fields) {
            table.symbols = symbols;
            table.grid = read_table_grid(fields, &table);
        }
        table
    }
}

/// Reads `[symbols]`, and gives them only if all are valid.
fn read_symbols(fields: &mut Fields) -> Option<Vec<Multiplier>> {
    let Some(node) = fields.top().get("symbols") else {
        return Some(Vec::new());
    };
    let mut symbols = Vec::new();
    for entry in fields.map(node, "[symbols]")?.present() {
        symbols.push(read_symbol(fields, entry));
    }
    symbols.into_iter().collect()
}

/// Reads a line such as `T = { word = 3 }`, and gives its multiplier only if all of it is valid.
fn read_symbol<'a>(fields: &mut Fields<'a>, entry: &'a Entry) -> Option<Multiplier> {
    let symbol = read_character(fields, entry)?;
    let section = fields.section(&entry.node, &SYMBOL_KEYS)?;
    let letter = read_factor(fields, section, "letter");
    let word = read_factor(fields, section, "word");
    let lasts = fields.choice(section, "lasts", "turn", "game");
    if !section.has_only(&SYMBOL_KEYS) {
        return None;
    }
    Some(Multiplier {
        symbol,
        letter: letter?,
        word: word?,
        lasts: lasts?,
    })
}

/// Reads the key of a symbol, which must be one character that does not draw a plain square.
fn read_character(fields: &mut Fields, entry: &Entry) -> Option<char> {
    if !fields.check_writable(&entry.key, &entry.key_location, "symbol", "._") {
        return None;
    }
    if let Ok(character) = entry.key.parse()
        && !is_dash(character)
    {
        return Some(character);
    }
    let message = format!("`{}` cannot be a symbol", clip(&entry.key));
    let help = "a symbol is one character, other than `.`, `-` and `_`, which are plain squares";
    fields.fault(&entry.key_location, message, help);
    None
}

/// Reads `letter` or `word`, which is 1 if it is left out.
fn read_factor(fields: &mut Fields, symbol: Section, key: &str) -> Option<i64> {
    match symbol.get(key) {
        Some(node) => fields.whole(node, 0..=NUMBER),
        None => Some(1),
    }
}

/// Reads `grid`, if the table has one.
fn read_table_grid(fields: &mut Fields, table: &Multipliers) -> Option<Arc<MultiplierGrid>> {
    let node = fields.top().get("grid")?;
    fields.text(node)?;
    let mut faults = Vec::new();
    let squares = parse_grid(table, &node.location, &mut faults);
    blame_removed_symbols(fields, node, &mut faults);
    for fault in faults {
        // The codes of a game's faults do not apply in a table.
        if fault.code == Code::TooLarge {
            fields.report(fault);
        } else {
            fields.report(fault.code(Code::BadTable));
        }
    }
    squares.map(Arc::new)
}

/// Parses the TOML string at `string` as rows of the table's symbols.
fn parse_grid(
    table: &Multipliers,
    string: &Location,
    faults: &mut Vec<Diagnostic>,
) -> Option<MultiplierGrid> {
    let source = &string.source;
    let not_a_row = |line| {
        bad_table(&source.at(line), "this is not a row of a grid").help("fence it, as in `|...|`")
    };
    let rows = syntax::grid_rows(source, between_quotes(string), not_a_row);
    let syntax_faults: Vec<Diagnostic> =
        rows.iter().filter_map(|row| row.fault().cloned()).collect();
    if !syntax_faults.is_empty() {
        faults.extend(syntax_faults);
        return None;
    }
    table.read_grid(source, string, &rows, faults)
}

/// The text of a TOML string as it stands in the file. Its parsed value has lost the offsets that
/// a fault needs.
fn between_quotes(string: &Location) -> Span {
    let raw = string.text();
    let is_multi_line = raw.len() >= 6 && (raw.starts_with("\"\"\"") || raw.starts_with("'''"));
    let quotes = if is_multi_line { 3 } else { 1 };
    string.span.part(quotes..raw.len() - quotes)
}

/// An inherited grid may use a symbol many times that the user's table removes once. This takes
/// the faults of those squares out of `faults`, and reports one at the removal instead.
fn blame_removed_symbols(fields: &mut Fields, grid: &Node, faults: &mut Vec<Diagnostic>) {
    let Some(Value::Table(symbols)) = fields.top().get("symbols").map(|node| &node.value) else {
        return;
    };
    for symbol in symbols {
        if symbol.node.depth >= grid.depth {
            continue;
        }
        let is_at_symbol = |fault: &Diagnostic| fault.location.text() == symbol.key;
        let Some(first_use) = faults.iter().find(|fault| is_at_symbol(fault)) else {
            continue;
        };
        let message = format!(
            "`{}` is removed, but the inherited grid uses it",
            clip(&symbol.key)
        );
        let fault = bad_table(&symbol.key_location, message)
            .also(first_use.location.clone(), "used here")
            .help("to make its squares plain, give it `{ letter = 1 }`");
        fields.report(fault);
        faults.retain(|fault| !is_at_symbol(fault));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::fault_lines;

    #[test]
    fn a_fault_in_a_grid_is_shown_at_its_row() {
        let text = "extends = 'plain'\ngrid = \"\"\"\nT..\n.x.\n..\n\"\"\"";
        assert_eq!(fault_lines::<Multipliers>(text), [4, 5]);
    }

    #[test]
    fn removing_a_symbol_that_the_inherited_grid_uses_is_one_fault() {
        let text = "extends = 'classic'\nsymbols.d = false";
        assert_eq!(fault_lines::<Multipliers>(text), [2]);
    }

    #[test]
    fn a_faulty_symbol_is_not_held_against_the_grid() {
        let text = "extends = 'classic'\nsymbols.d = 2";
        assert_eq!(fault_lines::<Multipliers>(text), [2]);
    }

    #[test]
    fn a_symbol_is_one_character_that_is_not_a_plain_square() {
        let text = "[symbols]\n'.' = { word = 2 }\nab = { word = 2 }";
        assert_eq!(fault_lines::<Multipliers>(text), [2, 3]);
    }
}
