//! Who plays, and whose each turn is.

use super::{GameInput, Seating};
use crate::ast::{Action, Text, Turn};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::text::{are_alike, choices, clip, counted, fold, nearest};

pub struct Roster<'a> {
    game: &'a GameInput<'a>,
    pub names: Vec<String>,
    /// Where each name first stands, if no `players` line gives them.
    first_seen: Vec<Span>,
    last_mover: Option<usize>,
    /// Names that have been reported, so that each is reported once.
    refused: std::collections::HashSet<String>,
    /// With a name in doubt, the rotation means nothing.
    pub doubtful: bool,
}

impl<'a> Roster<'a> {
    pub fn new(game: &'a GameInput<'a>) -> Result<Self, Diagnostic> {
        let names = match game.seating {
            None => Vec::new(),
            Some(seating)
                if !usize::try_from(seating.count)
                    .is_ok_and(|count| game.tables.rules.players.contains(&count)) =>
            {
                return Err(wrong_count(game, seating));
            }
            Some(seating) if seating.names.is_empty() => {
                (1..=seating.count).map(|n| format!("Player {n}")).collect()
            }
            Some(seating) => seating.names.clone(),
        };
        Ok(Self {
            game,
            names,
            first_seen: Vec::new(),
            last_mover: None,
            refused: Default::default(),
            doubtful: false,
        })
    }

    /// The turn's player, or `None` if the game cannot go on.
    pub fn player(&mut self, turn: &Turn, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let player = match &turn.name {
            Some(name) => self.named(name, faults),
            None => self.unnamed(turn, faults),
        };
        if turn.action.is_move() {
            self.last_mover = player.or(Some(0));
        }
        player
    }

    fn named(&mut self, name: &Text, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let text = name.get(self.game.source);
        let by_folding = || {
            let folded = fold(text);
            self.names.iter().position(|known| fold(known) == folded)
        };
        if let Some(index) = self
            .names
            .iter()
            .position(|known| known == text)
            .or_else(by_folding)
        {
            return Some(index);
        }
        if self.game.seating.is_none() && self.names.len() < *self.game.tables.rules.players.end() {
            faults.extend(self.similar(text, name.span));
            self.names.push(text.into());
            self.first_seen.push(name.span);
            return Some(self.names.len() - 1);
        }
        // One name too many says it all, but each unknown name is a slip of its own.
        let key = if self.game.seating.is_some() {
            fold(text)
        } else {
            String::new()
        };
        if self.refused.insert(key) {
            faults.push(self.stranger(text, name.span));
        }
        None
    }

    fn stranger(&self, text: &str, span: Span) -> Diagnostic {
        let (location, name) = (self.game.at(span), clip(text));
        let fault = match self.game.seating {
            Some(seating) => Diagnostic::new(
                Code::UnknownPlayer,
                location,
                format!("{name} is not one of the players"),
            )
            .also(seating.location.clone(), "the players are listed here"),
            None => Diagnostic::new(
                Code::PlayerCount,
                location,
                format!(
                    "{name} would be player {}, but {}",
                    self.names.len() + 1,
                    range(self.game)
                ),
            ),
        };
        match nearest(text, &self.names) {
            Some(near) => fault.did_you_mean(near),
            None => fault.help(format!(
                "write {}; a new game starts with its own `scrabble` line",
                choices(self.names.iter().take(8))
            )),
        }
    }

    fn similar(&mut self, text: &str, span: Span) -> Option<Diagnostic> {
        let index = self
            .names
            .iter()
            .position(|known| are_alike(&fold(known), &fold(text)))?;
        self.doubtful = true;
        let known = &self.names[index];
        let message = format!(
            "{} is a new player, but much like {}",
            clip(text),
            clip(known)
        );
        let fault = Diagnostic::new(Code::SimilarNames, self.game.at(span), message)
            .also(self.game.at(self.first_seen[index]), "the earlier name")
            .help(format!(
                "write `{}` if they are one person, or list both in a `players` line",
                clip(known)
            ));
        Some(fault.fix(self.game.source.slice(self.first_seen[index])))
    }

    fn unnamed(&mut self, turn: &Turn, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let location = || self.game.at(turn.action_span);
        let fault = match (self.game.seating, self.last_mover) {
            (None, Some(last)) if !turn.action.is_move() && !self.names.is_empty() => {
                return Some(last);
            }
            (None, _) => Diagnostic::new(
                Code::PlayerCount,
                location(),
                "this turn has no name, and the game does not say who plays",
            )
            .help("above the turns, add a line like `players 2` or `players Ann, Bob`"),
            (Some(_), last) if turn.action.is_move() => {
                return Some(last.map_or(0, |last| (last + 1) % self.names.len()));
            }
            (Some(_), Some(last)) => return Some(last),
            // The replay says that there is nothing to withdraw.
            (Some(_), None) if matches!(turn.action, Action::Withdrawn) => return Some(0),
            (Some(_), None) => Diagnostic::new(
                Code::BadLine,
                location(),
                "nobody has moved yet, so this needs a name",
            )
            .help(format!(
                "start the line with a name, as in `{}:`",
                clip(&self.names[0])
            )),
        };
        if self.refused.insert(String::new()) {
            faults.push(fault);
        }
        None
    }
}

fn range(game: &GameInput) -> String {
    let rules = &game.tables.rules;
    let (fewest, most) = (rules.players.start(), rules.players.end());
    let range = if fewest == most {
        most.to_string()
    } else {
        format!("{fewest} to {most}")
    };
    format!("`{}` is for {range}", rules.origin.name)
}

fn wrong_count(game: &GameInput, seating: &Seating) -> Diagnostic {
    let message = format!(
        "this line gives {}, but {}",
        counted(seating.count, "player"),
        range(game)
    );
    let help = match seating.names.len() {
        1 => "put commas between the names, as in `players Ann, Bob`",
        _ => "change this line, or use a table with a wider `players` range",
    };
    // The line may be a default, which many games share.
    Diagnostic::new(Code::PlayerCount, seating.location.clone(), message)
        .help(help)
        .shared()
}
