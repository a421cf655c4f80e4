//! `scoresheet fmt`: how a tidy file looks, and the laws that tidying keeps.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;
use proptest::prelude::*;
use proptest::sample::select;
use scoresheet::Scorer;

#[track_caller]
fn tidies(before: &str, after: &str) {
    for text in [before, after] {
        let run = Folder::new().pipe("fmt", text);
        assert_eq!(
            (run.status, run.out.as_str(), run.err.as_str()),
            (0, after, "")
        );
    }
}

fn in_place(bytes: &[u8]) -> (i32, Vec<u8>) {
    let folder = Folder::new();
    let status = folder.write("a.game", bytes).run("fmt a.game").status;
    (status, std::fs::read(folder.path("a.game")).unwrap())
}

#[test]
fn frames_line_up_by_their_width_on_a_screen() {
    tidies(
        "BOWLING:tenpin\"T\"\n美咲 :X\t(8)1 9-=37 # a\nAl: 9- X X=109\nZoe\u{308}: ABSENT=5   # b\n",
        "bowling tenpin \"T\"\n\
         美咲: X  (8)1 9- =  37  # a\n\
         Al:   9- X    X  = 109\n\
         Zoe\u{308}:  absent     =   5  # b\n",
    );
}

#[test]
fn bars_and_commas_stay() {
    tidies(
        "X|HP 5 5||81\n7/|X|9-\n\n10 ,3,4 =17,24\n",
        "X  | HP 5 5 || 81\n7/ | X      |  9-\n\n10, 3, 4 = 17 24\n",
    );
}

#[test]
fn turns_line_up_and_tiles_keep_their_case() {
    tidies(
        "scrabble\nA:8d jAUNT RACK aunt? 8=8\nBea: 12h OX +14 STANDS\nA: Time-10= -2\n",
        "scrabble\n\
         A:   8D  jAUNT rack aunt?  +8        =  8\n\
         Bea: 12H OX               +14 stands\n\
         A:   time                 -10        = -2\n",
    );
}

#[test]
fn blocks_are_indented_and_games_set_apart() {
    tidies(
        "\n\nbowling\n# next\nScrabble\nBoard{\n\n' a b';\n# row\n};\nORDER {\nb2 - b5\n\
         order(2)={[1 1;1,2][ 2,2;3,2]};\n\n}\n\n\nresult 3|4\n\n",
        "bowling\n\n# next\nscrabble\nboard {\n  ' a b';\n  # row\n}\norder {\n  B2-B5\n  \
         order(2) = {[1,1; 1,2], [2,2; 3,2]};\n}\n\nresult 3, 4\n",
    );
}

#[test]
fn settings_are_tidied_but_not_into_something_else() {
    tidies(
        "Player  \"A  B\" AVERAGE 170.5  Team Aces\nhandicap 90 %OF 210\nEvent:Final:  two\nplace:#x\n",
        "player \"A  B\" average 170.5 team Aces\nhandicap 90% of 210\nevent: Final:  two\nplace:#x\n",
    );
}

#[test]
fn line_ends_and_encodings_are_kept() {
    tidies("X  X\r\n \nX  X\r \nbowling", "X X\r\n\r\nX X\r\rbowling\r");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let before = utf16("\u{FEFF}😀 :X\r\n", order);
        assert_eq!(in_place(&before), (0, utf16("\u{FEFF}😀: X\r\n", order)));
        let damaged = [before, order(0xD800).into()].concat();
        assert_eq!(in_place(&damaged), (2, damaged));
    }
    assert_eq!(in_place(b"\xef\xbb\xbfA :X\n").1, b"\xef\xbb\xbfA: X\n");
    assert_eq!(
        in_place(b"Zo\xeb:\xa0X\nZo\xc3\xab:X\n").1,
        b"Zo\xeb: X\nZo\xc3\xab: X\n"
    );
    assert_eq!(in_place(b"\xc3\xa9:\xa0X\n").1, "Ã©: X\n".as_bytes());
}

#[test]
fn a_line_that_cannot_be_read_leaves_the_file_alone() {
    let long = format!("X  X\n# {}\n", "x".repeat(200_000));
    let late = "X  X\n".repeat(20_000) + "Ann: X =\n";
    let cases = [
        (long.as_str(), "too-large"),
        (&late, "bad-line"),
        ("X  X\0", "not-text"),
        ("BOWLING\nplcae Riverside\n", "unknown-keyword"),
        ("SCRABBLE\norder {\n", "unclosed-block"),
    ];
    for (text, code) in cases {
        let folder = Folder::new();
        let run = folder
            .write("a.game", text)
            .write("b.game", "X  X")
            .run("fmt .");
        assert!(run.status == 1 && run.err.contains(code), "{run:?}");
        assert_eq!(
            [folder.read("a.game"), folder.read("b.game")],
            [text, "X X\n"]
        );
        assert_eq!(folder.pipe("fmt", text).out, "");
    }
}

#[test]
fn other_formats_are_refused_when_named_and_skipped_in_folders() {
    let (folder, gcg) = (Folder::new(), "#player1 a  A\n#player2 b  B\n");
    folder
        .write("a.gcg", gcg)
        .write("a.csv", "Name,  Total\n")
        .write("a.game", "X\n");
    assert_eq!(folder.run("fmt --check .").status, 0);
    for run in [
        folder.run("fmt a.gcg"),
        folder.run("fmt a.csv"),
        folder.pipe("fmt", gcg),
    ] {
        assert!(
            run.status == 2 && run.err.contains("only .game files"),
            "{run:?}"
        );
    }
}

#[test]
fn check_shows_a_diff_and_changes_nothing() {
    let (folder, text) = (Folder::new(), "#\n#\n#\n#\n#\nX\tX # \x1b\n\n\nX");
    let run = folder.write("a.game", text).run("fmt --check a.game");
    let diff = "--- a.game\n+++ a.game\n@@ -3,7 +3,6 @@\n #\n #\n #\n\
        -X\tX # \u{FFFD}\n-\n+X X  # \u{FFFD}\n \n-X\n\\ No newline at end of file\n+X\n";
    assert_eq!(
        (run.status, run.out.as_str(), folder.read("a.game").as_str()),
        (1, diff, text)
    );
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept_and_a_tidy_file_is_not_written() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let folder = Folder::new();
    let path = folder.write("a.game", "X  X\n").path("a.game");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&path, folder.path("link.game")).unwrap();
    folder.run("fmt link.game");
    let first = path.metadata().unwrap();
    assert_eq!(
        (folder.read("a.game").as_str(), first.mode() & 0o777),
        ("X X\n", 0o640)
    );
    folder.run("fmt a.game");
    assert_eq!(path.metadata().unwrap().ino(), first.ino());
}

#[test]
fn a_long_run_of_lines_is_tidy_after_one_pass() {
    let line = |n| {
        if n % 1700 == 0 {
            "(8)1     X\n"
        } else {
            "X      X\n"
        }
    };
    let folder = Folder::new();
    folder
        .write("a.game", (0..12_000).map(line).collect::<String>())
        .run("fmt a.game");
    assert_eq!(folder.run("fmt --check a.game").status, 0);
    assert_eq!(folder.read("a.game").lines().count(), 12_000);
}

/// A line in which `_` is a space of some kind, `~` may be one, and `@` is a line of balls.
fn line(shapes: &'static [&'static str]) -> impl Strategy<Value = String> {
    let words = [
        "X", "x", "10", "7/", "9-", "3", "4", "11", "187", "HP", "5", "(8)1", "–", "#1", "G",
    ];
    let dividers = select(vec!["_", "_", "_", "_", "~,~", "~|~", "||"]);
    let balls = prop::collection::vec((dividers, select(words.to_vec())), 1..6);
    let spaces = prop::collection::vec(select(vec!["", "", " ", "   ", "\t", "\u{A0}"]), 7);
    let end = select(vec![
        "\n",
        "\n",
        "\r\n",
        "\r",
        "\n\n \n",
        "_# a: \"b\n",
        "\n~#  c~\n",
    ]);
    (select(shapes), balls, spaces, end).prop_map(|(shape, balls, spaces, end)| {
        let balls: String = balls
            .iter()
            .flat_map(|(divider, word)| [*divider, word])
            .skip(1)
            .collect();
        let mut spaces = spaces.into_iter().cycle();
        let spaced = |c| match (c, spaces.next().unwrap()) {
            ('_', "") => " ".into(),
            ('_' | '~', space) => space.into(),
            _ => String::from(c),
        };
        format!("~{shape}~{end}")
            .replace('@', &balls)
            .chars()
            .map(spaced)
            .collect()
    })
}

fn file() -> impl Strategy<Value = String> {
    const BALLS: &[&str] = &[
        "@",
        "@",
        "|@|",
        ",@",
        "@~=~20",
        "Ann~:~@",
        "美_咲:~@~=~9,~12",
        "\"a: #b\"~:~@",
        "#1:~@",
        "3",
        "Game_1~:~@",
        "Bob:~=~187",
        "Bob:~Absent~=~90",
        "Bob:absent|@",
        "Bob:#x",
        "Bob:",
        "date|@",
        "Zed,@",
        "Zed|@",
        "NOTE:~a:_b",
        "note_a:_b",
        "Tag~:~lane_12",
        "DATE_9_Jan_2026_19:30",
        "Player_Ann_AVERAGE_150,5",
        "handicap_90~%~of~200",
        "event:#x",
        "Tag_Team:~@",
    ];
    const TURNS: &[&str] = &[
        "Ann~:~8d_JAUNT~+40~=~40",
        "Bob:~h8_(T)OWeL_8_Stands",
        "Ann:_PASS",
        "Bob:~Exchange_3_0",
        "Ann:_exchange_qu_RACK_QUV?",
        "Bob:~time~−10",
        "Ann:~?~MAISON_18",
        "Bob:?#x~+3",
        "Ann:_OUT_de",
        "Bob:_withdrawn",
        "Players_Ann~,~Bob",
        "RESULT_40~|~9",
        "letters~:~French",
        "Board~{\n~'ab '~;\n~c_._.\n~}~;",
        "multipliers_plain~{\n~D..\n\n~|  t|\n}",
        "Order~{\n~[~1,~1;~1_2]~4\n~Bob:~order(2)~=~{~a1~-~a2~}~;\n}",
    ];
    let lines = |shapes| prop::collection::vec(line(shapes), 0..5).prop_map(|lines| lines.concat());
    let game = prop_oneof![
        (
            line(&["Bowling", "BOWLING~:~five-pin~\"#1: # x\""]),
            lines(BALLS)
        ),
        (line(&["scrabble~“T”", "Scrabble_puzzle"]), lines(TURNS)),
    ];
    (lines(BALLS), prop::collection::vec(game, 0..4)).prop_map(|(loose, games)| {
        games
            .into_iter()
            .fold(loose, |text, (header, lines)| text + &header + &lines)
    })
}

/// The results without their line numbers, and the diagnostics' codes.
fn meaning(text: &str) -> (Vec<serde_json::Value>, Vec<String>) {
    let report = Scorer::new().score_str("a.game", text);
    let result = |game: &scoresheet::Game| {
        let mut json: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        json["line"].take();
        json
    };
    let codes = report.diagnostics().iter().map(|fault| fault.code().into());
    (report.games().iter().map(result).collect(), codes.collect())
}

fn comments(text: &str) -> Vec<&str> {
    let found = text
        .split(['\r', '\n'])
        .filter_map(|line| line.find("# a").or(line.find("#  c")).map(|at| &line[at..]));
    found.map(str::trim_end).collect()
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn tidying_keeps_meaning_and_comments_and_is_done_at_once(text in file()) {
        let folder = Folder::new();
        let run = folder.pipe("fmt", &text);
        prop_assume!(run.status == 0);
        prop_assert_eq!(meaning(&run.out), meaning(&text), "{}", run.out);
        prop_assert_eq!(comments(&run.out), comments(&text));
        prop_assert_eq!(folder.pipe("fmt", &run.out), run);
    }
}

#[test]
fn commas_between_a_players_fields_go() {
    let run = Folder::new().pipe("fmt", "player Ann, \"Ann Lee\",team Aces, average 150,5\n");
    assert_eq!(run.out, "player Ann \"Ann Lee\" team Aces average 150,5\n");
}
