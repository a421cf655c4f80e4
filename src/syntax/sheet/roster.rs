//! Settles the team and the handicap of each game of a night.
//!
//! A bowler's first team, handicap and average become their `player` setting. A row that gives
//! another keeps its own. An empty cell takes the bowler's nearest one above, or else their first.

use std::collections::HashMap;
use std::sync::Arc;

use super::bowler::{self, HandicapCell};
use super::lines::{RowGames, games_among};
use super::mode::Purpose;
use crate::ast::{Number, OwnDetails, Player, Text, Value};
use crate::source::Source;
use crate::syntax::line::{Line, Role};
use crate::text::fold;

/// A team and a handicap for each game, as far as they are given.
#[derive(Clone, Default)]
struct Terms {
    team: Option<Text>,
    handicap: Option<Number>,
}

impl Terms {
    fn of(row: &RowGames) -> Self {
        let handicap = match row.handicap {
            HandicapCell::EachGame(pins) => Some(pins),
            _ => None,
        };
        Self {
            team: row.team.clone(),
            handicap,
        }
    }

    /// These terms, with what they lack taken from `other`.
    fn or(self, other: &Self) -> Self {
        Self {
            team: self.team.or_else(|| other.team.clone()),
            handicap: self.handicap.or(other.handicap),
        }
    }
}

/// Gives the games in `rows` their own details, and returns the night's `player` settings.
pub fn settle(source: &Arc<Source>, rows: &mut [RowGames], purpose: Purpose) -> Vec<Line> {
    let says_nothing = |row: &RowGames| {
        row.team.is_none() && row.average.is_none() && matches!(row.handicap, HandicapCell::Empty)
    };
    if rows.iter().all(says_nothing) {
        return Vec::new();
    }
    let mut bowlers = by_bowler(source, rows);
    let mut has_handicaps = false;
    for own_rows in &mut bowlers {
        share_handicaps(source, own_rows, purpose);
        has_handicaps |= own_rows
            .iter()
            .any(|row| matches!(row.handicap, HandicapCell::EachGame(pins) if pins.value > 0));
    }
    // A league works out the handicap of a bowler whose cell is empty.
    let needs_handicaps = has_handicaps && purpose != Purpose::League;
    let mut settings = Vec::new();
    for own_rows in &mut bowlers {
        settings.extend(settle_bowler(source, own_rows, needs_handicaps));
    }
    settings
}

/// The rows of each bowler, in order of first appearance. Each row with no name stands by itself.
fn by_bowler<'a>(source: &Source, rows: &'a mut [RowGames]) -> Vec<Vec<&'a mut RowGames>> {
    let mut bowlers: Vec<Vec<&mut RowGames>> = Vec::new();
    let mut index_by_name = HashMap::new();
    for row in rows {
        let mut index = bowlers.len();
        if let Some(name) = &row.name {
            index = *index_by_name.entry(fold(name.get(source))).or_insert(index);
        }
        match bowlers.get_mut(index) {
            Some(own_rows) => own_rows.push(row),
            None => bowlers.push(vec![row]),
        }
    }
    bowlers
}

/// Shares a handicap for the whole night among one bowler's rows, each of which is a game.
fn share_handicaps(source: &Arc<Source>, rows: &mut [&mut RowGames], purpose: Purpose) {
    let games = rows.len();
    for row in rows {
        let HandicapCell::WholeNight(pins) = row.handicap else {
            continue;
        };
        match bowler::share(source, pins, games, purpose) {
            Ok(share) => row.handicap = HandicapCell::EachGame(share),
            Err(warning) => {
                row.handicap = HandicapCell::Unusable;
                row.lines
                    .push(Line::unread(pins.span, Role::Stray, warning));
            }
        }
    }
}

/// Settles the rows of one bowler, and returns their `player` setting if they need one.
fn settle_bowler(
    source: &Source,
    rows: &mut [&mut RowGames],
    needs_handicap: bool,
) -> Option<Line> {
    let name = rows.first()?.name.clone();
    // A bowler with no name can have no setting, so all that their row says is its own.
    let mut usual = Terms::default();
    if name.is_some() {
        for row in rows.iter() {
            usual = usual.or(&Terms::of(row));
        }
    }

    let average = rows.iter().find_map(|row| row.average);

    let mut latest = usual.clone();
    for row in rows {
        latest = Terms::of(row).or(&latest);
        let mut own = differences(source, &latest, &usual);
        match row.handicap {
            HandicapCell::Unusable => own.handicap = usual.handicap.and(Some(0)),
            _ => own.lacks_handicap = needs_handicap && latest.handicap.is_none(),
        }
        give_to_games(&own, row);
        give_to_vacancies(&latest, row);
        row.team.clone_from(&latest.team);
    }

    if usual.team.is_none() && usual.handicap.is_none() && average.is_none() {
        return None;
    }
    let player = Player {
        name: name?,
        full_name: None,
        team: usual.team,
        average,
        handicap: usual.handicap,
    };
    let span = player.name.span;
    Some(Line::setting(span, span, Value::Player(player)))
}

/// What a row's `terms` say that its bowler's `usual` ones do not.
fn differences(source: &Source, terms: &Terms, usual: &Terms) -> OwnDetails {
    let team_of = |terms: &Terms| terms.team.as_ref().map(|team| fold(team.get(source)));
    let pins_of = |terms: &Terms| terms.handicap.map(|pins| pins.value);
    let mut own = OwnDetails::default();
    if team_of(terms) != team_of(usual) {
        own.team.clone_from(&terms.team);
    }
    if pins_of(terms) != pins_of(usual) {
        own.handicap = pins_of(terms);
    }
    own
}

fn give_to_games(own: &OwnDetails, row: &mut RowGames) {
    if own.team.is_none() && own.handicap.is_none() && !own.lacks_handicap {
        return;
    }
    for game in games_among(&mut row.lines) {
        let details = game.own.get_or_insert_default();
        details.team.clone_from(&own.team);
        details.handicap = own.handicap;
        details.lacks_handicap = own.lacks_handicap;
    }
}

/// A vacancy is nobody, so no `player` setting gives it its team and its handicap.
fn give_to_vacancies(terms: &Terms, row: &mut RowGames) {
    let handicap = Terms::of(row).handicap;
    for game in games_among(&mut row.lines).filter(|game| game.is_vacancy()) {
        let details = game.own.get_or_insert_default();
        details.team.clone_from(&terms.team);
        details.handicap = handicap.map(|pins| pins.value);
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{games, only_fault, player_values};

    const CHANGES: &str = "\
        Name,Team,Score,Hdcp\n\
        Ann,,100,\nAnn,Reds,110,10\nAnn,Blues,120,12\nAnn,,130,\nAnn,Reds,140,0\n";

    #[test]
    fn a_change_of_team_or_handicap_does_not_end_the_night() {
        assert_eq!(games(CHANGES).len(), 1);
    }

    #[test]
    fn a_row_keeps_its_own_handicap_and_an_empty_cell_takes_the_nearest() {
        assert_eq!(player_values(CHANGES, "handicap"), [10, 10, 12, 12, 0]);
    }

    #[test]
    fn a_row_keeps_its_own_team_and_an_empty_cell_takes_the_nearest() {
        let teams = player_values(CHANGES, "team");
        assert_eq!(teams, ["Reds", "Reds", "Blues", "Blues", "Reds"]);
    }

    #[test]
    fn a_row_with_no_name_counts_for_its_team() {
        let sheet = "Name,Team,Score,Hdcp\nAnn,Reds,100,5\n,Reds,120,30\n";
        assert_eq!(player_values(sheet, "team"), ["Reds", "Reds"]);
        assert_eq!(player_values(sheet, "handicap"), [5, 30]);
    }

    #[test]
    fn a_bowler_with_no_handicap_among_others_is_warned_once() {
        let fault = only_fault("Name,Hdcp,G1,G2\nAnn,40,150,150\nCy,,160,160\n");
        assert_eq!(fault.line, 3);
        assert!(fault.text.contains("Cy has no handicap"), "{fault:?}");
    }

    #[test]
    fn a_series_handicap_is_shared_by_a_bowler_s_rows() {
        let sheet = "Name,Score,Series Hdcp\nAnn,100,60\nBob,99,9\nAnn,110,\n";
        assert_eq!(player_values(sheet, "handicap"), [30, 9, 30]);
    }

    #[test]
    fn teams_that_bowled_different_numbers_of_games_have_no_winner() {
        let night = &games("Team,Name,G1,G2\nAces,Ann,150,\nComets,Cy,100,100\n")[0];
        assert_eq!(night["team_winners"], serde_json::json!([]));
        assert_eq!(night["uneven_teams"], "Aces bowled 1 game, and Comets 2");
    }

    #[test]
    fn an_absence_makes_up_a_team_s_number_of_games() {
        let night = &games("Team,Name,G1,G2\nAces,Ann,150,a140\nComets,Cy,100,100\n")[0];
        assert_eq!(night["team_winners"], serde_json::json!(["Aces"]));
    }
}
