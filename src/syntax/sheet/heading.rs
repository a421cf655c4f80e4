//! Says what the heading of one column can mean.
//!
//! A heading names either a field, such as `Bowler` or `Date`, or a numbered part of the play,
//! such as `Frame 3` or `Game 2`. Fields are looked up in lists of names, and parts are parsed by
//! the grammar. Which of these meanings a sheet uses is decided in `roles`.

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
    /// The number of the night or the round. It is the event too, if no other column is.
    Week,
    /// The bowler's entering average.
    Average,
    Opponent,
    /// The opponent's score in a Scrabble game.
    OpponentScore,
}

impl Field {
    /// The fields that are looked for in every sheet.
    pub const USUAL: [Self; 16] = [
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

    /// The fields that are looked for only in a season.
    pub const OF_SEASONS: [Self; 3] = [Self::Week, Self::Average, Self::Opponent];

    /// The fields that hold a bowler's name, or a part of it.
    pub const OF_NAMES: [Self; 3] = [Self::Name, Self::FirstName, Self::LastName];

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
                "names",
                "bowlers",
                "players",
                "bowlersname",
                "playersname",
                "athlete",
                "athletes",
                "athletename",
                "member",
                "membername",
                "competitor",
                "participant",
                "student",
                "studentname",
            ],
            Self::FirstName => &[
                "firstname",
                "givenname",
                "bowlerfirstname",
                "playerfirstname",
            ],
            Self::LastName => &["lastname", "surname", "bowlerlastname", "playerlastname"],
            Self::Date => &["date"],
            Self::Team => &["team", "teamname"],
            Self::Place => &["place", "location"],
            Self::Event => &["event", "week", "wk", "weekno", "weeknum", "weeknumber"],
            Self::Title => &["title"],
            Self::Note => &["note", "notes"],
            Self::Handicap => &[
                "handicap",
                "hdcp",
                "hcp",
                "hcap",
                "hdcap",
                "gamehandicap",
                "handicappergame",
                "hdcppergame",
            ],
            Self::SeriesHandicap => &[
                "serieshandicap",
                "serieshdcp",
                "serieshcp",
                "handicapperseries",
                "hdcpperseries",
            ],
            Self::Absent => &["absent", "absentee", "blind", "status"],
            Self::Table => &["ruletable"],
            Self::Scoresheet => &["scoresheet"],
            Self::Total => &["scratch", "score", "total", "totalscore", "finalscore"],
            Self::Balls => &["frames", "balls", "rolls"],
            Self::Week => &[
                "week",
                "wk",
                "weekno",
                "weeknum",
                "weeknumber",
                "round",
                "rd",
                "rnd",
                "roundno",
                "roundnumber",
            ],
            Self::Average => &[
                "enteringaverage",
                "enteringavg",
                "entavg",
                "startingaverage",
                "bookaverage",
                "bookavg",
                "average",
                "avg",
                "ave",
            ],
            Self::Opponent => &[
                "opponent",
                "opponents",
                "opp",
                "opponentname",
                "oppname",
                "opponentteam",
                "opposingteam",
                "oppteam",
                "vs",
                "versus",
                "against",
            ],
            Self::OpponentScore => &[
                "opponentscore",
                "opponentsscore",
                "oppscore",
                "oppsscore",
                "theirscore",
                "scoreagainst",
                "pointsagainst",
                "opponentpoints",
                "opppoints",
                "against",
                "pa",
            ],
        }
    }
}

/// The headings of [`Field::Total`] in a sheet that has a column for each game of a series.
pub const SERIES_NAMES: &[&str] = &[
    "scratch",
    "scratchseries",
    "seriesscratch",
    "scratchtotal",
    "totalscratch",
    "series",
    "seriestotal",
    "total",
    "score",
];

/// More headings of [`Field::Total`], for a sheet that has nothing else to score.
pub const GAME_NAMES: &[&str] = &["scratchscore", "gamescore", "gametotal", "scores"];

/// The headings of a column that counts a bowler's games, as a table of season totals has.
pub const GAME_COUNT_NAMES: &[&str] = &["games", "gms", "gamesplayed", "gamesbowled", "totalgames"];

/// The words for a figure that is made of pins.
const PIN_WORDS: [&str; 8] = [
    "score", "total", "pins", "pinfall", "average", "avg", "strikes", "spares",
];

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

/// Whether a [`normalized`] heading names a field or a series in any sheet of bowling.
pub fn names_a_field(name: &str) -> bool {
    let mut fields = Field::USUAL.iter().chain(&Field::OF_SEASONS);
    SERIES_NAMES.contains(&name) || fields.any(|field| field.names().contains(&name))
}

/// The position among the [`normalized`] `names` of the first of the `wanted` that is there at all.
pub fn first_named(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted
        .iter()
        .find_map(|wanted| names.iter().position(|name| name == wanted))
}

/// The words of a heading in lower case, without its numbers. `HighScore2` has `high` and `score`.
pub fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for character in heading.chars() {
        if character.is_uppercase() && follows_small_letter {
            spaced.push(' ');
        }
        follows_small_letter = character.is_lowercase();
        spaced.push(if character.is_alphabetic() {
            character
        } else {
            ' '
        });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Whether any word of the heading is among the `wanted` ones.
pub fn has_word(heading: &str, wanted: &[&str]) -> bool {
    words(heading)
        .iter()
        .any(|word| wanted.contains(&word.as_str()))
}

/// Whether the heading names a figure that is made of pins, such as a total or an average.
pub fn speaks_of_pins(heading: &str) -> bool {
    has_word(heading, &PIN_WORDS)
}

/// Turns `3`, `three` or `third` into 2. There is no frame, ball or game 0.
pub fn index_from_zero(written: &str) -> Option<usize> {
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
