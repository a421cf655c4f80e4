//! What the commands that write files leave alone.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;

const GAME: &str = "scrabble\nAnn: 8G AT\nBob: pass\n";

#[track_caller]
fn assert_kept(folder: &Folder, arguments: &str, name: &str) {
    let before = folder.read(name);
    assert_eq!(folder.run(arguments).status, 2, "{arguments}");
    assert_eq!(folder.read(name), before, "{arguments}");
}

#[test]
fn no_file_that_a_game_draws_on_is_written_over() {
    let folder = Folder::new();
    folder.write("a.game", format!("include club.game\n{GAME}"));
    folder.write("club.game", "letters ours.toml\nwords list.html\n");
    folder.write("ours.toml", "extends = \"base.toml\"\n");
    folder.write("base.toml", "extends = \"english\"\n");
    folder.write("list.html", "at\n");
    for name in ["club.game", "ours.toml", "base.toml", "list.html"] {
        assert_kept(
            &folder,
            &format!("convert a.game --to game -o ./{name}"),
            name,
        );
    }
    assert_kept(&folder, "report a.game -o list.html", "list.html");
}

#[test]
fn a_file_in_a_folder_is_kept_for_a_later_game_that_reads_it() {
    let folder = Folder::new();
    folder.write("a.game", GAME);
    folder.write("b.game", format!("words out/a.gcg\n{GAME}"));
    folder.write("out/a.gcg", "at\n");
    assert_kept(
        &folder,
        "convert a.game b.game --to gcg -o out",
        "out/a.gcg",
    );
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);
}

#[test]
fn a_mistyped_input_leaves_the_old_output() {
    let folder = Folder::new();
    folder.write("a.game", GAME);
    for (arguments, name) in [
        ("convert a.game typo --to game -o old.game", "old.game"),
        ("convert a.game typo --to gcg -o out", "out/a.gcg"),
        ("report a.game typo -o old.html", "old.html"),
    ] {
        folder.write(name, "old");
        assert_kept(&folder, arguments, name);
    }
}

#[test]
fn fmt_knows_the_marks_of_an_included_block() {
    let folder = Folder::new();
    folder.write(
        "club.game",
        "rules bowling { marks.dat = { fells = [] } }\n",
    );
    folder.write("a.game", "include club.game\nbowling\ndat   5\n");
    assert_eq!(folder.run("fmt a.game").err, "");
    assert_eq!(
        folder.read("a.game"),
        "include club.game\n\nbowling\ndat 5\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_that_nohup_ignores_stays_ignored() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    folder.write("out/all.game", "old");
    let mut child = Command::new("nohup")
        .arg(env!("CARGO_BIN_EXE_scoresheet"))
        .args(["convert", "--to", "game", "--jobs", "1", "-o"])
        .arg(folder.path("out/all.game"))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    while folder.path("out").read_dir().unwrap().count() < 2 {
        input
            .write_all(b"bowling\nAnn: = 100 # a game to pass the time\n")
            .unwrap();
    }
    let hang_up = format!("kill -HUP {}", child.id());
    Command::new("sh").args(["-c", &hang_up]).status().unwrap();
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn a_link_back_to_a_folder_converts_no_game_twice() {
    let folder = Folder::new();
    folder.write("club/a.game", "bowling\nIda: = 150\n");
    std::os::unix::fs::symlink(".", folder.path("club/again")).unwrap();
    let run = folder.run("convert club --to game");
    assert_eq!(run.out, "bowling tenpin\nIda: = 150\n");
    assert_eq!(run.status, 2);
}
