//! Spreadsheets, in and out.

mod common;

use common::Folder;

const RUNNING: &str = "20 39 48 66 74 84 90 120 148 167\n";
const HEADER: &str = "Name,1,2,3,4,5,6,7,8,9,10,Total\n";
const ROW: &str = "Ann,X,7/,9-,X,-8,8/,-6,X,X,X81,167\n";

fn plain(sheet: impl AsRef<[u8]>) -> String {
    let run = Folder::new().pipe("score --from csv --format plain", sheet);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

fn faults(sheet: &str) -> String {
    Folder::new().pipe("check --from csv", sheet).out
}

fn by_ball(name: fn(u32, u32) -> String) -> String {
    let names: Vec<String> = (1..=10)
        .flat_map(|frame| (1..=2 + frame / 10).map(move |ball| name(frame, ball)))
        .collect();
    format!(
        "{}\n10,,7,3,9,0,X,,F,8,8,/,0,6.0,10,NA,,X,10,8,1\n",
        names.join(",")
    )
}

#[test]
fn each_shape_gives_the_same_game() {
    assert_eq!(plain(format!("{HEADER}{ROW}")), RUNNING);
    assert_eq!(
        plain(by_ball(|frame, ball| format!("f{frame}_t{ball}"))),
        RUNNING
    );
    assert_eq!(
        plain(by_ball(|frame, ball| format!("Frame {frame} Ball {ball}"))),
        RUNNING
    );
    assert_eq!(
        plain("rolls;SCORE\n\"X, 7/, 9-, X, -8, 8/, -6, X, X, X81\";167"),
        RUNNING
    );
    assert_eq!(
        plain("Bowler\tG2\tG1\tSeries\nAnn\t150\t167\t317\nTotal\t150\t167\t317\n"),
        "167\n150\n"
    );
}

#[test]
fn what_surrounds_the_games_changes_nothing() {
    let extras: String = (1..=200)
        .map(|n| format!(",Frame{}Ball{n}Pins", n % 10 + 1))
        .collect();
    let sheet = format!(
        "sep=,\nTotal,4100\n\n{}{extras}\n,,,\n{}{}\n{}{extras}\n",
        HEADER.trim(),
        ROW.trim(),
        ",\"4\n5\"".repeat(200),
        HEADER.trim()
    );
    assert_eq!(plain(&sheet), RUNNING);
    let utf16 = format!("\u{feff}{HEADER}{ROW}")
        .replace(',', " \t ")
        .replace('\n', "\r\n");
    assert_eq!(
        plain(
            utf16
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        RUNNING
    );
    assert_eq!(
        plain(format!(
            "{HEADER}{}",
            ROW.replace("-8", "'-8").replace("-6", "\"=\"\"06\"\"\"")
        )),
        RUNNING
    );
}

#[test]
fn a_fault_points_at_its_cell_and_names_its_cause() {
    for (cell, with, place, cause) in [
        ("9-", "\"93\"", "2:12", "12 pins"),
        ("7/", "Jul-01", "2:7", "a date"),
        ("7/", "01/07/2026", "2:7", "a date"),
        ("7/", "46029", "2:7", "a date"),
        ("-8", "8", "2:15", "leading zero"),
        ("X81,167", "7,", "2:28", "leading zero"),
        ("-8", "#NAME?", "2:15", "a formula"),
        ("9-", "", "2:11", "frame 3 is empty"),
        ("Ann,X", "Ann,10", "2:5", "two readings"),
        ("Ann", "Lee, Ann", "2:37", "more cells"),
        ("167", "high", "2:32", "not a total"),
    ] {
        let faults = faults(&format!("{HEADER}{}", ROW.replacen(cell, with, 1)));
        assert!(
            faults.contains(&format!(":{place}]")) && faults.contains(cause),
            "{with}: {faults}"
        );
    }
}

#[test]
fn a_header_that_would_misread_every_row_is_refused() {
    assert!(
        faults(&format!("{}{ROW}", HEADER.replace(",5,", ",Five,")))
            .contains("no column for frame 5")
    );
    assert!(faults(&format!("{}{ROW}", HEADER.replace(",5,", ",4,"))).contains("two columns"));
    assert!(faults("Name,Pins\nAnn,167\n").contains("`f1_t1`"));
}

#[test]
fn written_sums_are_checked() {
    assert!(faults("Name,Game 1,Game 2,Total\nAnn,100,120,230\n").contains("make 220, not 230"));
    assert!(
        faults("frames,Frame1Score,Frame2Score\nX 7/ 9-,20,40\n").contains("after frame 2 is 39")
    );
}

#[test]
fn rows_of_one_night_are_one_game_however_long_the_sheet() {
    let rows = (0..9000).map(|row| {
        format!(
            "B{},{}-01-01,Team {},{}\n",
            row % 7,
            1000 + row / 7,
            row % 7 / 4,
            row % 300
        )
    });
    let games = Folder::new()
        .pipe(
            "score --from csv --format json",
            format!("name,date,team,score\n{}", rows.collect::<String>()),
        )
        .json();
    assert!(
        games.len() == 1286
            && games[..1285]
                .iter()
                .all(|game| game["players"][6]["team"] == "Team 1")
    );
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
    assert_eq!(
        (results("b.csv"), results("c.game")),
        (results("a.game"), results("a.game"))
    );
    assert!(
        ["'=A1,", "'May 5,", "'+1,", "'9 | 8 1 | (7) 2"]
            .iter()
            .all(|cell| folder.read("b.csv").contains(cell))
    );

    folder.run("convert examples/league-night.game --to csv -o night.csv");
    assert_eq!(results("night.csv"), results("examples/league-night.game"));
}

#[test]
fn a_handicap_is_rounded_down_and_never_dropped_in_silence() {
    let run = Folder::new().pipe(
        "score --from csv --format json",
        "Name,Hdcp,Score\nAnn,34.8,150\nBob,high,140\n",
    );
    assert!(
        run.json()[0]["players"][0]["handicap"] == 34
            && run.err.contains("`high` is not a handicap"),
        "{run:?}"
    );
}

fn field(sheet: &str, key: &str) -> Vec<String> {
    let games = Folder::new()
        .pipe("score --from csv --format json", sheet)
        .json();
    let players = games
        .iter()
        .flat_map(|game| game["players"].as_array().unwrap());
    players
        .map(|player| player[key].to_string().replace('"', ""))
        .collect()
}

#[test]
fn columns_may_be_numbered_in_words() {
    for header in [
        "Game One,Game Two",
        "1st Game,2nd Game",
        "First game score,Second game score",
    ] {
        assert_eq!(
            plain(format!("Name,{header},Total\nAnn,120,130,250\n")),
            "120\n130\n"
        );
    }
    let frames = "1st,2nd frame,Third Frame,Frame Four,F5,F6,F7,F8,Ninth frame,Frame ten";
    assert_eq!(plain(format!("Name,{frames},Total\n{ROW}")), RUNNING);
}

#[test]
fn a_name_may_stand_in_two_columns() {
    assert_eq!(
        field("Last Name,First Name,Score\nLee,Ann,150\n,Bo,99\n", "name"),
        ["Ann Lee", "Bo"]
    );
    assert_eq!(
        field("Name,Surname,Score\nAnn,Lee,150\n", "name"),
        ["Ann Lee"]
    );
    assert_eq!(
        field(
            "Bowler,First Name,Last Name,Score\nAL,Ann,Lee,150\n",
            "name"
        ),
        ["AL"]
    );
}

#[test]
fn a_row_s_own_sum_says_whether_its_handicap_is_for_the_series() {
    let header = "Name,G1,G2,Scratch,Hdcp,Total\n";
    assert_eq!(
        field(&format!("{header}Ann,120,130,250,40,330\n"), "handicap"),
        ["40", "40"]
    );
    assert_eq!(
        field(&format!("{header}Ann,120,130,250,40,290\n"), "handicap"),
        ["20", "20"]
    );
    let uneven = format!("{header}Ann,120,130,250,41,291\n");
    assert_eq!(field(&uneven, "handicap"), ["0", "0"]);
    assert!(faults(&uneven).contains("a handicap for the series"));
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
    assert!(
        series.contains("Ann     120 130    250") && !series.contains('│'),
        "{series}"
    );
    assert!(text("G1,G2\n120,130\n").contains("│   130 │"));
}
