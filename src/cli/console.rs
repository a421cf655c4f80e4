//! Everything that a command shows, and the exit status that follows from it.
//!
//! Results go to standard output. Diagnostics and remarks go to standard error, after the results
//! that came before them. The exception is a command that checks: its diagnostics are its results.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};

use super::progress::Progress;
use super::tally::Tally;
use crate::diagnostic::{Diagnostic, Reported};
use crate::files::DiskFiles;
use crate::output::diagnostics;
use crate::output::text::Look;
use crate::source;
use crate::text::printable;

/// How many diagnostics are drawn. After this many, a person is better served by a count.
const MOST_DRAWN: usize = 100;

/// How many bytes of results are gathered before they are written.
const OUTPUT_BUFFER: usize = 32 << 10;

/// How diagnostics are printed.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Drawn on the lines that are wrong
    Pretty,
    /// file:line:column: error[code]: message
    #[allow(rustdoc::broken_intra_doc_links)]
    Short,
    /// One object a line, for programs
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// What diagnostics are to the command.
#[derive(Clone, Copy)]
enum Mode {
    /// The command has results of its own, and diagnostics are drawn on standard error.
    Results,
    /// Diagnostics are the results. If the check is `strict`, a warning fails it.
    Check { style: Style, strict: bool },
}

/// The two output streams of a run.
pub struct Console {
    stdout: BufWriter<AutoStream<io::Stdout>>,
    stderr: AutoStream<io::Stderr>,
    stdout_has_colour: bool,
    stderr_has_colour: bool,
    mode: Mode,
    /// Keeps a fault in a shared table from being shown for every game that uses the table.
    reported: Reported,
    tally: Tally,
    progress: Progress,
}

impl Console {
    pub fn new(colour: clap::ColorChoice) -> Self {
        let stdout_has_colour = wants_colour(colour, AutoStream::choice(&io::stdout()));
        let stderr_has_colour = wants_colour(colour, AutoStream::choice(&io::stderr()));
        let stdout = AutoStream::new(io::stdout(), stream_choice(stdout_has_colour));
        Self {
            stdout: BufWriter::with_capacity(OUTPUT_BUFFER, stdout),
            stderr: AutoStream::new(io::stderr(), stream_choice(stderr_has_colour)),
            stdout_has_colour,
            stderr_has_colour,
            mode: Mode::Results,
            reported: Reported::default(),
            tally: Tally::default(),
            progress: Progress::start(),
        }
    }

    /// Sends diagnostics to standard output, in this style. With `strict`, a warning fails the run.
    pub fn check_mode(&mut self, style: Style, strict: bool) {
        self.mode = Mode::Check { style, strict };
    }

    /// Whether results may have colour.
    pub fn colour(&self) -> bool {
        self.stdout_has_colour
    }

    /// How results look when no detail is asked for.
    pub fn look(&self) -> Look {
        Look {
            colour: self.colour(),
            detail: false,
        }
    }

    /// Writes results to standard output.
    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let bytes = bytes.as_ref();
        if bytes.is_empty() {
            return Ok(());
        }
        let shares_screen_with_bar = self.progress.is_visible() && io::stdout().is_terminal();
        if !shares_screen_with_bar {
            return self.stdout.write_all(bytes);
        }
        self.progress.suspend(|| {
            self.stdout.write_all(bytes)?;
            self.stdout.flush()
        })
    }

    /// Prints a user's own text: exactly into a pipe or a file, and made harmless on a terminal.
    pub fn print_file(&mut self, text: &str) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.print(text);
        }
        let mut harmless = String::with_capacity(text.len());
        for line in source::lines(text) {
            harmless += &printable(line.trim_end_matches(['\n', '\r']));
            harmless.push('\n');
        }
        self.print(harmless)
    }

    /// Writes to standard error, after the results so far.
    pub fn remark(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.stdout.flush()?;
        // Results still matter when nobody reads the remarks, so a failure here is ignored.
        let _ = self
            .progress
            .suspend(|| self.stderr.write_all(bytes.as_ref()));
        Ok(())
    }

    /// Shows and counts those of the diagnostics that have not been shown before.
    pub fn report(&mut self, faults: impl IntoIterator<Item = Diagnostic>) -> io::Result<()> {
        let mut text = Vec::new();
        for fault in faults {
            if !self.reported.is_new_in(&DiskFiles, &fault) {
                continue;
            }
            if fault.is_error() {
                self.tally.errors += 1;
            } else {
                self.tally.warnings += 1;
            }
            self.render(&fault, &mut text);
        }
        self.write_diagnostics(&text)
    }

    /// Reports a fault of a file that has ended already, and says whether that file had others.
    pub fn report_late(&mut self, fault: Diagnostic, file_had_faults: bool) -> io::Result<()> {
        self.report([fault])?;
        if !file_had_faults {
            self.tally.blame_one_file();
        }
        Ok(())
    }

    /// How many paths the run has come to, whether or not they could be read.
    pub fn paths(&self) -> usize {
        self.tally.files + self.tally.failed_paths
    }

    /// Adds to `text` a diagnostic that has just been counted.
    fn render(&self, fault: &Diagnostic, text: &mut Vec<u8>) {
        let colour = match self.mode {
            Mode::Results => self.stderr_has_colour,
            Mode::Check { .. } => self.stdout_has_colour,
        };
        match self.style() {
            Style::Pretty if self.tally.faults() > MOST_DRAWN => {}
            Style::Pretty => diagnostics::pretty(fault, colour, text),
            Style::Short => diagnostics::short(fault, text),
            Style::Json => diagnostics::json(fault, text),
            Style::Github => diagnostics::github(fault, text),
        }
    }

    fn style(&self) -> Style {
        match self.mode {
            Mode::Results => Style::Pretty,
            Mode::Check { style, .. } => style,
        }
    }

    /// Writes to the stream that diagnostics go to.
    fn write_diagnostics(&mut self, text: &[u8]) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        match self.mode {
            Mode::Results => self.remark(text),
            Mode::Check { .. } => self.print(text),
        }
    }

    /// Reports a path that cannot be read or written. The other paths are still done.
    pub fn cannot(&mut self, verb: &str, path: &Path, error: &io::Error) -> io::Result<()> {
        self.tally.failed_paths += 1;
        let message = format!("cannot {verb} {}: {error}", path.display());
        self.remark(format!("error: {}\n", printable(&message)))
    }

    /// Whether any path could not be read or written.
    pub fn has_failed_path(&self) -> bool {
        self.tally.failed_paths > 0
    }

    /// Makes the status 1 with no diagnostic.
    pub fn fail(&mut self) {
        self.tally.errors += 1;
    }

    /// Tells the progress bar the size of the input, if that is known.
    pub fn expect_bytes(&mut self, total: Option<u64>) {
        self.progress.expect_bytes(total);
    }

    /// Notes that so many more games and bytes of the input are done.
    pub fn advance(&mut self, games: usize, bytes: u64) {
        self.tally.games += games;
        self.progress.advance(bytes, self.tally.games);
    }

    /// Notes that a file has been read to its end, and all of its faults reported.
    pub fn end_file(&mut self) {
        self.tally.end_file();
    }

    /// Ends a run over games. One line sums up many files, and answers a person who checks one.
    pub fn summarise(&mut self) -> io::Result<()> {
        self.progress.clear();
        let is_drawing = self.style() == Style::Pretty;
        if is_drawing && self.tally.faults() > MOST_DRAWN {
            let more = self.tally.faults() - MOST_DRAWN;
            let line =
                format!("... and {more} more; `scoresheet check --format short` lists them all\n");
            self.write_diagnostics(line.as_bytes())?;
        }

        let paths = self.paths();
        let is_checking = matches!(self.mode, Mode::Check { .. });
        let person_checked_one_file =
            self.tally.files == 1 && is_checking && is_drawing && io::stderr().is_terminal();
        if paths > 1 || person_checked_one_file {
            self.remark(format!("{}\n", self.tally.summary()))?;
        }
        Ok(())
    }

    /// Clears the progress bar, and writes the results that are still waiting.
    pub fn finish(&mut self) -> io::Result<()> {
        self.progress.clear();
        self.stdout.flush()
    }

    /// The exit status for all that has been reported.
    pub fn status(&self) -> ExitCode {
        let strict = matches!(self.mode, Mode::Check { strict: true, .. });
        self.tally.status(strict)
    }
}

/// Whether a stream gets colour. `detected` is what its terminal and the environment ask for.
fn wants_colour(flag: clap::ColorChoice, detected: ColorChoice) -> bool {
    match flag {
        clap::ColorChoice::Always => true,
        clap::ColorChoice::Never => false,
        clap::ColorChoice::Auto => detected != ColorChoice::Never,
    }
}

/// How anstream is to treat a stream. Text for a stream without colour is made without any, so it
/// is passed through as it is. `Never` would search all of it for codes to take out.
fn stream_choice(has_colour: bool) -> ColorChoice {
    if has_colour {
        ColorChoice::Always
    } else {
        ColorChoice::AlwaysAnsi
    }
}
