//! Finds the rule table or the included file that a line names, so that an editor can open it.

use std::path::PathBuf;

use super::document::Document;
use crate::ast::{BlockKind, Format, GameKind, Part, Value};
use crate::engine::{DEFAULT_BOWLING, DEFAULT_SCRABBLE};
use crate::rules::{Kind, Reference};
use crate::source::Source;
use crate::text::fold;

/// Where the text of a rule table is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamedTable {
    /// The table, or the included settings, are in the file at this path.
    File(PathBuf),
    /// The table is part of the program, and has no file.
    BuiltIn(BuiltInTable),
}

/// A table that comes with the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltInTable {
    /// The kind of table, such as `letters`.
    pub kind: &'static str,
    /// The table's name, such as `french`.
    pub name: String,
    /// The table as TOML, with all that it extends merged in.
    pub toml: String,
}

/// A table as a line asks for it.
pub(super) struct TableName<'a> {
    pub kind: Kind,
    pub name: &'a str,
}

impl TableName<'_> {
    /// The table that a header stands for if it names none.
    pub fn usual(game: GameKind) -> Self {
        match game {
            GameKind::Bowling => Self {
                kind: Kind::Bowling,
                name: DEFAULT_BOWLING,
            },
            GameKind::Scrabble => Self {
                kind: Kind::Scrabble,
                name: DEFAULT_SCRABBLE,
            },
        }
    }

    pub fn reference(&self) -> Reference {
        Reference::given(self.kind, self.name)
    }
}

impl Document {
    /// The table that a line names, if there is such a table. A header that names none stands for
    /// the usual table of its game.
    pub fn table_on_line(&self, line: u32) -> Option<NamedTable> {
        let section = self.section_at(line)?;
        let number = section.number_of(line);
        let tree = self.file.parse(&section.text);
        let tables = self.file.tables();
        let mut lines = tree.lines();
        let written = lines.find(|line| {
            let is_on_line = tree.source.line_number(line.span.start()) == number;
            // The header that a GCG file is given stands on no line of its own.
            let is_implied =
                matches!(line.part, Part::Header(Some(header)) if header.format != Format::Game);
            is_on_line && !is_implied
        })?;
        if let Part::Setting(Some(setting)) = written.part
            && let Value::Include(path) = &setting.value
        {
            let path = tables
                .folder()
                .join(path.get(&tree.source).replace('\\', "/"));
            let files = self.file.engine.table_store().files();
            return files.is_file(&path).then_some(NamedTable::File(path));
        }

        let TableName { kind, name } = table_name(written.part, &tree.source)?;
        let reference = Reference {
            base: tables.folder().into(),
            ..Reference::given(kind, name)
        };
        if let Some(path) = tables.resolver().file(kind, &reference) {
            return Some(NamedTable::File(path));
        }
        Some(NamedTable::BuiltIn(BuiltInTable {
            kind: kind.name(),
            name: fold(name),
            toml: tables.resolver().show(kind, &reference, &mut Vec::new())?,
        }))
    }
}

fn table_name<'a>(part: Part<'a>, source: &'a Source) -> Option<TableName<'a>> {
    let (kind, name) = match part {
        Part::Header(Some(header)) => {
            let named = header.table.as_ref().map(|table| table.get(source));
            let usual = TableName::usual(header.game);
            (usual.kind, named.unwrap_or(usual.name))
        }
        Part::Opening(Some(block)) if block.kind == BlockKind::Letters => {
            (Kind::Letters, block.table.as_ref()?.get(source))
        }
        Part::Opening(Some(block)) if block.kind == BlockKind::League => {
            (Kind::League, block.table.as_ref()?.get(source))
        }
        Part::Opening(Some(block)) => (Kind::Multipliers, block.table.as_ref()?.get(source)),
        Part::Setting(Some(setting)) => match &setting.value {
            Value::Letters(table) => (Kind::Letters, table.get(source)),
            Value::Multipliers(table) => (Kind::Multipliers, table.get(source)),
            Value::League(league) => (Kind::League, league.table.as_ref()?.get(source)),
            _ => return None,
        },
        _ => return None,
    };
    Some(TableName { kind, name })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::testing::{open, open_with};
    use crate::files::MemoryFiles;

    #[test]
    fn a_table_of_ones_own_is_its_file() {
        let path = "rules/letters/house.toml";
        let files = MemoryFiles::new().with(path, "extends = 'english'\n");
        let found = open_with(files, "scrabble\nletters house\n").table_on_line(1);
        assert!(matches!(found, Some(NamedTable::File(file)) if file.ends_with(path)));
    }

    #[test]
    fn a_bare_header_stands_for_the_usual_table() {
        let found = open("scrabble\n").table_on_line(0);
        assert!(matches!(found, Some(NamedTable::BuiltIn(table)) if table.name == "classic"));
    }

    #[test]
    fn a_letters_block_names_the_table_that_it_changes() {
        let found = open("scrabble\nletters french { Q = 1 }\n").table_on_line(1);
        assert!(matches!(found, Some(NamedTable::BuiltIn(table)) if table.name == "french"));
    }

    #[test]
    fn a_league_names_its_table_with_or_without_a_block() {
        for text in ["league club \"Ours\"\n", "league club { games = 2 }\n"] {
            let found = open(text).table_on_line(0);
            assert!(matches!(found, Some(NamedTable::BuiltIn(table)) if table.kind == "league"));
        }
    }

    #[test]
    fn an_include_leads_to_its_file() {
        let files = MemoryFiles::new().with("club/ours.game", "place Home\n");
        let found = open_with(files, "include club/ours.game\n").table_on_line(0);
        assert!(matches!(found, Some(NamedTable::File(file)) if file.ends_with("club/ours.game")));
    }

    #[test]
    fn an_unknown_table_is_not_found() {
        assert_eq!(open("bowling nonesuch\n").table_on_line(0), None);
    }

    #[test]
    fn a_row_of_tiles_that_spells_a_keyword_names_no_table() {
        let document = open("scrabble\nboard {\nSCRABBLE\n}\n");
        assert_eq!(document.table_on_line(2), None);
    }
}
