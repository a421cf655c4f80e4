//! Recognises a row such as `Team Total` or `Average`, which sums up others and is nobody's game.
//!
//! A bowler could be called `Sum`, so the label alone does not decide: a row that holds balls is a
//! summary only if its numbers could not have been bowled.

use super::bowler;
use super::heading::{Field, Part};
use super::row::{PartValue, Row};
use crate::ast::Text;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{clip, fold, is_digits};

/// The label of a summary has one of these words.
const SUMMARY_WORDS: [&str; 16] = [
    "total",
    "totals",
    "subtotal",
    "subtotals",
    "average",
    "averages",
    "avg",
    "sum",
    "sums",
    "handicap",
    "handicaps",
    "hdcp",
    "hcp",
    "points",
    "point",
    "pts",
];

/// The other words that such a label may have. Any further word makes it a name, as `Total Recall` is.
const QUALIFYING_WORDS: [&str; 25] = [
    "scratch",
    "team",
    "won",
    "lost",
    "pins",
    "pin",
    "pinfall",
    "game",
    "games",
    "series",
    "grand",
    "league",
    "season",
    "score",
    "with",
    "w",
    "plus",
    "of",
    "sub",
    "incl",
    "including",
    "overall",
    "running",
    "weekly",
    "match",
];

/// The labels of summaries that have none of the [`SUMMARY_WORDS`].
const OTHER_LABELS: [&str; 11] = [
    "scratch",
    "high game",
    "high series",
    "high score",
    "team",
    "team game",
    "team score",
    "team series",
    "team pins",
    "series",
    "pinfall",
];

/// In a column of single balls, a number above this is taken for a sum of the column.
const HIGHEST_BALL: f64 = 15.0;

/// The warning that `row` is skipped, if it is a summary.
pub fn warning(row: &Row) -> Option<Diagnostic> {
    let label = label(row)?;
    let written = label.get(row.source);
    let team = row.cell(Field::Team).filter(|&team| team != label.span);
    let team = team.map_or("", |team| row.source.slice(team));
    if !names_a_summary(written, team) || !has_summary_values(row) {
        return None;
    }
    let message = format!("the row `{}` sums up others, and is skipped", clip(written));
    let warning = Diagnostic::new(Code::SummaryRow, row.source.at(label.span), message)
        .help("remove it; if it is a bowler's game, give it another name");
    Some(warning)
}

/// The row's name or, if it has none, its first cell that holds anything.
///
/// Where the name is left empty, a date or a number may stand before the label.
fn label(row: &Row) -> Option<Text> {
    if let Some(name) = bowler::name(row) {
        return Some(name);
    }
    let has_names = row.layout.has(Field::Name);
    for &cell in &row.record.cells {
        let has_letter = row.source.slice(cell).contains(char::is_alphabetic);
        if has_letter || (!has_names && !cell.is_empty()) {
            return Some(Text::verbatim(cell));
        }
    }
    None
}

/// Whether `label` is like `Total`, `Team 2 Handicap` or `Points Won`. It may start with its `team`,
/// or with any team that is called one, as in `Team B Total`.
fn names_a_summary(label: &str, team: &str) -> bool {
    let label = fold(label);
    let after_team = label.strip_prefix(&fold(team));
    let after_any_team = label
        .strip_prefix("team ")
        .and_then(|rest| rest.split_once(' '));
    OTHER_LABELS.contains(&label.trim_end_matches(':'))
        || has_only_summary_words(&label)
        || after_team.is_some_and(has_only_summary_words)
        || after_any_team.is_some_and(|(_team, rest)| has_only_summary_words(rest))
}

fn has_only_summary_words(label: &str) -> bool {
    let is_known = |word: &str| {
        SUMMARY_WORDS.contains(&word) || QUALIFYING_WORDS.contains(&word) || is_digits(word)
    };
    words(label).all(is_known) && words(label).any(|word| SUMMARY_WORDS.contains(&word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// Whether the row holds totals and no balls, or a number that only a sum or an average gives.
fn has_summary_values(row: &Row) -> bool {
    let has_balls = row.cell(Field::Balls).is_some()
        || row
            .parts()
            .any(|value| value.part.frame_of_balls().is_some());
    if has_balls {
        return row.parts().any(|value| cannot_be_bowled(row, value));
    }
    row.parts().next().is_some() || row.value(Field::Total).is_some()
}

/// Whether `value` is a fraction, or more than one ball can score.
fn cannot_be_bowled(row: &Row, value: PartValue) -> bool {
    let Ok(number) = row.source.slice(value.span).parse::<f64>() else {
        return false;
    };
    let is_one_ball = matches!(value.part, Part::Ball { .. });
    number.fract() != 0.0 || (is_one_ball && number > HIGHEST_BALL)
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, RUNNING, only_fault, running_totals, totals};

    const SERIES: &str = "Bowler,G1,G2,Series\nAnn,167,150,317\nTotal,167,150,317\n";

    #[test]
    fn a_summary_is_not_scored() {
        assert_eq!(totals(SERIES), [167, 150]);
    }

    #[test]
    fn a_summary_is_named_in_a_warning() {
        let fault = only_fault(SERIES);
        assert!(fault.text.contains("`Total` sums up others"), "{fault:?}");
    }

    #[test]
    fn the_rows_of_a_recap_are_summaries() {
        for label in [
            "Scratch Total",
            "Handicap",
            "Team Points Won",
            "Total w/ Hdcp",
            "Aces total",
            "Sub Total",
            "Team B Total",
            "High Game",
            "Scratch",
            "Team",
            "TEAM:",
            "Team Series",
        ] {
            let sheet = format!("Name,Team,Score\nAnn,Aces,150\n{label},Aces,60\n");
            assert_eq!(totals(&sheet), [150], "{label}");
        }
    }

    #[test]
    fn a_name_with_any_other_word_is_a_bowler_s() {
        for name in ["Total Recall", "Sum Lee", "Won", "Team Scratch", "Team 2"] {
            let sheet = format!("Name,Team,Score\n{name},{name},150\n");
            assert_eq!(totals(&sheet), [150], "{name}");
        }
    }

    #[test]
    fn a_row_of_balls_is_a_game_whatever_its_name() {
        let sheet = format!("{HEADER}{}", ROW.replace("Ann", "Sum"));
        assert_eq!(running_totals(&sheet), [RUNNING]);
    }
}
