//! The highest-scoring plays of a scored game, as `scoresheet best` finds them.

use std::error::Error;
use std::fmt::{self, Display};

use super::best_play::BestPlay;
use super::diagnostic::Diagnostic;
use super::game::Game;
use crate::best::{self, NoPosition, TooLarge};
use crate::scorecard::{Body, ScrabbleCard};

impl Game {
    /// The `top` best plays before each play, pass and exchange that has a written rack.
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new().with("words.txt", "tan\ntans\ntank");
    /// let text = "scrabble\nwords words.txt\nAnn: 8G TAN\nBob: 8G (TAN)S rack EEIKOSU";
    /// let report = Scorer::new().files(files).score_str("night.game", text);
    ///
    /// let review = report.games()[0].review(1)?;
    /// assert_eq!(review[0].turn(), 1);
    /// assert_eq!(review[0].best()[0].word(), "TANK");
    /// assert_eq!(review[0].missed(), 4);
    /// # Ok::<(), scoresheet::BestPlayError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has no board or no word list, or the search is too large.
    pub fn review(&self, top: usize) -> Result<Vec<ReviewedTurn>, BestPlayError> {
        let card = self.searchable()?;
        // The points missed need the best play, even if no play is asked for.
        let review = best::review(card, top.max(1)).unwrap_or_default();
        if review.given_up_at.is_some() {
            return Err(BestPlayError::TooLarge);
        }
        Ok(ReviewedTurn::wrap_all(card, &review, top))
    }

    /// What [`review`](Self::review) gives for one turn, which is an index into
    /// [`turns`](Self::turns). No other position is searched.
    ///
    /// # Errors
    ///
    /// Those of `review`, or if there is no such turn, or it is no play, pass or exchange with a
    /// written rack.
    pub fn review_turn(&self, turn: usize, top: usize) -> Result<ReviewedTurn, BestPlayError> {
        let card = self.searchable()?;
        if turn >= card.turns.len() {
            return Err(BestPlayError::NoSuchTurn);
        }
        let review = best::review_turn(card, turn, top.max(1))
            .map_err(|TooLarge| BestPlayError::TooLarge)?;
        let mut turns = ReviewedTurn::wrap_all(card, &review, top);
        turns.pop().ok_or(BestPlayError::NoRack)
    }

    /// The `top` best plays of any rack, from the highest down, on the board as it is after the
    /// first `turns_taken` turns. In the rack, `?` is a blank and letter case means nothing.
    /// A game with a `board` and no turns is that position: see
    /// [`Scorer::positions`](crate::Scorer::positions).
    ///
    /// ```
    /// use scoresheet::{MemoryFiles, Scorer};
    ///
    /// let files = MemoryFiles::new().with("words.txt", "tan\ntans\ntank");
    /// let text = "scrabble\nwords words.txt\nAnn: 8G TAN";
    /// let report = Scorer::new().files(files).score_str("night.game", text);
    /// let game = &report.games()[0];
    ///
    /// let plays = game.best_plays("ks", game.turns().len(), 10)?;
    /// assert_eq!((plays[0].at(), plays[0].word(), plays[0].score()), ("8G", "TANK", 8));
    ///
    /// let tile = &plays[0].tiles()[0];
    /// assert_eq!((tile.row(), tile.column(), tile.text()), (8, 10, "K"));
    /// # Ok::<(), scoresheet::BestPlayError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`review`](Self::review), or if the game has fewer turns, or the rack cannot be read.
    pub fn best_plays(
        &self,
        rack: &str,
        turns_taken: usize,
        top: usize,
    ) -> Result<Vec<BestPlay>, BestPlayError> {
        let card = self.searchable()?;
        let before_turn = turns_taken.saturating_add(1);
        let position = best::Position::new(card, self.drawn(), Some(before_turn))
            .map_err(BestPlayError::of_position)?;
        let rack = best::read_rack(rack, &card.tables)
            .map_err(|fault| BestPlayError::BadRack(Diagnostic::wrap_all(vec![fault])))?;
        let plays = position
            .best(&rack, top)
            .map_err(|TooLarge| BestPlayError::TooLarge)?;
        Ok(plays.iter().map(|play| BestPlay::new(card, play)).collect())
    }

    /// The game's card, if it has all that a search needs.
    fn searchable(&self) -> Result<&ScrabbleCard, BestPlayError> {
        let Body::Scrabble(card) = &self.card().body else {
            return Err(BestPlayError::NoBoard);
        };
        if card.layout.is_none() {
            return Err(BestPlayError::NoBoard);
        }
        if card.word_list.is_none() {
            return Err(BestPlayError::NoWordList);
        }
        Ok(card)
    }
}

/// What could have been played in one turn. [`Game::review`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedTurn {
    turn: usize,
    best: Vec<BestPlay>,
    missed: i64,
}

impl ReviewedTurn {
    /// Each turn of the review, with at most `top` of its plays.
    fn wrap_all(card: &ScrabbleCard, review: &best::Review, top: usize) -> Vec<Self> {
        let summary = best::summarise(card, review);
        let mut turns = Vec::new();
        for (reviewed, missed) in review.turns.iter().zip(summary.turns) {
            let plays = reviewed.best.iter().take(top);
            turns.push(Self {
                turn: reviewed.turn,
                best: plays.map(|play| BestPlay::new(card, play)).collect(),
                missed: missed.points,
            });
        }
        turns
    }

    /// An index into [`Game::turns`].
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The best plays, from the highest down. There are none if nothing could be played.
    pub fn best(&self) -> &[BestPlay] {
        &self.best
    }

    /// How many more points the best play scores than the move that was made, and never below 0.
    /// A play that was withdrawn counts as scoring nothing.
    pub fn missed(&self) -> i64 {
        self.missed
    }
}

/// Why the best plays of a [`Game`] cannot be given.
#[derive(Debug)]
#[non_exhaustive]
pub enum BestPlayError {
    /// The game is bowling, or records only scores, as a paper sheet does.
    NoBoard,
    /// Neither the game's `words` line nor [`Scorer::words`](crate::Scorer::words) gives a list.
    NoWordList,
    /// The game has fewer turns.
    NoSuchTurn,
    /// The turn is not a play, a pass or an exchange with a written rack.
    NoRack,
    /// The rack that was given is not one of this game's, and these are its faults.
    BadRack(Vec<Diagnostic>),
    /// The search would take too much work, as with many blanks on a huge board.
    TooLarge,
}

impl BestPlayError {
    fn of_position(reason: NoPosition) -> Self {
        match reason {
            NoPosition::NoBoard => Self::NoBoard,
            NoPosition::NoSuchTurn => Self::NoSuchTurn,
        }
    }
}

impl Display for BestPlayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoBoard => "this game has no board",
            Self::NoWordList => "this game has no word list",
            Self::NoSuchTurn => "this game has no such turn",
            Self::NoRack => "this turn is no play, pass or exchange with a written rack",
            Self::BadRack(faults) => faults
                .first()
                .map_or("this is no rack", Diagnostic::message),
            Self::TooLarge => "the search for the best play is too large",
        })
    }
}

impl Error for BestPlayError {}
