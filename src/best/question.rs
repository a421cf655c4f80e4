//! Puts one question to every Scrabble game of a batch: what was missed, or what a rack can do.

use super::position::rack_at;
use super::{NoPosition, Position, Review, TooLarge, drawn_tiles, review};
use crate::ast::WrittenGame;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Batch, Findings, Visitor};
use crate::interpret::scrabble::{GameInput, NewTiles};
use crate::scorecard::scrabble::{Play, Tiles};
use crate::scorecard::{Body, Scorecard, ScrabbleCard};
use crate::source::Location;

/// What is asked of each game.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// How many plays are wanted in each position.
    pub top: usize,
    /// A rack to try, as it was typed. With none, the game's own turns are reviewed.
    pub rack: Option<&'a str>,
    /// The turn before which the rack is tried, counted from 1.
    pub turn: Option<usize>,
}

/// What one game gives.
pub enum Answer<'a> {
    Review(&'a ScrabbleCard, Review),
    Suggestions(Box<Suggestions<'a>>),
    Lacks(Lack),
    /// A diagnostic says why there is no answer.
    Faulty,
}

/// The best plays of a rack that was given.
pub struct Suggestions<'a> {
    pub position: Position<'a>,
    pub rack: Tiles,
    /// From the highest down. It is empty if nothing can be played.
    pub best: Vec<Play>,
}

/// What a sound game would need in order to be answered.
#[derive(Clone, Copy)]
pub enum Lack {
    WordList,
    Board,
    Racks,
    /// The turn that was asked for, since the game has only this many.
    Turn(usize),
}

impl Question<'_> {
    /// Hands each game's answer to `take`. Bowling games are passed over.
    pub fn put(self, batch: Batch, take: impl FnMut(&Scorecard, Answer)) -> Findings {
        let mut asker = Asker {
            question: self,
            take,
            drawn: NewTiles::new(),
            faults: Vec::new(),
        };
        let mut findings = batch.score(&mut asker);
        // The list is given to search with, and a review names a word outside it beside its turn.
        let is_kept = |fault: &Diagnostic| fault.is_error() || fault.code != Code::UnknownWord;
        findings.faults.retain(is_kept);
        findings.faults.append(&mut asker.faults);
        findings
    }
}

struct Asker<'a, F> {
    question: Question<'a>,
    take: F,
    /// The tiles of the game that is being scored, if it is a drawn position.
    drawn: NewTiles,
    faults: Vec<Diagnostic>,
}

impl<F: FnMut(&Scorecard, Answer)> Visitor for Asker<'_, F> {
    fn scrabble_game(&mut self, game: &GameInput) {
        self.drawn = drawn_tiles(game);
    }

    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        let answer = match &card.body {
            Body::Scrabble(game) => self.answer(card, game),
            Body::Dropped { .. } => Answer::Faulty,
            Body::Bowling(_) => return,
        };
        (self.take)(card, answer);
    }
}

impl<F> Asker<'_, F> {
    fn answer<'a>(&mut self, card: &Scorecard, game: &'a ScrabbleCard) -> Answer<'a> {
        if game.layout.is_none() {
            return Answer::Lacks(Lack::Board);
        }
        if game.word_list.is_none() {
            return Answer::Lacks(Lack::WordList);
        }
        let Some(rack) = self.question.rack else {
            return self.review(card, game);
        };
        self.try_rack(card, game, rack).unwrap_or_else(|fault| {
            self.faults.push(fault);
            Answer::Faulty
        })
    }

    fn review<'a>(&mut self, card: &Scorecard, game: &'a ScrabbleCard) -> Answer<'a> {
        let review = review(game, self.question.top).unwrap_or_default();
        if let Some(turn) = review.given_up_at {
            let fault = too_large(place_of_turn(card, game, turn));
            self.faults.push(fault.label("the review stops here"));
        }
        match review.given_up_at {
            _ if !review.turns.is_empty() => Answer::Review(game, review),
            Some(_) => Answer::Faulty,
            None => Answer::Lacks(Lack::Racks),
        }
    }

    fn try_rack<'a>(
        &self,
        card: &Scorecard,
        game: &'a ScrabbleCard,
        rack: &str,
    ) -> Result<Answer<'a>, Diagnostic> {
        let written = Location::outside("<options>", "--rack ", rack.trim());
        let help = "write the tiles with nothing between them and `?` for a blank, as in \
                    `--rack 'AEINR??'`; `--letters french` picks other tiles";
        let rack = rack_at(written, &game.tables, help).map_err(Diagnostic::shared)?;
        let position = match Position::new(game, &self.drawn, self.question.turn) {
            Ok(position) => position,
            Err(NoPosition::NoBoard) => return Ok(Answer::Lacks(Lack::Board)),
            Err(NoPosition::NoSuchTurn) => return Ok(Answer::Lacks(Lack::Turn(game.turns.len()))),
        };
        let best = position
            .best(&rack, self.question.top)
            .map_err(|TooLarge| too_large(place_of_turn(card, game, position.turns_taken)))?;
        Ok(Answer::Suggestions(Box::new(Suggestions {
            position,
            rack,
            best,
        })))
    }
}

/// The line of the turn with this index or, if it has none, the game's header.
pub fn place_of_turn(card: &Scorecard, game: &ScrabbleCard, turn: usize) -> Location {
    match game.turns.get(turn).and_then(|turn| turn.span) {
        Some(span) => card.source().at(span),
        None => card.location.clone(),
    }
}

fn too_large(location: Location) -> Diagnostic {
    let message = "the search for the best play is too large";
    Diagnostic::new(Code::TooLarge, location, message).help(
        "try fewer blanks, a shorter rack or a lower `--top`; scores past 2^53 are refused too",
    )
}
