//! How results and diagnostics look.

mod common;

use common::Folder;
use unicode_width::UnicodeWidthStr;

#[test]
fn the_examples() {
    let folder = Folder::with_examples();
    for (name, command) in [
        ("league_night", "score examples/league-night.game"),
        (
            "puzzle_board",
            "score --detail examples/scrabble-puzzle.game",
        ),
        ("move_by_move", "score examples/move-by-move.game"),
        ("mistakes", "check examples/mistakes.game"),
    ] {
        let out = folder.run(command).out;
        assert!(out.lines().all(|line| line.width() <= 80), "{out}");
        insta::assert_snapshot!(name, out);
    }
}

#[test]
fn other_kinds_of_bowling() {
    let games = "bowling five-pin\nRené: X | HP 5 5 | C/O / | 5F - - | L - 2 | A 2 2 | R / | X | 13 - - | X X H2\n\
        bowling candlepin\nA bowler with a long name: 63X X 9/ (7)11 F-9 --- X X 621 7/4\n李雷: X 7/ 9\n\
        bowling low-ball\nAnn: - 11 1- 11 11 11 11 11 11 11\nBob: = 44\n";
    let out = Folder::new().pipe("score", games).out;
    assert!(out.lines().all(|line| line.width() <= 80), "{out}");
    insta::assert_snapshot!(out);
}

#[test]
fn a_long_line_is_clipped_around_its_fault() {
    let game = format!(
        "Zoë\u{202E}:{} 9- 56 {}\n",
        " ".repeat(500),
        "X ".repeat(200)
    );
    insta::assert_snapshot!(Folder::new().pipe("check", game).out);
}

#[test]
fn colour_is_only_added() {
    let folder = Folder::with_examples();
    let [plain, coloured] = ["never", "always"].map(|when| {
        folder
            .run(&format!("score --color {when} examples/move-by-move.game"))
            .out
    });
    let stripped: String = coloured
        .split('\x1b')
        .enumerate()
        .map(|(at, part)| {
            if at == 0 {
                part
            } else {
                part.split_once('m').unwrap().1
            }
        })
        .collect();
    assert!(coloured.contains("\x1b[48;5;") && !plain.contains('\x1b'));
    assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
}

#[test]
fn the_formats_for_programs() {
    let folder = Folder::new();
    let game = "bowling \"100%\"\nAnn: X 7/ = 31\nscrabble\nAnn: 8D JAUNt +19\nBob: pass\n";
    let commands = [
        "score --format json",
        "score --format csv",
        "check --format json",
        "check --format short",
        "check --format github",
    ];
    insta::assert_snapshot!(
        commands
            .map(|command| folder.pipe(command, game).out)
            .join("\n")
    );
}
