//! `scoresheet check` scores games only for their diagnostics, which it prints as its results.

use std::path::PathBuf;
use std::sync::Arc;

use super::Outcome;
use super::console::{Console, Style};
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use crate::engine::{Batch, Engine, Options};
use crate::files::DiskFiles;

/// Show every mistake in games, and nothing else
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet check night.game
  scoresheet check --format short --strict archive/")]
pub struct Check {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the diagnostics
    #[arg(long, default_value = "pretty")]
    format: Style,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

impl Check {
    pub fn run(&self, console: &mut Console) -> Outcome {
        console.check_mode(self.format, self.strict);
        let options = Options {
            always_check: true,
            figures_only: true,
            ..self.tables.apply(self.replay.options()?)?
        };
        let pipeline = Pipeline {
            paths: &self.paths,
            engine: Engine::new(Arc::new(DiskFiles), options),
            jobs: self.replay.jobs(),
        };
        // The pipeline reports the findings, and nothing is made of the scorecards.
        let work = |batch: Batch| {
            let findings = batch.check();
            ((), findings)
        };
        pipeline.run(console, work, |(), _| Ok(()))
    }
}
