//! Says which tables a game uses, and makes it name another.

use super::blocks::{insert, replace};
use super::{Game, Refusal};
use crate::ast::{BlockKind, GameKind, Value};
use crate::convert::quoting::one_word;
use crate::diagnostic::Fix;
use crate::engine::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};
use crate::rules::{Kind, is_path};
use crate::source::Span;
use crate::text::fold;

/// A place where a game names its letters or its multipliers.
struct Naming {
    name: Span,
    removal: Fix,
}

impl Game<'_> {
    /// The kinds of table that the game is scored under.
    pub fn table_kinds(&self) -> &'static [Kind] {
        match self.kind {
            GameKind::Bowling => &[Kind::Bowling],
            GameKind::Scrabble => &[Kind::Letters, Kind::Scrabble, Kind::Multipliers],
        }
    }

    /// The name or path of the table in use, unless a fault leaves that unknown.
    pub fn table(&self, kind: Kind) -> Option<String> {
        let tables = self.scored.tables.as_ref();
        let in_header = self.header_table().map(|name| name.get(self.source()));
        let name = match kind {
            Kind::Bowling => in_header.unwrap_or(DEFAULT_BOWLING),
            Kind::Scrabble => in_header.unwrap_or(DEFAULT_SCRABBLE),
            Kind::Letters => &tables?.letters.origin.name,
            Kind::Multipliers => &tables?.multipliers.origin.name,
            Kind::League => return None,
        };
        Some(if is_path(name) {
            name.into()
        } else {
            fold(name)
        })
    }

    pub(super) fn with_table(&self, kind: Kind, table: &str) -> Result<Self, Refusal> {
        if !self.table_kinds().contains(&kind) {
            return Err(format!("This game has no {} table.", kind.name()));
        }
        let written = one_word(table);
        let is_wanted = |game: &Self| game.table(kind).as_deref() == Some(table);
        if matches!(kind, Kind::Bowling | Kind::Scrabble) {
            let unnamed = self.rewritten(self.name_in_header(None))?;
            if is_wanted(&unnamed) {
                return Ok(unnamed);
            }
            return self.rewritten(self.name_in_header(Some(&written)));
        }

        let naming = self.last_naming(kind);
        let removal = naming.as_ref().map(|naming| naming.removal.clone());
        let unnamed = self.rewritten(Vec::from_iter(removal))?;
        if is_wanted(&unnamed) {
            return Ok(unnamed);
        }
        let line = format!("{} {written}", kind.name());
        let grid = self.blocks(BlockKind::Multipliers).next();
        let change = match (naming, grid) {
            (Some(naming), _) => replace(naming.name, written),
            (None, Some(grid)) if kind == Kind::Multipliers => replace(grid.keyword(), &line),
            // Above the game's blocks, the new table keeps the changes that those make.
            (None, _) => self.add_below(self.written().span, &line),
        };
        let named = self.rewritten(vec![change])?;
        if is_wanted(&named) || named.table(kind).is_none() {
            return Ok(named);
        }
        // A `rules` block names a table too, so this one must stand below it.
        unnamed.rewritten(vec![unnamed.add_last_rule(&line)])
    }

    /// Makes the header name a table, given as it is to be written, or name none.
    pub(super) fn name_in_header(&self, table: Option<&str>) -> Vec<Fix> {
        let Some(header) = self.written().header() else {
            return table.map_or_else(Vec::new, |table| self.add_header(table));
        };
        let keyword_end = self.written().span.start() + self.kind.name().len();
        let end = header.table.as_ref().map(|name| name.span.end());
        let span = Span::new(keyword_end, end.unwrap_or(keyword_end));
        let text = table.map(|table| format!(" {table}"));
        vec![replace(span, text.unwrap_or_default())]
    }

    fn add_header(&self, table: &str) -> Vec<Fix> {
        let first_line = self.whole_lines(self.written().span);
        let header = format!("{} {table}\n", self.kind.name());
        let mut changes = vec![insert(first_line.start(), header)];
        // Only lines with no header are counted, so the count would now be read as a game.
        if let Some(count) = &self.tree.count {
            changes.push(insert(count.line.span.start(), "# "));
        }
        changes
    }

    fn last_naming(&self, kind: Kind) -> Option<Naming> {
        let mut namings = Vec::new();
        for node in &self.written().body.settings {
            if let Some(setting) = node.line.value()
                && let Value::Letters(name) | Value::Multipliers(name) = &setting.value
                && setting.value.keyword() == kind.name()
            {
                namings.push(Naming {
                    name: name.span,
                    removal: self.remove(node.line.span),
                });
            }
        }
        for block in &self.written().body.blocks {
            if let Some(opening) = block.opening.value()
                && let Some(name) = &opening.table
                && opening.kind.keyword() == kind.name()
            {
                namings.push(Naming {
                    name: name.span,
                    removal: replace(Span::new(opening.keyword.end(), name.span.end()), ""),
                });
            }
        }
        namings.into_iter().max_by_key(|naming| naming.name)
    }
}
