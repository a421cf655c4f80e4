//! The command line: arguments, files, terminals and threads.
//!
//! Each subcommand has a file, which turns its flags into calls of the library and prints what they
//! return. The subcommands share `games` and `flags` for their arguments, `input` to find files,
//! `pipeline` to score them on several threads, `console` to print, and `protected` and `atomic` to
//! save.

#![allow(
    clippy::disallowed_methods,
    reason = "the command line works on real files"
)]

mod atomic;
mod best;
mod bom;
mod check;
mod column_flag;
mod compare;
mod completions;
mod console;
mod convert;
mod cutoff;
mod explain;
mod flags;
mod fmt;
mod formats;
mod games;
mod help;
mod input;
mod interrupt;
mod jobs;
mod lsp;
mod man;
mod panics;
mod pipeline;
mod progress;
mod protected;
mod report;
mod rules;
mod score;
mod set_flag;
mod settings_files;
mod solve;
mod standings;
mod stats;
mod tally;
mod word;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{
    ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
};
use console::Console;

use crate::text::printable;

/// Scores and checks bowling and Scrabble games, and shows every mistake where it stands.
#[derive(Parser)]
#[command(
    name = "scoresheet",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  scoresheet score night.game
  scoresheet check archive/
  echo 'X 7/ 9- X -8 8/ -6 X X X81' | scoresheet score --format plain

`scoresheet help COMMAND` gives a command's flags, with examples.

Exit status: 0 with no errors, 1 if the input or a table has errors, and 2 for
wrong usage or a path that cannot be read or written."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// When to use colour; auto obeys NO_COLOR
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 100
    )]
    color: ColorChoice,
}

// Each of these also has a place in one of the groups of `help`.
#[derive(Subcommand)]
enum Command {
    Score(score::Score),
    Check(check::Check),
    Explain(explain::Explain),
    Rules(rules::Rules),
    Word(word::Word),
    Compare(compare::Compare),
    Standings(standings::Standings),
    Stats(stats::Stats),
    Report(report::Report),
    Best(best::Best),
    Solve(solve::Solve),
    Fmt(fmt::Fmt),
    Convert(convert::Convert),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    fn run(&self, console: &mut Console) -> Outcome {
        match self {
            Self::Score(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Rules(command) => command.run(console),
            Self::Word(command) => command.run(console),
            Self::Compare(command) => command.run(console),
            Self::Standings(command) => command.run(console),
            Self::Stats(command) => command.run(console),
            Self::Report(command) => command.run(console),
            Self::Best(command) => command.run(console),
            Self::Solve(command) => command.run(console),
            Self::Fmt(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Lsp(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Man(command) => command.run(console),
        }
    }
}

/// Why a command could not go on.
#[derive(Debug)]
enum Stop {
    /// Standard output or standard error cannot be written.
    Output(io::Error),
    /// Wrong usage, or a path that cannot be read or written.
    Failed(String),
    /// The command was to read standard input, but that is a terminal.
    NoInput,
    /// A diagnostic has said why the command cannot go on.
    Reported,
}

impl Stop {
    fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Failed(format!("cannot write {}: {error}", path.display()))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// How a command ends. Mistakes in games do not stop it, and are counted by the console instead.
type Outcome = Result<(), Stop>;

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    panics::hide_those_of_calamine();
    let program = help::with_groups(Arguments::command());
    let matches = program.color(colour_of_help()).get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let mut console = Console::new(arguments.color);
    let outcome = arguments.command.run(&mut console);
    // The results so far are written even if the command has stopped.
    let flushed = console.finish().map_err(Stop::Output);

    let message = match outcome.and(flushed) {
        Ok(()) | Err(Stop::Reported) => return console.status(),
        // A reader such as `head` closes the pipe when it has seen enough, which is no failure.
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return console.status();
        }
        Err(Stop::Output(error)) => format!("error: cannot write the output: {error}"),
        Err(Stop::Failed(message)) => format!("error: {}", printable(&message)),
        Err(Stop::NoInput) => subcommand_help(&matches).unwrap_or_default(),
    };
    let _ = writeln!(io::stderr(), "{}", message.trim_end());
    ExitCode::from(2)
}

/// The value of `--color`. clap prints help and usage errors before it has read the whole command
/// line, so it must be told beforehand.
fn colour_of_help() -> ColorChoice {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    while let Some(word) = words.next() {
        let value = match word.split_once('=') {
            Some(("--color", value)) => Some(value.into()),
            None if word == "--color" => words.next(),
            _ => continue,
        };
        let choice = value.and_then(|value| ColorChoice::from_str(&value, false).ok());
        return choice.unwrap_or_default();
    }
    ColorChoice::Auto
}

/// The help of the subcommand that was called.
fn subcommand_help(matches: &ArgMatches) -> Option<String> {
    let mut program = Arguments::command();
    program.build();
    let subcommand = program.find_subcommand_mut(matches.subcommand_name()?)?;
    Some(subcommand.render_help().to_string())
}
