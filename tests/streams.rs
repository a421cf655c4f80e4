//! Large input, the limits, encodings, and faults outside the input.

mod common;
mod random;

use std::io::{Read, Write};

use common::Folder;

const NEXT: &str = "\nbowling\nAnn: = 123\n";

#[test]
fn output_is_the_same_for_any_number_of_jobs() {
    let (folder, rng) = (Folder::new(), &mut fastrand::Rng::with_seed(1));
    let mut line = |n: usize| {
        format!(
            "{}{}\nnote {n}\n",
            random::Bowling::new(rng).frames.join(" "),
            if n.is_multiple_of(97) { " 5" } else { "" }
        )
    };
    folder.write(
        "d/a.game",
        format!("6001\n{}", (0..6000).map(&mut line).collect::<String>()),
    );
    folder
        .write(
            "d/b.game",
            (0..3000)
                .map(|n| format!("bowling own.toml\n{}", line(n)))
                .collect::<String>(),
        )
        .write("d/own.toml", "frames = 0");
    (0..150).for_each(|n| _ = folder.write(&format!("d/c{n}.game"), line(n)));
    for command in ["score --format json d", "check --format short d"] {
        let one = folder.run(&format!("{command} --jobs 1"));
        assert_eq!(one, folder.run(&format!("{command} --jobs 5")));
        assert!(
            command.starts_with("score")
                || one.out.contains("announces 6001 games, but has 6000")
                    && one.out.matches("0 is out of range").count() == 1
        );
    }
}

#[test]
fn each_limit_is_refused_and_the_next_game_is_scored() {
    let grid = |columns: usize, rows: usize| {
        format!(
            "scrabble puzzle\nplayers 2\nboard {{\n{}}}",
            format!("{}\n", "z".repeat(columns)).repeat(rows)
        )
    };
    let folder = Folder::new();
    folder.write("big.toml", "#\n".repeat(1 << 19) + "#").write(
        "dear.toml",
        "extends = 'english'\ntiles.J = 9007199254740991",
    );
    (0..18).for_each(|n| {
        _ = folder.write(&format!("{n}.toml"), format!("extends = '{}.toml'", n + 1))
    });
    for (game, limit) in [
        ("X".repeat(300_000), "64 KiB"),
        (format!("{0}X{0}", " ".repeat(150_000)), "64 KiB"),
        (format!("bowling\n{}", "#\n".repeat(100_000)), "100,000 lines"),
        (format!("bowling\n{}", format!("#{}\n", "x".repeat(60_000)).repeat(280)), "16 MiB"),
        (grid(65, 1), "64 columns"),
        (grid(1, 65), "64 rows"),
        ("Ann: = 9007199254740992".into(), "2^53"),
        ("scrabble\nletters dear.toml\nAnn: 8H JO".into(), "2^53"),
        ("scrabble\nAnn: adjust +9007199254740991\nAnn: adjust +1".into(), "2^53"),
        ("bowling\nhandicap 9007199254740991% of 9007199254740991\nplayer Ann average 0\nAnn: = 1".into(), "2^53"),
        ("bowling big.toml\nAnn: = 1".into(), "1 MiB"),
        ("bowling 0.toml\nAnn: = 1".into(), "16 levels"),
    ] {
        let run = folder.pipe("score --format plain", game + NEXT);
        assert!(run.err.matches("too-large").count() == 1 && run.err.contains(limit), "{limit}: {}", run.err);
        assert_eq!((run.status, run.out.as_str()), (1, "error\n123\n"), "{limit}");
    }
}

#[test]
fn lines_are_still_counted_after_a_game_that_was_passed_over() {
    let run = Folder::new().pipe(
        "check --format short",
        format!("X 56\nbowling\n{}bowling\nX 56", "#\r".repeat(150_000)),
    );
    assert!(
        run.out
            .lines()
            .map(|line| line.split(':').nth(1).unwrap())
            .eq(["1", "2", "150004"]),
        "{}",
        run.out
    );
}

#[test]
fn only_a_hundred_diagnostics_are_drawn() {
    let out = Folder::new().pipe("check", "X 56\n".repeat(130)).out;
    assert!(out.matches("too-many-pins").count() == 100 && out.contains("and 30 more"));
}

#[test]
fn every_way_of_saving_gives_the_same_result() {
    let text = "Bowling “Café”\nZoë:\tX 7/ 9– X\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<u8>>()
    };
    let wanted = Folder::new().pipe("score --format json", text).json();
    assert!(wanted[0]["title"] == "Café" && wanted[0]["players"][0]["total"] == 58);
    let cp1252 = b"Bowling \x93Caf\xe9\x94\r\nZo\xeb:\xa0X 7/ 9\x96 X".to_vec();
    for bytes in [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        cp1252,
    ] {
        assert_eq!(
            Folder::new().pipe("score --format json", bytes).json(),
            wanted
        );
    }
}

#[test]
fn results_flow_before_the_input_ends_and_a_closed_pipe_is_quiet() {
    let folder = Folder::new();
    let mut child = folder.command("score --format plain").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // Only ends when the program does.
    let feeder = std::thread::spawn(move || {
        while input
            .write_all("X X X X X X X X X XXX\n".repeat(1000).as_bytes())
            .is_ok()
        {}
    });
    let mut start = [0; 5];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let done = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert_eq!(
        (&start, done.status.code(), done.stderr),
        (b"30 60", Some(0), Vec::new())
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn a_link_that_loops_or_dangles_is_named_and_the_rest_is_done() {
        let folder = Folder::new();
        folder.write("d/z.game", NEXT);
        std::os::unix::fs::symlink("..", folder.path("d/loop")).unwrap();
        std::os::unix::fs::symlink("gone", folder.path("d/lost.game")).unwrap();
        let run = folder.run("score --format plain .");
        assert!(
            run.status == 2
                && run.out == "123\n"
                && run.err.contains("d/loop")
                && run.err.contains("lost.game"),
            "{run:?}"
        );
    }

    #[test]
    fn a_full_disk_is_named() {
        let folder = Folder::new();
        folder.write("a.game", NEXT);
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let done = folder
            .command("score a.game")
            .stdout(full)
            .output()
            .unwrap();
        assert!(
            done.status.code() == Some(2)
                && String::from_utf8_lossy(&done.stderr).contains("No space left")
        );
    }

    #[test]
    fn an_interrupt_leaves_the_old_file_and_no_draft() {
        let folder = Folder::new();
        folder.write("out/all.game", "old");
        let mut child = folder
            .command("convert --to game -o out/all.game")
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        while folder.path("out").read_dir().unwrap().count() < 2 {
            input.write_all(NEXT.repeat(1000).as_bytes()).unwrap();
        }
        std::process::Command::new("sh")
            .arg("-c")
            .arg(format!("kill -INT {}", child.id()))
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(
            (
                folder.path("out").read_dir().unwrap().count(),
                folder.read("out/all.game")
            ),
            (1, "old".into())
        );
    }
}
