//! What can be typed at the cursor: keywords, table names, actions and the game's players.
//!
//! The line before the cursor is half typed, so the grammar cannot read it. Its first word and its
//! colon choose what to offer, and the tree of the other lines gives the [`Surroundings`]. The
//! editor itself narrows the offers down to those that match the letters typed so far.

mod surroundings;
mod table_rows;
#[cfg(test)]
mod tests;

use surroundings::Surroundings;

use super::document::Document;
use super::position::{Position, Range, columns, offset_in_line};
use crate::ast::{BlockKind, Format, GameKind};
use crate::engine::TableChooser;
use crate::rules::Kind;
use crate::syntax::{ACTIONS, KEYWORDS};
use crate::text::{fold, is_space, is_unsafe};

/// Something that can be typed at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// The text to show in the list, and to insert.
    pub label: String,
    /// What sort of thing it is, for an icon.
    pub kind: CompletionKind,
    /// A line that shows how it is used.
    pub example: Option<&'static str>,
    /// The letters before the cursor that it replaces.
    pub range: Range,
}

/// The sorts of thing that can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    /// A word of the language or of a rule table, such as `date`, `exchange` or `bingo`.
    Keyword,
    /// The name of a rule table.
    Table,
    /// The name of a player.
    Player,
}

impl Document {
    /// All that fits at a position.
    pub fn completions(&self, position: Position) -> Vec<Completion> {
        let section = self.section_at(position.line);
        let line = section.map_or("", |section| section.text_of(position.line));
        let before = &line[..offset_in_line(line, position.column)];
        let mut offers = Offers {
            surroundings: match section {
                Some(section) => Surroundings::of(self, section, position.line),
                None => Surroundings::default(),
            },
            tables: self.file.tables(),
            cursor: Position::new(position.line, columns(before)),
            list: Vec::new(),
        };
        let typed = before.trim_start_matches(is_space);
        if self.file.format == Format::Gcg {
            offers.for_gcg_line(typed);
        } else {
            offers.for_game_line(typed);
        }
        offers.list
    }
}

/// Gathers the completions for one place. Each method that adds some takes `begun`, the text just
/// before the cursor that they replace.
struct Offers {
    surroundings: Surroundings,
    tables: TableChooser,
    cursor: Position,
    list: Vec<Completion>,
}

impl Offers {
    /// `typed` is the line up to the cursor, without its indentation.
    fn for_game_line(&mut self, typed: &str) {
        if typed.starts_with('#') {
            return;
        }
        match self.surroundings.block {
            Some(BlockKind::Board | BlockKind::Multipliers) => {}
            Some(BlockKind::Results) => self.add_players(last_of_list(typed), "", ""),
            Some(block) if block.changes_table() && !self.surroundings.opens_block => {
                self.add_row_words(typed);
            }
            Some(block) if block.changes_table() => match typed.split_once('{') {
                Some((_, row)) => self.add_row_words(row),
                None => self.for_statement(typed),
            },
            Some(_) | None => self.for_statement(typed),
        }
    }

    /// Adds what fits in a line that is no row of a block.
    fn for_statement(&mut self, typed: &str) {
        let Some((first_word, rest)) = typed.split_once(|c| is_space(c) || c == ':') else {
            self.add_line_openings(typed);
            return;
        };
        let keyword = first_word.to_ascii_lowercase();
        let value = rest.trim_start_matches(is_space);
        let is_one_word = !value.contains(is_space);

        if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == keyword) {
            if is_one_word {
                self.add_tables(value, kind);
            }
        } else if let Some((_, action)) = typed.split_once(':') {
            if keyword != "note" {
                self.add_after_name(action.trim_start_matches(is_space));
            }
        } else if keyword == "rules" && is_one_word {
            for game in GameKind::ALL {
                self.add_keyword(value, game.name(), None);
            }
        } else if keyword == "players" {
            self.add_players(last_of_list(value), "", "");
        } else {
            // Past the first word, only a name of several words can still open the line.
            self.add_players(typed, "", ":");
            let start = fold(first_word) + " ";
            self.list
                .retain(|name| fold(&name.label).starts_with(&start));
            if self.list.is_empty() && keyword == "player" && is_one_word {
                self.add_players(value, "", "");
            }
        }
    }

    /// Adds the keys or tiles that fit in a row of a `rules`, `league` or `letters` block.
    fn add_row_words(&mut self, row: &str) {
        let row = row.trim_start_matches(is_space);
        if let Some(found) = table_rows::words_after(row, &self.surroundings, &self.tables) {
            for word in &found.words {
                self.add_keyword(found.begun, word, None);
            }
        }
    }

    fn for_gcg_line(&mut self, typed: &str) {
        match typed.split_once(is_space) {
            Some(("#tile-distribution", name)) => self.add_tables(name, Kind::Letters),
            Some(("#board-layout", name)) => self.add_tables(name, Kind::Multipliers),
            Some(_) => {}
            None => self.add_players(typed, ">", ":"),
        }
    }

    /// Adds all that a line can start with.
    fn add_line_openings(&mut self, begun: &str) {
        self.add_players(begun, "", ":");
        // In an `order` block, a turn needs no name.
        if self.surroundings.block == Some(BlockKind::Order) {
            self.add_actions(begun);
        }
        for keyword in KEYWORDS {
            let fits = match (keyword.only_in, self.surroundings.game) {
                (Some(only_in), Some(game)) => only_in == game,
                _ => true,
            };
            let is_too_late = keyword.word == "include" && self.surroundings.game.is_some();
            if fits && !is_too_late {
                self.add_keyword(begun, keyword.word, Some(keyword.example));
            }
        }
    }

    /// Adds the words that can follow a player's name and its colon.
    fn add_after_name(&mut self, begun: &str) {
        if !begun.chars().all(char::is_alphabetic) {
            return;
        }
        match self.surroundings.game {
            Some(GameKind::Scrabble) => self.add_actions(begun),
            Some(GameKind::Bowling) | None => {
                self.add_keyword(begun, "absent", Some("Ann: absent = 150"));
            }
        }
    }

    fn add_actions(&mut self, begun: &str) {
        for action in ACTIONS {
            self.add_keyword(begun, action, None);
        }
    }

    fn add_keyword(&mut self, begun: &str, word: &str, example: Option<&'static str>) {
        self.add(begun, word.into(), CompletionKind::Keyword, example);
    }

    fn add_tables(&mut self, begun: &str, kind: Kind) {
        for name in self.tables.resolver().names(kind) {
            self.add(begun, name, CompletionKind::Table, None);
        }
    }

    /// Adds each player's name, between the marks that it needs in this place.
    fn add_players(&mut self, begun: &str, prefix: &str, suffix: &str) {
        for name in self.surroundings.players.clone() {
            let label = format!("{prefix}{name}{suffix}");
            self.add(begun, label, CompletionKind::Player, None);
        }
    }

    fn add(
        &mut self,
        begun: &str,
        label: String,
        kind: CompletionKind,
        example: Option<&'static str>,
    ) {
        // A label is inserted as it is shown, so one with a control character cannot be offered.
        if label.contains(is_unsafe) {
            return;
        }
        let start_column = self.cursor.column.saturating_sub(columns(begun));
        let start = Position::new(self.cursor.line, start_column);
        self.list.push(Completion {
            label,
            kind,
            example,
            range: Range::new(start, self.cursor),
        });
    }
}

/// What has been typed since the last comma.
fn last_of_list(typed: &str) -> &str {
    let last = typed.rsplit(',').next().unwrap_or_default();
    last.trim_start_matches(is_space)
}
