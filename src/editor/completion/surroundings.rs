//! What the other lines say about the cursor's line: its game, its block and who is playing.

use std::collections::HashSet;

use crate::ast::{BlockKind, Entry, GameKind, GameStart, Part, Players, Text, Value, WrittenFile};
use crate::editor::document::Document;
use crate::editor::section::Section;
use crate::limits;
use crate::source::Source;
use crate::text::fold;

/// The cursor's own line is half typed, so it has no say in any of these.
#[derive(Default)]
pub struct Surroundings {
    /// The kind of game whose header stands above the cursor.
    pub game: Option<GameKind>,
    /// The block that the cursor is inside.
    pub block: Option<BlockKind>,
    /// The players of the defaults and of the game, each once. A name keeps any quotes.
    pub players: Vec<String>,
}

impl Surroundings {
    pub fn of(document: &Document, section: &Section, line: u32) -> Self {
        let mut players = Vec::new();
        // The first section has the defaults among its own lines.
        if section.line > 0
            && let Some(defaults) = &document.defaults
        {
            for default in defaults.tree.top_lines() {
                add_players(default.part, &defaults.tree.source, &mut players);
            }
        }

        let tree = document.file.parse(&section.text);
        let cursor = section.number_of(line);
        let mut block = None;
        for written in tree.lines() {
            let number = tree.source.line_number(written.span.start());
            if number != cursor {
                add_players(written.part, &tree.source, &mut players);
            }
            // An empty line is not in the tree, so the nearest line above tells the block.
            if number < cursor {
                block = match written.part {
                    Part::Opening(Some(opening)) => Some(opening.kind),
                    _ => written.inside,
                };
            }
        }

        let mut seen = HashSet::new();
        players.retain(|name| seen.insert(fold(name.trim_matches(['"', '“', '”']))));
        Self {
            game: game_above(&tree, cursor),
            block,
            players,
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
        Part::Entry(Some(Entry::Balls(entry))) => {
            players.extend(entry.name.as_ref().map(as_written));
        }
        Part::Entry(Some(Entry::Turn(turn))) => {
            players.extend(turn.name.as_ref().map(as_written));
        }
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
