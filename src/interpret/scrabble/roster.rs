//! Works out who plays in a game, and whose each turn is.
//!
//! A `players` line fixes the names and their order. Without one, each new name on a turn adds a
//! player, until the rule table allows no more. A move with no name goes to the next player in the
//! rotation, and any other turn with no name, such as `withdrawn`, to the player who moved last.

use std::collections::HashSet;

use super::move_numbers::advise_dropping;
use super::{GameInput, Seating};
use crate::ast::{Action, Text, Turn};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Scrabble;
use crate::source::Span;
use crate::syntax::move_number_length;
use crate::text::{are_alike, choices, clip, counted, fold, nearest};

/// How many players' names are offered in place of an unknown one.
const MOST_NAMES_OFFERED: usize = 8;

/// The players of one game, as far as its turns have been read.
pub struct Roster<'a> {
    game: &'a GameInput<'a>,
    /// The names in the order of play. A player is an index into this list.
    pub names: Vec<String>,
    /// Where each name first stands, if no `players` line gives them.
    first_seen: Vec<Span>,
    /// The player of the last play, pass or exchange.
    last_mover: Option<usize>,
    /// The mistakes that have had their diagnostic, so that none is reported on every turn.
    reported: HashSet<Mistake>,
    /// Whether two names are so alike that they may be one person. The order of turns cannot be
    /// checked then.
    pub doubtful: bool,
}

/// A reason why turns have no player.
#[derive(PartialEq, Eq, Hash)]
enum Mistake {
    /// This name, in its folded form, is not on the `players` line.
    UnknownName(String),
    /// The game does not make clear who plays: it has a name too many, or a turn that needs one.
    UnclearPlayers,
    /// The names start with the numbers of their moves, as in `1. Ann`.
    NumberedMoves,
}

impl<'a> Roster<'a> {
    /// Starts from the game's `players` line, and refuses one that the rule table does not allow.
    pub fn new(game: &'a GameInput<'a>) -> Result<Self, Diagnostic> {
        let names = match game.seating {
            Some(seating) => seated_names(game, seating)?,
            None => Vec::new(),
        };
        Ok(Self {
            game,
            names,
            first_seen: Vec::new(),
            last_mover: None,
            reported: HashSet::new(),
            doubtful: false,
        })
    }

    /// The player of the next turn. If there is none, this turn or an earlier one has had an error.
    pub fn player(&mut self, turn: &Turn, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let player = match &turn.name {
            Some(name) => self.player_named(name, faults),
            None => self.player_by_rotation(turn, faults),
        };
        if turn.action.is_move() {
            // Even a move with no player counts as one, so that the turns after it have no fault.
            self.last_mover = Some(player.unwrap_or(0));
        }
        player
    }

    fn player_named(&mut self, name: &Text, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let text = name.get(self.game.source);
        if let Some(player) = self.find(text) {
            return Some(player);
        }
        let is_numbered = move_number_length(self.game.source.slice(name.span)).is_some();
        if let Some(seating) = self.game.seating {
            let mistake = if is_numbered {
                Mistake::NumberedMoves
            } else {
                Mistake::UnknownName(fold(text))
            };
            if self.reported.insert(mistake) {
                faults.push(self.unknown_player(text, name.span, seating));
            }
            return None;
        }
        if self.names.len() >= *self.game.tables.rules.players.end() {
            if self.reported.insert(Mistake::UnclearPlayers) {
                faults.push(self.one_player_too_many(text, name.span));
            }
            return None;
        }
        if is_numbered {
            self.doubtful = true;
            if self.reported.insert(Mistake::NumberedMoves) {
                faults.push(self.numbered_moves(text, name.span));
            }
        } else if let Some(similar) = self.find_similar(text) {
            self.doubtful = true;
            faults.push(self.similar_names(text, name.span, similar));
        }
        self.names.push(text.into());
        self.first_seen.push(name.span);
        Some(self.names.len() - 1)
    }

    /// The player with exactly this name, or else with the same name once both are folded.
    fn find(&self, name: &str) -> Option<usize> {
        if let Some(player) = self.names.iter().position(|known| known == name) {
            return Some(player);
        }
        let folded = fold(name);
        self.names.iter().position(|known| fold(known) == folded)
    }

    /// A player whose name this one could be a misspelling of.
    fn find_similar(&self, name: &str) -> Option<usize> {
        self.names
            .iter()
            .position(|known| are_alike(&fold(known), &fold(name)))
    }

    fn unknown_player(&self, name: &str, span: Span, seating: &Seating) -> Diagnostic {
        let message = format!("{} is not one of the players", clip(name));
        let fault = Diagnostic::new(Code::UnknownPlayer, self.game.at(span), message)
            .also(seating.location.clone(), "the players are listed here");
        self.suggest_names(fault, name)
    }

    fn one_player_too_many(&self, name: &str, span: Span) -> Diagnostic {
        let message = format!(
            "{} would be player {}, but {}",
            clip(name),
            self.names.len() + 1,
            describe_allowed_count(&self.game.tables.rules)
        );
        let fault = Diagnostic::new(Code::PlayerCount, self.game.at(span), message);
        self.suggest_names(fault, name)
    }

    /// Adds the known names that could be meant by `name` to its fault.
    fn suggest_names(&self, fault: Diagnostic, name: &str) -> Diagnostic {
        if move_number_length(fault.location.text()).is_some() {
            return advise_dropping(self.game, fault);
        }
        match nearest(name, &self.names) {
            // These characters would end a name or start a comment, unless they stand in quotes.
            Some(near) if near.contains([':', '#', '"']) => {
                fault.help(format!("did you mean `{}`, in quotes?", clip(near)))
            }
            Some(near) => fault.did_you_mean(near),
            None => fault.help(format!(
                "write {}; a new game starts with its own `scrabble` line",
                choices(self.names.iter().take(MOST_NAMES_OFFERED))
            )),
        }
    }

    fn numbered_moves(&self, name: &str, span: Span) -> Diagnostic {
        let message = format!(
            "the move's number is read as part of the name `{}`",
            clip(name)
        );
        let fault = Diagnostic::new(Code::NumberedMoves, self.game.at(span), message);
        advise_dropping(self.game, fault)
    }

    fn similar_names(&self, name: &str, span: Span, similar_player: usize) -> Diagnostic {
        let known = clip(&self.names[similar_player]);
        let known_span = self.first_seen[similar_player];
        let message = format!("{} is a new player, but much like {known}", clip(name));
        let help =
            format!("write `{known}` if they are one person, or list both in a `players` line");
        Diagnostic::new(Code::SimilarNames, self.game.at(span), message)
            .also(self.game.at(known_span), "the earlier name")
            .help(help)
            .fix(self.game.source.slice(known_span))
    }

    /// The player of a turn that has no name.
    fn player_by_rotation(&mut self, turn: &Turn, faults: &mut Vec<Diagnostic>) -> Option<usize> {
        let player = self.implied_player(&turn.action);
        if player.is_none() && self.reported.insert(Mistake::UnclearPlayers) {
            faults.push(self.needs_name(turn));
        }
        player
    }

    fn implied_player(&self, action: &Action) -> Option<usize> {
        if self.game.seating.is_none() {
            // More players may yet appear, so nobody knows who is next to move.
            if action.is_move() || self.names.is_empty() {
                return None;
            }
            return self.last_mover;
        }
        match self.last_mover {
            Some(last) if action.is_move() => Some((last + 1) % self.names.len()),
            Some(last) => Some(last),
            None if action.is_move() => Some(0),
            // The replay has the better message for this: there is nothing to withdraw.
            None if matches!(action, Action::Withdrawn) => Some(0),
            None => None,
        }
    }

    fn needs_name(&self, turn: &Turn) -> Diagnostic {
        let location = self.game.at(turn.action_span);
        if self.game.seating.is_none() {
            let message = "this turn has no name, and the game does not say who plays";
            return Diagnostic::new(Code::PlayerCount, location, message)
                .help("above the turns, add a line like `players 2` or `players Ann, Bob`");
        }
        let message = "nobody has moved yet, so this needs a name";
        let example = clip(&self.names[0]);
        Diagnostic::new(Code::BadLine, location, message)
            .help(format!("start the line with a name, as in `{example}:`"))
    }
}

/// The names that a `players` line gives. `players 2` gives `Player 1` and `Player 2`.
fn seated_names(game: &GameInput, seating: &Seating) -> Result<Vec<String>, Diagnostic> {
    let allowed = &game.tables.rules.players;
    if !usize::try_from(seating.count).is_ok_and(|count| allowed.contains(&count)) {
        return Err(wrong_count(game, seating));
    }
    if !seating.names.is_empty() {
        return Ok(seating.names.clone());
    }
    let numbers = 1..=seating.count;
    Ok(numbers.map(|number| format!("Player {number}")).collect())
}

fn wrong_count(game: &GameInput, seating: &Seating) -> Diagnostic {
    let message = format!(
        "this line gives {}, but {}",
        counted(seating.count, "player"),
        describe_allowed_count(&game.tables.rules)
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

/// Says how many players the rule table is for, as in `` `home` is for 2 to 4 ``.
pub fn describe_allowed_count(rules: &Scrabble) -> String {
    let table = &rules.origin.name;
    let fewest = rules.players.start();
    let most = rules.players.end();
    if fewest == most {
        format!("`{table}` is for {most}")
    } else {
        format!("`{table}` is for {fewest} to {most}")
    }
}
