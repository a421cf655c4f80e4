//! Runs the program as a user does, in a folder of its own.
//!
//! A test makes a [`Folder`], writes its files there, and gets a [`Run`] for each command. A run
//! that crashes, or does not end by a deadline, fails the test.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]
#![allow(dead_code, reason = "each test file uses only some of this")]

pub mod workbook;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_scoresheet");

/// Far longer than any run needs, even on a busy machine. It only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(120);

/// The root of the repository.
pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files directly in a folder, in the order of their names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}

/// Settings for proptest that draw the same cases on every run, and shrink for at most a minute.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 100_000,
        max_shrink_time: 60_000,
        ..Config::default()
    }
}

/// How a run of the program ended, and what it wrote to standard output and standard error.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Each line of the output, as JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// A temporary folder, which is removed when it is dropped.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with a copy of `examples/` in it, and so with only the built-in tables.
    pub fn with_examples() -> Self {
        let folder = Self::new();
        for examples in ["examples", "examples/season"] {
            for path in files_in(&project().join(examples)) {
                let name = format!("{examples}/{}", path.file_name().unwrap().display());
                folder.write(&name, std::fs::read(path).unwrap());
            }
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes any folders that its name holds.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, ready to start in this folder with pipes for its streams.
    /// `arguments` are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("NO_COLOR", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs the program with nothing on its standard input.
    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// Runs the program with `input` on its standard input.
    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // The program need not read its input, so a failure to write it is ignored.
        thread::spawn(move || stdin.write_all(&input));
        let stdout = read_in_background(child.stdout.take().unwrap());
        let stderr = read_in_background(child.stderr.take().unwrap());

        let mut wait_for = |stream: Receiver<io::Result<String>>| {
            let Ok(text) = stream.recv_timeout(DEADLINE) else {
                child.kill().unwrap();
                panic!("`scoresheet {arguments}` did not end within {DEADLINE:?}");
            };
            text.unwrap()
        };
        let out = wait_for(stdout);
        let err = wait_for(stderr);
        match child.wait().unwrap().code() {
            Some(status @ 0..=2) => Run { status, out, err },
            status => panic!("`scoresheet {arguments}` crashed with {status:?}:\n{err}"),
        }
    }
}

/// Sends all the text of a stream once it has ended.
fn read_in_background(stream: impl Read + Send + 'static) -> Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(io::read_to_string(stream)));
    receiver
}
