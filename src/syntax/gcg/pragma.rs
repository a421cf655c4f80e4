//! GCG pragmas, which become settings.

use super::{Prose, Reader, Seat};
use crate::ast::{Line, Player, Players, Role, Text, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::text::{clip, fold, is_space};

/// GCG's names for boards, each with its multipliers table.
const LAYOUTS: [(&str, &str); 4] = [
    ("standard15", "classic"),
    ("CrosswordGame", "classic"),
    ("standard21", "super"),
    ("SuperCrosswordGame", "super"),
];

/// GCG's name for the board of a multipliers table.
pub fn layout(table: &str) -> Option<&'static str> {
    LAYOUTS
        .iter()
        .find(|(_, name)| *name == table)
        .map(|(layout, _)| *layout)
}

/// GCG's name for a letters table. A path stays as it is.
pub fn distribution(table: &str) -> String {
    if table.contains('.') {
        table.into()
    } else {
        table.replace('-', "_")
    }
}

/// Whether `#name` would be read back as a tag of that name.
pub fn is_free_pragma(name: &str) -> bool {
    let taken = [
        "note",
        "title",
        "player1",
        "player2",
        "player3",
        "player4",
        "character-encoding",
        "tile-distribution",
        "board-layout",
    ];
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.contains(is_space)
        && !taken.iter().any(|taken| name.eq_ignore_ascii_case(taken))
}

impl Reader<'_> {
    pub(super) fn pragma(&mut self, line: Span) {
        let (keyword, text) = self.split_word(line);
        let name = keyword.part(1..keyword.len());
        let value = self.source.slice(text);
        self.prose = None;
        match self.source.slice(name).to_ascii_lowercase().as_str() {
            "note" => self.prose(Prose::Note, line, text),
            "title" => self.prose(Prose::Title, line, text),
            "description" => self.prose(Prose::Description(name), line, text),
            "player1" => self.seat(1, line, text),
            "player2" => self.seat(2, line, text),
            "player3" => self.seat(3, line, text),
            "player4" => self.seat(4, line, text),
            "character-encoding" => {}
            "tile-distribution" if !text.is_empty() => {
                let table = Text::new(
                    text,
                    if value.contains('.') {
                        value.into()
                    } else {
                        value.replace('_', "-")
                    },
                );
                self.settings
                    .push(Line::setting(line, keyword, Value::Letters(table)));
            }
            "board-layout" if !text.is_empty() => {
                let known = LAYOUTS
                    .iter()
                    .find(|(name, _)| name.eq_ignore_ascii_case(value));
                let table = known.map_or(value, |(_, table)| table);
                self.settings.push(Line::setting(
                    line,
                    keyword,
                    Value::Multipliers(Text::new(text, table)),
                ));
            }
            _ => self.tag(line, name, text),
        }
    }

    /// Takes one line of a note, a title or a description.
    pub(super) fn prose(&mut self, prose: Prose, line: Span, text: Span) {
        self.prose = Some(prose);
        match (prose, &mut self.title) {
            (Prose::Note, _) => {
                self.lines
                    .push(Line::setting(line, line, Value::Note(Text::verbatim(text))))
            }
            (Prose::Description(name), _) => self.tag(line, name, text),
            (Prose::Title, _) if text.is_empty() => {}
            (Prose::Title, Some((_, title))) => title.extend([" ", self.source.slice(text)]),
            (Prose::Title, None) => self.title = Some((text, self.source.slice(text).into())),
        }
    }

    fn tag(&mut self, line: Span, name: Span, text: Span) {
        let tag = Value::Tag {
            key: Text::verbatim(name),
            value: Text::verbatim(text),
        };
        self.lines.push(Line::setting(line, name, tag));
    }

    fn seat(&mut self, number: u8, line: Span, text: Span) {
        let (nickname, full_name) = self.split_word(text);
        if let Some(fault) = self.seat_fault(number, line, nickname) {
            return self.settings.push(Line::unread(line, Role::Setting, fault));
        }
        self.seats.push(Seat {
            number,
            line,
            nickname,
        });
        if !full_name.is_empty() {
            let (name, full_name) = (Text::verbatim(nickname), Some(Text::verbatim(full_name)));
            let player = Player {
                name,
                full_name,
                team: None,
                average: None,
                handicap: None,
            };
            self.settings
                .push(Line::setting(line, line, Value::Player(player)));
        }
    }

    fn seat_fault(&self, number: u8, line: Span, nickname: Span) -> Option<Diagnostic> {
        let name = self.source.slice(nickname);
        if let Some(earlier) = self.seats.iter().find(|seat| seat.number == number) {
            let message = format!("player {number} is named twice");
            let fault = Diagnostic::new(Code::RepeatedSetting, self.source.at(line), message)
                .also(self.source.at(earlier.line), "first named here");
            return Some(fault.help("a GCG file holds one game; give each game a file of its own"));
        }
        if name.is_empty() {
            let fault = self.bad_line(line, format!("player {number} has no nickname"));
            return Some(fault.help(format!("write it like `#player{number} ann Ann Lee`")));
        }
        let earlier = self
            .seats
            .iter()
            .find(|seat| fold(self.source.slice(seat.nickname)) == fold(name))?;
        let fault = self
            .bad_line(
                nickname,
                format!("two players have the nickname {}", clip(name)),
            )
            .also(self.source.at(earlier.nickname), "the other");
        Some(fault.help("give each player a nickname of their own, here and in their events"))
    }

    /// Turns the `#player` pragmas into a `players` setting.
    pub(super) fn seat_players(&mut self) {
        self.seats.sort_by_key(|seat| seat.number);
        let Some(line) = self.seats.first().map(|seat| seat.line) else {
            return;
        };
        if self.settings.iter().any(|line| line.fault.is_some()) {
            return;
        }
        let gap = (1..)
            .zip(&self.seats)
            .find(|(number, seat)| *number != seat.number);
        self.settings.push(match gap {
            Some((missing, seat)) => {
                let fault = self
                    .bad_line(
                        seat.line,
                        format!("there is a player {} but no player {missing}", seat.number),
                    )
                    .help(format!("add a line like `#player{missing} ann Ann Lee`"));
                Line::unread(seat.line, Role::Setting, fault)
            }
            None => {
                let names = self
                    .seats
                    .iter()
                    .map(|seat| Text::verbatim(seat.nickname))
                    .collect();
                Line::setting(line, line, Value::Players(Players::Names(names)))
            }
        });
    }
}
