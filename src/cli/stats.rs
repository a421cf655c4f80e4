//! `scoresheet stats` prints each player's figures over all the games that it is given.

use jiff::civil::Date;

use super::console::Console;
use super::formats::{FiguresFlags, FiguresFormat};
use super::games::Games;
use super::{Outcome, Stop};
use crate::engine::Batch;
use crate::output::figures::{self, records};
use crate::scorecard::Scorecard;
use crate::stats::{Filter, Statistics, read_day};

/// Print each player's averages, records and rates
#[derive(clap::Args)]
#[command(after_help = "\
There is a row for each player and rule table, with the best average first in
the text. With --since or --until, games that have no date are left out.

Examples:
  scoresheet stats league/
  scoresheet stats --player Ann --since 2026-01-01 --format csv league/")]
pub struct Stats {
    #[command(flatten)]
    output: FiguresFlags,
    /// Show only this player; may be repeated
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
    games: Games,
}

impl Stats {
    /// Prints the figures, and then says on standard error what is missing from them.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mark = self.output.mark()?;
        let statistics = self.gather(&self.filter()?, console)?;

        let rows = statistics.rows();
        console.print(mark)?;
        console.print(match self.output.format {
            FiguresFormat::Text => figures::text(rows, console.look()).into_bytes(),
            FiguresFormat::Json => records::json(rows),
            FiguresFormat::Csv => records::csv(rows),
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
        let options = self.games.options()?;
        let pipeline = self.games.pipeline(options);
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
