//! GCG, in and out, and the recount of a wrong score.

mod common;

use common::Folder;

const OPENING: &str =
    "#player1 mo Mo Salah\n#player2 2 \"Two\" Smith\n>mo: AEJNRTU 8D JAUNT +40 40\n";

fn short(events: &str) -> Vec<String> {
    let faults = Folder::new()
        .pipe("check --format json", format!("{OPENING}{events}"))
        .json();
    faults
        .iter()
        .map(|fault| format!("{} {}", fault["line"], fault["code"].as_str().unwrap()))
        .collect()
}

#[test]
fn the_habits_of_real_programs_are_read() {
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
        assert_eq!((run.out.trim(), run.err.as_str()), (totals, ""), "{events}");
    }
}

#[test]
fn a_mistyped_event_never_passes_for_a_note() {
    for line in [
        ">2 ELOW H8 .OWEL +9 9",
        "2: ELOW H8 .OWEL +9 9",
        "2 H8 .OWEL +9",
        "> 2: H8 .OWEL +9 9",
        ">2: ELOW H8",
        ">tw H8 .OWEL +9 9",
    ] {
        assert_eq!(
            short(&format!("#note so\n{line}")),
            ["5 bad-line"],
            "{line}"
        );
    }
    assert_eq!(short(">mow: - +0 0"), ["4 unknown-player"]);
    assert_eq!(short("#player1 al Al\n"), ["4 repeated-setting"]);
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
        let fault = &Folder::new()
            .pipe("check --format json", format!("scrabble\n{turns}"))
            .json()[0];
        assert!(
            fault["causes"] == serde_json::json!([cause])
                && fault["help"].as_str().unwrap().contains(words),
            "{fault}"
        );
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
    assert_eq!((run.status, run.out.as_str()), (1, "40 0\nerror\n40 0\n"));
    assert!(
        run.err
            .ends_with("3 files, 3 games: 1 error and 0 warnings in 1 file\n"),
        "{}",
        run.err
    );
}

#[test]
fn a_round_trip_keeps_the_file_and_its_mistakes() {
    let gcg = "#character-encoding UTF-8\n#player1 a:b Núria \"N\" Pla\n#player2 date Bo\n#title Final: #1 \\ 2\n#tile-distribution spanish\n\
        #board-layout standard21\n#description One\nand two\n#lexicon FISE\n>a:b: ?C[CH]HOO 11J O[CH]o +99 99\n#note a \"quote\": # here\n\
        >date: -7 +0 0\n#rack1 ABC\n";
    let (folder, gcg) = (
        Folder::new(),
        gcg.replace("-7", " -7").replace("a:b", "a\"b"),
    );
    let game = folder.pipe("convert --to game", &gcg).out;
    assert_eq!(folder.pipe("convert --to gcg", &game).out, gcg, "{game}");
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
    assert!(
        ["# mine", "|ab|  # row", "date 2026-05-01"]
            .iter()
            .all(|kept| folder.read("all.game").contains(kept))
    );
}

#[test]
fn nothing_is_written_that_would_lose_a_result_or_an_input() {
    let folder = Folder::with_examples();
    for command in [
        "league-night.game --to gcg",
        "paper-sheet.game --to gcg",
        "scrabble-puzzle.game --to gcg",
        "club.gcg --to csv",
    ] {
        let run = folder
            .write("old.gcg", "old")
            .write("old.csv", "old")
            .run(&format!(
                "convert examples/{command} -o old.{}",
                &command[command.len() - 3..]
            ));
        assert!(
            run.status == 1
                && run.err.contains("not-convertible")
                && folder.read("old.gcg") + &folder.read("old.csv") == "oldold",
            "{command}: {run:?}"
        );
    }
    let before = folder.read("examples/club.gcg");
    for output in ["examples/../examples/club.gcg", "examples", "other.game"] {
        assert_eq!(
            folder
                .run(&format!("convert examples/club.gcg --to gcg -o {output}"))
                .status,
            2
        );
    }
    assert_eq!(folder.read("examples/club.gcg"), before);
    let two = folder.run("convert examples/club.gcg examples/move-by-move.game --to gcg");
    assert_eq!((two.status, two.out.as_str()), (2, ""));
}
