//! A secretary's slips in a bowling league.

use super::*;

/// The faults of a night of Ida and Jo, whose further lines start at line 5.
fn night_with(lines: &str) -> Vec<String> {
    faults(&format!("league\nbowling\nIda: = 150\nJo: = 100\n{lines}"))
}

#[test]
fn fixtures_that_contradict_each_other_are_one_error_each() {
    assert_eq!(night_with("match Ida v Jo"), NO_FAULTS);
    assert_eq!(night_with("match Ida v ida"), ["5 error bad-match"]);
    assert_eq!(
        night_with("match Ida v Jo\nmatch Jo v Ida"),
        ["6 error bad-match"]
    );
    assert_eq!(night_with("match Ida v Jo\nbye Jo"), ["6 error bad-match"]);
    assert_eq!(night_with("forfeit Jo"), ["5 error bad-match"]);
    assert_eq!(night_with("match Iad v Jo"), ["5 error bad-match"]);
}

#[test]
fn lines_that_cannot_make_a_match_are_errors() {
    assert_eq!(
        night_with("match Ida v Jo\nIda: = 90"),
        ["5 error bad-match"]
    );
    let unfinished = "match Ida v Jo\nIda: = 90\nJo: X X";
    assert_eq!(night_with(unfinished), ["7 error bad-match"]);
    let baker = "match Ida v Jo\nteam Ida\nKit: = 90";
    assert_eq!(night_with(baker), ["3 error bad-match"]);
}

#[test]
fn a_bowler_who_is_only_the_start_of_a_name_on_the_roster_is_warned_of() {
    // The word `team` has been forgotten, so the line describes somebody else.
    let text = "league\nplayer Ida Owls average 150\nbowling\nIda: = 150";
    assert_eq!(faults(text), ["4 warning similar-names"]);
}

#[test]
fn what_may_be_meant_is_a_warning() {
    assert_eq!(night_with("bye Ida"), ["4 warning bad-match"]);
    let both = "match Ida v Jo\nforfeit Ida\nforfeit Jo";
    assert_eq!(night_with(both), ["7 warning bad-match"]);
    let two_sides = "team Owls\nKit: = 90\nteam Larks\nKit: = 80";
    assert_eq!(night_with(two_sides), ["8 warning bad-match"]);
    let changes_sides = "team Owls\nKit: = 90 -\nteam Larks\nKit: = - 80";
    assert_eq!(night_with(changes_sides), NO_FAULTS);
}

#[test]
fn a_week_that_is_entered_twice_has_one_warning() {
    let night = "bowling\nweek 1\nIda: = 1 2 3\nJo: = 4 5 6\n";
    assert_eq!(
        faults(&format!("league\n{night}{night}")),
        ["8 warning bad-match"]
    );
}

#[test]
fn a_week_may_have_two_dates_only_for_different_bowlers() {
    let text =
        "league\nbowling\nweek 1\ndate 2025-03-03\nIda: = 90\nbowling\nweek 1\ndate 2025-03-10\n";
    assert_eq!(faults(&format!("{text}Ida: = 80")), ["7 warning bad-match"]);
    assert_eq!(faults(&format!("{text}Jo: = 80")), NO_FAULTS);
}

#[test]
fn only_a_league_misses_its_first_weeks() {
    let night = "bowling\nweek 5\nmatch Ida v Jo\nIda: = 90\nJo: = 80";
    assert_eq!(
        faults(&format!("league\n{night}")),
        ["3 warning missing-weeks"]
    );
    assert_eq!(faults(night), NO_FAULTS);
}

#[test]
fn a_week_with_an_error_is_not_missing() {
    let text = "league\nbowling nonesuch\nweek 1\nIda: = 90\nbowling\nweek 2\nIda: = 80";
    assert_eq!(faults(text), NO_FAULTS);
}

#[test]
fn the_rarer_spelling_is_the_slip() {
    let night = |name: &str| format!("bowling\n{name}: = 90\n");
    let nights = ["Marai", "Maria", "Maria"].map(night).concat();
    assert_eq!(
        faults(&format!("league\n{nights}")),
        ["3 warning similar-names"]
    );
    let declared = format!("league\nplayer Marai\nplayer Maria\n{nights}");
    assert_eq!(faults(&declared), NO_FAULTS);
    assert_eq!(faults(&nights), NO_FAULTS);
}

#[test]
fn a_bowler_who_is_misspelt_on_her_only_night_is_found() {
    let text = "league\nplayer Maria average 150\nbowling\nteam Owls\nMarya: = 90 90";
    assert_eq!(faults(text), ["5 warning similar-names"]);
}

#[test]
fn teams_that_both_have_matches_are_not_one() {
    let text = "league\nbowling\nteam Cats\nIda: = 90\nteam Bats\nJo: = 80\n";
    assert_eq!(faults(text), ["5 warning similar-names"]);
    assert_eq!(faults(&format!("{text}match Cats v Bats")), NO_FAULTS);
}

#[test]
fn a_week_that_lost_its_matches_is_named() {
    let lines = "Ida: = 90\nJo: = 80\n";
    let first = format!("league\nbowling\nweek 1\nmatch Ida v Jo\n{lines}bowling\n");
    assert_eq!(
        faults(&format!("{first}week 2\n{lines}")),
        ["8 warning bad-match"]
    );
    assert_eq!(faults(&format!("{first}{lines}")), NO_FAULTS);
}

#[test]
fn a_week_that_fell_out_of_its_league_is_named() {
    let first = "bowling\nleague \"Owls\"\nweek 2\nIda: = 90\nbowling\nweek 1\n";
    let has_stray = |league: &str| {
        let found = faults(&format!("{first}{league}\nIda: = 80"));
        found.iter().any(|fault| fault.ends_with("bad-match"))
    };
    assert!(has_stray(""));
    assert!(has_stray("league \"Owl\""));
    assert!(has_stray("league handicap \"Owls\""));
    assert!(!has_stray("league \"Larks\""));
}

#[test]
fn a_league_line_that_drops_the_block_is_named() {
    let text = "league handicap {\nhandicap.basis = 200\n}\nbowling\nIda: = 90\nbowling\nleague handicap\nIda: = 80";
    assert_eq!(faults(text), ["7 warning bad-match"]);
}

#[test]
fn a_mistyped_year_is_named_but_a_week_that_was_put_off_is_not() {
    let first = "league\nbowling\nweek 1\ndate 2026-01-12\nIda: = 90\nbowling\nweek 2\n";
    let dated = |date: &str| faults(&format!("{first}date {date}\nIda: = 80"));
    assert_eq!(dated("2025-01-19"), ["7 warning bad-match"]);
    assert_eq!(dated("2026-01-05"), NO_FAULTS);
}

#[test]
fn a_team_that_is_misspelt_on_its_only_night_is_found() {
    let text =
        "league\nplayer Ida May team Night Owls average 99\nbowling\nteam Night Owl\nIda May: = 90";
    assert_eq!(faults(text), ["4 warning similar-names"]);
}

#[test]
fn a_roster_needs_no_quotes() {
    let text = "league\nplayer Ida van Dam team Team Owl, average 99\nbowling\nIda van Dam: = 90";
    assert_eq!(table(text), ["1 Team Owl 0"]);
}

#[test]
fn a_bowler_with_no_team_among_teams_is_named() {
    let teams = "league\nbowling\nmatch Owls v Larks\nKit: = 80\nteam Owls\nIda: = 90\nteam Larks\nJo: = 70\n";
    assert_eq!(faults(teams), ["4 warning bad-match"]);
    // The error of an uneven match points at her already.
    assert_eq!(faults(&format!("{teams}Lou: = 60")), ["3 error bad-match"]);
    assert_eq!(
        faults(&teams.replace("match Owls v Larks\n", "")),
        NO_FAULTS
    );
}

#[test]
fn files_with_no_week_are_named_if_their_order_can_change_a_handicap() {
    let codes = |league: &str, names: [&str; 2], sheet: &str| {
        let files = MemoryFiles::new()
            .with(names[0], sheet)
            .with(names[1], sheet);
        let scorer = crate::Scorer::new().files(files).league(league);
        let standings = scorer.standings_of_files(names).unwrap();
        Vec::from_iter(
            standings
                .diagnostics()
                .iter()
                .map(|it| it.code().to_owned()),
        )
    };
    let sheet = "Name,G1,G2,G3\nIda,90,95,99\n";
    let unnumbered = ["first.csv", "second.csv"];
    assert_eq!(codes("handicap", unnumbered, sheet), ["missing-weeks"]);
    assert_eq!(
        codes("handicap", ["a.game", "b.game"], "bowling\nIda: = 90"),
        ["missing-weeks"]
    );
    assert_eq!(codes("scratch", unnumbered, sheet), NO_FAULTS);
    assert_eq!(
        codes("handicap", ["Week 2.csv", "Week 1.csv"], sheet),
        NO_FAULTS
    );
    assert_eq!(
        codes("handicap", unnumbered, "Name,Hdcp,Score\nIda,20,90\n"),
        NO_FAULTS
    );
    assert_eq!(
        faults("league handicap\nbowling\nIda: = 90\nbowling\nIda: = 80"),
        NO_FAULTS
    );
}

#[test]
fn a_match_that_may_name_one_team_is_not_cut_in_two() {
    let score = |sides: &str| {
        crate::Scorer::new().score_str("a.game", &format!("bowling\nmatch {sides}\nIda: = 90"))
    };
    let one_team = score("Night Owls");
    let fault = &one_team.diagnostics()[0];
    let advice = fault.advice().unwrap();
    assert!(advice.contains("`match Night Owls v Opponent`"));
    assert!(advice.contains("`match Night v Owls`"));
    assert!(fault.fix().is_none());

    let two_teams = score("Owls, Larks");
    let fault = &two_teams.diagnostics()[0];
    assert_eq!(fault.advice(), Some("write `match Owls v Larks`"));
    assert!(fault.fix().is_some());
}
