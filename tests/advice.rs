//! What common slips are told, and what their fixes write.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
#[path = "laws/fixes.rs"]
mod fixes;

use std::path::Path;

use common::{Folder, files_in, project};
use scoresheet::{Report, Scorer};

fn score(text: &str) -> Report {
    Scorer::new().score_str("a.game", text)
}

/// The text after the fix of its only diagnostic.
#[track_caller]
fn mended(text: &str) -> String {
    let report = score(text);
    let [fault] = report.diagnostics() else {
        panic!("{text}\n{:?}", report.diagnostics());
    };
    fixes::apply(text, &fault.fix().expect(text))
}

/// Holds every fix of a file to the law of advice.
fn check_every_fix(path: &Path, text: &str) {
    let scorer = Scorer::new();
    let score = |text: &str| scorer.score_str(path.to_str().unwrap(), text);
    fixes::check(&score(text), path, text, usize::MAX, score);
}

#[test]
fn a_slip_in_a_scrabble_game_is_mended() {
    for (typed, wanted) in [
        ("Ann: 8 D JAUNT", "Ann: 8D JAUNT"),
        ("Ann: H 8 JAUNT +40", "Ann: H8 JAUNT +40"),
        ("Ann: JAUNT 8D", "Ann: 8D JAUNT"),
        (
            "Ann: AEJNRTU 8D JAUNT +40",
            "Ann: 8D JAUNT rack AEJNRTU +40",
        ),
        (
            "Ann: 8D JAUNT +40 rack AEJNRTU",
            "Ann: 8D JAUNT rack AEJNRTU +40",
        ),
        (
            "Ann: 8D JAUNT = 40 +40 # good",
            "Ann: 8D JAUNT +40 = 40 # good",
        ),
        (
            "Ann: 8D JAUNT +38 = 38 stands",
            "Ann: 8D JAUNT +38 stands = 38",
        ),
        ("Ann: +40 8D JAUNT", "Ann: 8D JAUNT +40"),
        ("Ann: rack AEJNRTU pass", "Ann: pass rack AEJNRTU"),
        ("Ann: 0 exchange", "Ann: exchange +0"),
        ("Ann: JAUNT +40", "Ann: ? JAUNT +40"),
        ("Ann: 40 12 = 52", "Ann: ? +40\nAnn: ? +12 = 52"),
        ("Ann: 40 12\r\n", "Ann: ? +40\r\nAnn: ? +12\r\n"),
        ("Ann: time 10", "Ann: time -10"),
        ("Ann Lee 8D JAUNT", "Ann Lee: 8D JAUNT"),
        ("Nate 8D JAUNT", "Nate: 8D JAUNT"),
        ("round 5", "tag round 5"),
        (
            "1. Ann: pass\n2. Bob: pass\n3. Ann: pass",
            "Ann: pass\nBob: pass\nAnn: pass",
        ),
        (
            "players A, B\n1) A: pass\n2) B: pass",
            "players A, B\nA: pass\nB: pass",
        ),
        (
            "players 2\norder {\n1. 8D JAUNT\n}",
            "players 2\norder {\n8D JAUNT\n}",
        ),
    ] {
        assert_eq!(
            mended(&format!("scrabble\n{typed}")),
            format!("scrabble\n{wanted}")
        );
    }
}

#[test]
fn an_unknown_word_in_bowling_is_a_tag_unless_play_follows_it() {
    for (typed, wanted) in [
        ("lane 5", "tag lane 5"),
        ("Lanes 11-12", "tag Lanes 11-12"),
        ("ball Phaze II", "tag ball Phaze II"),
        ("Ann X 7/", "Ann: X 7/"),
        ("Ann Lee X 7/ 9- X 81", "Ann Lee: X 7/ 9- X 81"),
        ("Ann 150", "Ann: = 150"),
    ] {
        assert_eq!(
            mended(&format!("bowling\n{typed}")),
            format!("bowling\n{wanted}")
        );
    }
}

#[test]
fn a_series_without_its_equals_sign_is_mended_with_or_without_its_sum() {
    for typed in ["Ann: 150, 160, 170", "Ann: 150, 160, 170 = 480"] {
        let text = mended(&format!("bowling\n{typed}"));
        assert_eq!(text, "bowling\nAnn: = 150, 160, 170");
    }
}

#[test]
fn advice_names_what_the_writer_most_likely_meant() {
    for (text, advice) in [
        ("bowling\nplayer Liz team Team 2", "`team \"Team 2\"`"),
        (
            "bowling\nrules { frames = 5, balls = 3 }",
            "a line of its own",
        ),
    ] {
        let report = score(&format!("{text}\nLiz: = 100"));
        let given = report.diagnostics()[0].advice().unwrap();
        assert!(given.contains(advice), "{given}");
    }
}

#[test]
fn a_lookalike_of_a_mark_is_mended_unless_that_would_change_the_kind_of_line() {
    assert_eq!(mended("* 7/"), "X 7/");
    assert_eq!(mended(r"Ann: 7\ X"), "Ann: 7/ X");
    assert_eq!(mended("Ann: *X"), "Ann: XX");
    for line in ["*scrabble", "X*?", r#"Ann: 7\" X"#] {
        assert_eq!(score(line).diagnostics()[0].fix(), None, "{line}");
    }
}

#[test]
fn a_stray_brace_is_removed_without_what_follows_it() {
    assert_eq!(mended("bowling\n} Ann: = 150"), "bowling\nAnn: = 150");
    check_every_fix(Path::new("a.game"), "bowling\r}\n}\n} }\n} lane");
}

#[test]
fn a_fix_is_tried_with_the_comment_that_follows_it() {
    let fix_of = |line: &str| score(&format!("scrabble\n{line}")).diagnostics()[0].fix();
    assert_eq!(fix_of("board # at the end").unwrap().text(), "board {");
    assert_eq!(fix_of("board# at the end"), None);
}

#[test]
fn a_grid_in_another_notation_has_one_fault_whose_fix_rewrites_it() {
    let puzzle = |grids: &str| format!("scrabble puzzle\nplayers 2\n{grids}\norder {{\nA1-C1\n}}");
    let layout = |rows: &str| {
        puzzle(&format!(
            "board {{\nwok\n...\n}}\nmultipliers {{\n{rows}\n}}"
        ))
    };
    for typed in ["TW . DL\nDW . TL", "3W · 2L\n2W · 3L"] {
        assert_eq!(mended(&layout(typed)), layout("T . d\nD . t"));
    }
    let board = |rows: &str| puzzle(&format!("board {{\n{rows}\n}}"));
    for (typed, wanted) in [
        (
            "  wok\n   n  # so\n\n  a b",
            "  |wok|\n  | n |  # so\n  |   |\n  |a b|",
        ),
        ("    \nwok \n n\n    ", "|    |\n|wok |\n| n  |\n|    |"),
        ("w o k\n3W · ·", "w o k\n. . ."),
    ] {
        assert_eq!(mended(&board(typed)), board(wanted));
    }
}

#[test]
fn a_guess_that_would_not_be_read_is_no_fix() {
    for (turn, advice) in [
        ("Bob: resign", "`pass`"),
        ("Bob: rack AEILOSW", "`pass`"),
        ("Bob: = 401", "`result 401, 388`"),
        ("Bob: 8D JAUNT +40 rack AEJNRTU +40", "in this order"),
        ("Bob: tiem", "`time`"),
        ("Bob: JAUNT", "`8D JAUNT`"),
    ] {
        let report = score(&format!("scrabble\n{turn}"));
        let fault = &report.diagnostics()[0];
        assert!(fault.advice().unwrap().contains(advice), "{turn}");
        assert_eq!(fault.fix(), None, "{turn}");
    }
}

#[test]
fn the_wrong_word_of_a_setting_is_the_one_marked() {
    for (line, word) in [
        ("player Bob handicap -20", "-20"),
        ("player Bob team Aces, average high", "high"),
        ("handicap 80% of difference", "difference"),
        ("handicap 80% from 200", "from"),
    ] {
        let report = score(&format!("bowling\n{line}\nBob: = 100"));
        let range = report.diagnostics()[0].range();
        assert_eq!(
            &line[range.start.column() - 1..range.end.column() - 1],
            word
        );
    }
}

#[test]
fn the_puzzles_matlab_text_has_one_fault_that_shows_a_sound_puzzle() {
    let report =
        score("%%\nboard = [ ...\n ' c ';\n 'cat'];\n\nn = 2;\norder(1) = {[1,1; 1,3]};\n");
    let [fault] = report.diagnostics() else {
        panic!("{:?}", report.diagnostics());
    };
    let example = score(fault.detail().unwrap());
    assert!(
        example.diagnostics().is_empty(),
        "{:?}",
        example.diagnostics()
    );
}

#[test]
fn a_word_under_tiles_that_extend_nothing_is_told_so() {
    let folder = Folder::new();
    folder.write("t.toml", "[tiles]\nQ = 8\n");
    let run = folder.run("word quiz --letters t.toml");
    assert!(run.err.contains("`extends = \"english\"`"), "{}", run.err);
}

#[test]
fn a_key_of_another_kind_of_table_is_named() {
    let folder = Folder::new();
    folder.write("t.toml", "extends = 'classic'\nframes = 5\n");
    folder.write("a.game", "bowling t.toml\nX\n");
    for command in ["rules check t.toml", "check a.game"] {
        let run = folder.run(command);
        let printed = run.out + &run.err;
        assert!(
            printed.contains("`frames` is a key of bowling tables"),
            "{printed}"
        );
    }
}

#[test]
fn every_fix_in_the_cases_and_examples_works() {
    for folder in ["tests/cases", "examples"] {
        for path in files_in(&project().join(folder)) {
            let extension = path.extension().unwrap().to_str().unwrap();
            if matches!(extension, "game" | "gcg" | "csv") {
                check_every_fix(&path, &std::fs::read_to_string(&path).unwrap());
            }
        }
    }
}

#[test]
fn every_fix_in_the_explanations_of_the_codes_works() {
    let page = std::fs::read_to_string(project().join("docs/codes.md")).unwrap();
    let folder = Folder::new();
    for fenced in page.split("```").skip(1).step_by(2) {
        let (info, text) = fenced.split_once('\n').unwrap();
        let (language, detail) = info.split_once(' ').unwrap_or((info, ""));
        if matches!(language, "game" | "gcg" | "csv") {
            check_every_fix(&folder.path("sample").with_extension(language), text);
        } else if !detail.is_empty() {
            // A block with a name is a file that the games below it name.
            folder.write(detail, text);
        }
    }
}
