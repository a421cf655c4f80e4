//! What the other lines say about the cursor's line: its game, its block and who is playing.

use std::collections::HashSet;
use std::sync::Arc;

use crate::ast::{
    BlockKind, Entry, GameKind, GameStart, Part, Players, ResultRow, TableLine, Text, Value,
    WrittenFile, WrittenLine,
};
use crate::editor::document::Document;
use crate::editor::section::Section;
use crate::engine::TableChooser;
use crate::limits;
use crate::rules::Reference;
use crate::source::Source;
use crate::text::fold;

/// The cursor's own line is half typed, so it has a say only if it opens a block that may hold it.
#[derive(Default)]
pub struct Surroundings {
    /// The kind of game whose header stands above the cursor.
    pub game: Option<GameKind>,
    /// The block that the cursor is inside.
    pub block: Option<BlockKind>,
    /// Whether the cursor's own line opens that block.
    pub opens_block: bool,
    /// The kind of game that the block names, as in `rules bowling {`.
    pub block_game: Option<GameKind>,
    /// The latest heading of that block's TOML, such as the `bonus` of `[bonus]`.
    pub heading: String,
    /// The table that the game's header names.
    pub header_table: Option<Reference>,
    /// The latest table of letters that a setting or a block names.
    pub letters: Option<Reference>,
    /// The players of the defaults and of the game, each once. A name keeps any quotes.
    pub players: Vec<String>,
}

impl Surroundings {
    pub fn of(document: &Document, section: &Section, line: u32) -> Self {
        let tables = document.file.tables();
        let mut found = Self::default();
        // The first section has the defaults among its own lines.
        if section.line > 0
            && let Some(defaults) = &document.defaults
        {
            for default in defaults.tree.top_lines() {
                add_players(default.part, &defaults.tree.source, &mut found.players);
                found.note_tables(default.part, &defaults.tree.source, &tables);
            }
        }

        let tree = document.file.parse(&section.text);
        let cursor = section.number_of(line);
        for written in tree.lines() {
            let number = tree.source.line_number(written.span.start());
            if number != cursor {
                add_players(written.part, &tree.source, &mut found.players);
            }
            // The cursor may stand in a row that follows a `{` on the same line.
            let opens_own_block = number == cursor
                && matches!(written.part, Part::Opening(Some(opening)) if opening.kind.changes_table());
            if number < cursor || opens_own_block {
                found.opens_block = opens_own_block;
                found.note_tables(written.part, &tree.source, &tables);
                found.note_block(&written, &tree.source);
            }
        }

        let mut seen = HashSet::new();
        found
            .players
            .retain(|name| seen.insert(fold(name.trim_matches(['"', '“', '”']))));
        found.game = game_above(&tree, cursor);
        found
    }

    /// An empty line is not in the tree, so the nearest line above tells the block.
    fn note_block(&mut self, written: &WrittenLine, source: &Source) {
        match written.part {
            Part::Opening(Some(opening)) if self.opens_block || !opening.is_whole_block => {
                self.block = Some(opening.kind);
                self.block_game = opening.game;
                self.heading.clear();
            }
            Part::TableLine(TableLine::Nested { depth: 0 }) => {
                let text = source.slice(written.span);
                if text.starts_with('[') {
                    self.heading = text.trim_matches(['[', ']']).into();
                }
            }
            _ => self.block = written.inside,
        }
    }

    fn note_tables(&mut self, part: Part, source: &Arc<Source>, tables: &TableChooser) {
        let reference = |name: &Text| tables.reference(source, name);
        match part {
            Part::Header(Some(header)) if header.game == GameKind::Scrabble => {
                self.header_table = header.table.as_ref().map(reference);
            }
            Part::Opening(Some(opening)) if opening.kind == BlockKind::Letters => {
                if let Some(name) = &opening.table {
                    self.letters = Some(reference(name));
                }
            }
            Part::Setting(Some(setting)) => {
                if let Value::Letters(name) = &setting.value {
                    self.letters = Some(reference(name));
                }
            }
            _ => {}
        }
    }
}

/// The kind of the last game that starts above the line with this number.
fn game_above(tree: &WrittenFile, number: usize) -> Option<GameKind> {
    let mut games = tree.games.iter();
    let game = games.rfind(|game| tree.source.line_number(game.span.start()) < number)?;
    match &game.start {
        GameStart::Header(node) => Some(node.header.game),
        GameStart::Unreadable(start) => start.meant,
        GameStart::Headerless => None,
    }
}

/// Adds the players that a line names.
fn add_players(part: Part, source: &Source, players: &mut Vec<String>) {
    let as_written = |name: &Text| source.slice(name.span).to_owned();
    match part {
        Part::Entry(Some(Entry::Turn(turn))) => {
            players.extend(turn.name.as_ref().map(as_written));
        }
        Part::Entry(Some(Entry::Result(row))) => match &**row {
            ResultRow::Game(sides) => {
                players.extend(sides.iter().map(|side| as_written(&side.name)))
            }
            ResultRow::Bye(name, _) => players.push(as_written(name)),
        },
        Part::Entry(Some(entry)) => players.extend(entry.bowler().map(as_written)),
        Part::Setting(Some(setting)) => match &setting.value {
            Value::Player(player) => players.push(as_written(&player.name)),
            Value::Players(Players::Names(names)) => players.extend(names.iter().map(as_written)),
            Value::Players(Players::Count(count)) => {
                for seat in 1..=count.value.min(limits::PLAYERS) {
                    players.push(format!("Player {seat}"));
                }
            }
            _ => {}
        },
        _ => {}
    }
}
