//! Draws reports from the text of games, and looks at their markup.

mod explanations;

use std::path::Path;
use std::sync::Arc;

use super::{Report, ReportError, ReportFormat, faults_by_game};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;
use crate::scorecard::Scorecard;

const TWO_GAMES: &str =
    "bowling \"First\"\nAnn: = 100\nscrabble \"Second\"\nAnn: 8G MAP\nBob: pass";
const SERIES: &str = "bowling\nplayer Ann team Aces handicap 10\n\
    Ann: X (7)/ 9- -- -- -- -- -- -- X8/\nAnn: = 100";
const WITHDRAWAL: &str = "scrabble\nletters spanish\nAnn: 8G CHOZa\nBob: H7 S(O)L\nBob: withdrawn";
const WRONG_BOWLING: &str = "bowling\nAnn: 9- 9- 9- = 9 19\nBob: 9- = 8";
const WRONG_SCRABBLE: &str = "scrabble\nAnn: 8G MAP +15\nBob: pass = 3\nresult 16, 3";

fn draw(games: &str, format: ReportFormat, game: Option<usize>) -> Result<String, ReportError> {
    let files = MemoryFiles::new().with("private/long.toml", "extends = 'tenpin'\nframes = 120");
    let engine = Engine::new(Arc::new(files), Options::default());
    let mut report = Report::new(format, game);
    for batch in engine
        .open(Path::new("private/a.game"), games.as_bytes())
        .unwrap()
    {
        let batch = batch.unwrap();
        let mut cards = Vec::new();
        let findings = batch.score(&mut |card: &Scorecard| cards.push(card.clone()));
        let faults = faults_by_game(&cards, &findings.faults);
        for (card, faults) in cards.into_iter().zip(faults) {
            report.add_reviewed(card, None, faults);
        }
    }
    report.draw()
}

fn page(games: &str) -> String {
    draw(games, ReportFormat::Html, None).unwrap()
}

fn picture(game: &str) -> String {
    draw(game, ReportFormat::Svg, None).unwrap()
}

/// What the `<text>` elements of one class say, in order.
fn texts<'a>(markup: &'a str, class: &str) -> Vec<&'a str> {
    let opening = format!("<text class=\"{class}");
    let elements = markup.split(&opening).skip(1);
    elements
        .map(|element| element.split(['>', '<']).nth(1).unwrap())
        .collect()
}

#[track_caller]
fn assert_has(markup: &str, part: &str) {
    assert!(markup.contains(part), "no `{part}` in {markup}");
}

#[test]
fn a_sheet_has_running_totals() {
    assert_eq!(
        texts(&picture(SERIES), "running").join(" "),
        "20 39 48 48 48 48 48 48 48 68"
    );
}

#[test]
fn a_long_game_goes_on_in_further_rows() {
    let svg = picture(&format!("bowling long.toml\nAnn: {}", "9- ".repeat(120)));
    assert_eq!(texts(&svg, "running").len(), 120);
    assert_eq!(svg.matches("<path class=\"frames\"").count(), 6);
}

#[test]
fn a_broken_tie_is_explained() {
    let game = "scrabble\nAnn: ? +100\nBob: ? +96\nBob: out EE";
    let reason = "Bob also has 98, but Ann led by 100 to 96 before the tiles left were counted";
    assert_has(&page(game), reason);
    assert_has(&picture(game), reason);
}

#[test]
fn strikes_and_spares_stand_out() {
    assert_eq!(texts(&picture(SERIES), "ball cleared").concat(), "X/X/");
}

#[test]
fn a_split_has_a_ring() {
    for markup in [page(SERIES), picture(SERIES)] {
        assert_eq!(markup.matches("<circle class=\"split\"").count(), 1);
    }
}

#[test]
fn standings_have_the_team_and_the_sums_without_and_with_handicap() {
    for markup in [page(SERIES), picture(SERIES)] {
        assert_has(&markup, ">Aces<");
        assert_has(&markup, ">168<");
        assert_has(&markup, ">188<");
    }
}

#[test]
fn a_team_match_is_won_by_a_team_even_without_the_best_bowler() {
    let night = "bowling\nplayer Ann team Aces\nplayer Bob team Kings\nplayer Cy team Kings\n\
        player Di team Aces\nAnn: = 200\nDi: = 5\nBob: = 110\nCy: = 100";
    for markup in [page(night), picture(night)] {
        assert_has(&markup, ">Team Kings wins with 210<");
    }
}

#[test]
fn with_only_one_team_its_bowlers_compete() {
    let night = "bowling\nplayer Ann team Aces\nplayer Bob team Aces\nAnn: = 150\nBob: = 150";
    assert_has(&page(night), ">Ann and Bob tie with 150<");
}

#[test]
fn nobody_wins_while_a_line_is_unfinished() {
    assert!(!page("bowling\nAnn: = 200\nBob: X 9-").contains("class=\"verdict\""));
}

#[test]
fn a_board_has_the_tiles_that_stand_and_their_values() {
    let svg = picture(WITHDRAWAL);
    assert_eq!(texts(&svg, "letter"), ["CH", "O", "Z", "A"]);
    assert_eq!(texts(&svg, "value"), ["5", "1", "10"]);
}

#[test]
fn a_blank_has_a_ring() {
    let svg = picture(WITHDRAWAL);
    assert_eq!(svg.matches("<circle class=\"ring\"").count(), 1);
}

#[test]
fn multipliers_are_written_on_their_squares() {
    assert_eq!(picture(WITHDRAWAL).matches(">3W</text>").count(), 8);
}

#[test]
fn a_paper_sheet_has_turns_and_no_board() {
    let game = "scrabble\nAnn: ? MAISON +18\nBob: ? +30";
    for markup in [page(game), picture(game)] {
        assert_has(&markup, "? MAISON");
        assert!(!markup.contains("class=\"felt\""));
    }
}

#[test]
fn a_picture_strikes_out_wrong_figures() {
    assert_eq!(texts(&picture(WRONG_BOWLING), "written"), ["19", "8"]);
    assert_eq!(
        texts(&picture(WRONG_SCRABBLE), "written"),
        ["16", "+15", "3"]
    );
}

#[test]
fn a_page_strikes_out_wrong_figures_and_flags_their_games() {
    let html = page(&format!("{WRONG_BOWLING}\n{WRONG_SCRABBLE}"));
    assert_eq!(texts(&html, "written"), ["19"]);
    for written in ["8", "+15", "3", "16"] {
        assert_has(&html, &format!("<del>{written}</del>"));
    }
    assert_eq!(html.matches("a written score is wrong").count(), 2);
}

#[test]
fn an_average_over_time_follows_the_dates() {
    let html = page(
        "bowling\ndate 2026-03-11\nAnn: = 200\n\
         bowling\ndate 2026-03-01\nAnn: = 100\n\
         bowling\ndate 2026-03-03\nAnn: = 150\n",
    );
    // The average is 100, 125 and 150, after 0, 2 and 10 days.
    assert_has(&html, "d=\"M0 1000 200 500 1000 0\"");
    assert_has(&html, "100.0 → 150.0");
}

#[test]
fn a_page_refers_to_nothing_outside_it_and_keeps_text_as_text() {
    let odd = "<i>&\u{202E}";
    let html = page(&format!(
        "bowling \"{odd}\"\nplace {odd}\nplayer \"{odd}\" team \"{odd}\"\n\"{odd}\": X\nnote {odd}\n\
         scrabble\nevent {odd}\n\"{odd}\": 8G MAP\nnote {odd}\nBob: pass\nCy: pass"
    ));
    assert!(html.matches("&lt;i&gt;&amp;\u{FFFD}").count() > 10);
    for unwanted in ["<i>", "\u{202E}", "http:", "https:", " src="] {
        assert!(!html.contains(unwanted), "the page has {unwanted:?}");
    }
}

#[test]
fn the_largest_numbers_and_boards_draw() {
    let grid = format!("{}\n", ".".repeat(64)).repeat(64);
    let most = 9_007_199_254_740_991_i64;
    let game = format!(
        "scrabble puzzle\nmultipliers {{\n{grid}}}\nAnn: adjust +{most}\nBob: adjust -{most}"
    );
    assert_has(&page(&game), &format!("by {} at most", 2 * most));
    assert_eq!(texts(&picture(&game), "axis").len(), 128);
}

#[test]
fn a_game_is_chosen_by_its_number() {
    let svg = draw(TWO_GAMES, ReportFormat::Svg, Some(2)).unwrap();
    assert_has(&svg, "<title>Second</title>");
}

#[test]
fn a_picture_of_several_games_needs_one_chosen() {
    assert_eq!(
        draw(TWO_GAMES, ReportFormat::Svg, None),
        Err(ReportError::GameNotChosen { game_count: 2 })
    );
}

#[test]
fn a_number_past_the_last_game_is_refused() {
    assert_eq!(
        draw(TWO_GAMES, ReportFormat::Html, Some(3)),
        Err(ReportError::NoSuchGame { game_count: 2 })
    );
}

#[test]
fn an_empty_input_has_no_report() {
    assert_eq!(
        draw("", ReportFormat::Html, None),
        Err(ReportError::NoGames)
    );
}

#[test]
fn games_that_cannot_be_scored_have_no_report() {
    assert_eq!(
        draw("scrabble\nAnn: 1A CAT", ReportFormat::Html, None),
        Err(ReportError::NothingScored)
    );
}

#[test]
fn a_page_has_room_for_so_many_games_and_no_more() {
    let card = crate::stats::testing::scorecards("bowling\nAnn: = 100").remove(0);
    let mut report = Report::new(ReportFormat::Html, None);
    for _ in 0..crate::limits::PAGE_GAMES {
        report.add(card.clone());
    }
    assert!(!report.is_too_large());
    report.add(card);
    assert_eq!(report.draw(), Err(ReportError::TooManyGames));
}
