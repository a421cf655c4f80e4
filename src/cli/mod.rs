//! The command: arguments, files, terminals and threads. One file a subcommand.

mod atomic;
mod check;
mod compare;
mod completions;
mod console;
mod convert;
mod explain;
mod flags;
mod fmt;
mod input;
mod lsp;
mod man;
mod pipeline;
mod report;
mod rules;
mod score;
mod solve;
mod stats;
mod word;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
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

Exit status: 0 with no errors, 1 if the input or a table has errors, and 2 for
wrong usage or a path that cannot be read or written."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// When to use colour; NO_COLOR is obeyed
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 100
    )]
    color: clap::ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Score(score::Score),
    Check(check::Check),
    Word(word::Word),
    Rules(rules::Rules),
    Explain(explain::Explain),
    Convert(convert::Convert),
    Fmt(fmt::Fmt),
    Stats(stats::Stats),
    Compare(compare::Compare),
    Report(report::Report),
    Solve(solve::Solve),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
    Man(man::Man),
}

/// Why a command could not go on.
enum Stop {
    /// Standard output or standard error cannot be written.
    Output(io::Error),
    /// Wrong usage, or a path that cannot be read or written.
    Failed(String),
    /// The command was to read standard input, but that is a terminal.
    NoInput,
}

impl Stop {
    fn cannot_write(path: &std::path::Path, error: &io::Error) -> Self {
        Self::Failed(format!("cannot write {}: {error}", path.display()))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Outcome = Result<(), Stop>;

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    let matches = Arguments::command().get_matches();
    let Arguments { command, color } =
        clap::FromArgMatches::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let console = &mut Console::new(color);
    let outcome = match command {
        Command::Score(command) => command.run(console),
        Command::Check(command) => command.run(console),
        Command::Word(command) => command.run(console),
        Command::Rules(command) => command.run(console),
        Command::Explain(command) => command.run(console),
        Command::Convert(command) => command.run(console),
        Command::Fmt(command) => command.run(console),
        Command::Stats(command) => command.run(console),
        Command::Compare(command) => command.run(console),
        Command::Report(command) => command.run(console),
        Command::Solve(command) => command.run(console),
        Command::Lsp(command) => command.run(console),
        Command::Completions(command) => command.run(console),
        Command::Man(command) => command.run(console),
    };
    let message = match outcome.and(console.finish().map_err(Stop::from)) {
        Ok(()) => return console.status(),
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return console.status();
        }
        Err(Stop::Output(error)) => format!("error: cannot write the output: {error}"),
        Err(Stop::Failed(message)) => format!("error: {}", printable(&message)),
        Err(Stop::NoInput) => {
            let mut program = Arguments::command();
            program.build();
            let command = matches
                .subcommand_name()
                .and_then(|name| program.find_subcommand_mut(name));
            command
                .map(|command| command.render_help().to_string())
                .unwrap_or_default()
        }
    };
    let _ = writeln!(io::stderr(), "{}", message.trim_end());
    ExitCode::from(2)
}
