//! Warns of what a row of results says, but its tables do not bear out. The row still counts.

use std::sync::Arc;

use crate::ast::{Entry, Number, ResultRow, Text};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::engine::scrabble_game::ScrabbleGame;
use crate::interpret::scrabble::describe_allowed_count;
use crate::rules::Scrabble;
use crate::scorecard::About;
use crate::source::Source;
use crate::syntax::looks_like_score;
use crate::text::{clip, is_digits, words};

/// The warning at a round's first game, if its table is not for two players.
pub fn not_for_two(round: ScrabbleGame, rules: &Scrabble) -> Option<Diagnostic> {
    if rules.players.contains(&2) {
        return None;
    }
    let mut rows = round.written.body.entries.iter();
    let first = rows.find(|row| {
        matches!(
            row.value().and_then(Entry::as_result),
            Some(ResultRow::Game(_))
        )
    })?;
    let message = format!(
        "a row of results has 2 players, but {}",
        describe_allowed_count(rules)
    );
    let warning = Diagnostic::new(Code::PlayerCount, round.source.at(first.span), message);
    let help = "the rows count as they are; use a table whose `players` range takes in 2";
    Some(warning.severity(Severity::Warning).help(help))
}

/// The warning for a row such as `Ed +50 bye`, whose number is read as a part of the name.
pub fn score_in_name(source: &Arc<Source>, name: &Text, about: &About) -> Option<Diagnostic> {
    let written = source.slice(name.span);
    let last_word = words(written).skip(1).last()?;
    let digits = last_word.trim_matches(['+', '-', '(', ')']);
    // A small number with no sign is more often a part of the name, as in `Player 2`.
    let is_score = looks_like_score(digits)
        || (is_digits(digits) && digits != last_word)
        || spread_of_league(about).is_some_and(|spread| digits.parse() == Ok(spread));
    if !is_score || about.is_from_sheet {
        return None;
    }
    let player = clip(written.strip_suffix(last_word)?.trim_end());
    let written = clip(written);
    let message = format!("a bye has no score, so this one goes to a player called `{written}`");
    let help = format!(
        "write `{player} bye`, and the league gives the spread; if this is a name, write `\"{written}\"`"
    );
    let warning = Diagnostic::new(Code::BadMatch, source.at(name.span), message);
    Some(warning.severity(Severity::Warning).help(help))
}

/// The warning for a bye whose `written` spread is not the one that its league gives.
pub fn other_spread(
    source: &Arc<Source>,
    written: Option<Number>,
    about: &About,
) -> Option<Diagnostic> {
    let given = spread_of_league(about)?;
    let written = written.filter(|written| written.value != given)?;
    let spread = written.value;
    let message =
        format!("this bye is written with a spread of {spread}, but counts as a win by {given}");
    let mut help = String::from("leave its scores empty");
    if spread >= 0 {
        help += &format!("; to make every bye worth this, pass `--set bye.spread={spread}`");
    } else {
        help += " if it is a win, and otherwise remove the row";
    }
    let warning = Diagnostic::new(Code::BadMatch, source.at(written.span), message);
    Some(warning.severity(Severity::Warning).help(help))
}

/// What a bye wins by. Outside a season it counts for nothing.
fn spread_of_league(about: &About) -> Option<i64> {
    Some(about.league.as_ref()?.table.bye_spread.unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use crate::Scorer;

    /// The messages of standings that must have no error.
    fn warnings(name: &str, text: &str) -> Vec<String> {
        let standings = Scorer::new().standings_str(name, text);
        let faults = standings.diagnostics().iter();
        assert!(!faults.clone().any(|fault| fault.is_error()));
        faults.map(|fault| fault.message().to_owned()).collect()
    }

    #[test]
    fn a_table_that_is_not_for_two_is_named_once_a_round() {
        let text = "scrabble\nrules { players = [3, 4] }\nresults {\nA 1, B 2\nC 3, D 4\n}";
        assert_eq!(
            warnings("a.game", text),
            ["a row of results has 2 players, but `classic` is for 3 to 4"]
        );
    }

    #[test]
    fn a_score_before_bye_is_named() {
        let count =
            |name: &str| warnings("a.game", &format!("scrabble\nresults {{\n{name} bye\n}}")).len();
        assert_eq!(
            ["Lou 350", "Lou +75", "Lou 50", "Lou (75)"].map(count),
            [1; 4]
        );
        assert_eq!(["Lou", "Player 12", "\"Lou 350\""].map(count), [0; 3]);
    }

    #[test]
    fn a_sheet_s_bye_is_held_against_the_league_s_spread() {
        let top = "Player,Score,Opponent,Opponent score\nMia,418,Noel,362\n";
        let of_row = |row: &str| warnings("a.csv", &format!("{top}{row}\n"));
        for row in ["Lou,75,bye,", "Lou,375,bye,300", "bye,0,Lou,75"] {
            assert_eq!(
                of_row(row),
                ["this bye is written with a spread of 75, but counts as a win by 50"]
            );
        }
        for row in ["Lou,,bye,", "Lou,50,bye,0", "bye,,Lou,50"] {
            assert!(of_row(row).is_empty(), "{row}");
        }
    }
}
