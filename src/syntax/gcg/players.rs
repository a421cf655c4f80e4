//! Reads GCG's `#player1 ann Ann Lee` pragmas.
//!
//! Each gives a full name, which becomes a `player` setting. Together they give the order of play,
//! which becomes a `players` setting once the whole file has been read.

use super::{Pair, PlayerPragma, Reader, Rule};
use crate::ast::{Player, Players, Text, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::text::{clip, fold};

impl Reader<'_> {
    /// Takes a `player` pair.
    pub(super) fn take_player(&mut self, pair: Pair, line: Span) {
        let mut player = PlayerPragma {
            number: 0,
            line,
            nickname: Span::default(),
        };
        let mut full_name = None;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::player_number => player.number = part.as_str().parse().unwrap_or_default(),
                Rule::player_nickname => player.nickname = self.span(&part),
                _ => full_name = Some(Text::verbatim(self.trimmed(self.span(&part)))),
            }
        }
        if let Err(fault) = self.check_player(&player) {
            self.settings.push(Line::unread(line, Role::Setting, fault));
            return;
        }
        if full_name.is_some() {
            let value = Value::Player(Player {
                name: Text::verbatim(player.nickname),
                full_name,
                team: None,
                average: None,
                handicap: None,
            });
            self.settings.push(Line::setting(line, line, value));
        }
        self.players.push(player);
    }

    /// Refuses a player without a number and a nickname of their own.
    fn check_player(&self, player: &PlayerPragma) -> Result<(), Diagnostic> {
        let number = player.number;
        if let Some(earlier) = self.players.iter().find(|other| other.number == number) {
            let location = self.source.at(player.line);
            let message = format!("player {number} is named twice");
            return Err(Diagnostic::new(Code::RepeatedSetting, location, message)
                .also(self.source.at(earlier.line), "first named here")
                .help("a GCG file holds one game; give each game a file of its own"));
        }
        if player.nickname.is_empty() {
            return Err(self
                .bad_line(player.line, format!("player {number} has no nickname"))
                .help(format!("write it like `#player{number} ann Ann Lee`")));
        }
        if let Some(earlier) = self.player_named(player.nickname) {
            let nickname = clip(self.source.slice(player.nickname));
            let message = format!("two players have the nickname {nickname}");
            return Err(self
                .bad_line(player.nickname, message)
                .also(self.source.at(earlier.nickname), "the other")
                .help("give each player a nickname of their own, here and in their events"));
        }
        Ok(())
    }

    /// The player who has the nickname that stands at `span`, in any letter case.
    pub(super) fn player_named(&self, span: Span) -> Option<&PlayerPragma> {
        let nickname = fold(self.source.slice(span));
        self.players
            .iter()
            .find(|player| fold(self.source.slice(player.nickname)) == nickname)
    }

    /// The `players` setting that the pragmas amount to, or the fault of a gap in their numbers.
    /// There is neither if a pragma was refused, since that may be what left the gap.
    pub(super) fn order_of_play(&mut self) -> Option<Line> {
        if self
            .settings
            .iter()
            .any(|line| matches!(line.item, Item::Unread(..)))
        {
            return None;
        }
        self.players.sort_by_key(|player| player.number);
        let first_line = self.players.first()?.line;
        let mut names = Vec::with_capacity(self.players.len());
        for (expected, player) in (1..).zip(&self.players) {
            if player.number != expected {
                let number = player.number;
                let message = format!("there is a player {number} but no player {expected}");
                let help = format!("add a line like `#player{expected} ann Ann Lee`");
                let fault = self.bad_line(player.line, message).help(help);
                return Some(Line::unread(player.line, Role::Setting, fault));
            }
            names.push(Text::verbatim(player.nickname));
        }
        let value = Value::Players(Players::Names(names));
        Some(Line::setting(first_line, first_line, value))
    }
}
