//! Writes the first lines of a Scrabble game, and lists the tables that one can be started under.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{KeptGame, NO_GAME};
use crate::ast::{BlockKind, Part, WrittenLine};
use crate::catalogue::ListedTable;
use crate::convert::quoting::{one_word, side_name};
use crate::editor::adding::{names_from_form, shipped, whole_line};
use crate::editor::{Document, Edit};
use crate::rules::Kind;
use crate::text::clip;

/// The settings that hold for the next game at the same table too.
const LASTING_SETTINGS: [&str; 7] = [
    "letters",
    "multipliers",
    "words",
    "player",
    "event",
    "place",
    "league",
];

/// What is chosen before a game.
pub struct NewScrabbleGame {
    /// The names in the order of play. An empty one is given its number.
    pub players: Vec<String>,
    pub rules: String,
    /// The letters, if they are not those that the rules come with.
    pub letters: Option<String>,
    pub date: Date,
}

/// The built-in tables that a game can be played under, move by move.
#[derive(Default)]
pub struct Choices {
    pub rules: Vec<RulesChoice>,
    pub letters: Vec<ListedTable>,
}

pub struct RulesChoice {
    pub table: ListedTable,
    pub players: RangeInclusive<usize>,
    /// What the table's own letters say of themselves.
    pub letters: String,
}

impl NewScrabbleGame {
    /// The game's text, once it has been read back without an error.
    pub fn text(&self) -> Result<String, String> {
        let names = names_from_form(&self.players, "Player").map_err(|name| {
            let name = clip(&name);
            format!("two players are called {name}; add an initial to one")
        })?;
        let mut lines = vec![format!("scrabble {}", one_word(&self.rules))];
        if let Some(letters) = &self.letters {
            lines.push(format!("letters {}", one_word(letters)));
        }
        lines.push(format!("date {}", self.date));
        lines.push(players_line(names.iter()));
        let text = lines.join("\n") + "\n";

        let document = Document::alone(text.clone()).ok_or(NO_GAME)?;
        let section = document.sections.first().ok_or(NO_GAME)?;
        match section.scores.faults.iter().find(|fault| fault.is_error()) {
            Some(fault) => Err(fault.message.clone()),
            None => Ok(text),
        }
    }
}

/// Each table is tried in a game, which leaves out those that have no board or too few tiles.
pub fn scrabble_choices() -> Choices {
    let mut choices = Choices::default();
    let Some(mut document) = Document::alone(String::new()) else {
        return choices;
    };
    for table in shipped(Kind::Scrabble) {
        document.set_text(format!("scrabble {}\nplayers 2\n", table.name));
        if let Ok(kept) = document.kept_scrabble_game(0) {
            let tables = &kept.game.tables;
            let letters = tables.letters.origin.description.clone();
            choices.rules.push(RulesChoice {
                table,
                players: tables.rules.players.clone(),
                letters: letters.unwrap_or_default(),
            });
        }
    }
    for table in shipped(Kind::Letters) {
        document.set_text(format!("scrabble\nletters {}\nplayers 2\n", table.name));
        let kept = document.kept_scrabble_game(0);
        if kept.is_ok_and(|kept| !kept.game.tables.letters.is_fragment()) {
            choices.letters.push(table);
        }
    }
    choices
}

fn players_line<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let names: Vec<String> = names.map(|name| side_name(name)).collect();
    format!("players {}", names.join(", "))
}

impl KeptGame<'_> {
    /// The edit that starts a new game below this one, with the same players and tables.
    pub fn another(&self, date: Date) -> Edit {
        let source = self.section.source();
        let mut lines = vec![String::new()];
        lines.push(source.slice(self.written().span).to_owned());
        lines.push(format!("date {date}"));
        lines.push(players_line(
            self.game.players.iter().map(|player| &player.name),
        ));
        let mut is_in_order_block = false;
        for line in self.written().lines() {
            if let Part::Opening(Some(opening)) = line.part {
                is_in_order_block = opening.kind == BlockKind::Order;
            }
            if lasts(&line, is_in_order_block) {
                lines.push(source.slice(whole_line(source, line.span)).to_owned());
            }
        }
        self.addition(&lines)
    }
}

/// Whether a line sets up the game, and records nothing of its play.
fn lasts(line: &WrittenLine, is_in_order_block: bool) -> bool {
    match line.part {
        Part::Setting(Some(setting)) => LASTING_SETTINGS.contains(&setting.value.keyword()),
        Part::Opening(_) | Part::Row(_) | Part::TableLine(_) | Part::Closing => !is_in_order_block,
        Part::Header(_) | Part::Setting(None) | Part::Entry(_) | Part::Aside => false,
    }
}
