//! What a run of the command makes of files that hold only settings.

mod common;

use common::Folder;

const ROSTER: &str = "handicap 90% of 220\nplayer Ann average 150\n";
const NIGHT: &str = "bowling\nAnn: = 100\n";

/// A roster, a night that includes it, and a night that does not.
fn league(roster: &str) -> Folder {
    let folder = Folder::new();
    folder.write("club/roster.game", roster);
    folder.write("with.game", format!("include club/roster.game\n{NIGHT}"));
    folder.write("without.game", NIGHT);
    folder
}

fn check(folder: &Folder, arguments: &str) -> String {
    folder.run(&format!("check --format short {arguments}")).out
}

#[test]
fn a_roster_that_nothing_includes_is_a_warning() {
    let run = league(ROSTER).run("check --format short club without.game");
    assert!(run.out.contains("roster.game:1:1: warning[unused-setting]"));
    assert_eq!(
        run.err,
        "2 files, 1 game: 0 errors and 1 warning in 1 file\n"
    );
}

#[test]
fn a_roster_may_be_checked_by_itself() {
    assert_eq!(check(&league(ROSTER), "club/roster.game"), "");
}

#[test]
fn a_roster_is_used_in_any_order_and_under_any_spelling() {
    let folder = league(ROSTER);
    // Enough stands between the two files for them to go to different threads.
    folder.write("long.game", NIGHT.repeat(5000));
    for jobs in [1, 4] {
        let roster_first = format!("-j {jobs} ./club/../club/roster.game long.game with.game");
        assert_eq!(check(&folder, &roster_first), "");
        assert_eq!(
            check(&folder, &format!("-j {jobs} with.game long.game club")),
            ""
        );
    }
    assert_eq!(
        check(&folder, "--include club/roster.game club without.game"),
        ""
    );
}

#[test]
fn a_fault_in_a_roster_that_is_also_an_input_is_reported_once() {
    let folder = league("date 2026-02-30\n");
    assert_eq!(check(&folder, "./club with.game").lines().count(), 1);
    assert_eq!(check(&folder, "with.game ./club").lines().count(), 1);
}

#[test]
fn a_converted_game_needs_no_roster() {
    let folder = league(ROSTER);
    for input in ["with.game", "--include club/roster.game without.game"] {
        let converted = folder.run(&format!("convert --to game {input}")).out;
        let run = Folder::new().pipe("score --format json", converted);
        assert_eq!(run.json()[0]["players"][0]["handicap"], 63);
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_make_another_file_a_game() {
    let folder = Folder::new();
    folder.write("notes.txt", "private words\n");
    folder.write("a.game", "include link.game\n");
    std::os::unix::fs::symlink(folder.path("notes.txt"), folder.path("link.game")).unwrap();
    let drawn = folder.run("check a.game").out;
    assert!(drawn.starts_with("bad-include"));
    assert!(!drawn.contains("private"));
}
