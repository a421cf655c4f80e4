//! A league's notice at the top of a report, and the verdicts of a night of matches.

use scoresheet::Scorer;

const SEASON: &str = "league scratch \"Monday <Pairs>\"
player Ida team Owls
player Joe team Owls
player Kim team Foxes
player Lou team Foxes

bowling
week 1
date 2026-02-02
match Owls v Foxes
Ida: = 150 150 150
Joe: = 140 140 140
Kim: = 120 120 120
Lou: = 130 130 130

bowling
week 2
date 2026-02-09
match Owls v Foxes
Ida: = 100 200 100
Joe: = 111 122 133
Kim: = 160 160 160
Lou: = 141 142 143
";

fn page(games: &str) -> String {
    Scorer::new().score_str("a.game", games).to_html().unwrap()
}

/// The markup of each notice on the page.
fn notices(games: &str) -> Vec<String> {
    let page = page(games);
    let above_games = page.split("<div class=\"games\">").next().unwrap();
    let notices = above_games.split("<section class=\"notice\">").skip(1);
    notices.map(str::to_owned).collect()
}

fn text(game: &str) -> String {
    Scorer::new().score_str("a.game", game).games()[0].to_text()
}

#[track_caller]
fn assert_has(whole: &str, part: &str) {
    assert!(whole.contains(part), "no `{part}` in {whole}");
}

#[test]
fn a_notice_has_its_week_its_games_won_and_its_teams() {
    let notice = &notices(SEASON)[0];
    assert_has(notice, "<h1>Monday &lt;Pairs&gt;</h1>");
    assert_has(notice, "<b>Week 2</b>");
    assert_has(notice, "Monday 9 February 2026");
    assert_has(
        notice,
        "<td>211</td><td><mark title=\"won\">322</mark></td>",
    );
    assert_has(notice, "<th class=\"text\">Foxes</th>");
    assert_has(notice, "Ida</td><td>6</td><td>850</td><td>141</td>");
}

#[test]
fn the_race_is_drawn_around_the_average_team() {
    // The Owls are 2 points above the average after one night, and 1 after two.
    let notice = &notices(SEASON)[0];
    assert_has(notice, "d=\"M0 500 500 0 1000 250\"");
    assert_has(notice, "<span>Owls</span>");
}

#[test]
fn each_league_has_a_notice_and_other_games_have_none() {
    let club = "scrabble\nleague club \"Tiles\"\nresults {\n  Ida 390, Joe 355\n}\n";
    let both = notices(&format!("{SEASON}{club}"));
    assert_eq!(both.len(), 2);
    assert_has(&both[1], "<td>+35</td>");
    assert!(notices("bowling\nmatch Ida v Joe\nIda: = 99\nJoe: = 98").is_empty());
}

#[test]
fn a_notice_says_when_a_match_gave_no_points() {
    let uneven = SEASON.replace("Lou: = 130 130 130\n", "");
    assert_has(&notices(&uneven)[0], "1 match has an error");
    assert!(!notices(SEASON)[0].contains("an error"));
}

#[test]
fn a_tournament_is_ranked_with_no_matches() {
    let notice = &notices("league \"Open\"\nbowling\nIda: = 150\nJoe: = 170")[0];
    assert_has(notice, "<td>1</td><td class=\"text\">Joe</td>");
    assert!(!notice.contains("class=\"results\""));
}

#[test]
fn a_night_names_the_winner_of_each_match() {
    let night = "bowling\nmatch Ida v Joe\nmatch Kim v Lou\nmatch Max v Nan\nforfeit Max\nbye Oz\n\
        Ida: = 150\nJoe: = 170\nKim: = 99\nLou: = 99\nNan: = 200\nOz: = 120";
    for shown in [text(night), page(night)] {
        assert_has(&shown, "Joe beat Ida by 170 to 150");
        assert_has(&shown, "Kim and Lou tied, with 99 each");
        assert_has(&shown, "Max forfeited to Nan");
        assert_has(&shown, "Oz had a bye");
        assert!(!shown.contains("Winner") && !shown.contains("wins with"));
    }
}

#[test]
fn an_uneven_or_unfinished_match_has_no_winner() {
    for lines in ["Ida: = 150 150\nJoe: = 170", "Ida: X X\nJoe: = 170"] {
        let night = format!("bowling\nmatch Ida v Joe\n{lines}");
        assert_has(&text(&night), "Ida v Joe is not decided.");
    }
}

#[test]
fn a_dropped_line_leaves_only_its_own_match_undecided() {
    let night =
        "bowling\nmatch Ida v Joe\nmatch Kit v Lou\nIda: = 150\nJoe: = 170\nKit: = 90\nLou: X Q";
    assert_has(&text(night), "Joe beat Ida by 170 to 150.");
    assert_has(&text(night), "Kit v Lou is not decided.");
}
