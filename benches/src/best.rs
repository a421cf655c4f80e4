//! Races `best` against the `scrabble` crate over the same games, from the same plain word list.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use serde_json::Value;

use crate::{Bench, best_input, best_peer};

const OWN_GAMES: usize = 300;

/// A game of one position, so that a run is almost all the making ready of the list.
const ONE_POSITION: &str = "#player1 a A\n#player2 b B\n>a: ?AEILNT - +0 0\n";

/// Measures on a word list and games that are made up here.
pub fn measure(bench: &Bench) {
    let rng = &mut Rng::with_seed(1);
    let list = best_input::word_list(rng);
    race(bench, &list, &best_input::games(&list, OWN_GAMES, rng));
}

/// Measures on a list of English words, and a folder of GCG files with the standard tiles and board.
pub fn measure_on(bench: &Bench, list: &Path, folder: &Path) {
    let mut games = Vec::new();
    let mut left_out = 0;
    for path in crate::peers::sorted_files(folder) {
        if path.extension().is_some_and(|extension| extension == "gcg") {
            let game = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            if best_peer::can_read(&game) {
                games.push(game);
            } else {
                left_out += 1;
            }
        }
    }
    println!("games left out on both sides, since the peer cannot read them: {left_out}");
    race(bench, &fs::read_to_string(list).unwrap(), &games);
}

fn race(bench: &Bench, list: &str, games: &[String]) {
    bench.write("list.txt", list);
    write_games(bench, "best", games);
    let peer = "--best list.txt best";
    let one = "best --jobs 1 --format json --words list.txt best";
    let two = "best --jobs 2 --format json --words list.txt best";
    let positions = compare(bench, one, peer);
    assert!(
        bench.output(one) == bench.output(two),
        "--jobs changes the output"
    );
    let [peer_time, one_time, two_time] = bench.race([peer, one, two]);
    println!(
        "best, {positions} positions of {} games with {} words, and every top score agrees",
        games.len(),
        list.lines().count()
    );
    let peer_memory = bench.peak_memory(peer);
    println!("  the scrabble crate: {peer_time:.2} s, peak {peer_memory}");
    for (jobs, command, time) in [(1, one, one_time), (2, two, two_time)] {
        println!(
            "  --jobs {jobs}: {time:.2} s, {:.1} times its speed, peak {}",
            peer_time / time,
            bench.peak_memory(command)
        );
    }
    race_from_cold(bench);
}

fn race_from_cold(bench: &Bench) {
    write_games(bench, "position", &[ONE_POSITION.into()]);
    let peer = "--best list.txt position";
    let ours = "best --jobs 1 --format json --words list.txt position";
    compare(bench, ours, peer);
    let [peer_time, our_time] = bench.race([peer, ours]);
    println!(
        "  one position from a cold start: {:.0} ms, and the scrabble crate {:.0} ms",
        our_time * 1e3,
        peer_time * 1e3
    );
}

fn write_games(bench: &Bench, folder: &str, games: &[String]) {
    fs::create_dir(bench.folder.join(folder)).unwrap();
    for (index, game) in games.iter().enumerate() {
        bench.write(&format!("{folder}/{index:06}.gcg"), game);
    }
}

/// Fails unless both commands find the same positions and top scores, and counts the positions.
fn compare(bench: &Bench, ours: &str, peer: &str) -> usize {
    let ours: Vec<String> = bench.output(ours).lines().map(as_peer_line).collect();
    let theirs = bench.output(peer);
    for (our_line, their_line) in ours.iter().zip(theirs.lines()) {
        assert_eq!(our_line, their_line, "the top scores differ");
    }
    assert_eq!(ours.len(), theirs.lines().count(), "the positions differ");
    assert!(!ours.is_empty(), "the games have no position with a rack");
    ours.len()
}

fn as_peer_line(json: &str) -> String {
    let position: Value = serde_json::from_str(json).unwrap();
    best_peer::line(
        Path::new(position["file"].as_str().unwrap()),
        position["line"].as_u64().unwrap() as usize,
        position["best"][0]["score"].as_i64(),
    )
}
