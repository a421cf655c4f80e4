//! Writes a game's settings, notes and tags in the pragmas that macondo, MAGPIE and Quackle all take.
//!
//! Above the events those are a few fixed ones, each at most once, and below an event only `#note`.
//! Whatever has no such pragma is carried in the text of the `#description` or of a `#note`.

use super::Writer;
use super::obstacles::Obstacle;
use crate::limits::LINE_BYTES;
use crate::scorecard::Remark;
use crate::source::Span;
use crate::syntax::gcg::{self, Carried, LEXICON};
use crate::text::is_space;

const DESCRIPTION: &str = "description";

impl Writer<'_> {
    /// Writes all that stands above the events. `last_note` ends the description.
    pub(super) fn header(&mut self, last_note: Option<&str>) {
        let about = self.about;
        self.players();
        if let Some(title) = &about.title {
            self.line(&format!("#title {title}"));
        }

        let mut parts = Vec::new();
        parts.extend(about.date.map(Carried::Date));
        parts.extend(about.event.as_deref().map(Carried::Event));
        parts.extend(about.place.as_deref().map(Carried::Place));
        let mut own_pragmas: Vec<&Remark> = Vec::new();
        for remark in about.remarks_after(None) {
            let is_first = own_pragmas.iter().all(|other| other.key != remark.key);
            if is_first && has_header_pragma(remark) {
                own_pragmas.push(remark);
            } else {
                parts.push(carried(remark));
            }
        }
        parts.extend(last_note.map(Carried::Note));

        let description = own_pragmas
            .iter()
            .find(|remark| is_tag(remark, DESCRIPTION));
        self.description(description.map_or("", |remark| &remark.text), &parts);
        for remark in own_pragmas {
            if !is_tag(remark, DESCRIPTION) {
                self.own_pragma(remark);
            }
        }
        self.tables();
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

    /// Writes the `#description`, which takes several lines only if one would be too long to read.
    fn description(&mut self, text: &str, parts: &[Carried]) {
        let opening = format!("#{DESCRIPTION}");
        let mut line = format!("{opening} {text}").trim_end().to_owned();
        for part in parts {
            let part = format!(" {part}");
            if line != opening && line.len() + part.len() > LINE_BYTES {
                self.obstacles.add(Obstacle::LongDescription);
                self.line(&line);
                line.clone_from(&opening);
            }
            line += &part;
        }
        if line != opening {
            self.line(&line);
        }
    }

    /// Names the letters and the board, where they are not those that a reader assumes.
    fn tables(&mut self) {
        let letters = &self.game.tables.letters;
        let board = &self.game.tables.multipliers.origin.name;
        let usual_board = &self.usual_rules.multipliers.text;
        let layout = gcg::layout(board).filter(|_| !usual_board.eq_ignore_ascii_case(board));
        // A reader would take the letters from the lexicon or the board.
        let has_other_lexicon = self.about.remarks_after(None).any(|remark| {
            let key = remark.key.as_deref().unwrap_or_default();
            key.eq_ignore_ascii_case(LEXICON) && !letters.uses.has_lexicon(&remark.text)
        });
        let usual_letters = &self.usual_rules.letters.text;
        let is_unusual = !usual_letters.eq_ignore_ascii_case(&letters.origin.name);
        if is_unusual || has_other_lexicon || layout.is_some() {
            let name = self.destination.table_name(&letters.origin);
            self.line(&format!("#tile-distribution {}", gcg::distribution(&name)));
            let is_own = letters.origin.file.is_some();
            self.obstacles.add_if(is_own, Obstacle::OwnLetters);
        }
        if let Some(layout) = layout {
            self.line(&format!("#board-layout {layout}"));
        }
    }

    /// Writes the notes and tags that follow a turn. Only the last turn can have `#rack1` and
    /// `#rack2`, and nothing may follow them.
    pub(super) fn remarks_after(&mut self, turn: Span, is_last: bool) {
        let mut racks: Vec<&Remark> = Vec::new();
        for remark in self.about.remarks_after(Some(turn)) {
            let is_first = racks.iter().all(|other| other.key != remark.key);
            if is_last && is_first && is_rack(remark) {
                racks.push(remark);
            } else if remark.key.is_none() {
                self.note(&remark.text);
            } else {
                self.line(&format!("#note {}", carried(remark)));
            }
        }
        for rack in racks {
            self.own_pragma(rack);
        }
    }

    /// Writes a `#note`, unless it is empty, which MAGPIE refuses.
    pub(super) fn note(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if gcg::is_plain_text(text) {
            self.line(&format!("#note {text}"));
        } else {
            self.line(&format!("#note {}", Carried::Note(text)));
        }
    }

    fn own_pragma(&mut self, tag: &Remark) {
        let key = tag.key.as_deref().unwrap_or_default();
        self.line(&format!("#{key} {}", tag.text));
    }
}

fn is_tag(remark: &Remark, key: &str) -> bool {
    remark.key.as_deref() == Some(key)
}

/// Whether the remark is a tag that the programs know, with a value of the form that they expect.
fn has_header_pragma(remark: &Remark) -> bool {
    let text = &remark.text;
    let is_expected = match remark.key.as_deref() {
        Some(DESCRIPTION) => true,
        Some(LEXICON) => !text.contains(is_space),
        Some("id") => text.contains(is_space),
        // This is the one variant that they know beside the classic game, which they assume.
        Some("game-type") => text == "wordsmog",
        _ => false,
    };
    is_expected && gcg::is_plain_text(text)
}

/// Whether the remark gives the tiles that a player holds where an unfinished game stops.
fn is_rack(remark: &Remark) -> bool {
    let is_tiles = !remark.text.is_empty() && !remark.text.contains(['_', ' ']);
    is_tiles && (is_tag(remark, "rack1") || is_tag(remark, "rack2"))
}

fn carried(remark: &Remark) -> Carried<'_> {
    let text = &remark.text;
    match &remark.key {
        Some(key) => Carried::Tag { key, value: text },
        None => Carried::Note(text),
    }
}
