//! Scrabble seasons.

use super::*;
use crate::season::LeftOutReason;

const ROUND: &str = "scrabble\nweek 1\nresults {\nIda 410, Jo 380\nKit bye\n}\n";

#[test]
fn wins_and_then_spread_decide() {
    let text = format!("league\n{ROUND}");
    assert_eq!(table(&text), ["1 Kit 1", "2 Ida 1", "3 Jo 0"]);
    assert_eq!(faults(&text), NO_FAULTS);
    let record = season(&text).standings[0].record.unwrap();
    assert_eq!((record.wins, record.high_game), (1, None));
}

#[test]
fn a_draw_gives_each_half() {
    let text = "league\nscrabble\nresults {\nJo 350, Ida 350\n}";
    assert_eq!(table(text), ["1 Ida 0.5", "1 Jo 0.5"]);
}

#[test]
fn games_that_are_no_match_are_left_out() {
    let text = "scrabble\nIda: 8G QUIZ\nJo: pass\nscrabble\nplayers Ida, Jo, Kit\nresult 1 2 3";
    let reasons = Vec::from_iter(outcome(text).left_out.iter().map(|it| it.reason));
    assert_eq!(
        reasons,
        [LeftOutReason::Unfinished, LeftOutReason::NotTwoPlayers]
    );
}

#[test]
fn a_round_that_is_entered_twice_is_doubted_in_a_league() {
    assert_eq!(
        faults(&format!("league\n{ROUND}{ROUND}")),
        ["11 warning bad-match"]
    );
    assert_eq!(faults(&format!("{ROUND}{ROUND}")), NO_FAULTS);
}

#[test]
fn a_player_who_played_has_no_bye() {
    let text = format!("league\n{}", ROUND.replace("Kit", "Jo"));
    assert_eq!(faults(&text), ["6 warning bad-match"]);
}

#[test]
fn like_names_are_one_player_unless_they_meet() {
    let text = "league\nscrabble\nresults {\nMaria 400, Jo 300\n";
    assert_eq!(
        faults(&format!("{text}Marya 350, Kit 300\n}}")),
        ["5 warning similar-names"]
    );
    assert_eq!(
        faults(&format!("{text}Marya 350, Maria 300\n}}")),
        NO_FAULTS
    );
}

#[test]
fn a_block_with_no_date_or_week_is_one_night() {
    let round = ROUND.replace("week 1\n", "");
    let nights = season(&round.repeat(2)).nights;
    let matches = Vec::from_iter(nights.iter().map(|night| night.matches.len()));
    assert_eq!(matches, [2, 2]);
}

#[test]
fn the_rounds_of_one_date_are_counted() {
    let second = ROUND.replace("week 1", "week 2");
    let nights = season(&format!("date 2026-10-05\n{ROUND}{second}")).nights;
    assert_eq!(Vec::from_iter(nights.iter().map(|night| night.rounds)), [2]);
}

#[test]
fn like_names_in_results_are_doubted_without_a_league() {
    let text = "scrabble\nresults {\nMaria 400, Jo 300\nMarya 350, Kit 300\n}";
    assert_eq!(faults(text), ["4 warning similar-names"]);
}
