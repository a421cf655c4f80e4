//! Writes the lines that bowlers start from: those of a new game, of one more bowler, and of
//! another game for the same bowlers.

use std::collections::HashSet;

use jiff::civil::Date;

use super::Keypad;
use crate::ast::{Entry, Part, Value, WrittenGame, WrittenLine};
use crate::catalogue::ListedTable;
use crate::convert::quoting::{one_word, player_name};
use crate::editor::adding::{end_of_game, name_from_form, names_from_form, shipped, whole_line};
use crate::editor::position::Edit;
use crate::engine::DEFAULT_BOWLING;
use crate::rules::Kind;
use crate::text::fold;

const HEADER: &str = "bowling";
const ROLE: &str = "Bowler";

/// The built-in bowling tables. The one that a bare header stands for comes first.
pub fn shipped_tables() -> Vec<ListedTable> {
    let mut tables = shipped(Kind::Bowling);
    tables.sort_by_key(|table| table.name != DEFAULT_BOWLING);
    tables
}

/// The text of a game before its first ball. An empty name stands for a numbered bowler.
pub fn new_game(table: &str, names: &[String], today: Date) -> Result<String, String> {
    let names = names_from_form(names, ROLE).map_err(|name| name_is_taken(&name))?;
    let mut text = format!("{HEADER} {}\ndate {today}\n\n", one_word(table));
    for name in names {
        text += &format!("{}:\n", player_name(&name));
    }
    Ok(text)
}

fn name_is_taken(name: &str) -> String {
    format!("Two bowlers cannot both be called {name}. Add an initial to one.")
}

impl Keypad<'_> {
    /// Adds an empty line at the end of the game. For a bowler who has finished, that is the next
    /// game of a series.
    pub fn add_bowler(&self, typed: &str) -> Result<Edit, String> {
        if self.game().header().is_none() {
            return Err(format!(
                "Each of these lines is a game of its own. Type a line `{HEADER}` above those that \
                 are bowled together."
            ));
        }
        let name = name_from_form(typed, ROLE, self.game().body.entries.len());
        let mut namesakes = (self.bowlers.iter()).filter(|other| fold(&other.name) == fold(&name));
        if namesakes.any(|other| self.next_ball(other).is_some()) {
            return Err(name_is_taken(&name));
        }
        Ok(self.insert_below(self.game(), format!("\n{}:", player_name(&name))))
    }

    /// Whether a copy of the game would be one more game. In a league it would be one more night.
    pub fn can_repeat(&self) -> bool {
        self.card.about.named_league().is_none()
    }

    /// Adds a game below this one, with its rules, its settings and its bowlers.
    pub fn another_game(&self, today: Date) -> Edit {
        let game = self.game();
        let source = &self.tree.source;
        let header = match game.header() {
            Some(_) => source.slice(game.span),
            None => HEADER,
        };
        let mut text = format!("\n\n{header}\ndate {today}");
        let mut above_entries = "\n";
        let mut named = HashSet::new();
        for line in game.lines() {
            if let Part::Entry(Some(entry @ (Entry::Balls(_) | Entry::Games(_)))) = line.part {
                let typed = entry.bowler().map_or("", |name| name.get(source));
                let name = name_from_form(typed, ROLE, named.len());
                if named.insert(fold(&name)) {
                    text += &format!("{above_entries}\n{}:", player_name(&name));
                    above_entries = "";
                }
            } else if holds_for_next_game(&line) {
                text += &format!("\n{}", source.slice(whole_line(source, line.span)));
            }
        }
        // A header among lines that have none would take in all those below it.
        self.insert_below(self.tree.games.last().unwrap_or(game), text)
    }

    fn insert_below(&self, game: &WrittenGame, text: String) -> Edit {
        let end = end_of_game(&self.tree.source, game);
        self.section.insertion(end, text)
    }
}

fn holds_for_next_game(line: &WrittenLine) -> bool {
    match line.part {
        Part::Setting(Some(setting)) => !matches!(
            setting.value,
            Value::Date(..) | Value::Note(_) | Value::Tag { .. }
        ),
        Part::Opening(_) | Part::Row(_) | Part::TableLine(_) | Part::Closing => true,
        Part::Header(_) | Part::Setting(None) | Part::Entry(_) | Part::Aside => false,
    }
}
