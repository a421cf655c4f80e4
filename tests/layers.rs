//! Keeps the layers of `docs/architecture.md`.

#![allow(
    clippy::disallowed_methods,
    reason = "these tests read the source files"
)]

use std::path::{Path, PathBuf};

/// A module may use only those in rows above its own.
const ROWS: &[&[&str]] = &[
    &["limits", "budget", "text", "files"],
    &["source"],
    &["diagnostic"],
    &["ast"],
    &["grid", "syntax"],
    &["rules"],
    &["scorecard"],
    &["interpret", "season"],
    &["engine"],
    &["catalogue", "explain", "word"],
    &["best", "format", "solve", "stats"],
    &["output"],
    &["convert"],
    &["editor"],
    &["house_rules"],
    &["lsp"],
    &["cli", "api"],
    &["app"],
    &["lib", "main"],
];

/// One file of `src/`.
struct SourceFile {
    /// Its path inside `src/`.
    path: String,
    /// Its code, without comments and without tests.
    code: String,
}

fn sources(folder: &Path) -> Vec<SourceFile> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if stem.ends_with("tests") || stem == "testing" {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let inside = path.strip_prefix(root()).unwrap().to_str().unwrap();
            files.push(SourceFile {
                path: inside.replace('\\', "/"),
                code: code_of(&std::fs::read_to_string(&path).unwrap()),
            });
        }
    }
    files
}

fn code_of(text: &str) -> String {
    let above_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = above_tests.split_inclusive('\n');
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
        .unwrap()
}

#[test]
fn imports_point_upward() {
    let row = |module: &str| {
        ROWS.iter()
            .position(|row| row.contains(&module))
            .unwrap_or_else(|| panic!("`{module}` has no row"))
    };
    for SourceFile { path, code } in sources(&root()) {
        let own = first_word(&path);
        for path_text in code.split("crate::").skip(1) {
            let used = match path_text.strip_prefix('{') {
                Some(list) => list
                    .split('}')
                    .next()
                    .unwrap()
                    .split(',')
                    .map(|item| first_word(item.trim()))
                    .collect(),
                None => vec![first_word(path_text)],
            };
            for used in used {
                assert!(used == own || row(used) < row(own), "{path} uses {used}");
            }
        }
    }
}

#[test]
fn each_outside_concern_has_one_home() {
    let homes: [(&[&str], &[&str]); 2] = [
        (&["pest::"], &["syntax/"]),
        (
            &["std::fs", ".canonicalize(", ".read_dir("],
            &["cli/", "lsp/", "api/mod.rs", "files/"],
        ),
    ];
    for SourceFile { path, code } in sources(&root()) {
        for (signs, allowed) in homes {
            let found = signs.iter().find(|sign| code.contains(**sign));
            assert!(
                found.is_none() || allowed.iter().any(|home| path.starts_with(home)),
                "{path} has {found:?}"
            );
        }
        for (own, other) in [
            ("interpret/bowling", "scrabble::"),
            ("interpret/scrabble", "bowling::"),
        ] {
            assert!(
                !(path.starts_with(own) && code.contains(other)),
                "{path} uses the other game"
            );
        }
    }
}
