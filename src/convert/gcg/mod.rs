//! Writes a Scrabble game as GCG, the format that Scrabble programs share.
//!
//! The file opens with pragmas such as `#player1 Ann Ann Lee`. Then each turn is an event line such
//! as `>Ann: AEIRST? 8D STAIR +12 12`, with its notes below it. It keeps to what macondo, MAGPIE
//! and Quackle all load, wherever the game allows that.

mod bag;
mod obstacles;
mod pragmas;
mod racks;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use bag::Bag;
use obstacles::Obstacles;

use super::destination::Destination;
use super::refusal::Refusal;
use super::turns::{self, PlacedWord, TurnFigures};
use crate::ast::Reason;
use crate::grid::Notation;
use crate::rules::{Letters, Scrabble};
use crate::scorecard::scrabble::{Action, Tiles, Turn};
use crate::scorecard::{About, Scorecard, ScrabbleCard};
use crate::text::{fold, is_space, printable};

/// A game as a whole GCG file.
pub struct GcgFile {
    pub text: String,
    /// One line that says why other programs may not load it, if there is a reason.
    pub caveat: Option<String>,
}

/// Writes one game. `usual_rules` is the table that GCG is read under.
pub fn write(
    card: &Scorecard,
    game: &ScrabbleCard,
    usual_rules: &Scrabble,
    destination: &Destination,
) -> Result<GcgFile, Refusal> {
    if game.layout.is_none() {
        return Err(Refusal::NoPlaces);
    }
    let bag = Bag::of(game);
    let events = events(game, &bag);
    let mut writer = Writer {
        about: &card.about,
        game,
        usual_rules,
        destination,
        nicknames: nicknames(game),
        text: String::new(),
        obstacles: Obstacles::default(),
    };
    writer
        .obstacles
        .check_events(game, &events, &bag, usual_rules);

    // GCG's rows are always numbered, so how the game names its rows is no change to it.
    let changes = card.changes_apart_from(Some("rows"));
    let note = changes.map(|changes| format!("scored under {changes}"));
    // A `#note` must follow an event, so only a game with none has this in its description.
    writer.header(note.as_deref().filter(|_| events.is_empty()));
    writer.events(&events, note.as_deref())?;

    let mut text = writer.text;
    if !text.is_ascii() {
        text.insert_str(0, "#character-encoding UTF-8\n");
    }
    let caveat = writer.obstacles.caveat().map(|caveat| {
        let file = printable(card.source().name());
        format!("{file}:{}: {caveat}", card.line())
    });
    Ok(GcgFile { text, caveat })
}

/// A turn with all that its event line needs.
struct Event<'a> {
    figures: TurnFigures<'a>,
    /// The tiles that the player is known to hold, which may be none.
    rack: Tiles,
    /// The turns after this one that have no event line, but may have notes.
    omitted: Vec<&'a Turn>,
}

impl Event<'_> {
    fn action(&self) -> &Action {
        &self.figures.turn.action
    }

    /// Whether it uses up the player's turn.
    fn is_move(&self) -> bool {
        self.action().is_play() || matches!(self.action(), Action::Pass | Action::Exchange { .. })
    }

    /// Whether it is of a kind that tournament rules have only when the game is over.
    fn belongs_to_ending(&self) -> bool {
        matches!(
            self.action(),
            Action::Out(_) | Action::Left(_) | Action::Points(Reason::Time)
        )
    }
}

/// The turns that get an event line.
fn events<'a>(game: &'a ScrabbleCard, bag: &Bag) -> Vec<Event<'a>> {
    let somebody_went_out = game
        .turns
        .iter()
        .any(|turn| matches!(turn.action, Action::Out(_)));
    // Where leftover tiles cost their holder nothing, the `out` tells the whole ending. With a
    // line for the leftovers too, the file would be read under the box rules.
    let omits_leftovers = somebody_went_out && game.tables.rules.lose == 0;

    let mut events: Vec<Event> = Vec::with_capacity(game.turns.len());
    let racks = racks::for_each_turn(game, bag);
    for (figures, rack) in turns::with_figures(game).into_iter().zip(racks) {
        if !omits_leftovers || !matches!(figures.turn.action, Action::Left(_)) {
            events.push(Event {
                figures,
                rack,
                omitted: Vec::new(),
            });
        } else if let Some(previous) = events.last_mut() {
            previous.omitted.push(figures.turn);
        }
    }
    events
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
    usual_rules: &'a Scrabble,
    destination: &'a Destination,
    /// One for each seat, in the order of the game's players.
    nicknames: Vec<String>,
    text: String,
    obstacles: Obstacles,
}

impl Writer<'_> {
    fn line(&mut self, line: &str) {
        self.text += &printable(line.trim_end());
        self.text.push('\n');
    }

    /// Writes each event with its notes. `first_note` goes below the first.
    fn events(&mut self, events: &[Event], mut first_note: Option<&str>) -> Result<(), Refusal> {
        for (index, event) in events.iter().enumerate() {
            self.event_line(event)?;
            if let Some(note) = first_note.take() {
                self.note(note);
            }
            if matches!(event.action(), Action::Points(Reason::Adjust)) {
                self.note("an adjustment, not a challenge");
            }
            let is_last = index + 1 == events.len() && event.omitted.is_empty();
            let omitted_lines = event.omitted.iter().filter_map(|turn| turn.span);
            for line in event.figures.turn.span.into_iter().chain(omitted_lines) {
                self.remarks_after(line, is_last);
            }
        }
        Ok(())
    }

    fn event_line(&mut self, event: &Event) -> Result<(), Refusal> {
        let figures = &event.figures;
        let letters = &self.game.tables.letters;
        let nickname = &self.nicknames[figures.turn.player];
        let rack = turns::spell(&event.rack, letters);
        let action = action_text(figures.turn, letters)?;
        // These are told by their minus sign, so even a zero needs it.
        let score = match event.action() {
            Action::Left(_) | Action::Withdrawn(_) if figures.score == 0 => "-0".into(),
            _ => format!("{:+}", figures.score),
        };
        let total = figures.total;
        self.line(&format!(">{nickname}: {rack} {action} {score} {total}"));
        Ok(())
    }
}

/// The part of an event line that says what the turn does.
fn action_text(turn: &Turn, letters: &Letters) -> Result<String, Refusal> {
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
