//! The peers, each as a whole command that reads the same files and prints the totals.

use std::fs;
use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use scrabble::formats::gcg::{Gcg, GcgEvent};

pub fn bscore(file: &Path) {
    let mut out = BufWriter::new(stdout().lock());
    for line in fs::read_to_string(file).unwrap().lines() {
        writeln!(
            out,
            "{}",
            bscore::bgame::getscore(line, false).unwrap().v[0].p
        )
        .unwrap();
    }
}

/// This crate does not replay a game, so its totals are the written ones.
pub fn scrabble(folder: &Path) {
    let mut out = BufWriter::new(stdout().lock());
    for path in sorted_files(folder) {
        let game = Gcg::parse(&fs::read_to_string(path).unwrap()).unwrap();
        let mut totals = [0, 0];
        for event in &game.events {
            if let GcgEvent::Move {
                nick, cumulative, ..
            } = event
            {
                totals[usize::from(*nick != game.players[0].nick)] = *cumulative;
            }
        }
        writeln!(out, "{} {}", totals[0], totals[1]).unwrap();
    }
}

pub fn sorted_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths
}
