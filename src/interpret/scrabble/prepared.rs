//! Makes a game ready to replay: reads its grids, spells its tiles and finds its players.
//!
//! A replay stops at its first fault, since each turn depends on those above it. The faults that
//! are met here do not depend on one another, so all of them are reported.

use super::GameInput;
use super::grids::{self, Grids};
use super::roster::Roster;
use super::spell::{Speller, SpeltWord};
use crate::ast::{Action, BlockKind, Exchange, Format, Turn};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::Tiles;
use crate::source::Span;
use crate::text::{clip, counted};

/// A game in which every tile and every player is known.
pub struct PreparedGame<'a> {
    pub grids: Grids,
    /// The players' names, in their order of play.
    pub names: Vec<String>,
    pub steps: Vec<Step<'a>>,
    /// The line of the first `?` play, which has no place. A game with one is a paper sheet: from
    /// that line on it cannot be replayed on a board, so only its sums are checked.
    pub first_unplaced: Option<Span>,
    /// Whether the players are known well enough to report one who plays out of turn.
    pub checks_rotation: bool,
    pub speller: Speller<'a>,
}

/// A written turn, with its player and its tiles looked up.
pub struct Step<'a> {
    pub line: Span,
    pub turn: &'a Turn,
    /// An index into [`PreparedGame::names`].
    pub player: usize,
    /// The word of a play that is written with its square, as `8D STAIR` is.
    pub word: SpeltWord,
    /// The tiles of an exchange, an `out` or a `left`.
    pub tiles: Tiles,
    pub rack: Option<Tiles>,
}

fn turns<'a>(game: &GameInput<'a>) -> impl Iterator<Item = (Span, &'a Turn)> + use<'a> {
    game.written.body.turns()
}

impl<'a> PreparedGame<'a> {
    /// Prepares a game, and adds what is wrong with it to `faults`. `None` if there is an error.
    pub fn read(game: &'a GameInput<'a>, faults: &mut Vec<Diagnostic>) -> Option<Self> {
        let mut found = Vec::new();
        let mut prepared = Self::read_lines(game, &mut found);
        if found.iter().any(Diagnostic::is_error) {
            prepared = None;
        }
        if let Some(fault) = prepared.as_ref().and_then(|ready| ready.unfit_result(game)) {
            found.push(fault);
            prepared = None;
        }
        faults.append(&mut found);
        prepared
    }

    fn read_lines(game: &'a GameInput<'a>, faults: &mut Vec<Diagnostic>) -> Option<Self> {
        let speller = Speller {
            source: game.source,
            letters: &game.tables.letters,
            lower_is_blank: lower_is_blank(game),
        };
        let grids = grids::read(game, speller, faults);
        let first_unplaced = turns(game)
            .find(|(_, turn)| matches!(turn.action, Action::Unplaced(_)))
            .map(|(line, _)| line);
        let is_paper_sheet = first_unplaced.is_some();
        let mut roster = Roster::new(game).map_err(|fault| faults.push(fault)).ok();

        let mut steps = Vec::with_capacity(game.written.body.entries.len());
        for (line, turn) in turns(game) {
            let player = roster
                .as_mut()
                .and_then(|roster| roster.player(turn, faults));
            let mut step = Step {
                line,
                turn,
                // An unknown player is an error, so this step will not be replayed.
                player: player.unwrap_or(0),
                word: SpeltWord::new(),
                tiles: Tiles::new(),
                rack: None,
            };
            faults.extend(step.spell(speller, is_paper_sheet).err());
            let counts_as_written = first_unplaced.is_some_and(|first| first <= line);
            if counts_as_written && turn.action.is_play() && turn.score.is_none() {
                faults.push(unscored(game, turn));
            }
            steps.push(step);
        }

        // A line that cannot be read may have been a turn, and would change all those below it.
        if !game.written.is_readable() {
            return None;
        }
        let roster = roster?;
        faults.extend(misnumbered(game));
        Some(Self {
            grids,
            checks_rotation: !roster.doubtful,
            names: roster.names,
            steps,
            first_unplaced,
            speller,
        })
    }

    /// The fault of a `result` line that does not have one total for each player.
    fn unfit_result(&self, game: &GameInput) -> Option<Diagnostic> {
        let totals = game
            .result
            .filter(|totals| totals.len() != self.names.len())?;
        let location = game.at(totals.first()?.span.to(totals.last()?.span));
        let message = format!(
            "this result has {}, but the game has {}",
            counted(totals.len(), "total"),
            counted(self.names.len(), "player")
        );
        Some(match game.seating {
            Some(seating) => Diagnostic::new(Code::BadLine, location, message)
                .also(seating.location.clone(), "the players")
                .help("give one total for each player, in their order"),
            None => Diagnostic::new(Code::PlayerCount, location, message)
                .help("above the turns, list everyone in a line like `players Ann, Bob`"),
        })
    }
}

impl Step<'_> {
    /// Looks up the tiles that the turn names.
    fn spell(&mut self, speller: Speller, is_paper_sheet: bool) -> Result<(), Diagnostic> {
        match &self.turn.action {
            // A play on a paper sheet can count as written, so its word need not be of tiles.
            Action::Placed { word, .. } if is_paper_sheet => {
                self.word = speller.word(word).unwrap_or_default()
            }
            Action::Placed { word, .. } => self.word = speller.word(word)?,
            Action::Exchange(Exchange::Tiles(tiles))
            | Action::Out(Some(tiles))
            | Action::Left(tiles) => {
                self.tiles = speller.loose(tiles)?;
            }
            _ => {}
        }
        if let Some(rack) = &self.turn.rack {
            self.rack = Some(speller.loose(rack)?);
        }
        Ok(())
    }
}

/// Whether the game shows, by a capital or by a `?` on a rack, that it tells blanks from tiles.
/// The word of a `?` play does not count, since solving the game puts a span in its place.
fn lower_is_blank(game: &GameInput) -> bool {
    if game.format == Format::Gcg {
        return true;
    }
    let has_capital = |span: Span| game.source.slice(span).contains(char::is_uppercase);
    for (_, turn) in turns(game) {
        if let Action::Placed { word, .. } = &turn.action
            && has_capital(word.span)
        {
            return true;
        }
        if let Some(rack) = &turn.rack
            && game.source.slice(rack.span).contains('?')
        {
            return true;
        }
    }
    let Some(board) = game.written.body.block(BlockKind::Board) else {
        return false;
    };
    let mut rows = board.rows.iter();
    rows.any(|row| row.value().is_some() && has_capital(row.span))
}

/// The fault for a play that must count as written, but has no written score.
pub fn unscored(game: &GameInput, turn: &Turn) -> Diagnostic {
    let action = clip(game.source.slice(turn.action_span));
    Diagnostic::new(
        Code::BadLine,
        game.at(turn.action_span),
        "this play needs a written score",
    )
    .help(format!(
        "the board is not known from a `?` play on, so write each score, as in `{action} +18`"
    ))
}

/// Lines are played from the top, so an `order(3)` out of its place would go to the wrong player.
fn misnumbered(game: &GameInput) -> Option<Diagnostic> {
    let mut latest_number: Option<i64> = None;
    // Turns that have no number, such as passes, may or may not have been counted.
    let mut turns_since = 0;
    for (_, turn) in turns(game) {
        turns_since += 1;
        let Action::Spans {
            number: Some(number),
            ..
        } = turn.action
        else {
            continue;
        };
        if let Some(latest) = latest_number {
            let expected = latest + turns_since;
            if !(latest + 1..=expected).contains(&number.value) {
                let message = format!("turn {} follows turn {latest}", number.value);
                let help = format!(
                    "turns are played from the top down: put them in order, or write `order({expected})`"
                );
                let fault = Diagnostic::new(Code::BadLine, game.at(number.span), message);
                return Some(fault.help(help));
            }
        }
        latest_number = Some(number.value);
        turns_since = 0;
    }
    None
}
