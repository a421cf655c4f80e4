//! Chooses the games of a report, and draws them in the format that was asked for.

use std::fmt;

use super::page::{self, NumberedGame};
use super::svg;
use crate::best::{self, Review};
use crate::diagnostic::Diagnostic;
use crate::limits::PAGE_GAMES;
use crate::scorecard::{Body, Scorecard};
use crate::season::Season;
use crate::text::counted;

/// What kind of document a report is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    /// A web page of any number of games, with its styles and its script inside it.
    Html,
    /// A picture of one game.
    Svg,
}

/// A report in the making. [`add`](Self::add) every game of the input, and then [`draw`](Self::draw).
///
/// It keeps only the games that it will show, so picking one from a long input takes little memory.
#[derive(Debug)]
pub struct Report {
    format: ReportFormat,
    chosen_game: Option<usize>,
    kept: Vec<NumberedGame>,
    /// The seasons that get a notice.
    seasons: Vec<Season>,
    /// How many games have been added, kept or not.
    game_count: usize,
}

/// Why a report could not be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportError {
    /// The input has no game at all.
    NoGames,
    /// The number of the chosen game is not from 1 to `game_count`.
    NoSuchGame { game_count: usize },
    /// A picture shows one game, but none of the `game_count` games was chosen.
    GameNotChosen { game_count: usize },
    /// A page was to show more games than [`PAGE_GAMES`].
    TooManyGames,
    /// Errors in the input left nothing to show of any game in the report.
    NothingScored,
}

impl Report {
    /// Starts a report of all the games, or of only the one with this number, counted from 1.
    pub fn new(format: ReportFormat, chosen_game: Option<usize>) -> Self {
        Self {
            format,
            chosen_game,
            kept: Vec::new(),
            seasons: Vec::new(),
            game_count: 0,
        }
    }

    /// Takes the next game of the input. A game that could not be scored has its number too.
    pub fn add(&mut self, card: Scorecard) {
        self.add_reviewed(card, None, Vec::new());
    }

    /// The best plays that a page shows for a game. The search takes longer than all the rest, so
    /// a front end with threads can do it on those, for [`Self::add_reviewed`].
    pub fn review(card: &Scorecard) -> Review {
        match &card.body {
            Body::Scrabble(game) => best::review(game, 1).unwrap_or_default(),
            Body::Bowling(_) | Body::Dropped { .. } => Review::default(),
        }
    }

    /// Takes the next game with its review and its faults. If the review is missing and a page
    /// needs it, it is made here.
    pub fn add_reviewed(
        &mut self,
        card: Scorecard,
        review: Option<Review>,
        faults: Vec<Diagnostic>,
    ) {
        self.game_count += 1;
        if self.is_too_large() {
            self.kept = Vec::new();
            return;
        }
        let number = self.game_count;
        let is_shown = match self.chosen_game {
            Some(chosen) => number == chosen,
            None => self.format == ReportFormat::Html || number == 1,
        };
        if is_shown {
            let review = match self.format {
                ReportFormat::Html => review.unwrap_or_else(|| Self::review(&card)),
                ReportFormat::Svg => Review::default(),
            };
            self.kept.push(NumberedGame {
                number,
                card,
                review,
                faults,
            });
        }
    }

    /// Takes the seasons of the input. A page of all the games starts with a notice for each one
    /// that is a league's and has begun.
    pub fn add_seasons(&mut self, seasons: impl IntoIterator<Item = Season>) {
        if self.shows_all() {
            self.seasons
                .extend(seasons.into_iter().filter(Season::has_notice));
        }
    }

    /// Whether the page starts with a league's notice.
    #[cfg(feature = "cli")]
    pub fn has_notice(&self) -> bool {
        !self.seasons.is_empty()
    }

    /// Whether the report is a page of every game.
    pub fn shows_all(&self) -> bool {
        self.format == ReportFormat::Html && self.chosen_game.is_none()
    }

    /// Whether more games have been added than the page can show, so that it will not be drawn.
    pub fn is_too_large(&self) -> bool {
        self.shows_all() && self.game_count > PAGE_GAMES
    }

    /// The whole text of the page or the picture.
    pub fn draw(&self) -> Result<String, ReportError> {
        let game_count = self.game_count;
        if game_count == 0 {
            return Err(ReportError::NoGames);
        }
        if self.is_too_large() {
            return Err(ReportError::TooManyGames);
        }
        let Some(first) = self.kept.first() else {
            return Err(ReportError::NoSuchGame { game_count });
        };
        if self.format == ReportFormat::Svg && self.chosen_game.is_none() && game_count > 1 {
            return Err(ReportError::GameNotChosen { game_count });
        }
        if !self.kept.iter().any(|game| game.card.is_scored()) {
            return Err(ReportError::NothingScored);
        }
        Ok(match self.format {
            ReportFormat::Html => page::draw(&self.seasons, &self.kept),
            ReportFormat::Svg => svg::draw(&first.card),
        })
    }
}

impl fmt::Display for ReportError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NoGames => write!(formatter, "the input has no game to draw"),
            Self::NoSuchGame { game_count } => {
                write!(formatter, "the input has {}", counted(game_count, "game"))
            }
            Self::GameNotChosen { game_count } => write!(
                formatter,
                "a picture shows one game, but the input has {}",
                counted(game_count, "game")
            ),
            Self::TooManyGames => write!(formatter, "a page shows at most {PAGE_GAMES} games"),
            Self::NothingScored => write!(formatter, "nothing could be scored"),
        }
    }
}

impl std::error::Error for ReportError {}
