//! The flags, files and exit statuses of `scoresheet report`. What a report shows is tested in
//! `src/output/picture`, and how a page behaves in a browser in `tests/browser`.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::{Folder, project};

const TWO: &str = "bowling \"First\"\nAnn: = 100\nscrabble \"Second\"\nAnn: 8G MAP\nBob: pass\n";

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
fn a_game_is_picked_by_its_number_in_the_index() {
    let folder = Folder::new();
    folder
        .write("a.game", "scrabble\nAnn: 1A CAT")
        .write("b.game", TWO);
    let all = folder.run("report a.game b.game -o -");
    assert_eq!(all.status, 1);
    assert!(all.out.contains("<a href=\"#game-3\">Second</a>"));
    assert!(all.out.contains("see a.game, line 1."));
    folder.run("report a.game b.game --game 3 -o one.SVG");
    assert!(folder.read("one.SVG").contains("<title>Second</title>"));
}

#[test]
fn a_page_shows_the_best_plays_and_a_picture_does_not() {
    let folder = Folder::new();
    let game = "scrabble\nAnn: 8G TAN\nBob: 8G (TAN)S rack EEIKOSU\nAnn: pass rack EEIOUVV\n";
    folder
        .write("a.game", game)
        .write("words.txt", "tan\ntans\ntank\n");
    for flags in ["", "--game 1"] {
        let run = folder.run(&format!("report a.game --words words.txt -o - {flags}"));
        assert_eq!(run.status, 0, "{run:?}");
        for part in [
            "8G TANK +8",
            ">4 missed</span>",
            ">4 missed in all</small>",
            "no play was possible",
        ] {
            assert!(run.out.contains(part), "no `{part}`");
        }
        assert_eq!(run.out.matches("data-instead=").count(), 1);
        assert_eq!(run.out.matches("missed in all</small>").count(), 2);
    }
    assert!(
        !folder
            .run("report a.game -o -")
            .out
            .contains("missed in all</small>")
    );
    folder.run("report a.game --words words.txt -o a.svg");
    assert!(!folder.read("a.svg").contains("TANK"));
}

#[test]
fn a_search_that_is_too_large_is_left_out_with_the_sums() {
    let folder = Folder::new();
    folder.write("words.txt", "tan\ntank\n");
    let game = "scrabble\nwords words.txt\nletters { K = 9007199254740991 }\n\
        Ann: 8G TAN rack ANT\nBob: pass rack K\n";
    let run = folder.pipe("report -o -", game);
    assert_eq!((run.status, run.err.contains("too-large")), (0, false));
    assert_eq!(run.out.matches("<div class=\"best").count(), 1);
    assert!(!run.out.contains("missed in all"));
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
        assert_eq!(run.status, 2, "{run:?}");
        assert!(run.err.contains(help), "{run:?}");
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
