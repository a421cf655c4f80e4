//! A game made ready to replay: its grids read, its tiles spelt and its players found.
//! The faults met here do not depend on one another, so all of them are reported.

use super::GameInput;
use super::grids::{self, Grids};
use super::roster::Roster;
use super::spell::{Speller, SpeltWord};
use crate::ast::{Action, BlockKind, Exchange, Format, Turn};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::Tiles;
use crate::source::Span;
use crate::text::{clip, counted};

pub struct PreparedGame<'a> {
    pub grids: Grids,
    pub names: Vec<String>,
    pub steps: Vec<Step<'a>>,
    /// The line of the first play with no place. With one, the game cannot be replayed on a board.
    pub first_unplaced: Option<Span>,
    pub checks_rotation: bool,
    pub speller: Speller<'a>,
}

pub struct Step<'a> {
    pub line: Span,
    pub turn: &'a Turn,
    pub player: usize,
    /// The word of a play by coordinate.
    pub word: SpeltWord,
    /// The tiles of an exchange, an `out` or a `left`.
    pub tiles: Tiles,
    pub rack: Option<Tiles>,
}

fn turns<'a>(game: &GameInput<'a>) -> impl Iterator<Item = (Span, &'a Turn)> + use<'a> {
    game.written.body.turns()
}

impl<'a> PreparedGame<'a> {
    /// `None` if any line has a fault that rules a replay out.
    pub fn read(game: &'a GameInput<'a>, faults: &mut Vec<Diagnostic>) -> Option<Self> {
        let before = faults.len();
        let speller = Speller {
            source: game.source,
            letters: &game.tables.letters,
            lower_is_blank: lower_is_blank(game),
        };
        let grids = grids::read(game, speller, faults);
        let first_unplaced = turns(game)
            .find(|(_, turn)| matches!(turn.action, Action::Unplaced(_)))
            .map(|(line, _)| line);
        let on_paper = first_unplaced.is_some();
        let mut roster = Roster::new(game).map_err(|fault| faults.push(fault)).ok();
        let all_read = game.written.is_readable();
        let mut steps = Vec::with_capacity(game.written.body.entries.len());
        for (line, turn) in turns(game) {
            let player = roster
                .as_mut()
                .and_then(|roster| roster.player(turn, faults))
                .unwrap_or(0);
            let mut step = Step {
                line,
                turn,
                player,
                word: SpeltWord::new(),
                tiles: Tiles::new(),
                rack: None,
            };
            faults.extend(step.spell(speller, on_paper).err());
            if on_paper && turn.action.is_play() && turn.score.is_none() {
                faults.push(unscored(game, turn));
            }
            steps.push(step);
        }
        let roster = roster.filter(|_| all_read)?;
        faults.extend(misnumbered(game));
        let prepared = Self {
            grids,
            checks_rotation: !roster.doubtful,
            names: roster.names,
            steps,
            first_unplaced,
            speller,
        };
        if !faults[before..].iter().any(Diagnostic::is_error) {
            faults.extend(prepared.unfit_result(game));
        }
        (!faults[before..].iter().any(Diagnostic::is_error)).then_some(prepared)
    }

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
    fn spell(&mut self, speller: Speller, on_paper: bool) -> Result<(), Diagnostic> {
        match &self.turn.action {
            // On paper only the totals are checked.
            Action::Placed { word, .. } if on_paper => {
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
        self.rack = self
            .turn
            .rack
            .as_ref()
            .map(|rack| speller.loose(rack))
            .transpose()?;
        Ok(())
    }
}

/// Whether the game shows, by a capital or by a `?` on a rack, that it tells blanks from tiles.
/// The word of a `?` play does not count, since solving the game puts a span in its place.
fn lower_is_blank(game: &GameInput) -> bool {
    let has_capital = |span: Span| game.source.slice(span).contains(char::is_uppercase);
    let on_board = || {
        let board = game.written.body.block(BlockKind::Board);
        let mut rows = board.into_iter().flat_map(|block| &block.rows);
        rows.any(|row| row.value().is_some() && has_capital(row.span))
    };
    let in_turn = |(_, turn): (Span, &Turn)| {
        matches!(&turn.action, Action::Placed { word, .. } if has_capital(word.span))
            || turn
                .rack
                .as_ref()
                .is_some_and(|rack| game.source.slice(rack.span).contains('?'))
    };
    game.format == Format::Gcg || turns(game).any(in_turn) || on_board()
}

fn unscored(game: &GameInput, turn: &Turn) -> Diagnostic {
    let action = clip(game.source.slice(turn.action_span));
    Diagnostic::new(
        Code::BadLine,
        game.at(turn.action_span),
        "this play needs a written score",
    )
    .help(format!(
        "a game with a `?` play cannot be replayed, so write each score, as in `{action} +18`"
    ))
}

/// Lines are played from the top, so an `order(3)` out of its place would go to the wrong player.
fn misnumbered(game: &GameInput) -> Option<Diagnostic> {
    let mut previous: Option<(usize, i64)> = None;
    for (index, (_, turn)) in turns(game).enumerate() {
        let Action::Spans {
            number: Some(number),
            ..
        } = turn.action
        else {
            continue;
        };
        if let Some((at, last)) = previous
            .filter(|&(at, last)| !(last + 1..=last + (index - at) as i64).contains(&number.value))
        {
            let message = format!("turn {} follows turn {last}", number.value);
            return Some(
                Diagnostic::new(Code::BadLine, game.at(number.span), message).help(format!(
                    "turns are played from the top down: put them in order, or write `order({})`",
                    last + (index - at) as i64
                )),
            );
        }
        previous = Some((index, number.value));
    }
    None
}
