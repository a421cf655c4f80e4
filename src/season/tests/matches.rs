//! Matches, byes and forfeits in bowling.

use super::*;

const MATCH_PLAY: &str = "league {
  games = 2
  points = { game = 0, series = 0, bowler-game = 1, bowler-series = 10 }
}
bowling\nmatch Owls v Larks\nteam Larks\nLu: = 100 100\nMo: = 200 200\nteam Owls\n";

#[test]
fn games_and_the_series_give_points_and_a_tie_halves_them() {
    let text = "league\nbowling\nmatch Ida v Jo\nIda: = 150 120 130\nJo: = 100 120 140";
    assert_eq!(table(text), ["1 Ida 2.5", "2 Jo 1.5"]);
    assert_eq!(season(text).standings[1].spread, -40);
}

#[test]
fn in_match_play_each_place_meets_the_same_place() {
    let text = format!("{MATCH_PLAY}Ida: = 110 95\nJo: = 150 150");
    assert_eq!(table(&text), ["1 Larks 13", "2 Owls 11"]);
}

#[test]
fn a_substitute_takes_the_place_that_was_given_up() {
    let text = format!("{MATCH_PLAY}Ida: = 110 -\nJo: = 150 150\nKit: = - 95");
    assert_eq!(table(&text), ["1 Larks 13", "2 Owls 11"]);
}

#[test]
fn two_vacancies_are_two_places() {
    let text = format!("{MATCH_PLAY}vacant\nvacant");
    assert_eq!(table(&text), ["1 Larks 12", "2 Owls 12"]);
}

#[test]
fn bowlers_of_teams_may_meet_as_themselves() {
    let text = "league\nplayer Ida team Owls\nplayer Jo team Owls
bowling\nmatch Ida v Jo\nIda: = 150\nJo: = 100";
    assert_eq!(table(text), ["1 Ida 2", "2 Jo 0"]);
    assert_eq!(faults(text), NO_FAULTS);
}

#[test]
fn a_bye_is_bowled_against_the_average_without_handicap() {
    let text = "league handicap\nplayer Ida average 140\nbowling\nbye Ida\nIda: = 130 131 120";
    assert_eq!(table(text), ["1 Ida 1.5"]);
}

#[test]
fn a_bye_that_is_not_earned_needs_no_lines() {
    let text = "league { bye.below = false }\nbowling\nbye Owls";
    assert_eq!(table(text), ["1 Owls 4"]);
}

#[test]
fn a_side_that_forfeits_loses_what_its_opponent_wins() {
    let text =
        "league\nplayer Ida average 100\nbowling\nforfeit Jo\nmatch Ida v Jo\nIda: = 150 150 80";
    assert_eq!(table(text), ["1 Ida 3", "2 Jo 0"]);
    assert_eq!(season(text).standings[1].lost.to_string(), "3");
}

#[test]
fn the_lower_score_may_win() {
    let top = "league\nrules bowling { wins = 'low' }\nbowling\nmatch Ida v Jo\nIda: = 40\n";
    assert_eq!(table(&format!("{top}Jo: = 30")), ["1 Jo 2", "2 Ida 0"]);
    assert_eq!(faults(&format!("{top}Jo: = absent")), ["6 error bad-table"]);
    let with_handicap = format!("{top}Jo: = 30").replace("league", "league handicap");
    assert_eq!(faults(&with_handicap), ["1 error bad-table"]);
}

#[test]
fn a_line_with_an_error_costs_only_its_own_match() {
    let text = "league { games = 1 }\nbowling\nmatch Ida v Jo\nmatch Kit v Lu
Ida: = 150\nJo: 9 9 9\nKit: = 90\nLu: = 80";
    assert_eq!(table(text), ["1 Kit 2", "2 Ida 0", "3 Lu 0"]);
    assert_eq!(faults(text), NO_FAULTS);
}

#[test]
fn errors_on_both_sides_do_not_leave_a_smaller_match() {
    let text = "league { games = 1 }\nbowling\nmatch Owls v Larks
team Owls\nIda: = 150\nJo: 9 9 9\nteam Larks\nKit: = 90\nLu: 9 9 9";
    assert_eq!(table(text), ["1 Owls 0", "2 Larks 0"]);
}

#[test]
fn an_impossible_total_counts_for_nothing_and_is_named() {
    let text = "league\nbowling\nmatch Ida v Jo\nIda: = 150 1500\nJo: = 100 100";
    assert_eq!(table(text), ["1 Jo 0", "2 Ida 0"]);
    assert_eq!(outcome(text).left_out.len(), 1);
}
