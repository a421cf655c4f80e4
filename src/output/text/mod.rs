//! Results for a person to read: 80 columns wide, and just as clear without colour.

mod bowling;
mod columns;
mod scrabble;

use anstyle::Style;
pub use columns::{Align, Columns};
pub use scrabble::board;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::rules::Origin;
use crate::scorecard::{Body, Scorecard};
use crate::text::{listed, printable};

pub const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub colour: bool,
    /// Show each turn's or frame's arithmetic.
    pub detail: bool,
}

impl Look {
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.colour && !text.is_empty() {
            format!("{style}{text}{style:#}")
        } else {
            text.into()
        }
    }
}

/// The game, and an empty line after it. Nothing for a game that was dropped.
pub fn write(card: &Scorecard, look: Look) -> String {
    let (origins, mut body): (Vec<&Origin>, _) = match &card.body {
        Body::Bowling(game) if card.rules().is_some() => {
            (vec![&game.table.origin], bowling::write(card, game, look))
        }
        Body::Scrabble(game) => {
            let tables = &game.tables;
            (
                vec![
                    &tables.rules.origin,
                    &tables.letters.origin,
                    &tables.multipliers.origin,
                ],
                scrabble::write(card, game, look),
            )
        }
        _ => return String::new(),
    };
    body.insert_str(0, &heading(card, &origins, look));
    body + "\n"
}

fn heading(card: &Scorecard, origins: &[&Origin], look: Look) -> String {
    let about = &card.about;
    let rules = card
        .rules()
        .map(|(game, rules)| format!("{} {rules}", game.name()));
    let letters = origins
        .get(1)
        .map(|letters| format!("letters {}", letters.name));
    let given =
        [about.event.as_deref(), about.place.as_deref()].map(|text| text.map(str::to_owned));
    let at = format!("{}:{}", card.source().name(), card.line());
    let facts = [rules, letters, about.date.map(|date| date.to_string())]
        .into_iter()
        .chain(given)
        .flatten();
    let mut text = about
        .title
        .as_ref()
        .map(|title| paragraph(title, "", BOLD, look))
        .unwrap_or_default();
    text += &paragraph(
        &facts.chain([at]).collect::<Vec<_>>().join(" · "),
        "",
        Style::new(),
        look,
    );
    let files: Vec<String> = origins
        .iter()
        .filter_map(|origin| Some(origin.file.as_ref()?.display().to_string()))
        .collect();
    if !files.is_empty() {
        text += &paragraph(&format!("read from {}", files.join(", ")), "", DIM, look);
    }
    about
        .notes_after(None)
        .fold(text, |text, note| text + &paragraph(note, "", DIM, look))
}

/// A user's text, made harmless and wrapped to the width.
pub fn paragraph(text: &str, indent: &str, style: Style, look: Look) -> String {
    let room = WIDTH.saturating_sub(indent.width()).max(20);
    let mut lines = vec![String::new()];
    for word in printable(text)
        .split(' ')
        .flat_map(|word| pieces(word, room))
    {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word,
            Some(line) if line.width() + 1 + word.width() <= room => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!("{indent}{}\n", look.paint(style, line)))
        .collect()
}

fn pieces(word: &str, room: usize) -> Vec<String> {
    let (mut pieces, mut width) = (vec![String::new()], 0);
    for c in word.chars() {
        width += c.width().unwrap_or(0);
        if width > room {
            pieces.push(String::new());
            width = c.width().unwrap_or(0);
        }
        pieces
            .last_mut()
            .into_iter()
            .for_each(|piece| piece.push(c));
    }
    pieces
}

/// A user's text, made harmless and cut to `room` columns.
pub fn fit(text: &str, room: usize) -> String {
    let text = printable(text);
    if text.width() <= room {
        text.into_owned()
    } else {
        pieces(&text, room - 1).swap_remove(0) + "…"
    }
}

/// `Winner: Ann, with 412.`
fn verdict(winners: &[&str], total: i64, remark: &str, look: Look) -> String {
    let text = match winners {
        [] => return String::new(),
        [winner] => format!("Winner: {winner}, with {total}{remark}."),
        _ => format!(
            "A tie: {}, with {total} each{remark}.",
            listed(winners, "and")
        ),
    };
    paragraph(&text, "", BOLD, look)
}
