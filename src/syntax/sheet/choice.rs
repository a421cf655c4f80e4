//! What a user says outright about a sheet's columns, as with `--column Wer=name`.
//!
//! A choice picks columns by their heading, or one column by its position as `#3`, and gives them
//! a role. It wins over anything that the heading or the cells suggest.

use super::heading::normalized;
use crate::text::{clip, fold};

/// What a column of a sheet can be said to hold. [`Scorer::column`](crate::Scorer::column) has an
/// example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChosenRole {
    /// The bowler's name. Two such columns are a first and a last name.
    Name,
    /// The bowler's team.
    Team,
    /// The day on which the row was bowled.
    Date,
    /// The total of one game. Several such columns are a series, from left to right.
    Game,
    /// The written sum of the row's games, which is checked.
    Series,
    /// All the balls of a game, in one cell.
    Balls,
    /// The pins that are added to each game.
    Handicap,
    /// The pins that are added to the whole series.
    SeriesHandicap,
    /// Whether the bowler was away.
    Absent,
    /// Nothing that is to be read, not even as a tag.
    Ignore,
    /// The number of the night or the round.
    Week,
    /// The bowler's entering average, in a season.
    Average,
    /// The other side of a match, or of a Scrabble game.
    Opponent,
    /// The opponent's score, which makes the sheet one of Scrabble results.
    OpponentScore,
}

impl ChosenRole {
    /// Every role, in the order in which they are listed for a user.
    pub(crate) const ALL: [Self; 14] = [
        Self::Name,
        Self::Team,
        Self::Date,
        Self::Game,
        Self::Series,
        Self::Balls,
        Self::Handicap,
        Self::SeriesHandicap,
        Self::Absent,
        Self::Week,
        Self::Average,
        Self::Opponent,
        Self::OpponentScore,
        Self::Ignore,
    ];

    /// The positions of the columns for which this role is `chosen`.
    pub(super) fn columns_among(self, chosen: &[Option<Self>]) -> Vec<usize> {
        let indexes = 0..chosen.len();
        indexes
            .filter(|&index| chosen[index] == Some(self))
            .collect()
    }

    /// The word for the role in `--column`.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Team => "team",
            Self::Date => "date",
            Self::Game => "game",
            Self::Series => "series",
            Self::Balls => "balls",
            Self::Handicap => "handicap",
            Self::SeriesHandicap => "series-handicap",
            Self::Absent => "absent",
            Self::Week => "week",
            Self::Average => "average",
            Self::Opponent => "opponent",
            Self::OpponentScore => "opponent-score",
            Self::Ignore => "ignore",
        }
    }
}

/// A role for the columns that have one heading.
#[derive(Clone, Debug)]
pub struct ColumnChoice {
    pub heading: String,
    pub role: ChosenRole,
}

impl ColumnChoice {
    /// The positions of the columns that have the heading. Spaces and punctuation count only if
    /// they tell two headings apart, as in `Score` and `Score +`.
    pub(super) fn by_heading(&self, headings: &[String]) -> Vec<usize> {
        for simplify in [fold, normalized] {
            let wanted = simplify(self.heading.trim());
            let mut found = Vec::new();
            for (index, heading) in headings.iter().enumerate() {
                if !wanted.is_empty() && simplify(heading) == wanted {
                    found.push(index);
                }
            }
            if !found.is_empty() || self.position().is_some() {
                return found;
            }
        }
        Vec::new()
    }

    /// The positions of the columns that are meant, whether by their heading or as `#3`.
    pub(super) fn columns(&self, headings: &[String]) -> Vec<usize> {
        let mut found = self.by_heading(headings);
        if found.is_empty() {
            found.extend(self.position().filter(|&index| index < headings.len()));
        }
        found
    }

    /// The position from 0 that a heading such as `#3` stands for.
    fn position(&self) -> Option<usize> {
        let number: usize = self.heading.trim().strip_prefix('#')?.parse().ok()?;
        number.checked_sub(1)
    }
}

/// The normalized headings. That of a column with a chosen role is empty, so it means nothing.
pub fn unchosen_names(headings: &[String], chosen: &[Option<ChosenRole>]) -> Vec<String> {
    let mut names = Vec::new();
    for (heading, choice) in headings.iter().zip(chosen) {
        names.push(normalized(if choice.is_some() { "" } else { heading }));
    }
    names
}

/// The flag that gives `role` to the column at `index` and to no other, as it is typed in a shell.
pub fn flag(headings: &[String], index: usize, role: ChosenRole) -> String {
    let heading = &headings[index];
    let choice = ColumnChoice {
        heading: heading.clone(),
        role,
    };
    // Any other character could mean something to one shell or another, even between quotes.
    let is_plain = |character: char| character.is_alphanumeric() || " _-./#()".contains(character);
    let can_be_typed = heading.chars().all(is_plain) && clip(heading) == *heading;
    let role = role.word();
    if !can_be_typed || choice.by_heading(headings) != [index] {
        format!("--column \"#{}={role}\"", index + 1)
    } else if heading.contains([' ', '#', '(', ')']) {
        format!("--column \"{heading}={role}\"")
    } else {
        format!("--column {heading}={role}")
    }
}
