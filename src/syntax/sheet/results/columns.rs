//! Finds the four columns of a sheet of Scrabble results, and tells it from a sheet of bowling.

use crate::syntax::sheet::candidate::Candidate;
use crate::syntax::sheet::choice::{self, ChosenRole};
use crate::syntax::sheet::heading::{Field, Part, first_named};
use crate::syntax::sheet::mode::SheetMode;
use crate::syntax::sheet::sample::Sample;

/// How many rows are searched for a score that is too high for bowling.
const DECIDING_ROWS: usize = 100;

/// The normalized headings of a player's own score.
const SCORE_NAMES: &[&str] = &[
    "score",
    "playerscore",
    "playersscore",
    "myscore",
    "for",
    "scorefor",
    "pointsfor",
    "pf",
    "points",
];

/// One way of heading the two players and their scores.
struct Convention {
    names: [&'static [&'static str]; 2],
    scores: [&'static [&'static str]; 2],
    /// Whether a row is one player's view of a game, so that her opponent may have a row too.
    is_one_side: bool,
}

fn conventions() -> [Convention; 3] {
    [
        Convention {
            names: [Field::Name.names(), Field::Opponent.names()],
            scores: [SCORE_NAMES, Field::OpponentScore.names()],
            is_one_side: true,
        },
        Convention {
            names: [
                &[
                    "player1",
                    "player1name",
                    "name1",
                    "p1",
                    "playera",
                    "playerone",
                ],
                &[
                    "player2",
                    "player2name",
                    "name2",
                    "p2",
                    "playerb",
                    "playertwo",
                ],
            ],
            scores: [
                &[
                    "score1",
                    "player1score",
                    "p1score",
                    "scorea",
                    "playerascore",
                    "score",
                ],
                &[
                    "score2",
                    "player2score",
                    "p2score",
                    "scoreb",
                    "playerbscore",
                ],
            ],
            is_one_side: false,
        },
        Convention {
            names: [&["winner", "winnername"], &["loser", "losername"]],
            scores: [
                &[
                    "winnerscore",
                    "winnersscore",
                    "winningscore",
                    "winscore",
                    "score",
                ],
                &["loserscore", "losersscore", "losingscore", "losescore"],
            ],
            is_one_side: false,
        },
    ]
}

/// How a sheet lists its games, and how its faults are reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    /// Whether a game may have a row for each of its players.
    pub may_list_both_sides: bool,
    /// The sheet would pass if it were read as bowling, so its faults are only warnings.
    pub only_warns: bool,
}

/// The positions of the two players' names and scores.
pub struct Columns {
    names: [usize; 2],
    scores: [usize; 2],
    is_one_side: bool,
}

impl Columns {
    /// The columns that results would be read from, in a sheet with these normalized `headings`.
    pub fn find(
        headings: &[String],
        chosen: &[Option<ChosenRole>],
        sample: Sample,
    ) -> Option<Self> {
        let found = conventions()
            .iter()
            .find_map(|convention| convention.find(headings, chosen, sample))?;
        // Frames and the games of a series are bowling, whatever stands beside them.
        let has_parts = headings
            .iter()
            .any(|heading| Part::named(heading).is_some());
        (!has_parts).then_some(found)
    }

    /// Whether the sheet holds Scrabble results, and not the games of bowlers who had opponents.
    pub fn are_scrabble(
        &self,
        chosen: &[Option<ChosenRole>],
        sample: Sample,
        mode: &SheetMode,
    ) -> bool {
        mode.expects_scrabble
            || chosen.contains(&Some(ChosenRole::OpponentScore))
            || self
                .scores
                .iter()
                .any(|&index| is_too_high(index, sample, mode))
    }

    pub fn listing(&self, sample: Sample, mode: &SheetMode) -> Listing {
        let fails_as_bowling = mode.checks_scores && is_too_high(self.scores[0], sample, mode);
        Listing {
            may_list_both_sides: self.is_one_side,
            only_warns: !fails_as_bowling && !mode.purpose.is_season(),
        }
    }

    /// Each column's field and position.
    pub fn fields(&self) -> [(Field, usize); 4] {
        [
            (Field::Name, self.names[0]),
            (Field::Total, self.scores[0]),
            (Field::Opponent, self.names[1]),
            (Field::OpponentScore, self.scores[1]),
        ]
    }
}

impl Convention {
    fn find(
        &self,
        headings: &[String],
        chosen: &[Option<ChosenRole>],
        sample: Sample,
    ) -> Option<Columns> {
        let column = |role: ChosenRole, wanted: &[&str]| {
            let chosen = role.columns_among(chosen).first().copied();
            chosen.or_else(|| first_named(headings, wanted))
        };
        let name = column(ChosenRole::Name, self.names[0])?;
        let opponent = column(ChosenRole::Opponent, self.names[1])?;
        let score = column(ChosenRole::Game, self.scores[0])?;
        let heading = &headings[score];
        // In `Player,Score,Opponent,Score`, the second of two like headings is the opponent's.
        let mut later = score + 1..headings.len();
        let repeat = later.find(|&index| !heading.is_empty() && headings[index] == *heading);
        let named = column(ChosenRole::OpponentScore, self.scores[1]);
        let opponent_score = named.filter(|&index| index != opponent).or(repeat)?;
        (!sample.holds_scores(opponent)).then_some(Columns {
            names: [name, opponent],
            scores: [score, opponent_score],
            is_one_side: self.is_one_side,
        })
    }
}

/// Whether a column has a score that no game of bowling can reach.
fn is_too_high(index: usize, sample: Sample, mode: &SheetMode) -> bool {
    let scores = sample.widened_to(DECIDING_ROWS).numbers(index);
    mode.highest_bowling_score
        .is_some_and(|highest| scores.iter().any(|&score| score > highest))
}

/// The column of opponents' scores, in a sheet that could hold results but is read as bowling.
pub fn unread_opponent_score(header: &Candidate) -> Option<usize> {
    let headings = choice::unchosen_names(&header.headings, &header.chosen);
    let found = Columns::find(&headings, &header.chosen, header.sample)?;
    Some(found.scores[1]).filter(|&index| header.layout.is_unread(index))
}
