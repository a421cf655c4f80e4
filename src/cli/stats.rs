//! The `stats` command, which prints each player's figures over all the games that it is given.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::bom::BomFlag;
use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::engine::{Batch, Engine};
use crate::files::DiskFiles;
use crate::output::figures::{self, records};
use crate::output::text::Look;
use crate::scorecard::Scorecard;
use crate::stats::{Filter, Statistics, read_day};

/// Print each player's averages, records and rates
#[derive(clap::Args)]
#[command(after_help = "\
With --since or --until, games that have no date are left out.

Examples:
  scoresheet stats league/
  scoresheet stats --player Ann --since 2026-01-01 --format csv league/")]
pub struct Stats {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the figures
    #[arg(long, default_value = "text")]
    format: Format,
    /// Show only this player; may be given several times
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    /// Count only games on or after this day
    #[arg(long, value_name = "DATE", value_parser = read_day)]
    since: Option<Date>,
    /// Count only games on or before this day
    #[arg(long, value_name = "DATE", value_parser = read_day)]
    until: Option<Date>,
    /// Leave out Scrabble games that are not finished
    #[arg(long)]
    finished: bool,
    #[command(flatten)]
    bom: BomFlag,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Tables, with the best average first
    Text,
    /// One object for each player and rule table
    Json,
    /// One row for each player and rule table
    Csv,
}

impl Stats {
    /// Prints the figures, and then says on standard error what is missing from them.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let writes_csv = matches!(self.format, Format::Csv);
        let mark = self.bom.mark(writes_csv, "--format csv")?;
        let statistics = self.gather(&self.filter()?, console)?;

        let rows = statistics.rows();
        let look = Look {
            colour: console.colour(),
            ..Look::default()
        };
        console.print(mark)?;
        console.print(match self.format {
            Format::Text => figures::text(rows, look).into_bytes(),
            Format::Json => records::json(rows),
            Format::Csv => records::csv(rows),
        })?;

        let mut remarks = String::new();
        for omission in statistics.omissions() {
            remarks += &format!("{omission}\n");
        }
        Ok(console.remark(remarks)?)
    }

    fn filter(&self) -> Result<Filter, Stop> {
        let filter = Filter::new(self.since, self.until, self.players.clone());
        let mut filter = filter.map_err(|range| {
            Stop::Failed(format!(
                "no day is in that range; write `--since {} --until {}`",
                range.until, range.since
            ))
        })?;
        filter.finished_only = self.finished;
        Ok(filter)
    }

    /// Counts each batch of games on a worker thread, and merges the batches in order.
    fn gather(&self, filter: &Filter, console: &mut Console) -> Result<Statistics, Stop> {
        let options = self.tables.apply(self.replay.options()?)?;
        let pipeline = Pipeline {
            paths: &self.paths,
            engine: Engine::new(Arc::new(DiskFiles), options),
            jobs: self.replay.jobs(),
        };
        let count_batch = |batch: Batch| {
            let mut of_batch = Statistics::new(filter.clone());
            let findings = batch.score(&mut |card: &Scorecard| of_batch.add(card));
            (of_batch, findings)
        };

        let mut statistics = Statistics::new(filter.clone());
        pipeline.run(console, count_batch, |of_batch, _| {
            statistics.merge(of_batch);
            Ok(())
        })?;
        Ok(statistics)
    }
}
