//! Scoring and converting GCG files, and the explanation of a wrong Scrabble score.
//!
//! How each kind of line is read is tested beside the reader.

mod common;

use common::Folder;

const OPENING: &str =
    "#player1 mo Mo Salah\n#player2 2 \"Two\" Smith\n>mo: AEJNRTU 8D JAUNT +40 40\n";

/// The line and code of each fault in a game that goes on with these events.
fn faults_after_opening(events: &str) -> Vec<String> {
    let run = Folder::new().pipe("check --format json", format!("{OPENING}{events}"));
    run.json()
        .iter()
        .map(|fault| format!("{} {}", fault["line"], fault["code"].as_str().unwrap()))
        .collect()
}

#[test]
fn the_habits_of_real_programs_are_scored() {
    for (events, totals) in [
        (">2:\th8  tOWEL   9  9  TOWEL, AND", "40 9"),
        (">2: UNKNOWN H8 .OWEL +9 9\r\n>2: -- -9 0", "40 0"),
        (
            ">2: -3\n>mo: E - 0 40\n>mo: E (E) +-1 39\n>2: (?) -0 0",
            "39 0",
        ),
        (
            ">mo: (QI) +22 62\n>2: (time) -10 -10\n#incomplete",
            "62 -10",
        ),
        (">mo: (QI) +11 51\n>2: QI (QI) -11 -11", "51 -11"),
        (
            "#note so\nmo: what a start\n>> indeed\n>mo is right\n#1 in the club\n\n>2: - +0 0",
            "40 0",
        ),
    ] {
        let run = Folder::new().pipe("score --format plain", format!("{OPENING}{events}"));
        assert_eq!(run.err, "", "{events}");
        assert_eq!(run.out.trim(), totals, "{events}");
    }
}

#[test]
fn a_misspelt_nickname_is_no_new_player() {
    assert_eq!(faults_after_opening(">mow: - +0 0"), ["4 unknown-player"]);
}

#[test]
fn a_second_game_in_a_file_is_refused() {
    assert_eq!(
        faults_after_opening("#player1 al Al\n"),
        ["4 repeated-setting"]
    );
}

#[test]
fn each_slip_is_named_with_its_square_or_word() {
    for (turns, cause, words) in [
        (
            "Ann: 8D JAUNT +24",
            "missed-multiplier",
            "double letter on D8 was overlooked",
        ),
        (
            "Ann: 8D JAUNT\nBob: 9G OH +9",
            "missed-word",
            "TH (5 from H8) was left out",
        ),
        (
            "Ann: 8D JAUNT\nBob: 8D JAUNTY +32",
            "spent-multiplier",
            "the double word on H8 was used up by JAUNT, line 2",
        ),
        ("Ann: 8B JAUNTED +32", "missed-bingo", "bonus of 50"),
        (
            "Ann: 8D jAUNT +40",
            "counted-blank",
            "blank on D8 was counted as a real J",
        ),
        ("Ann: 8D JAUNT +45", "folded-challenge", "bonus of 5"),
    ] {
        let run = Folder::new().pipe("check --format json", format!("scrabble\n{turns}"));
        let fault = &run.json()[0];
        assert_eq!(fault["causes"], serde_json::json!([cause]), "{turns}");
        assert!(fault["help"].as_str().unwrap().contains(words), "{fault}");
    }
}

#[test]
fn one_bad_file_stops_nothing_else() {
    let folder = Folder::new();
    folder
        .write("d/a.gcg", OPENING)
        .write("d/b.GCG", "what?")
        .write("d/c.gcg", OPENING)
        .write("d/._a.gcg", "\0");
    let run = folder.run("score --format plain d");
    assert_eq!(run.status, 1);
    assert_eq!(run.out, "40 0\nerror\n40 0\n");
    assert!(
        run.err
            .ends_with("3 files, 3 games: 1 error and 0 warnings in 1 file\n"),
        "{}",
        run.err
    );
}

#[test]
fn a_round_trip_keeps_the_file_and_its_mistakes() {
    let gcg = r#"#character-encoding UTF-8
#player1 a"b Núria "N" Pla
#player2 date Bo
#title Final: #1 \ 2
#tile-distribution spanish
#board-layout standard21
#description One
and two
#lexicon FISE
>a"b: ?C[CH]HOO 11J O[CH]o +99 99
#note a "quote": # here
>date:  -7 +0 0
#rack1 ABC
"#;
    let folder = Folder::new();
    let game = folder.pipe("convert --to game", gcg).out;
    let written = folder.pipe("convert --to gcg", &game).out;
    // Only the lines that other programs refuse are written another way.
    let changed: Vec<&str> = gcg.lines().filter(|line| !written.contains(line)).collect();
    assert_eq!(changed, ["#board-layout standard21"], "{written}");
    assert_eq!(folder.pipe("convert --to game", &written).out, game);
}

#[test]
fn games_are_merged_with_their_defaults_and_comments() {
    let folder = Folder::with_examples();
    folder.write("d/a.game", "letters own.toml\ndate 2026-05-01\nscrabble puzzle # mine\nplayers 2\nboard {\n|ab|  # row\n}\norder {\nA1-B1\n}\n");
    folder.write("d/own.toml", "[tiles]\nA = 10\nB = 20");
    assert_eq!(
        folder
            .run("convert d examples/club.gcg --to game -o all.game")
            .status,
        0
    );
    assert_eq!(
        folder.run("score --format plain all.game").out,
        "30 0\n81 54\n"
    );
    let merged = folder.read("all.game");
    for kept in ["# mine", "|ab|  # row", "date 2026-05-01"] {
        assert!(merged.contains(kept), "{kept} is not in {merged}");
    }
}

#[test]
fn nothing_is_written_that_would_lose_a_result() {
    let folder = Folder::with_examples();
    for (input, format) in [
        ("league-night.game", "gcg"),
        ("paper-sheet.game", "gcg"),
        ("scrabble-puzzle.game", "gcg"),
        ("club.gcg", "csv"),
    ] {
        let output = format!("old.{format}");
        folder.write(&output, "old");
        let run = folder.run(&format!(
            "convert examples/{input} --to {format} -o {output}"
        ));
        assert_eq!(run.status, 1, "{input}");
        assert!(run.err.contains("not-convertible"), "{input}: {}", run.err);
        assert_eq!(folder.read(&output), "old", "{input}");
    }
}

#[test]
fn an_output_may_not_be_the_input_a_folder_or_another_format() {
    let folder = Folder::with_examples();
    let before = folder.read("examples/club.gcg");
    for output in ["examples/../examples/club.gcg", "examples", "other.game"] {
        let run = folder.run(&format!("convert examples/club.gcg --to gcg -o {output}"));
        assert_eq!(run.status, 2, "{output}");
    }
    assert_eq!(folder.read("examples/club.gcg"), before);
}

#[test]
fn two_games_are_not_printed_as_one_gcg_file() {
    let folder = Folder::with_examples();
    let run = folder.run("convert examples/club.gcg examples/move-by-move.game --to gcg");
    assert_eq!(run.status, 2);
    assert_eq!(run.out, "");
}
