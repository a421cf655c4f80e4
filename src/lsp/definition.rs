//! From a table's name to its file.

use std::path::PathBuf;

use lsp_types::{Position, Range};
use tempfile::TempDir;

use super::document::Document;
use super::text;
use crate::ast::{Format, GameKind, Part, Value};
use crate::engine::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};
use crate::rules::{Kind, Reference, TableResolver};
use crate::text::fold;

/// A built-in table has no file, so the editor is shown a copy, which lasts as long as the server.
#[derive(Default)]
pub struct Copies(Option<TempDir>);

/// A line names at most one table, so any place on it will do.
pub fn at(
    document: &Document,
    position: Position,
    copies: &mut Copies,
) -> Option<lsp_types::Location> {
    let (context, placed) = (&document.context, document.part_at(position.line)?);
    let chunk = context.parse(placed.text_of(position.line));
    let source = &chunk.source;
    let (kind, name) = chunk.lines().find_map(|line| match line.part {
        Part::Header(Some(header)) if header.format == Format::Game => {
            let (kind, usual) = match header.game {
                GameKind::Bowling => (Kind::Bowling, DEFAULT_BOWLING),
                GameKind::Scrabble => (Kind::Scrabble, DEFAULT_SCRABBLE),
            };
            Some((
                kind,
                header
                    .table
                    .as_ref()
                    .map_or(usual, |table| table.get(source)),
            ))
        }
        Part::Opening(Some(block)) => Some((Kind::Multipliers, block.table.as_ref()?.get(source))),
        Part::Setting(Some(setting)) => match &setting.value {
            Value::Letters(table) => Some((Kind::Letters, table.get(source))),
            Value::Multipliers(table) => Some((Kind::Multipliers, table.get(source))),
            _ => None,
        },
        _ => None,
    })?;
    let reference = Reference {
        base: context.folder().into(),
        ..Reference::given(kind, name)
    };
    let resolver = context.resolver();
    let file = resolver
        .file(kind, &reference)
        .or_else(|| copies.of(&resolver, kind, &reference))?;
    Some(lsp_types::Location::new(
        text::uri_of(&file)?,
        Range::default(),
    ))
}

impl Copies {
    fn of(&mut self, resolver: &TableResolver, kind: Kind, table: &Reference) -> Option<PathBuf> {
        let toml = resolver.show(kind, table, &mut Vec::new())?;
        if self.0.is_none() {
            self.0 = TempDir::with_prefix("scoresheet-").ok();
        }
        let (kind, name) = (kind.name(), fold(&table.text));
        let path = self.0.as_ref()?.path().join(format!("{kind}-{name}.toml"));
        let notice = format!(
            "# A copy of a built-in table: a change here has no effect. For one of your own, run\n\
             #   scoresheet rules new {kind} NAME --from {name}\n\n"
        );
        std::fs::write(&path, notice + &toml).ok().map(|()| path)
    }
}
