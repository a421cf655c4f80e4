//! Times the `scoresheet` command beside its peers, on input that it makes itself.
//!
//! Usage: `cargo run --release --manifest-path benches/Cargo.toml -- target/release/scoresheet`
//!
//! Any of the [`PARTS`] may follow the path, and then only those are run. A word list and a folder
//! of GCG files may follow `best`.

#![allow(
    clippy::disallowed_methods,
    reason = "the benchmark works on real files"
)]

mod best;
mod best_input;
mod best_peer;
mod editor;
mod peers;
#[path = "../../tests/random/mod.rs"]
mod random;
mod season;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;

const ROUNDS: usize = 5;
const PARTS: [&str; 7] = [
    "bowling", "large", "gcg", "small", "editor", "season", "best",
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--bscore", file] => peers::bscore(file.as_ref()),
        ["--scrabble", folder] => peers::scrabble(folder.as_ref()),
        ["--best", list, folder] => best_peer::run(list.as_ref(), folder.as_ref()),
        [program, "best", list, games] if !PARTS.contains(&list) => {
            let folder = tempfile::tempdir().unwrap();
            let bench = Bench::new(program, folder.path());
            best::measure_on(&bench, list.as_ref(), games.as_ref());
        }
        [program] => PARTS.iter().for_each(|part| run(program, part)),
        [program, ref parts @ ..] => parts.iter().for_each(|part| run(program, part)),
        [] => eprintln!("give the path of a release build of scoresheet"),
    }
}

/// Each part has a folder and a seed of its own, so its input is the same whichever others run.
fn run(program: &str, part: &str) {
    let folder = tempfile::tempdir().unwrap();
    let bench = Bench::new(program, folder.path());
    let rng = &mut Rng::with_seed(1);
    let games: Vec<_> = (0..1000).map(|_| random::Scrabble::new(rng)).collect();
    match part {
        "bowling" => bench.bowling(&million_lines(rng)),
        "large" => bench.large(&million_lines(rng)),
        "gcg" => bench.gcg(&games),
        "small" => bench.small(&games),
        "editor" => editor::measure(&bench, rng, &games),
        "season" => season::measure(&bench),
        "best" => best::measure(&bench),
        _ => eprintln!("`{part}` is none of {}", PARTS.join(", ")),
    }
}

fn million_lines(rng: &mut Rng) -> String {
    let line = |_| random::Bowling::new(rng).frames.join(" ") + "\n";
    (0..1_000_000).map(line).collect()
}

struct Bench<'a> {
    program: PathBuf,
    folder: &'a Path,
}

impl<'a> Bench<'a> {
    fn new(program: &str, folder: &'a Path) -> Self {
        Self {
            program: fs::canonicalize(program).unwrap(),
            folder,
        }
    }

    fn command(&self, arguments: &str) -> Command {
        let is_peer = arguments.starts_with("--");
        let mut command = Command::new(if is_peer {
            std::env::current_exe().unwrap()
        } else {
            self.program.clone()
        });
        command
            .args(arguments.split(' '))
            .current_dir(self.folder)
            .stderr(Stdio::null());
        command
    }

    /// The whole command's time, with its output left in the file `out`.
    fn time(&self, arguments: &str) -> f64 {
        let mut command = self.command(arguments);
        command.stdout(File::create(self.folder.join("out")).unwrap());
        let start = Instant::now();
        command.status().unwrap();
        start.elapsed().as_secs_f64()
    }

    /// The median time of each command. They take turns, so that a busy moment hurts all alike.
    fn race<const N: usize>(&self, commands: [&str; N]) -> [f64; N] {
        let rounds: Vec<[f64; N]> = (0..ROUNDS)
            .map(|_| commands.map(|command| self.time(command)))
            .collect();
        std::array::from_fn(|index| percentile(rounds.iter().map(|round| round[index]), 50))
    }

    fn output(&self, arguments: &str) -> String {
        self.time(arguments);
        fs::read_to_string(self.folder.join("out")).unwrap()
    }

    /// In megabytes, from Linux's high-water mark for the process.
    fn peak_memory(&self, arguments: &str) -> String {
        let mut child = self
            .command(arguments)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let mut peak = None;
        while child.try_wait().unwrap().is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let mark = status.lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?
                    .split_whitespace()
                    .next()?
                    .parse::<u64>()
                    .ok()
            });
            peak = mark.or(peak);
            std::thread::sleep(Duration::from_millis(2));
        }
        peak.map_or("unknown".into(), |kib| {
            format!("{:.0} MB", kib as f64 * 1024.0 / 1e6)
        })
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.join(name), text).unwrap();
    }

    fn bowling(&self, lines: &str) {
        self.write("million.game", lines);
        let one = "score --format plain --jobs 1 million.game";
        let two = "score --format plain --jobs 2 million.game";
        let ours = self.output(one);
        let theirs = self.output("--bscore million.game");
        assert!(
            ours.lines()
                .map(|line| line.rsplit(' ').next().unwrap())
                .eq(theirs.lines()),
            "the totals differ"
        );
        assert!(ours == self.output(two), "--jobs changes the output");
        let [peer, one_time, two_time] = self.race(["--bscore million.game", one, two]);
        println!("1,000,000 bowling lines: bscore {peer:.2} s");
        for (jobs, command, time) in [(1, one, one_time), (2, two, two_time)] {
            println!(
                "  --jobs {jobs}: {time:.2} s, {:.1} times its speed, peak {}",
                peer / time,
                self.peak_memory(command)
            );
        }
    }

    fn large(&self, lines: &str) {
        self.write("million.game", lines);
        self.write("ten.game", &lines.repeat(10));
        for command in ["score --format plain", "check"] {
            let small = format!("{command} million.game");
            let large = format!("{command} ten.game");
            let [short, long] = self.race([&small, &large]);
            println!(
                "{command}, ten times the input: {:.1} times the time, peak {}",
                long / short,
                self.peak_memory(&large)
            );
        }

        // Eleven pins in the first frame.
        let faulty = |every: usize| -> String {
            let line = |(index, line): (usize, &str)| {
                format!(
                    "{}{line}\n",
                    if index % every == every - 1 {
                        "56 "
                    } else {
                        ""
                    }
                )
            };
            lines.lines().enumerate().map(line).collect()
        };
        self.write("many.game", &faulty(50));
        self.write("last.game", &faulty(1_000_000));
        let [clean, many, last] = self.race([
            "check million.game",
            "check --format short many.game",
            "check last.game",
        ]);
        println!(
            "check: clean {clean:.2} s, with 20,000 errors {many:.2} s, with one at the end {last:.2} s"
        );
    }

    fn gcg(&self, games: &[random::Scrabble]) {
        fs::create_dir(self.folder.join("gcg")).unwrap();
        let mut totals = String::new();
        for (index, game) in games.iter().cycle().take(10_000).enumerate() {
            self.write(&format!("gcg/{index:05}.gcg"), &game.as_gcg());
            totals += &format!("{} {}\n", game.totals()[0], game.totals()[1]);
        }
        let ours = "score --format plain --jobs 1 gcg";
        assert!(
            self.output(ours) == totals && self.output("--scrabble gcg") == totals,
            "the totals differ"
        );
        let [peer, time] = self.race(["--scrabble gcg", ours]);
        println!("10,000 GCG files: the scrabble crate parses them in {peer:.2} s");
        println!(
            "  --jobs 1: replayed and checked in {time:.2} s, {:.2} of its speed, peak {}",
            peer / time,
            self.peak_memory(ours)
        );
    }

    fn small(&self, games: &[random::Scrabble]) {
        let over = |command: &str,
                    text: fn(&random::Scrabble) -> String,
                    check: &dyn Fn(&str)|
         -> Vec<f64> {
            let time = |game| {
                self.write("one.game", &text(game));
                let time = self.time(command) * 1e3;
                check(&fs::read_to_string(self.folder.join("out")).unwrap());
                time
            };
            games.iter().take(200).map(time).collect()
        };
        let scored = over(
            "score --format plain one.game",
            random::Scrabble::as_moves,
            &|out| assert!(!out.contains("error")),
        );
        println!("one Scrabble game: {}", spread(&scored));
        let solved = over("solve one.game", random::Scrabble::as_photo, &|out| {
            assert!(out.contains('-') && !out.contains('?'))
        });
        println!("solve, one game: {}", spread(&solved));

        let words: String = (0..300_000u64)
            .map(|n| {
                (0..8)
                    .map(|at| char::from(b'a' + (n * 7919 / 26u64.pow(at) % 26) as u8))
                    .collect::<String>()
                    + "\n"
            })
            .collect();
        self.write("words.txt", &words);
        self.write("one.game", &games[0].as_moves());
        let [listed] = self.race(["check --words words.txt one.game"]);
        println!(
            "one game with a list of 300,000 words: {:.0} ms",
            listed * 1e3
        );
    }
}

fn percentile(times: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * percent / 100]
}

/// Of times in milliseconds.
fn spread(times: &[f64]) -> String {
    let [median, high, most] =
        [50, 95, 100].map(|percent| percentile(times.iter().copied(), percent));
    format!("median {median:.1} ms, 95th percentile {high:.1} ms, slowest {most:.1} ms")
}
