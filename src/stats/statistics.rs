//! Gathers the figures of the games that pass a filter, and keeps track of what is missing from
//! them, so that an empty or short answer is never left unexplained.

#[cfg(feature = "cli")]
use std::fmt::{self, Display};

use super::figures::{Figures, Row};
use super::filter::{DateMatch, Filter};
use crate::scorecard::{Body, Scorecard};
#[cfg(feature = "cli")]
use crate::text::{clip, counted, fold, nearest};

/// Each player's figures over the games that pass a [`Filter`].
pub struct Statistics {
    filter: Filter,
    /// The figures of all players, even those whom the filter hides. Their names are needed to
    /// suggest one in place of a misspelt name.
    figures: Figures,
    /// How many games were left out of a range of days because they have no date.
    undated_games: usize,
    /// How many games were left out because they are not finished.
    unfinished_games: usize,
}

/// Something that a reader may expect among the figures, but will not find.
#[cfg(feature = "cli")]
#[derive(Debug, PartialEq, Eq)]
pub enum Omission {
    /// A range of days was asked for, and this many games have no date.
    UndatedGames(usize),
    /// Only finished games were asked for, and this many are not.
    UnfinishedGames(usize),
    /// A player who was asked for has no game that counts.
    Player {
        name: String,
        /// A player who does have games, and whose name is close.
        suggestion: Option<String>,
    },
    /// No game counted at all.
    Everything,
}

impl Statistics {
    /// Starts with no games.
    pub fn new(filter: Filter) -> Self {
        Self {
            filter,
            figures: Figures::default(),
            undated_games: 0,
            unfinished_games: 0,
        }
    }

    /// Counts a game, if it passes the filter.
    pub fn add(&mut self, card: &Scorecard) {
        let is_unfinished = matches!(&card.body, Body::Scrabble(game) if !game.finished);
        match self.filter.match_date(card.about.date) {
            DateMatch::Inside if is_unfinished && self.filter.finished_only => {
                self.unfinished_games += 1;
            }
            DateMatch::Inside => self.figures.add(card),
            // A game that was not scored would not count with a date either.
            DateMatch::Undated if card.is_scored() => self.undated_games += 1,
            DateMatch::Undated | DateMatch::Outside => {}
        }
    }

    /// Takes in the games that follow these, which were gathered under the same filter.
    #[cfg(feature = "cli")]
    pub fn merge(&mut self, later: Self) {
        self.figures.merge(later.figures);
        self.undated_games += later.undated_games;
        self.unfinished_games += later.unfinished_games;
    }

    /// The rows of the players that pass the filter, in order of first appearance.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = self.figures.rows();
        rows.retain(|row| self.filter.shows(row.player.name.as_deref()));
        rows
    }

    /// What is missing from [`Self::rows`], in the order in which to tell a reader.
    #[cfg(feature = "cli")]
    pub fn omissions(&self) -> Vec<Omission> {
        let mut omissions = Vec::new();
        if self.undated_games > 0 {
            omissions.push(Omission::UndatedGames(self.undated_games));
        }
        if self.unfinished_games > 0 {
            omissions.push(Omission::UnfinishedGames(self.unfinished_games));
        }

        let rows = self.figures.rows();
        let names: Vec<&str> = rows
            .iter()
            .filter_map(|row| row.player.name.as_deref())
            .collect();
        for wanted in self.filter.players() {
            let folded = fold(wanted);
            if !names.iter().any(|name| fold(name) == folded) {
                omissions.push(Omission::Player {
                    name: wanted.clone(),
                    suggestion: nearest(wanted, &names).map(|name| name.to_string()),
                });
            }
        }

        if self.filter.players().is_empty() && rows.is_empty() {
            omissions.push(Omission::Everything);
        }
        omissions
    }
}

#[cfg(feature = "cli")]
impl Display for Omission {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UndatedGames(count) => {
                write!(
                    formatter,
                    "left out {} with no date",
                    counted(count, "game")
                )
            }
            Self::UnfinishedGames(count) => {
                write!(formatter, "left out {}", counted(count, "unfinished game"))
            }
            Self::Player { name, suggestion } => {
                write!(formatter, "no game of `{}` was counted", clip(name))?;
                if let Some(suggestion) = suggestion {
                    write!(formatter, "; did you mean `{}`?", clip(suggestion))?;
                }
                Ok(())
            }
            Self::Everything => formatter.write_str("no game was counted"),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{Date, date};

    use super::*;
    use crate::stats::Mean;
    use crate::stats::testing::{filtered_statistics, statistics, strings};

    const SEASON: &str = "\
        bowling\ndate 2026-03-01\nAnn: = 100\nBobby: = 90\n\
        bowling\ndate 2026-03-08\nAnn: = 120\nCy: = 80\n\
        bowling\ndate 2026-03-15\nAnn: = 170\n\
        bowling\nAnn: = 10\n";
    const SECOND_NIGHT: Option<Date> = Some(date(2026, 3, 8));

    fn between(since: Option<Date>, until: Option<Date>) -> Statistics {
        filtered_statistics(Filter::new(since, until, Vec::new()).unwrap(), SEASON)
    }

    fn of_players(names: &[&str]) -> Statistics {
        filtered_statistics(Filter::new(None, None, strings(names)).unwrap(), SEASON)
    }

    #[test]
    fn a_range_holds_its_first_day() {
        let totals = between(SECOND_NIGHT, None).rows()[0].player.totals;
        assert_eq!(totals, Mean { sum: 290, count: 2 });
    }

    #[test]
    fn a_range_holds_its_last_day() {
        let totals = between(None, SECOND_NIGHT).rows()[0].player.totals;
        assert_eq!(totals, Mean { sum: 220, count: 2 });
    }

    #[test]
    fn games_with_no_date_are_missed_only_from_a_range() {
        assert_eq!(between(None, None).omissions(), []);
        assert_eq!(
            between(SECOND_NIGHT, None).omissions(),
            [Omission::UndatedGames(1)]
        );
    }

    #[test]
    fn merging_adds_up_the_games_with_no_date() {
        let mut earlier = between(SECOND_NIGHT, None);
        earlier.merge(between(SECOND_NIGHT, None));
        assert_eq!(earlier.omissions(), [Omission::UndatedGames(2)]);
    }

    #[test]
    fn players_are_picked_by_name_in_any_letter_case() {
        let statistics = of_players(&["cy", "ANN"]);
        let rows = statistics.rows();
        let names: Vec<&str> = rows.iter().map(|row| row.player.label()).collect();
        assert_eq!(names, ["Ann", "Cy"]);
    }

    #[test]
    fn a_misspelt_player_gets_a_suggestion() {
        assert_eq!(
            of_players(&["Boby"]).omissions()[0].to_string(),
            "no game of `Boby` was counted; did you mean `Bobby`?"
        );
    }

    #[test]
    fn unfinished_games_can_be_left_out() {
        let mut filter = Filter::default();
        filter.finished_only = true;
        let games = "scrabble\nAnn: 8G MAP\nscrabble\nplayers Ann, Bob\nresult 300, 200";
        let statistics = filtered_statistics(filter, games);
        let totals = statistics.rows()[0].player.totals;
        assert_eq!(totals, Mean { sum: 300, count: 1 });
        assert_eq!(statistics.omissions(), [Omission::UnfinishedGames(1)]);
    }

    #[test]
    fn an_empty_answer_is_explained() {
        assert_eq!(
            statistics("bowling\nAnn: X").omissions(),
            [Omission::Everything]
        );
    }
}
