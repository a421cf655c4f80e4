//! Every command, the library and the language server show a season's figures, whatever the order
//! of its files. How a season works those figures out is tested in `src/season`.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
#[allow(dead_code, reason = "the tests of the protocol use the rest")]
mod lsp_client;

use common::Folder;
use lsp_client::Client;
use scoresheet::{Scorer, Statistics};

/// Ida averages 150 here, which gives her 63 the week after.
const FIRST: &str = "league handicap\nbowling\nweek 1\nIda: = 140 150 160\n";
const SECOND: &str = "league handicap\nbowling\nweek 2\nIda: = 200\nIda: absent\n";

/// The later night comes first, and a game with no league stands between the two.
fn season() -> Folder {
    let folder = Folder::new();
    folder.write("club/a.game", SECOND);
    folder.write("club/b.game", "bowling\nOtto: = 99\n");
    folder.write("club/c.game", FIRST);
    folder
}

/// The same results, with the figures that the season gives written out.
fn written_out() -> Folder {
    let folder = Folder::new();
    let top = "player Ida handicap 63\nbowling\n\n";
    folder.write(
        "club/a.game",
        format!("{top}Ida: = 200\nIda: absent = 140\n"),
    );
    folder.write("club/b.game", "bowling\nOtto: = 99\n");
    folder.write("club/c.game", format!("{top}Ida: = 140 150 160\n"));
    folder
}

#[test]
fn commands_show_what_a_later_file_settles() {
    for command in ["score --format csv", "stats --format json"] {
        let arguments = format!("{command} club");
        let run = season().run(&arguments);
        assert_eq!(run, written_out().run(&arguments), "{command}");
        assert_eq!(run.status, 0, "{command}");
    }
}

#[test]
fn a_report_shows_the_same_handicaps() {
    let page = season().run("report club -o -").out;
    assert!(page.contains("<td>200</td><td>63</td><td>263</td>"));
}

#[test]
fn the_library_takes_several_files_as_one_run() {
    let folder = season();
    let paths = ["a", "b", "c"].map(|name| folder.path(&format!("club/{name}.game")));
    let report = Scorer::new().score_files(&paths).unwrap();
    assert!(report.diagnostics().is_empty());
    assert_eq!(report.games()[0].players()[1].total(), 140);
    let printed = folder.run("stats --format json club").out;
    assert_eq!(Statistics::of(report.games()).to_json(), printed);
}

#[test]
fn lines_with_no_header_each_get_their_own_figures() {
    let text = "league scratch\nIda: = 150\nIda: absent\nOtto: = 99\n";
    let run = Folder::new().pipe("score --format plain", text);
    let totals = run.out.lines().map(|line| line.rsplit(' ').next().unwrap());
    assert_eq!(Vec::from_iter(totals), ["150", "140", "140", "140", "99"]);
}

#[test]
fn each_compared_table_has_a_season_of_its_own() {
    // This is 100 in ten-pin, and 111 under the world rules.
    let first = format!("bowling\nweek 1\nIda: X{}\n", " 9-".repeat(9));
    let second = "bowling\nweek 2\nteam Owls\nIda: absent\nOtto: = 150\nteam Jays\nPia: = 99\n";
    let arguments = "compare --bowling tenpin --bowling world --format json";
    let run = Folder::new().pipe(arguments, format!("league scratch\n{first}{second}"));
    let owls = r#""name":"Owls","team":true,"totals":[420,453]"#;
    assert!(run.out.contains(owls), "{run:?}");
}

#[test]
fn faults_and_unreadable_paths_keep_their_order() {
    let folder = season();
    let faulty = "league scratch\nbowling\nIda: = 400\nweek 3\nOtto: = 500\n";
    folder.write("faulty.game", faulty);
    let run = folder.run("check --format short faulty.game gone.game club/b.game");
    let lines = run.out.lines().map(|line| line.split(':').nth(1).unwrap());
    assert_eq!(Vec::from_iter(lines), ["3", "4", "5"], "{run:?}");
    assert!(run.err.contains("gone.game"));
    assert_eq!(run.status, 2);
}

#[test]
fn a_match_with_no_league_is_checked_by_itself() {
    let text = "bowling\nweek 4\nmatch Ida v Otto\nIda: = 150\n";
    let run = Folder::new().pipe("check --format short", text);
    assert_eq!(run.out.lines().count(), 1, "{run:?}");
    assert!(run.out.contains("bad-match"));
}

#[test]
fn threads_do_not_change_a_season() {
    let folder = season();
    // Each of these files is long enough to be a job of its own.
    let padding = format!("# {}\n", "-".repeat(1000)).repeat(70);
    for week in 1..=6 {
        let score = 100 + 13 * week;
        let night = format!("bowling\nweek {week}\nIda: = {score} absent 150\n");
        let text = format!("league handicap \"Long\"\n{night}{padding}");
        folder.write(&format!("club/b{}.game", 7 - week), text);
    }
    let alone = folder.run("score --format csv --jobs 1 club");
    assert_eq!(alone.out.lines().count(), 1 + 6 + 18);
    assert_eq!(alone, folder.run("score --format csv --jobs 4 club"));
}

#[test]
fn the_language_server_reads_the_rest_of_the_folder() {
    let mut client = Client::start();
    client
        .folder
        .write("1.game", format!("{FIRST}Otto: X 56\n"));
    assert!(client.open("2.game", SECOND).is_empty());
    let expected = [
        "3:10 total 200, 263 with handicap",
        "4:11 total 140, 203 with handicap",
    ];
    assert_eq!(client.hints(), expected);
}

#[test]
fn an_open_file_wins_over_the_disk_until_it_is_closed() {
    let mut client = Client::start();
    client.folder.write("1.game", FIRST);
    assert!(client.open("2.game", SECOND).is_empty());
    client.open("1.game", FIRST);
    assert!(client.diagnostics().is_empty());

    client.change(None, "");
    assert_eq!(client.diagnostics()[0]["code"], "missing-weeks");

    let closed = serde_json::json!({ "textDocument": { "uri": client.uri("1.game") } });
    client.notify("textDocument/didClose", closed);
    client.diagnostics();
    assert!(client.diagnostics().is_empty());
    let mut heard = client.heard.iter();
    assert!(heard.any(|message| message["method"] == "workspace/inlayHint/refresh"));
}
