//! Runs the program on large input, at its limits, in each encoding, and with faults that lie
//! outside the games: a closed pipe, a full disk, a bad link and an interrupt.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
mod random;

use std::io::{Read, Write};
use std::process::{Child, Output};
use std::time::{Duration, Instant};

use common::Folder;

/// A game that scores 123. It follows a fault, to show that the run goes on.
const NEXT_GAME: &str = "\nbowling\nAnn: = 123\n";

/// How long a test waits for something that should take a moment, before it fails.
const DEADLINE: Duration = Duration::from_secs(60);

/// Waits for the program to end by itself.
fn wait_for_exit(mut child: Child) -> Output {
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > DEADLINE {
            child.kill().unwrap();
            panic!("the program did not end");
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.wait_with_output().unwrap()
}

/// A random line of balls with a numbered note. Now and then the line has a ball too many.
fn numbered_line(rng: &mut fastrand::Rng, number: usize) -> String {
    let frames = random::Bowling::new(rng).frames.join(" ");
    let extra_ball = if number.is_multiple_of(97) { " 5" } else { "" };
    format!("{frames}{extra_ball}\nnote {number}\n")
}

/// A folder `archive` with two large files and many small ones. One large file announces a game too
/// many, and all the games of the other use a faulty table.
fn mixed_archive() -> Folder {
    let folder = Folder::new();
    let mut rng = fastrand::Rng::with_seed(1);

    let mut miscounted = String::from("6001\n");
    for number in 0..6000 {
        miscounted += &numbered_line(&mut rng, number);
    }
    folder.write("archive/a.game", miscounted);

    let mut under_faulty_table = String::new();
    for number in 0..3000 {
        under_faulty_table += "bowling own.toml\n";
        under_faulty_table += &numbered_line(&mut rng, number);
    }
    folder.write("archive/b.game", under_faulty_table);
    folder.write("archive/own.toml", "frames = 0");

    for number in 0..150 {
        let name = format!("archive/c{number}.game");
        folder.write(&name, numbered_line(&mut rng, number));
    }
    folder
}

#[test]
fn results_are_the_same_for_any_number_of_jobs() {
    let folder = mixed_archive();
    assert_eq!(
        folder.run("score --format json archive --jobs 1"),
        folder.run("score --format json archive --jobs 5")
    );
}

#[test]
fn diagnostics_are_the_same_for_any_number_of_jobs() {
    let folder = mixed_archive();
    let run = folder.run("check --format short archive --jobs 5");
    assert_eq!(run, folder.run("check --format short archive --jobs 1"));
    assert!(run.out.contains("announces 6001 games, but has 6000"));
    assert_eq!(run.out.matches("0 is out of range").count(), 1);
}

/// Checks that `game` gets one error, which names `limit`, and that the game after it is scored.
#[track_caller]
fn assert_too_large(folder: &Folder, game: &str, limit: &str) {
    let run = folder.pipe("score --format plain", format!("{game}{NEXT_GAME}"));
    assert_eq!(run.err.matches("too-large").count(), 1, "{}", run.err);
    assert!(run.err.contains(limit), "{}", run.err);
    assert_eq!(run.out, "error\n123\n");
    assert_eq!(run.status, 1);
}

#[test]
fn a_line_that_is_too_long_is_refused() {
    let folder = Folder::new();
    assert_too_large(&folder, &"X".repeat(300_000), "64 KiB");
    let spaces = " ".repeat(150_000);
    assert_too_large(&folder, &format!("{spaces}X{spaces}"), "64 KiB");
}

#[test]
fn a_game_that_is_too_long_is_refused() {
    let folder = Folder::new();
    let many_lines = "#\n".repeat(100_000);
    assert_too_large(&folder, &format!("bowling\n{many_lines}"), "100,000 lines");
    let many_bytes = format!("#{}\n", "x".repeat(60_000)).repeat(280);
    assert_too_large(&folder, &format!("bowling\n{many_bytes}"), "16 MiB");
}

#[test]
fn a_board_that_is_too_large_is_refused() {
    let puzzle = |rows: String| format!("scrabble puzzle\nplayers 2\nboard {{\n{rows}}}");
    let folder = Folder::new();
    assert_too_large(&folder, &puzzle("z".repeat(65) + "\n"), "64 columns");
    assert_too_large(&folder, &puzzle("z\n".repeat(65)), "64 rows");
}

#[test]
fn a_number_that_is_too_large_is_refused() {
    let largest = (1_i64 << 53) - 1;
    let folder = Folder::new();
    let letters = format!("extends = 'english'\ntiles.J = {largest}");
    folder.write("dear.toml", letters);

    assert_too_large(&folder, &format!("Ann: = {}", largest + 1), "2^53");
    assert_too_large(&folder, "scrabble\nletters dear.toml\nAnn: 8H JO", "2^53");
    let sum = format!("scrabble\nAnn: adjust +{largest}\nAnn: adjust +1");
    assert_too_large(&folder, &sum, "2^53");
    let handicap =
        format!("bowling\nhandicap {largest}% of {largest}\nplayer Ann average 0\nAnn: = 1");
    assert_too_large(&folder, &handicap, "2^53");
}

#[test]
fn a_table_that_is_too_large_or_too_deep_is_refused() {
    let folder = Folder::new();
    folder.write("big.toml", "#\n".repeat(1 << 19) + "#");
    assert_too_large(&folder, "bowling big.toml\nAnn: = 1", "1 MiB");

    for level in 0..18 {
        let table = format!("extends = '{}.toml'", level + 1);
        folder.write(&format!("{level}.toml"), table);
    }
    assert_too_large(&folder, "bowling 0.toml\nAnn: = 1", "16 levels");
}

#[test]
fn lines_are_still_counted_after_a_game_that_was_passed_over() {
    let text = format!("X 56\nbowling\n{}bowling\nX 56", "#\r".repeat(150_000));
    let run = Folder::new().pipe("check --format short", text);
    let line_numbers: Vec<&str> = run
        .out
        .lines()
        .map(|diagnostic| diagnostic.split(':').nth(1).unwrap())
        .collect();
    assert_eq!(line_numbers, ["1", "2", "150004"]);
}

#[test]
fn only_a_hundred_diagnostics_are_drawn() {
    let out = Folder::new().pipe("check", "X 56\n".repeat(130)).out;
    assert_eq!(out.matches("too-many-pins").count(), 100);
    assert!(out.contains("and 30 more"));
}

#[test]
fn every_way_of_saving_gives_the_same_result() {
    let score = |bytes: &[u8]| Folder::new().pipe("score --format json", bytes).json();
    let text = "Bowling “Café”\nZoë:\tX 7/ 9– X\n";
    let wanted = score(text.as_bytes());
    assert_eq!(wanted[0]["title"], "Café");
    assert_eq!(wanted[0]["players"][0]["total"], 58);

    let marked = format!("\u{feff}{text}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows_1252 = b"Bowling \x93Caf\xe9\x94\r\nZo\xeb:\xa0X 7/ 9\x96 X".to_vec();
    let ways = [
        ("UTF-8 with a mark", marked.into_bytes()),
        ("carriage returns", text.replace('\n', "\r").into_bytes()),
        ("UTF-16LE", little_endian),
        ("UTF-16BE", big_endian),
        ("Windows-1252", windows_1252),
    ];
    for (way, bytes) in ways {
        assert_eq!(score(&bytes), wanted, "{way}");
    }
}

#[test]
fn results_flow_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    for jobs in [1, 3] {
        let folder = Folder::new();
        let arguments = format!("score --format plain --jobs {jobs}");
        let mut child = folder.command(&arguments).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || {
            let games = "X X X X X X X X X XXX\n".repeat(1000);
            let started = Instant::now();
            while input.write_all(games.as_bytes()).is_ok() {
                assert!(started.elapsed() < DEADLINE, "the program is still reading");
            }
        });

        // This is more than the first batch gives, so the threads are at work when the pipe closes.
        let mut results = vec![0; 300_000];
        let mut output = child.stdout.take().unwrap();
        output.read_exact(&mut results).unwrap();
        drop(output);
        let ended = wait_for_exit(child);
        feeder.join().unwrap();

        assert!(results.starts_with(b"30 60"), "{jobs} jobs");
        assert_eq!(ended.status.code(), Some(0), "{jobs} jobs");
        assert_eq!(String::from_utf8_lossy(&ended.stderr), "", "{jobs} jobs");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_link_that_loops_or_dangles_is_named_and_the_rest_is_done() {
        let folder = Folder::new();
        folder.write("club/z.game", NEXT_GAME);
        symlink("..", folder.path("club/loop")).unwrap();
        symlink("gone", folder.path("club/lost.game")).unwrap();
        let run = folder.run("score --format plain .");
        assert_eq!(run.status, 2);
        assert_eq!(run.out, "123\n");
        assert!(run.err.contains("club/loop"), "{}", run.err);
        assert!(run.err.contains("lost.game"), "{}", run.err);
    }

    #[test]
    fn a_link_that_loops_is_described_alike_among_games_and_tables() {
        let folder = Folder::new();
        symlink(".", folder.path("loop")).unwrap();
        let message = "error: cannot read ./loop: it is a link back to a folder that holds it\n";
        assert_eq!(folder.run("check .").err, message);
        assert_eq!(folder.run("rules check .").err, message);
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn a_thread_that_cannot_start_is_named() {
        let folder = Folder::new();
        folder.write("a.game", NEXT_GAME.repeat(10_000));
        let mut command = folder.command("check a.game --jobs 2");
        // No system has room for a thread with a stack of this size.
        command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        let ended = command.output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("try a lower --jobs"));
    }

    #[test]
    fn a_full_disk_is_named() {
        let folder = Folder::new();
        folder.write("a.game", NEXT_GAME);
        let full_disk = File::options().write(true).open("/dev/full").unwrap();
        let mut command = folder.command("score a.game");
        let ended = command.stdout(full_disk).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("No space left"));
    }

    #[test]
    fn an_interrupt_leaves_the_old_file_and_no_draft() {
        let folder = Folder::new();
        folder.write("out/all.game", "old");
        let count_files = || folder.path("out").read_dir().unwrap().count();
        let mut command = folder.command("convert --to game -o out/all.game --jobs 3");
        let mut child = command.spawn().unwrap();

        let mut input = child.stdin.take().unwrap();
        let started = Instant::now();
        while count_files() < 2 {
            assert!(started.elapsed() < DEADLINE, "no draft was begun");
            input.write_all(NEXT_GAME.repeat(1000).as_bytes()).unwrap();
        }
        let interrupt = format!("kill -INT {}", child.id());
        Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap();

        assert_eq!(wait_for_exit(child).status.code(), Some(130));
        assert_eq!(count_files(), 1);
        assert_eq!(folder.read("out/all.game"), "old");
    }
}
