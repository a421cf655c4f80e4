//! The two output streams: results, diagnostics, the progress bar and the exit status.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostic::{Diagnostic, Reported};
use crate::output::diagnostics;
use crate::text::{counted, printable};

/// After this many, a person is better served by a count.
const MOST_DRAWN: usize = 100;
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Drawn on the lines that are wrong
    Pretty,
    /// file:line:column: error[code]: message
    #[allow(rustdoc::broken_intra_doc_links)]
    Short,
    /// One object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Default)]
struct Tally {
    files: usize,
    faulty_files: usize,
    games: usize,
    errors: usize,
    warnings: usize,
    /// How many errors and warnings there were when the last file ended.
    before_file: usize,
    failed_paths: usize,
}

pub struct Console {
    out: BufWriter<AutoStream<io::Stdout>>,
    err: AutoStream<io::Stderr>,
    out_colour: bool,
    err_colour: bool,
    /// Set by `check`, whose diagnostics are its results.
    checking: Option<Style>,
    strict: bool,
    reported: Reported,
    tally: Tally,
    started: Instant,
    bytes: (u64, Option<u64>),
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(colour: clap::ColorChoice) -> Self {
        let wanted = |auto: ColorChoice| match colour {
            clap::ColorChoice::Auto => auto != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        };
        let (out_colour, err_colour) = (
            wanted(AutoStream::choice(&io::stdout())),
            wanted(AutoStream::choice(&io::stderr())),
        );
        // Text with no colour in it is passed through unread.
        let stream = |colour| {
            if colour {
                ColorChoice::Always
            } else {
                ColorChoice::AlwaysAnsi
            }
        };
        Self {
            out: BufWriter::with_capacity(
                32 << 10,
                AutoStream::new(io::stdout(), stream(out_colour)),
            ),
            err: AutoStream::new(io::stderr(), stream(err_colour)),
            out_colour,
            err_colour,
            checking: None,
            strict: false,
            reported: Reported::default(),
            tally: Tally::default(),
            started: Instant::now(),
            bytes: (0, None),
            bar: None,
        }
    }

    /// Sends diagnostics to standard output, in this style.
    pub fn check_mode(&mut self, style: Style, strict: bool) {
        (self.checking, self.strict) = (Some(style), strict);
    }

    /// Whether results may have colour.
    pub fn colour(&self) -> bool {
        self.out_colour
    }

    pub fn print(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        match &self.bar {
            Some(bar) if !bytes.as_ref().is_empty() && io::stdout().is_terminal() => {
                bar.suspend(|| {
                    self.out
                        .write_all(bytes.as_ref())
                        .and_then(|()| self.out.flush())
                })
            }
            _ => self.out.write_all(bytes.as_ref()),
        }
    }

    /// Prints a user's own text: exactly into a pipe or a file, and made harmless on a terminal.
    pub fn print_file(&mut self, text: &str) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.print(text);
        }
        let line = |line: &str| format!("{}\n", printable(line.trim_end_matches(['\n', '\r'])));
        self.print(crate::source::lines(text).map(line).collect::<String>())
    }

    /// Writes to standard error, after the results so far.
    pub fn remark(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.out.flush()?;
        let mut write = || self.err.write_all(bytes.as_ref());
        // Results still matter when nobody reads the remarks.
        let _ = self
            .bar
            .as_ref()
            .map(|bar| bar.suspend(&mut write))
            .unwrap_or_else(write);
        Ok(())
    }

    pub fn report(&mut self, faults: impl IntoIterator<Item = Diagnostic>) -> io::Result<()> {
        let mut text = Vec::new();
        for fault in faults
            .into_iter()
            .filter(|fault| self.reported.is_new(fault))
        {
            *if fault.is_error() {
                &mut self.tally.errors
            } else {
                &mut self.tally.warnings
            } += 1;
            match self.checking.unwrap_or(Style::Pretty) {
                Style::Pretty if self.tally.errors + self.tally.warnings > MOST_DRAWN => {}
                Style::Pretty => diagnostics::pretty(
                    &fault,
                    if self.checking.is_some() {
                        self.out_colour
                    } else {
                        self.err_colour
                    },
                    &mut text,
                ),
                Style::Short => diagnostics::short(&fault, &mut text),
                Style::Json => diagnostics::json(&fault, &mut text),
                Style::Github => diagnostics::github(&fault, &mut text),
            }
        }
        self.beside_diagnostics(&text)
    }

    fn beside_diagnostics(&mut self, text: &[u8]) -> io::Result<()> {
        match self.checking {
            _ if text.is_empty() => Ok(()),
            Some(_) => self.print(text),
            None => self.remark(text),
        }
    }

    /// Reports a path that cannot be read or written. The other paths are still done.
    pub fn cannot(&mut self, verb: &str, path: &Path, error: &io::Error) -> io::Result<()> {
        self.tally.failed_paths += 1;
        self.remark(format!(
            "error: {}\n",
            printable(&format!("cannot {verb} {}: {error}", path.display()))
        ))
    }

    /// Makes the status 1 with no diagnostic.
    pub fn fail(&mut self) {
        self.tally.errors += 1;
    }

    pub fn expect_bytes(&mut self, total: Option<u64>) {
        self.bytes.1 = total.filter(|&total| total > 0);
    }

    pub fn advance(&mut self, games: usize, bytes: u64) {
        self.tally.games += games;
        self.bytes.0 += bytes;
        if self.bar.is_none() && self.started.elapsed() > PATIENCE {
            // indicatif draws nothing unless standard error is a terminal.
            let (bar, template) = match self.bytes.1 {
                Some(total) => (ProgressBar::new(total), "{bar:40} {percent:>3}%  {msg}"),
                None => (ProgressBar::no_length(), "{spinner} {bytes}  {msg}"),
            };
            self.bar = Some(
                bar.with_style(
                    ProgressStyle::with_template(template)
                        .unwrap_or_else(|_| ProgressStyle::default_bar()),
                ),
            );
        }
        if let Some(bar) = self.bar.as_ref().filter(|bar| !bar.is_hidden()) {
            bar.set_position(self.bytes.0);
            bar.set_message(counted(self.tally.games, "game"));
        }
    }

    pub fn end_file(&mut self) {
        let faults = self.tally.errors + self.tally.warnings;
        self.tally.files += 1;
        self.tally.faulty_files +=
            usize::from(std::mem::replace(&mut self.tally.before_file, faults) < faults);
    }

    /// Ends a run over games. One line sums up many files, and answers a person who checks one.
    pub fn summarise(&mut self) -> io::Result<()> {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        let Tally {
            files,
            faulty_files,
            games,
            errors,
            warnings,
            failed_paths,
            ..
        } = self.tally;
        if self.checking.is_none_or(|style| style == Style::Pretty)
            && errors + warnings > MOST_DRAWN
        {
            let more = errors + warnings - MOST_DRAWN;
            self.beside_diagnostics(
                format!("... and {more} more; `scoresheet check --format short` lists them all\n")
                    .as_bytes(),
            )?;
        }
        if files + failed_paths == 0 {
            return self.remark(
                "no .game or .gcg file was found; a spreadsheet is only read when it is named\n",
            );
        }
        if files + failed_paths > 1
            || files == 1 && self.checking == Some(Style::Pretty) && io::stderr().is_terminal()
        {
            let faults = match errors + warnings {
                0 => "no errors or warnings".into(),
                _ if files == 1 => {
                    format!(
                        "{} and {}",
                        counted(errors, "error"),
                        counted(warnings, "warning")
                    )
                }
                _ => format!(
                    "{} and {} in {}",
                    counted(errors, "error"),
                    counted(warnings, "warning"),
                    counted(faulty_files, "file")
                ),
            };
            let failed = if failed_paths > 0 {
                format!("; {} failed", counted(failed_paths, "path"))
            } else {
                String::new()
            };
            self.remark(format!(
                "{}, {}: {faults}{failed}\n",
                counted(files, "file"),
                counted(games, "game")
            ))?;
        }
        Ok(())
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        self.out.flush()
    }

    pub fn status(&self) -> ExitCode {
        match self.tally {
            Tally {
                failed_paths: 1.., ..
            } => ExitCode::from(2),
            Tally {
                errors, warnings, ..
            } => ExitCode::from(u8::from(errors > 0 || self.strict && warnings > 0)),
        }
    }
}
