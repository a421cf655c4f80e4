//! Warns of the columns that are not read, but look as if they could change a result.
//!
//! Scoring apps export hundreds of columns, so most that have no role pass without a word. One is
//! named if it may hold the missing names, teams, dates, absences or handicaps, if it repeats a
//! heading that is read, or if it holds scores that do not follow from the columns that are read.

use super::absence::WORDS_FOR_ABSENT;
use super::candidate::Candidate;
use super::choice::{ChosenRole, ColumnChoice};
use super::heading::{Field, Part, has_word, normalized, words};
use super::layout::Shape;
use super::sample::{SampleRow, is_most, series_sums};
use super::{results, suspect_columns};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{choices, clip, listed, nearest};

/// How many columns a message names.
const MOST_NAMED: usize = 6;

/// The words that speak of a score wherever they stand in a heading.
const SCORE_WORDS: [&str; 4] = ["score", "scores", "scratch", "series"];

/// The words that speak of a score only among their like: `Total Pins` does, but not `Total Paid`.
const VAGUE_WORDS: [&str; 8] = [
    "game", "gm", "g", "total", "tot", "pins", "pinfall", "result",
];

const SERIES_WORDS: [&str; 4] = ["series", "total", "tot", "pinfall"];
const HANDICAP_WORDS: [&str; 5] = ["handicap", "hdcp", "hcp", "hcap", "hc"];
const OPPONENT_WORDS: [&str; 4] = ["opponent", "opponents", "opp", "against"];

/// The words that make a heading a label or a statistic, as in `game_num` and `High Series`.
const STATISTIC_WORDS: [&str; 20] = [
    "num", "number", "no", "nr", "id", "count", "cnt", "avg", "average", "high", "highest", "best",
    "low", "max", "min", "frame", "f", "ball", "season", "base",
];

/// The normalized headings of a team's number.
const TEAM_NUMBER_NAMES: [&str; 4] = ["teamno", "teamnum", "teamnumber", "teamnr"];

/// The words that may stand beside `date` over the day of a game, as `birth` may not.
const GAME_DAY_WORDS: [&str; 11] = [
    "date", "of", "bowl", "bowled", "bowling", "game", "match", "league", "play", "played",
    "session",
];

/// The fields of which a second column, if it differs from the first, could change a result.
const DECISIVE_FIELDS: [Field; 6] = [
    Field::Name,
    Field::Team,
    Field::Date,
    Field::Handicap,
    Field::SeriesHandicap,
    Field::Absent,
];

/// A column that is not read, with the role that it most likely has.
struct Doubt {
    index: usize,
    likely_role: ChosenRole,
}

/// The one warning for all the doubtful columns of a sheet of bowling, if it has any.
pub fn warning(header: &Candidate) -> Option<Diagnostic> {
    let mut doubts = possible_names(header);
    doubts.extend(differing_repeats(header));
    doubts.extend(possible_details(header));
    doubts.extend(possible_next_games(header));
    for index in suspect_columns::parts_of_total(header) {
        let likely_role = ChosenRole::Game;
        doubts.push(Doubt { index, likely_role });
    }
    for index in suspect_columns::adjustments(header) {
        let likely_role = ChosenRole::Ignore;
        doubts.push(Doubt { index, likely_role });
    }
    doubts.extend(possible_figures(header));
    if let Some(index) = results::unread_opponent_score(header) {
        let likely_role = ChosenRole::Ignore;
        doubts.push(Doubt { index, likely_role });
    }
    doubts.sort_by_key(|doubt| doubt.index);
    doubts.dedup_by_key(|doubt| doubt.index);
    unread_columns(header, &doubts)
}

/// A warning for each of the user's choices that names no column of the sheet.
pub fn missing_headings(header: &Candidate, wanted: &[ColumnChoice]) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for choice in wanted {
        if !choice.columns(&header.headings).is_empty() {
            continue;
        }
        let headings = header.headings.iter().filter(|heading| !heading.is_empty());
        let help = match nearest(&choice.heading, headings.clone()) {
            Some(heading) => format!("did you mean `{}`?", clip(heading)),
            None => format!(
                "name one of its headings, such as {}",
                choices(headings.take(MOST_NAMED))
            ),
        };
        let message = format!(
            "this sheet has no column `{}` for `--column`",
            clip(&choice.heading)
        );
        let location = header.source.at(header.record.span);
        warnings.push(Diagnostic::new(Code::UnusedSetting, location, message).help(help));
    }
    warnings
}

/// The positions of the unread columns that have the heading of the one that `field` is read from.
pub fn repeats_of(header: &Candidate, field: Field) -> Vec<usize> {
    let read = header.layout.index_of(field);
    let Some(read) = read.filter(|&index| header.chosen[index].is_none()) else {
        return Vec::new();
    };
    let name = normalized(&header.headings[read]);
    let mut repeats = unread(header);
    repeats.retain(|&index| !name.is_empty() && normalized(&header.headings[index]) == name);
    repeats
}

/// The positions of the columns that have no role.
fn unread(header: &Candidate) -> Vec<usize> {
    let indexes = 0..header.layout.columns.len();
    indexes
        .filter(|&index| header.layout.is_unread(index))
        .collect()
}

/// The columns of text, if the sheet has no names. A team counts, since it needs named bowlers.
fn possible_names(header: &Candidate) -> Vec<Doubt> {
    let layout = &header.layout;
    if Field::OF_NAMES.iter().any(|&field| layout.has(field)) {
        return Vec::new();
    }
    let mut indexes = unread(header);
    let team = layout.index_of(Field::Team);
    indexes.extend(team.filter(|&index| header.chosen[index].is_none()));
    let mut doubts = Vec::new();
    let mut likely_role = ChosenRole::Name;
    for index in indexes {
        if header.sample.holds_text(index) {
            doubts.push(Doubt { index, likely_role });
            likely_role = ChosenRole::Ignore;
        }
    }
    doubts
}

/// The columns that repeat a heading such as `Name`, but not the cells below it.
fn differing_repeats(header: &Candidate) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for field in DECISIVE_FIELDS {
        let Some(read) = header.layout.index_of(field) else {
            continue;
        };
        for index in repeats_of(header, field) {
            let mut rows = header.sample.rows();
            if rows.any(|row| row.value(index).is_some() && row.value(index) != row.value(read)) {
                let likely_role = ChosenRole::Ignore;
                doubts.push(Doubt { index, likely_role });
            }
        }
    }
    doubts
}

/// The columns that may tell teams, nights or absences apart, in a sheet that reads none.
fn possible_details(header: &Candidate) -> Vec<Doubt> {
    let layout = &header.layout;
    let has_nights = layout.has_nights();
    let mut doubts = Vec::new();
    for index in unread(header) {
        let heading = &header.headings[index];
        let values: Vec<String> = header.sample.values(index).map(normalized).collect();
        let varies = values.iter().any(|value| *value != values[0]);
        let is_of_team = TEAM_NUMBER_NAMES.contains(&normalized(heading).as_str());
        let is_of_day = has_word(heading, &["date"])
            && words(heading)
                .iter()
                .all(|word| GAME_DAY_WORDS.contains(&word.as_str()));
        let says_absent = values
            .iter()
            .any(|value| WORDS_FOR_ABSENT.contains(&value.as_str()));
        let likely_role = if is_of_team && varies && !layout.has(Field::Team) {
            ChosenRole::Team
        } else if is_of_day && varies && !has_nights {
            ChosenRole::Date
        } else if says_absent && !layout.has(Field::Absent) {
            ChosenRole::Absent
        } else {
            continue;
        };
        doubts.push(Doubt { index, likely_role });
    }
    doubts
}

/// The columns of scores that follow a game's column and have the next game's number, which no
/// game that is read has. `Gmae 2` and `Game 4 (make-up)` are such columns.
fn possible_next_games(header: &Candidate) -> Vec<Doubt> {
    let layout = &header.layout;
    let mut doubts = Vec::new();
    for column in &layout.parts {
        let Part::Game(game) = column.part else {
            continue;
        };
        let index = column.index + 1;
        let is_next_read = layout
            .parts
            .iter()
            .any(|other| other.part == Part::Game(game + 1));
        if !layout.is_unread(index) || is_next_read {
            continue;
        }
        let heading = &header.headings[index];
        // Games count from 0, and headings from 1.
        let has_next_number = heading.contains(&(game + 2).to_string());
        if has_next_number
            && !has_word(heading, &STATISTIC_WORDS)
            && header.sample.holds_scores(index)
        {
            let likely_role = ChosenRole::Game;
            doubts.push(Doubt { index, likely_role });
        }
    }
    doubts
}

/// The columns of numbers that may be scores or handicaps.
fn possible_figures(header: &Candidate) -> Vec<Doubt> {
    let layout = &header.layout;
    let has_balls = layout.shape.has_balls();
    // Balls that are checked against a total leave no score for another column to change.
    let is_play_settled = has_balls && layout.has(Field::Total);
    let mut has_handicap = layout.has(Field::Handicap) || layout.has(Field::SeriesHandicap);
    let mut has_total = layout.has(Field::Total);
    let mut doubts = Vec::new();
    for index in unread(header) {
        let heading = &header.headings[index];
        if has_word(heading, &STATISTIC_WORDS) || !header.sample.holds_numbers(index) {
            continue;
        }
        let is_of_handicap = has_word(heading, &HANDICAP_WORDS);
        let is_of_series = has_word(heading, &SERIES_WORDS);
        let likely_role =
            if is_of_handicap && !is_of_series && !has_word(heading, &SCORE_WORDS) && !has_handicap
            {
                has_handicap = true;
                ChosenRole::Handicap
            } else if is_play_settled || !holds_other_scores(header, index) {
                continue;
            } else if is_of_handicap || has_word(heading, &OPPONENT_WORDS) {
                ChosenRole::Ignore
            } else if has_balls && !has_total {
                has_total = true;
                ChosenRole::Game
            } else if is_of_series && layout.shape == Shape::Series && !has_total {
                has_total = true;
                ChosenRole::Series
            } else if is_of_series || has_balls {
                ChosenRole::Ignore
            } else {
                ChosenRole::Game
            };
        doubts.push(Doubt { index, likely_role });
    }
    doubts
}

/// Whether a column is headed and filled like one of scores, which no other columns account for.
fn holds_other_scores(header: &Candidate, index: usize) -> bool {
    let heading = &header.headings[index];
    let is_vague = |word: &String| {
        VAGUE_WORDS.contains(&word.as_str()) || HANDICAP_WORDS.contains(&word.as_str())
    };
    let speaks_of_scores = has_word(heading, &SCORE_WORDS) || words(heading).iter().all(is_vague);
    if !speaks_of_scores || !header.sample.holds_scores(index) {
        return false;
    }
    let mut rows = 0;
    let mut accounted_for = 0;
    for row in header.sample.rows() {
        if let Some(number) = row.number(index) {
            rows += 1;
            accounted_for += usize::from(follows_from_row(header, row, number));
        }
    }
    !is_most(accounted_for, rows)
}

/// Whether `number` is a game or the series of the row, with or without its handicap.
fn follows_from_row(header: &Candidate, row: SampleRow, number: i64) -> bool {
    let layout = &header.layout;
    let field = |field| layout.index_of(field).and_then(|index| row.number(index));
    let mut games = Vec::new();
    if layout.shape == Shape::Series {
        games.extend(
            layout
                .parts
                .iter()
                .filter_map(|column| row.number(column.index)),
        );
    } else {
        games.extend(field(Field::Total));
    }
    let handicap = field(Field::Handicap)
        .or(field(Field::SeriesHandicap))
        .unwrap_or(0);
    let for_all_games: i64 = games.iter().map(|_| handicap).sum();
    series_sums(&games, handicap).contains(&number)
        || number == for_all_games
        || (handicap > 0 && games.contains(&(number - handicap)))
}

/// The one warning that names the doubtful columns, if there are any.
fn unread_columns(header: &Candidate, doubts: &[Doubt]) -> Option<Diagnostic> {
    let first = doubts.first()?;
    let named = &doubts[..doubts.len().min(MOST_NAMED)];
    let mut labels: Vec<String> = named
        .iter()
        .map(|doubt| header.label(doubt.index))
        .collect();
    if doubts.len() > named.len() {
        labels.push(format!("{} more", doubts.len() - named.len()));
    }
    let mut message = match labels.as_slice() {
        [only] => format!("the column {only} is not read"),
        _ => format!("the columns {} are not read", listed(labels, "and")),
    };
    let is_of_opponent = |doubt: &Doubt| has_word(&header.headings[doubt.index], &OPPONENT_WORDS);
    if doubts
        .iter()
        .any(|doubt| doubt.likely_role == ChosenRole::Name)
    {
        message += ", and no bowler has a name";
    } else if doubts.iter().any(is_of_opponent) {
        message += ", and each row is scored as one bowler's, even if it is a Scrabble result";
    }

    let mut flags: Vec<String> = named
        .iter()
        .map(|doubt| header.flag(doubt.index, doubt.likely_role))
        .collect();
    // Beside other games, a column such as `Score` would be taken for their sum.
    if header.layout.shape == Shape::TotalOnly
        && doubts
            .iter()
            .any(|doubt| doubt.likely_role == ChosenRole::Game)
        && let Some(only_game) = header.layout.index_of(Field::Total)
        && !has_word(&header.headings[only_game], &SERIES_WORDS)
    {
        flags.insert(0, header.flag(only_game, ChosenRole::Game));
    }
    let roles = choices(ChosenRole::ALL.map(ChosenRole::word));
    let mut help = format!(
        "say what a column holds, as with `{}`; the roles are {roles}",
        flags.join(" ")
    );
    if results::unread_opponent_score(header).is_some() {
        help = format!("{}. Otherwise {help}", results::ADVICE);
    }
    Some(Diagnostic::new(Code::UnreadColumn, header.location(first.index), message).help(help))
}
