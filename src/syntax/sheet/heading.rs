//! Says what the heading of one column can mean.
//!
//! A heading names either a field, such as `Bowler` or `Date`, or a numbered part of the play,
//! such as `Frame 3` or `Game 2`. Fields are looked up in lists of names, and parts are parsed by
//! the grammar. Which of these meanings a sheet uses is decided in `layout`.

use pest::Parser;

use super::records::{Rule, SheetParser};

/// Something that a row states at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    FirstName,
    LastName,
    Date,
    Team,
    Place,
    Event,
    Title,
    Note,
    /// The pins that are added to each game.
    Handicap,
    /// The pins that are added to the whole series, which its games share.
    SeriesHandicap,
    /// Whether the bowler was away. Under `Status`, other words such as `Active` may stand there too.
    Absent,
    /// The rule table that the game is scored under.
    Table,
    /// A label that keeps two nights apart when they agree in everything else.
    Scoresheet,
    /// The written total of the row's game, or of its series if the row has several games.
    Total,
    /// All the balls of a game, in one cell.
    Balls,
}

impl Field {
    /// Every field that a sheet can have a column for.
    pub const ALL: [Self; 16] = [
        Self::Name,
        Self::FirstName,
        Self::LastName,
        Self::Date,
        Self::Team,
        Self::Place,
        Self::Event,
        Self::Title,
        Self::Note,
        Self::Handicap,
        Self::SeriesHandicap,
        Self::Absent,
        Self::Table,
        Self::Scoresheet,
        Self::Total,
        Self::Balls,
    ];

    /// The [`normalized`] headings of this field. If a sheet has several, the first here is read.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Name => &[
                "name",
                "bowler",
                "player",
                "bowlername",
                "playername",
                "fullname",
            ],
            Self::FirstName => &["firstname", "givenname"],
            Self::LastName => &["lastname", "surname"],
            Self::Date => &["date"],
            Self::Team => &["team", "teamname"],
            Self::Place => &["place", "location"],
            Self::Event => &["event", "week"],
            Self::Title => &["title"],
            Self::Note => &["note", "notes"],
            Self::Handicap => &["handicap", "hdcp", "hcp"],
            Self::SeriesHandicap => &["serieshandicap", "serieshdcp", "serieshcp"],
            Self::Absent => &["absent", "absentee", "blind", "status"],
            Self::Table => &["ruletable"],
            Self::Scoresheet => &["scoresheet"],
            Self::Total => &["scratch", "score", "total", "totalscore", "finalscore"],
            Self::Balls => &["frames", "balls", "rolls"],
        }
    }
}

/// The headings of [`Field::Total`] in a sheet that has a column for each game of a series.
pub const SERIES_NAMES: &[&str] = &["scratch", "series", "seriestotal", "total", "score"];

/// The words of the grammar's `cardinal` and `ordinal` rules, from 1.
const NUMBER_WORDS: [[&str; 2]; 10] = [
    ["one", "first"],
    ["two", "second"],
    ["three", "third"],
    ["four", "fourth"],
    ["five", "fifth"],
    ["six", "sixth"],
    ["seven", "seventh"],
    ["eight", "eighth"],
    ["nine", "ninth"],
    ["ten", "tenth"],
];

/// The highest number that is taken for a frame when it stands alone as a heading.
const HIGHEST_BARE_FRAME: usize = 100;

/// A numbered part of the play. All numbers count from 0, and parts of one kind sort in the order
/// of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// One ball of a frame.
    Ball { frame: usize, ball: usize },
    /// All the balls of a frame.
    Frame(usize),
    /// The total of one game of a series.
    Game(usize),
    /// The running total after a frame.
    Running(usize),
}

impl Part {
    /// The part that a [`normalized`] heading such as `frame3` names.
    pub fn named(name: &str) -> Option<Self> {
        let column = SheetParser::parse(Rule::heading, name).ok()?.next()?;
        let rule = column.as_rule();
        let mut numbers = column.into_inner();
        let first = index_from_zero(numbers.next()?.as_str())?;
        match rule {
            Rule::ball_column => {
                let ball = index_from_zero(numbers.next()?.as_str())?;
                Some(Self::Ball { frame: first, ball })
            }
            Rule::frame_column => Some(Self::Frame(first)),
            Rule::game_column => Some(Self::Game(first)),
            Rule::running_column => Some(Self::Running(first)),
            _ => None,
        }
    }

    /// The frame that a heading names if it is only a number, such as `3`.
    pub fn bare_frame(heading: &str) -> Option<Self> {
        match heading.parse::<usize>() {
            Ok(number @ 1..=HIGHEST_BARE_FRAME) => Some(Self::Frame(number - 1)),
            _ => None,
        }
    }

    /// The frame whose balls this part holds, if it holds balls and not a total.
    pub fn frame_of_balls(self) -> Option<usize> {
        match self {
            Self::Ball { frame, .. } | Self::Frame(frame) => Some(frame),
            Self::Game(_) | Self::Running(_) => None,
        }
    }
}

/// Turns `3`, `three` or `third` into 2. There is no frame, ball or game 0.
fn index_from_zero(written: &str) -> Option<usize> {
    match written.parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => NUMBER_WORDS
            .iter()
            .position(|words| words.contains(&written)),
    }
}

/// A heading's letters and digits in lower case, so that `First Name` and `first_name` are alike.
pub fn normalized(heading: &str) -> String {
    let kept: String = heading
        .chars()
        .filter(|character| character.is_alphanumeric())
        .collect();
    kept.to_lowercase()
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{ROW, RUNNING, running_totals, totals};

    #[test]
    fn games_may_be_numbered_in_words() {
        for games in [
            "Game One,Game Two",
            "1st Game,2nd Game",
            "First game score,Second game score",
        ] {
            let sheet = format!("Name,{games},Total\nAnn,120,130,250\n");
            assert_eq!(totals(&sheet), [120, 130], "{games}");
        }
    }

    #[test]
    fn frames_may_be_numbered_in_words() {
        let frames = "1st,2nd frame,Third Frame,Frame Four,F5,F6,F7,F8,Ninth frame,Frame ten";
        let sheet = format!("Name,{frames},Total\n{ROW}");
        assert_eq!(running_totals(&sheet), [RUNNING]);
    }
}
