//! Spreadsheets through the program: files that it decodes, writes and shows.
//!
//! The reader's own tests are beside it, in `src/syntax/sheet/`.

mod common;

use common::Folder;

#[test]
fn a_sheet_saved_as_unicode_text_is_read() {
    let sheet = "\u{feff}Name \t 1 \t 2 \t 3\r\nAnn \t X \t 7/ \t 9-\r\n";
    let utf16: Vec<u8> = sheet.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = Folder::new().pipe("score --from csv --format plain", utf16);
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(run.out, "20 39 48\n");
}

#[test]
fn a_night_survives_csv_and_no_text_becomes_a_formula_or_a_date() {
    let folder = Folder::with_examples();
    let more = "bowling five-pin \"+1\"\n\"=A1\": 5F 2 - | HP / | 15\nMay 5: = 9\n\"'t Hart, Jo\": 7,\nbowling no-tap-9\n9 | 81 | (7)2\n";
    folder.write(
        "a.game",
        folder
            .read("examples/league-night.game")
            .replace("handicap 90% of 210", "")
            + more,
    );
    let results = |file: &str| {
        let games = folder.run(&format!("score --format json {file}")).json();
        games
            .iter()
            .map(|game| ["players", "rules", "title", "date"].map(|key| game[key].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(folder.run("convert a.game --to csv -o b.csv").status, 0);
    assert_eq!(folder.run("convert b.csv --to game -o c.game").status, 0);
    assert_eq!(results("b.csv"), results("a.game"));
    assert_eq!(results("c.game"), results("a.game"));
    for cell in ["'=A1,", "'May 5,", "'+1,", "'9 | 8 1 | (7) 2"] {
        assert!(folder.read("b.csv").contains(cell), "{cell}");
    }

    folder.run("convert examples/league-night.game --to csv -o night.csv");
    assert_eq!(results("night.csv"), results("examples/league-night.game"));
}

#[test]
fn a_report_marks_a_wrong_series() {
    let page = Folder::new().pipe(
        "report --from csv -o -",
        "Name,G1,G2,Series\nAnn,120,130,260\n",
    );
    assert!(page.out.contains("The series was written as 260."));
    let nights = "Name,Week,G1,G2,Series\nAnn,1,120,130,260\nAnn,2,120,130,250\n";
    let page = Folder::new().pipe("report --from csv -o -", nights);
    assert_eq!(page.out.matches("a written score is wrong").count(), 1);
}

#[test]
fn series_with_no_balls_are_shown_once() {
    let text = |sheet: &str| Folder::new().pipe("score --from csv", sheet).out;
    let series = text("Name,G1,G2\nAnn,120,130\nBo,140,101\n");
    assert!(series.contains("Ann     120 130    250"), "{series}");
    assert!(!series.contains('│'), "{series}");
    assert!(text("G1,G2\n120,130\n").contains("│   130 │"));
}

#[test]
fn csv_starts_with_one_byte_order_mark_if_it_is_asked_for() {
    let folder = Folder::new();
    let games = "bowling\nRené: = 150\nbowling\nZoë: = 160\n";
    for command in [
        "score --format csv",
        "stats --format csv",
        "convert --to csv",
    ] {
        let plain = folder.pipe(command, games).out;
        let marked = folder.pipe(&format!("{command} --bom"), games).out;
        assert_eq!(marked, format!("\u{FEFF}{plain}"), "{command}");
    }
    assert_eq!(folder.pipe("score --bom", games).status, 2);
}

#[test]
fn a_bad_date_costs_only_the_date() {
    let folder = Folder::new();
    for (format, text) in [
        ("csv", "Date,Game 1\nlast week,140\n"),
        ("game", "date 31.4.26\nbowling\nAnn: = 140\n"),
        ("game", "scrabble\ndate soon\nAnn: 8G QUIZ\n"),
    ] {
        let run = folder.pipe(&format!("score --format json --from {format}"), text);
        assert!(run.err.contains("bad-date"), "{text}");
        assert!(run.json()[0]["date"].is_null(), "{text}");
    }
}

#[test]
fn a_list_of_scrabble_turns_is_not_scored_as_bowling() {
    for sheet in [
        "Player,Position,Word,Score\nAnn,8D,JAUNT,40\n",
        "Player;Move;Points\nAnn;8D JAUNT;40\n",
        "Turn,Name,Word,Score,Total\n1,Ann,jaunt,40,40\n",
    ] {
        let run = Folder::new().pipe("score --from csv --format plain", sheet);
        assert_eq!(run.status, 1, "{sheet}");
        assert!(run.err.contains("lists Scrabble turns"), "{}", run.err);
        assert!(!run.out.contains("40"), "{sheet}");
    }
}

#[test]
fn one_sign_of_scrabble_turns_is_a_warning_that_its_advice_ends() {
    let sheet = "Player,Word,Score\nAnn,JAUNT,40\n";
    let run = Folder::new().pipe("check --from csv --format short", sheet);
    assert_eq!(run.status, 0);
    assert!(run.out.contains("suggests Scrabble turns"), "{}", run.out);
    let run = Folder::new().pipe("check --from csv --strict --column Word=ignore", sheet);
    assert_eq!(run.status, 0);
    let line_up = "Player,Position,Score\nAnn,A1,140\n";
    assert_eq!(
        Folder::new()
            .pipe("check --from csv --strict", line_up)
            .status,
        0
    );
}

#[test]
fn a_kind_of_play_beside_lanes_is_still_bowling() {
    let sheet = "Name,Score,Play,Lane\nIda,150,league,A1\nOtto,160,open,B2\n";
    let run = Folder::new().pipe("score --from csv --format plain", sheet);
    assert_eq!(run.status, 0);
    assert_eq!(run.out, "150\n160\n");
}

#[test]
fn a_name_above_a_repeated_header_is_named() {
    let check = |sheet: &str| {
        Folder::new()
            .pipe("check --from csv --format short", sheet)
            .out
    };
    for title in ["Comets", "Comets,\n,", "Cy,\n\nComets\nLanes 5 and 6"] {
        let out = check(&format!(
            "Name,G1\nAnn,150\n{title}\nBowler,Game 1\nBob,171\n"
        ));
        assert!(out.contains("warning[unread-cells]: `Comets`"), "{out}");
        assert!(!out.contains("`Cy`"), "{out}");
    }
    let with_teams = "Name,Team,G1\nAnn,Aces,150\nComets\nName,Team,G1\nBob,Comets,171\n";
    assert_eq!(check(with_teams), "");
}
