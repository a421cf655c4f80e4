//! `scoresheet report`. How a page behaves in a browser is tested in `tests/browser`.

mod common;

use common::{Folder, project};

const TWO: &str = "bowling \"First\"\nAnn: = 100\nscrabble \"Second\"\nAnn: 8G MAP\nBob: pass\n";

fn page(games: &str) -> String {
    Folder::new().pipe("report -o -", games).out
}

fn picture(games: &str) -> String {
    let folder = Folder::new();
    folder.pipe("report -o game.svg", games);
    folder.read("game.svg")
}

/// What the `<text>` elements of one class say, in order.
fn texts<'a>(markup: &'a str, class: &str) -> Vec<&'a str> {
    let opening = format!("<text class=\"{class}");
    let text = |(at, _)| markup[at..].split(['>', '<']).nth(2).unwrap();
    markup.match_indices(&opening).map(text).collect()
}

#[test]
fn the_readme_picture_is_current() {
    let folder = Folder::with_examples();
    let command = "report examples/move-by-move.game -o";
    folder.run(&format!("{command} board.svg"));
    let kept = std::fs::read_to_string(project().join("docs/images/board.svg")).unwrap();
    assert!(
        folder.read("board.svg") == kept,
        "run `scoresheet {command} docs/images/board.svg`"
    );
}

#[test]
fn a_sheet_has_balls_splits_totals_and_sums() {
    let games = "bowling\nplayer Ann team Aces handicap 10\n\
        Ann: X (7)/ 9- -- -- -- -- -- -- X8/\nAnn: = 100";
    let svg = picture(games);
    assert_eq!(
        texts(&svg, "running").join(" "),
        "20 39 48 48 48 48 48 48 48 68"
    );
    assert_eq!(texts(&svg, "ball cleared").concat(), "X/X/");
    for markup in [svg, page(games)] {
        assert_eq!(markup.matches("<circle class=\"split\"").count(), 1);
        assert!(
            [">Aces<", ">168<", ">188<"]
                .iter()
                .all(|sum| markup.contains(sum)),
            "{markup}"
        );
    }
}

#[test]
fn a_board_has_the_tiles_that_stand_and_their_values() {
    let svg = picture("scrabble\nletters spanish\nAnn: 8G CHOZa\nBob: H7 S(O)L\nBob: withdrawn");
    assert_eq!(texts(&svg, "letter"), ["CH", "O", "Z", "A"]);
    assert_eq!(texts(&svg, "value"), ["5", "1", "10"]);
    assert_eq!(svg.matches("<circle class=\"ring\"").count(), 1);
    assert_eq!(
        texts(&svg, "multiplier")
            .iter()
            .filter(|label| **label == "3W")
            .count(),
        8
    );
}

#[test]
fn a_paper_sheet_has_turns_and_no_board() {
    let games = "scrabble\nAnn: ? MAISON +18\nBob: ? +30";
    for markup in [page(games), picture(games)] {
        assert!(
            markup.contains("? MAISON") && !markup.contains("class=\"felt\""),
            "{markup}"
        );
    }
}

#[test]
fn wrong_figures_are_struck_out() {
    let bowling = "bowling\nAnn: 9- 9- 9- = 9 19\nBob: 9- = 8";
    let scrabble = "scrabble\nAnn: 8G MAP +15\nBob: pass = 3\nresult 16, 3";
    assert_eq!(texts(&picture(bowling), "written"), ["19", "8"]);
    assert_eq!(texts(&picture(scrabble), "written"), ["16", "+15", "3"]);
    let html = page(&format!("{bowling}\n{scrabble}"));
    assert_eq!(texts(&html, "written"), ["19"]);
    for written in ["8", "+15", "3", "16"] {
        assert!(html.contains(&format!("<del>{written}</del>")), "{written}");
    }
    assert_eq!(html.matches("a written score is wrong").count(), 2);
}

#[test]
fn an_average_over_time_follows_the_dates() {
    let night = |(day, total)| format!("bowling\ndate 2026-03-{day}\nAnn: = {total}\n");
    let html = page(&[("11", 200), ("01", 100), ("03", 150)].map(night).concat());
    // 100, 125 and 150, after 0, 2 and 10 days.
    assert!(html.contains("d=\"M0 1000 200 500 1000 0\"") && html.contains("100.0 → 150.0"));
}

#[test]
fn a_page_refers_to_nothing_outside_it_and_keeps_text_as_text() {
    let odd = "<i>&\u{202E}";
    let html = page(&format!(
        "bowling \"{odd}\"\nplace {odd}\nplayer \"{odd}\" team \"{odd}\"\n\"{odd}\": X\nnote {odd}\n\
         scrabble\nevent {odd}\n\"{odd}\": 8G MAP\nnote {odd}\nBob: pass\nCy: pass"
    ));
    assert!(
        html.matches("&lt;i&gt;&amp;\u{FFFD}").count() > 10,
        "{html}"
    );
    assert!(
        ["<i>", "\u{202E}", "http:", "https:", " src="]
            .iter()
            .all(|bad| !html.contains(bad))
    );
}

#[test]
fn the_largest_numbers_and_boards_draw() {
    let grid = format!("{}\n", ".".repeat(64)).repeat(64);
    let most = 9_007_199_254_740_991_i64;
    let games = format!(
        "scrabble puzzle\nmultipliers {{\n{grid}}}\nAnn: adjust +{most}\nBob: adjust -{most}"
    );
    assert!(page(&games).contains(&format!("by {} at most", 2 * most)));
    assert_eq!(texts(&picture(&games), "axis").len(), 128);
}

#[test]
fn a_game_is_picked_by_its_number_in_the_index() {
    let folder = Folder::new();
    folder
        .write("a.game", "scrabble\nAnn: 1A CAT")
        .write("b.game", TWO);
    let all = folder.run("report a.game b.game -o -");
    assert!(all.status == 1 && all.out.contains("<a href=\"#game-3\">Second</a>"));
    assert!(all.out.contains("see a.game, line 1."));
    folder.run("report a.game b.game --game 3 -o one.SVG");
    assert!(folder.read("one.SVG").contains("<title>Second</title>"));
}

#[test]
fn wrong_usage_says_what_to_type_and_writes_nothing() {
    for (flags, help) in [
        ("-o out.pdf", "`-o out.html` or `-o out.svg`"),
        ("-o out.svg", "from `--game 1` to `--game 2`"),
        ("-o out.svg --game 3", "from `--game 1` to `--game 2`"),
        ("-o out.html --game 0", "from `--game 1` to `--game 2`"),
        ("-o missing/out.html", "cannot write"),
    ] {
        let folder = Folder::new();
        let run = folder.pipe(&format!("report {flags}"), TWO);
        assert!(run.status == 2 && run.err.contains(help), "{run:?}");
        assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_report_with_nothing_in_it_replaces_none() {
    let folder = Folder::new();
    folder.write("out.html", "earlier");
    assert_eq!(
        folder
            .pipe("report -o out.html", "scrabble\nAnn: 1A CAT")
            .status,
        1
    );
    assert_eq!(folder.run("report missing.game -o out.html").status, 2);
    assert_eq!(folder.read("out.html"), "earlier");
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("games.html", TWO).write("club/a.game", TWO);
    assert_eq!(folder.run("report games.html -o ./games.html").status, 2);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("club/a.game", folder.path("link.html")).unwrap();
        assert_eq!(folder.run("report club -o link.html").status, 2);
    }
    assert_eq!(
        [folder.read("games.html"), folder.read("club/a.game")],
        [TWO, TWO]
    );
}
