//! `scoresheet score`

use std::path::PathBuf;
use std::sync::Arc;

use super::Outcome;
use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use crate::engine::{Batch, Engine, Options};
use crate::files::DiskFiles;
use crate::output::text::Look;
use crate::output::{csv, json, plain, text};
use crate::scorecard::Scorecard;

/// Print the results of games
#[derive(clap::Args)]
#[command(after_help = "\
A table flag also turns off the check of written scores.

Examples:
  scoresheet score night.game
  scoresheet score --letters french --format plain club/")]
pub struct Score {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the results
    #[arg(long, default_value = "text")]
    format: Format,
    /// Add the arithmetic of each turn or frame to the text
    #[arg(long)]
    detail: bool,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Score sheets and boards
    Text,
    /// Only the numbers, a line a result
    Plain,
    /// One object a game
    Json,
    /// One row a result, for spreadsheets
    Csv,
}

impl Score {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let figures_only = matches!(self.format, Format::Plain | Format::Json);
        let engine = Engine::new(
            Arc::new(DiskFiles),
            Options {
                figures_only,
                ..self.tables.apply(self.replay.options()?)
            },
        );
        let look = Look {
            colour: console.colour(),
            detail: self.detail,
        };
        if self.format == Format::Csv {
            console.print(csv::RESULTS_HEADER)?;
        }
        let work = |batch: Batch| {
            let mut out = Vec::new();
            let found = batch.score(&mut |card: &Scorecard| match self.format {
                Format::Text => out.extend_from_slice(text::write(card, look).as_bytes()),
                Format::Plain => plain::write(card, &mut out),
                Format::Json => json::write(card, &mut out),
                Format::Csv => csv::results(card, &mut out),
            });
            (out, found)
        };
        Pipeline {
            paths: &self.paths,
            engine,
            jobs: self.replay.jobs(),
        }
        .run(console, work, |out, console| Ok(console.print(out)?))
    }
}
