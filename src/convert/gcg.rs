//! Writes a Scrabble game as GCG, the format that Scrabble programs share.
//!
//! The file opens with pragmas such as `#player1 Ann Ann Lee`. Then each turn is an event line such
//! as `>Ann: AEIRST? 8D STAIR +12 12`, with its notes below it.

use std::collections::HashSet;

use super::changes;
use super::destination::Destination;
use super::refusal::Refusal;
use super::turns::{self, PlacedWord, TurnFigures};
use crate::ast::Reason;
use crate::grid::Notation;
use crate::rules::{Letters, Scrabble};
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{About, Scorecard, ScrabbleCard};
use crate::source::Span;
use crate::syntax::gcg;
use crate::text::{fold, is_space, printable};

/// The text of a whole GCG file. `usual_rules` is the table that GCG is read under.
pub fn write(
    card: &Scorecard,
    game: &ScrabbleCard,
    usual_rules: &Scrabble,
    destination: &Destination,
) -> Result<String, Refusal> {
    if game.layout.is_none() {
        return Err(Refusal::NoPlaces);
    }
    let mut writer = Writer {
        about: &card.about,
        game,
        nicknames: nicknames(game),
        text: String::new(),
    };
    writer.players();
    writer.occasion();
    writer.unusual_tables(usual_rules, destination);
    if let Some(note) = changes::note(card) {
        writer.line(&format!("#note {note}"));
    }
    writer.remarks_after(None);
    writer.turns()?;
    if writer.text.is_ascii() {
        Ok(writer.text)
    } else {
        Ok(format!("#character-encoding UTF-8\n{}", writer.text))
    }
}

/// What event lines call the players. Each nickname is one word, and no two are alike.
fn nicknames(game: &ScrabbleCard) -> Vec<String> {
    let mut names: Vec<&str> = game.players.iter().map(|player| &*player.name).collect();
    // GCG always seats two, and a game may not have met its second player yet.
    while names.len() < 2 {
        names.push("opponent");
    }
    let mut taken = HashSet::new();
    let mut nicknames = Vec::new();
    for name in names {
        let mut nickname = printable(name).replace(is_space, "_").replace(':', "_");
        while !taken.insert(fold(&nickname)) {
            nickname.push('_');
        }
        nicknames.push(nickname);
    }
    nicknames
}

/// Builds the text of one game, a line at a time.
struct Writer<'a> {
    about: &'a About,
    game: &'a ScrabbleCard,
    /// One for each seat, in the order of the game's players.
    nicknames: Vec<String>,
    text: String,
}

impl Writer<'_> {
    fn line(&mut self, line: &str) {
        self.text += &printable(line.trim_end());
        self.text.push('\n');
    }

    fn players(&mut self) {
        for seat in 0..self.nicknames.len() {
            let nickname = &self.nicknames[seat];
            let full_name = match self.game.players.get(seat) {
                Some(player) => player.full_name().unwrap_or(&player.name),
                None => nickname,
            };
            self.line(&format!("#player{} {nickname} {full_name}", seat + 1));
        }
    }

    /// Writes the game's title, and when and where it was played.
    fn occasion(&mut self) {
        let about = self.about;
        if let Some(title) = &about.title {
            self.line(&format!("#title {title}"));
        }
        if let Some(date) = about.date {
            self.line(&format!("#date {date}"));
        }
        if let Some(event) = &about.event {
            self.line(&format!("#event {event}"));
        }
        if let Some(place) = &about.place {
            self.line(&format!("#place {place}"));
        }
    }

    /// Names the letters and the board, where they are not those that a reader assumes.
    fn unusual_tables(&mut self, usual: &Scrabble, destination: &Destination) {
        let letters = &self.game.tables.letters.origin;
        if !usual.letters.text.eq_ignore_ascii_case(&letters.name) {
            let name = destination.table_name(letters);
            self.line(&format!("#tile-distribution {}", gcg::distribution(&name)));
        }
        let multipliers = &self.game.tables.multipliers.origin.name;
        if !usual.multipliers.text.eq_ignore_ascii_case(multipliers)
            && let Some(layout) = gcg::layout(multipliers)
        {
            self.line(&format!("#board-layout {layout}"));
        }
    }

    /// Writes the notes and tags that follow a turn, or with `None` those above the first turn.
    fn remarks_after(&mut self, turn: Option<Span>) {
        let mut after_description = false;
        for remark in self.about.remarks_after(turn) {
            let text = &remark.text;
            let is_description = remark.key.as_deref() == Some("description");
            // Other programs keep only one `#description`, so its later lines have no pragma.
            if is_description && after_description && can_stand_unmarked(text) {
                self.line(text);
            } else {
                self.line(&format!("#{} {text}", pragma_for(remark.key.as_deref())));
            }
            after_description = is_description;
        }
    }

    fn turns(&mut self) -> Result<(), Refusal> {
        let game = self.game;
        let somebody_went_out = game
            .turns
            .iter()
            .any(|turn| matches!(turn.action, Action::Out(_)));
        // Where leftover tiles cost their holder nothing, the `out` tells the whole ending. With a
        // line for the leftovers too, the file would be read under the box rules.
        let omits_leftovers = somebody_went_out && game.tables.rules.lose == 0;

        for figures in turns::with_figures(game) {
            let turn = figures.turn;
            let is_omitted = omits_leftovers && matches!(turn.action, Action::Left(_));
            if !is_omitted {
                self.event_line(&figures)?;
            }
            if matches!(turn.action, Action::Points(Reason::Adjust)) {
                self.line("#note an adjustment, not a challenge");
            }
            if let Some(span) = turn.span {
                self.remarks_after(Some(span));
            }
        }
        Ok(())
    }

    fn event_line(&mut self, figures: &TurnFigures) -> Result<(), Refusal> {
        let turn = figures.turn;
        let letters = &self.game.tables.letters;
        let nickname = &self.nicknames[turn.player];
        let rack = match (&turn.rack, &turn.action) {
            (Some(tiles), _) | (None, Action::Left(tiles)) => turns::spell(tiles, letters),
            (None, _) => String::new(),
        };
        let event = event(turn, letters)?;
        // Only the sign tells leftover tiles from going out, so even a zero needs it.
        let score = match turn.action {
            Action::Left(_) if figures.score == 0 => "-0".into(),
            _ => format!("{:+}", figures.score),
        };
        let total = figures.total;
        self.line(&format!(">{nickname}: {rack} {event} {score} {total}"));
        Ok(())
    }
}

/// The pragma that holds a tag with this key, or with `None` a note.
fn pragma_for(key: Option<&str>) -> String {
    match key {
        Some(key) if gcg::is_free_pragma(key) => key.into(),
        Some(key) => format!("tag-{}", key.replace(is_space, "-")),
        None => "note".into(),
    }
}

/// Whether a line of text cannot be mistaken for a pragma or an event.
fn can_stand_unmarked(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains([':', '+'])
}

/// The part of an event line that says what the turn does.
fn event(turn: &Turn, letters: &Letters) -> Result<String, Refusal> {
    Ok(match &turn.action {
        Action::Play(play) => play_text(&PlacedWord::of(play, letters, Notation::GCG)?),
        Action::Pass | Action::Unplaced(_) => "-".into(),
        Action::Exchange { count, tiles } if tiles.is_empty() => format!("-{}", count.unwrap_or(0)),
        Action::Exchange { tiles, .. } => format!("-{}", turns::spell(tiles, letters)),
        Action::Withdrawn(_) => "--".into(),
        Action::Points(Reason::Time) => "(time)".into(),
        Action::Points(Reason::Challenge | Reason::Adjust) => "(challenge)".into(),
        Action::Out(tiles) if tiles.is_empty() => return Err(Refusal::OutWithoutTiles),
        Action::Out(tiles) | Action::Left(tiles) => format!("({})", turns::spell(tiles, letters)),
    })
}

/// A play, with a dot for each tile that was on the board already: `8D ST.IR`.
fn play_text(word: &PlacedWord) -> String {
    let mut text = format!("{} ", word.start);
    for tile in &word.tiles {
        text += if tile.is_new { &tile.text } else { "." };
    }
    text
}
