//! Writes a game as `.game` text that stands alone.
//!
//! The header and settings are written from the scorecard, so they include the defaults of the
//! game's file and any tables that were chosen by a flag. Below them, a game that was typed as
//! `.game` keeps its own lines. One from GCG or a sheet has its entries written from the scorecard.

use std::collections::HashSet;

use super::changes;
use super::destination::Destination;
use super::quoting::{one_word, player_name, quoted, rest_of_line, setting_value};
use super::refusal::Refusal;
use super::turns::{self, PlacedWord, TurnFigures};
use super::typed::TypedGame;
use super::{season, tie};
use crate::grid::Notation;
use crate::rules::{Letters, Origin, Reference};
use crate::scorecard::scrabble::{Action, Player, Turn};
use crate::scorecard::{Body, Profile, Remark, Scorecard, ScrabbleCard};
use crate::source::Span;
use crate::text::{fold, printable};

/// The text of a game that has been scored. `typed` is `None` for a game from another format.
pub fn write(
    card: &Scorecard,
    typed: Option<&TypedGame>,
    destination: &Destination,
) -> Result<String, Refusal> {
    let mut writer = Writer::new(card, typed, destination);
    match &card.body {
        Body::Bowling(game) => writer.bowling_settings(game)?,
        Body::Scrabble(game) => writer.scrabble_settings(game)?,
        Body::Dropped { .. } => {}
    }
    if let Some(typed) = typed {
        writer.typed_lines(typed, matches!(card.body, Body::Scrabble(_)));
    } else {
        for meeting in &card.about.meetings {
            writer.line(&season::meeting_line(meeting));
        }
        match &card.body {
            Body::Bowling(game) => writer.bowling_entries(game),
            Body::Scrabble(game) => writer.scrabble_turns(game)?,
            Body::Dropped { .. } => {}
        }
    }
    Ok(writer.into_text())
}

/// Builds the text of one game, a line at a time.
pub struct Writer<'a> {
    pub card: &'a Scorecard,
    pub typed: Option<&'a TypedGame<'a>>,
    destination: &'a Destination,
    /// The folded names of the players whose `player` line has been written.
    pub described: HashSet<String>,
    text: String,
}

impl<'a> Writer<'a> {
    /// Starts with the comments that stand above the game's header.
    pub fn new(
        card: &'a Scorecard,
        typed: Option<&'a TypedGame>,
        destination: &'a Destination,
    ) -> Self {
        let mut writer = Self {
            card,
            typed,
            destination,
            described: HashSet::new(),
            text: String::new(),
        };
        for comment in typed.into_iter().flat_map(TypedGame::lines_above) {
            writer.line(comment);
        }
        writer
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// Copies the lines that go below the settings.
    pub fn typed_lines(&mut self, typed: &TypedGame, is_scrabble: bool) {
        for line in typed.lines_below(&self.described, is_scrabble) {
            self.line(&line);
        }
    }

    pub fn line(&mut self, line: &str) {
        self.text += &printable(line.trim_end());
        self.text.push('\n');
    }

    /// Writes the header, and the settings that both kinds of game have.
    pub fn header(&mut self, keyword: &str, table: Option<&Origin>) {
        let about = &self.card.about;
        let table =
            table.map(|table| format!(" {}", one_word(&self.destination.table_name(table))));
        let table = table.unwrap_or_default();
        let title = about.title.as_deref().map(quoted).unwrap_or_default();
        self.line(&format!("{keyword}{table} {title}"));
        for line in season::settings(about, self.destination) {
            self.line(&line.replace('\t', " "));
        }
        if let Some(date) = about.date {
            self.line(&format!("date {date}"));
        }
        if let Some(event) = &about.event {
            self.line(&format!("event {}", setting_value(event)));
        }
        if let Some(place) = &about.place {
            self.line(&format!("place {}", setting_value(place)));
        }
    }

    /// Writes the blocks that change the game's tables, among the names of those tables.
    pub fn changes(&mut self) -> Result<(), Refusal> {
        for line in changes::lines(self.card, self.destination)? {
            self.line(&line.replace('\t', " "));
        }
        Ok(())
    }

    /// Writes the header, and the settings that decide how the game is scored.
    pub fn scrabble_tables(&mut self, game: &ScrabbleCard) -> Result<(), Refusal> {
        let tables = &game.tables;
        let rules = &tables.rules;
        self.header("scrabble", Some(&rules.origin));
        // Naming even the usual table matters where that drops the changes of the rules.
        if changes::has_any(self.card) || rules.tiles.is_some() || rules.symbols.is_some() {
            self.changes()?;
        } else {
            let multipliers = &tables.multipliers.origin;
            self.unusual_table("letters", &tables.letters.origin, &rules.letters);
            self.unusual_table("multipliers", multipliers, &rules.multipliers);
        }
        if let Some(line) = tie::line_that_keeps_a_draw(game) {
            self.line(line);
        }
        if let Some(list) = &game.word_list {
            let path = self.destination.path_to(&list.path);
            self.line(&format!("words {}", rest_of_line(&path)));
        }
        Ok(())
    }

    fn scrabble_settings(&mut self, game: &ScrabbleCard) -> Result<(), Refusal> {
        self.scrabble_tables(game)?;
        // A game that has not met all of its players yet cannot list them.
        if game.tables.rules.players.contains(&game.players.len()) {
            let names: Vec<String> = game
                .players
                .iter()
                .map(|player| player_name(&player.name))
                .collect();
            self.line(&format!("players {}", names.join(", ")));
        }
        self.scrabble_profiles(game.players.iter());
        self.remarks_after(None);
        Ok(())
    }

    /// Writes one `player` line for each of these players that has a profile.
    pub fn scrabble_profiles<'p>(&mut self, players: impl Iterator<Item = &'p Player>) {
        let with_own_details = self.typed.map(TypedGame::players_with_own_details);
        let with_own_details = with_own_details.unwrap_or_default();
        for player in players {
            let Some(profile) = &player.profile else {
                continue;
            };
            if self.described.contains(&fold(&player.name)) {
                continue;
            }
            if with_own_details.contains(&fold(&player.name)) {
                self.profile(&player.name, profile);
            } else {
                self.profile_with_details_aside(&player.name, profile);
            }
        }
    }

    /// Names the table that is `used`, unless it is the one that the game's rules name anyway.
    fn unusual_table(&mut self, keyword: &str, used: &Origin, usual: &Reference) {
        if !usual.text.eq_ignore_ascii_case(&used.name) {
            let name = self.destination.table_name(used);
            self.line(&format!("{keyword} {}", rest_of_line(&name)));
        }
    }

    /// Writes a `player` line.
    pub fn profile(&mut self, name: &str, profile: &Profile) {
        self.described.insert(fold(name));
        self.line(&(player_line(name, profile) + &bowling_details(profile)));
    }

    /// Writes a `player` line with any team, average and handicap in a comment. They are fine among
    /// a file's defaults, but would get a warning in a Scrabble game's own line.
    fn profile_with_details_aside(&mut self, name: &str, profile: &Profile) {
        self.described.insert(fold(name));
        let mut line = player_line(name, profile);
        let details = bowling_details(profile);
        if !details.is_empty() {
            if profile.full_name.is_some() {
                self.line(&line);
            }
            line = format!("# {line}{details}");
        }
        self.line(&line);
    }

    /// Writes the notes and tags that follow an entry, or with `None` those above the first entry.
    pub fn remarks_after(&mut self, entry: Option<Span>) {
        for remark in self.card.about.remarks_after(entry) {
            self.remark(remark);
        }
    }

    pub fn remark(&mut self, remark: &Remark) {
        let text = rest_of_line(&remark.text);
        match &remark.key {
            Some(key) => self.line(&format!("tag {} {text}", one_word(key))),
            None => self.line(&format!("note {text}")),
        }
    }

    fn scrabble_turns(&mut self, game: &ScrabbleCard) -> Result<(), Refusal> {
        let letters = &game.tables.letters;
        // The text will be read under the table, whatever notation the original was in.
        let notation = game.tables.rules.notation;
        for TurnFigures { turn, score, total } in turns::with_figures(game) {
            // A `left` that an `out` implies has no line, and is implied again on reading.
            let Some(span) = turn.span else { continue };
            let name = player_name(&game.players[turn.player].name);
            let mut line = format!("{name}: {}", action(turn, letters, notation)?);
            if let Some(rack) = &turn.rack {
                line += &format!(" rack {}", turns::spell(rack, letters));
            }
            line += &format!(" {score:+}");
            let wrong_score_counts = turns::wrong_figure(turn.written_score) == Some(turn.score);
            if wrong_score_counts {
                line += " stands";
            }
            line += &format!(" = {total}");
            self.line(&line);
            self.remarks_after(Some(span));
        }
        Ok(())
    }
}

/// The start of a `player` line, with the player's names.
fn player_line(name: &str, profile: &Profile) -> String {
    let mut line = format!("player {}", one_word(name));
    if let Some(full_name) = &profile.full_name {
        line += &format!(" {}", quoted(full_name));
    }
    line
}

/// The rest of a `player` line, which only bowling uses. Each detail has a space before it.
fn bowling_details(profile: &Profile) -> String {
    let mut details = String::new();
    if let Some(team) = &profile.team {
        details += &format!(" team {}", one_word(team));
    }
    if let Some(average) = &profile.typed_average {
        details += &format!(" average {average}");
    } else if let Some(average) = profile.average {
        details += &format!(" average {average}");
    }
    if let Some(handicap) = profile.handicap {
        details += &format!(" handicap {handicap}");
    }
    details
}

/// What a turn does: `8D ST(A)IR`, `exchange QU` or `pass`.
fn action(turn: &Turn, letters: &Letters, notation: Notation) -> Result<String, Refusal> {
    let keyword = turn.action.keyword();
    Ok(match &turn.action {
        Action::Play(play) => play_text(&PlacedWord::of(play, letters, notation)?),
        Action::Exchange {
            count: Some(count @ 1..),
            ..
        } => format!("{keyword} {count}"),
        Action::Exchange { tiles, .. } | Action::Out(tiles) | Action::Left(tiles)
            if !tiles.is_empty() =>
        {
            format!("{keyword} {}", turns::spell(tiles, letters))
        }
        _ => keyword.into(),
    })
}

/// A play, with each run of tiles that were on the board already in parentheses.
fn play_text(word: &PlacedWord) -> String {
    let mut text = format!("{} ", word.start);
    for run in word.tiles.chunk_by(|tile, next| tile.is_new == next.is_new) {
        let letters: String = run.iter().map(|tile| tile.text.as_str()).collect();
        if run[0].is_new {
            text += &letters;
        } else {
            text += &format!("({letters})");
        }
    }
    text
}
