//! What `scoresheet fmt` does with files, streams and its exit status.
//! How a tidy file looks is tested beside the formatter, in `src/format/tests/`.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;

const UNTIDY: &str = "X  X\n";
const TIDY: &str = "X X\n";
const UNREADABLE: &str = "BOWLING\nplcae Riverside\n";
const GCG: &str = "#player1 a  A\n#player2 b  B\n";

/// A folder whose only file is `a.game`.
fn folder_with(content: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("a.game", content);
    folder
}

#[test]
fn a_file_is_replaced_in_silence() {
    let folder = folder_with(UNTIDY);
    let run = folder.run("fmt a.game");
    assert_eq!(run.status, 0);
    assert_eq!(run.out, "");
    assert_eq!(run.err, "");
    assert_eq!(folder.read("a.game"), TIDY);
}

#[test]
fn a_file_in_another_encoding_is_replaced_by_utf8() {
    let folder = folder_with(b"Zo\xeb:X\r\n");
    folder.run("fmt a.game");
    assert_eq!(folder.read("a.game"), "Zoë: X\r\n");
}

#[test]
fn standard_input_goes_to_standard_output_even_if_it_is_tidy() {
    for text in [UNTIDY, TIDY] {
        let run = Folder::new().pipe("fmt", text);
        assert_eq!(run.status, 0);
        assert_eq!(run.out, TIDY);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_the_next_is_tidied() {
    let folder = folder_with(UNREADABLE);
    let run = folder.write("b.game", UNTIDY).run("fmt .");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("unknown-keyword"), "{run:?}");
    assert!(
        run.err.contains("a.game is not tidied, since line 2"),
        "{run:?}"
    );
    assert_eq!(folder.read("a.game"), UNREADABLE);
    assert_eq!(folder.read("b.game"), TIDY);
}

#[test]
fn nothing_is_printed_if_the_last_of_many_lines_cannot_be_read() {
    let run = Folder::new().pipe("fmt", UNTIDY.repeat(20_000) + "Ann: X =\n");
    assert_eq!(run.status, 1);
    assert_eq!(run.out, "");
}

#[test]
fn other_formats_are_skipped_in_folders() {
    let folder = folder_with(TIDY);
    folder.write("a.gcg", GCG).write("a.csv", "Name,  Total\n");
    assert_eq!(folder.run("fmt --check .").status, 0);
}

#[test]
fn other_formats_are_refused_when_named_or_piped() {
    let folder = Folder::new();
    folder.write("a.gcg", GCG).write("a.csv", "Name,  Total\n");
    for run in [
        folder.run("fmt a.gcg"),
        folder.run("fmt a.csv"),
        folder.pipe("fmt", GCG),
    ] {
        assert_eq!(run.status, 2, "{run:?}");
        assert!(run.err.contains("only .game files"), "{run:?}");
    }
}

#[test]
fn check_shows_a_diff_and_changes_nothing() {
    let folder = folder_with(UNTIDY);
    let run = folder.run("fmt --check a.game");
    assert_eq!(run.status, 1);
    assert_eq!(
        run.out,
        "--- a.game\n+++ a.game\n@@ -1 +1 @@\n-X  X\n+X X\n"
    );
    assert_eq!(folder.read("a.game"), UNTIDY);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn permissions_are_kept() {
        let folder = folder_with(UNTIDY);
        let path = folder.path("a.game");
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        folder.run("fmt a.game");
        assert_eq!(folder.read("a.game"), TIDY);
        assert_eq!(path.metadata().unwrap().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_link_is_followed_and_kept() {
        let folder = folder_with(UNTIDY);
        symlink(folder.path("a.game"), folder.path("link.game")).unwrap();
        folder.run("fmt link.game");
        assert_eq!(folder.read("a.game"), TIDY);
        assert!(folder.path("link.game").is_symlink());
    }

    #[test]
    fn a_tidy_file_is_not_written() {
        let folder = folder_with(TIDY);
        let inode = || folder.path("a.game").metadata().unwrap().ino();
        let before = inode();
        folder.run("fmt a.game");
        assert_eq!(inode(), before);
    }
}

#[test]
fn a_damaged_utf16_file_is_left_as_it_is() {
    let units = "\u{FEFF}X  X # ".encode_utf16().chain([0xD800, 0x0A]);
    let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&bytes);
    let run = folder.run("fmt a.game");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("UTF-16 is damaged"), "{}", run.err);
}
