//! Nights, averages, handicaps and awards.

use super::*;
use crate::season::AwardValue;

/// The average and the handicap of the first line of each night.
fn terms(text: &str) -> Vec<(i64, i64)> {
    let nights = season(text).nights.into_iter();
    nights
        .map(|night| (night.lines[0].average, night.lines[0].handicap))
        .collect()
}

fn holders(season: &Season, award: &str) -> Vec<(String, AwardValue)> {
    let awards = season.awards.iter().filter(|it| it.kind.id() == award);
    awards.map(|it| (it.name.to_string(), it.value)).collect()
}

#[test]
fn an_entering_average_holds_until_there_are_enough_games() {
    let text = "league handicap\nplayer Ida average 180
bowling\nIda: = 120 130 absent\nbowling\nIda: = 141\nbowling\nIda: = 150";
    assert_eq!(terms(text), [(180, 36), (180, 36), (130, 81)]);
}

#[test]
fn a_new_bowler_has_the_average_of_all_her_games_with_tonights() {
    let text = "league handicap\nbowling\nIda: = 120\nbowling\nida: = 141 150";
    assert_eq!(terms(text), [(120, 90), (137, 74)]);
}

#[test]
fn an_absent_stranger_has_the_default_average() {
    let season = season("league\nbowling\nIda: absent");
    let games = &season.nights[0].lines[0].games;
    assert_eq!(Vec::from_iter(games.iter().map(|it| it.scratch)), [110; 3]);
    assert_eq!(season.bowlers[0].games, 0);
}

#[test]
fn the_first_entering_average_in_the_order_of_the_season_counts() {
    let text = "league handicap
bowling\nweek 2\nplayer Ida average 200\nIda: = 90
bowling\nweek 1\nplayer Ida average 160\nIda: = 90";
    assert_eq!(terms(text), [(160, 54), (160, 54)]);
}

#[test]
fn her_own_handicap_wins_over_a_handicap_line_and_that_over_the_table() {
    let top = "league handicap { handicap.most = 45 }\nhandicap 50% of 200\n";
    let of = |player: &str| terms(&format!("{top}player Ida {player}\nbowling\nIda: = 99"))[0].1;
    assert_eq!(of("average 150"), 25);
    assert_eq!(of("average 50"), 45);
    assert_eq!(of("average 150 handicap 60"), 60);
}

#[test]
fn a_game_with_no_league_keeps_its_handicaps() {
    let night = "bowling\nIda: = 100 100 100\n";
    let text = format!("handicap 80% of 200\nplayer Ida average 150\n{night}{night}");
    assert_eq!(terms(&text), [(150, 40), (100, 40)]);
}

#[test]
fn titles_tell_seasons_apart() {
    let night = |title: &str| format!("bowling\nleague \"{title}\"\nIda: = 100\n");
    let seasons = outcome(&["Monday", "Friday", "monday"].map(night).concat()).seasons;
    assert_eq!(
        Vec::from_iter(seasons.iter().map(|it| it.nights.len())),
        [2, 1]
    );
}

#[test]
fn a_cutoff_shortens_the_season_and_keeps_the_later_faults() {
    let text = "league\nbowling\nweek 1\nIda: = 100\nbowling\nweek 4\nIda: = 1 2 3 4";
    assert_eq!(season(text).missing_weeks, [2..=3]);
    let cutoff = Cutoff {
        until: None,
        week: Some(3),
    };
    let outcome = outcome_of("a.game", text, cutoff);
    assert_eq!(outcome.seasons[0].standings[0].total, 100);
    assert_eq!(faults_of(outcome), ["7 warning bad-match"]);
}

#[test]
fn the_race_has_a_figure_for_the_nights_that_a_side_missed() {
    let text = "league\nbowling\nJo: = 5\nbowling\nIda: = 90\nbowling\nJo: = 5\nbowling\nIda: = 80";
    assert_eq!(season(text).standings[0].total_by_night, [0, 90, 90, 170]);
}

#[test]
fn equal_gains_share_an_award_and_an_absence_spoils_a_series() {
    let season = season(
        "league\nplayer Ida average 100\nplayer Jo average 170\nbowling
Ida: = 101 101 102\nJo: = 171 171 172\nKit: = 280 absent 280",
    );
    let gain = AwardValue::Average(4.0 / 3.0);
    let shared = [("Ida".into(), gain), ("Jo".into(), gain)];
    assert_eq!(holders(&season, "most-improved"), shared);
    let series = [("Jo".into(), AwardValue::Score(514))];
    assert_eq!(holders(&season, "high-series"), series);
    assert_eq!(holders(&season, "high-game-handicap"), []);
}

#[test]
fn figures_too_large_to_add_up_are_refused() {
    let text = "league\nhandicap 100% of 9000000000000000\nbowling\nIda: = 100 100";
    assert_eq!(faults(text), ["3 error too-large"]);
}
