//! The `standings` command, which prints how each season in its input stands.

use std::path::PathBuf;
use std::sync::Arc;

use super::bom::BomFlag;
use super::console::Console;
use super::cutoff::CutoffFlags;
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::engine::{Batch, Engine};
use crate::files::DiskFiles;
use crate::output::season::{left_out, records, text};
use crate::season;

/// Print a season's standings, its latest matches, averages and awards
#[derive(clap::Args)]
#[command(after_help = "\
Give it all the season's files, since each night's handicaps come from the
nights before. Games that name no league are ranked too, as in a tournament.

Examples:
  scoresheet standings season/
  scoresheet standings --week 12 season/
  scoresheet standings --league handicap --format csv scores.xlsx")]
pub struct Standings {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the standings
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    cutoff: CutoffFlags,
    #[command(flatten)]
    bom: BomFlag,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Tables for a person to read
    Text,
    /// One object for each side, match, bowler's night, bowler and award
    Json,
    /// One row for each side
    Csv,
}

impl Standings {
    /// Prints the seasons, and then says on standard error what is missing from them.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let writes_csv = matches!(self.format, Format::Csv);
        let mark = self.bom.mark(writes_csv, "--format csv")?;
        let outcome = self.work_out(console)?;
        self.cutoff.check(&outcome)?;

        let seasons = &outcome.seasons;
        console.print(mark)?;
        console.print(match self.format {
            Format::Text => text(seasons, console.look()).into_bytes(),
            Format::Json => records::json(seasons),
            Format::Csv => records::csv(seasons),
        })?;

        let mut remarks: Vec<String> = outcome.left_out.iter().map(left_out).collect();
        if seasons.iter().all(|season| season.standings.is_empty()) && console.paths() > 0 {
            remarks.push(self.why_there_is_nothing());
        }
        for remark in remarks {
            console.remark(remark + "\n")?;
        }
        Ok(())
    }

    fn work_out(&self, console: &mut Console) -> Result<season::Outcome, Stop> {
        let mut options = self.tables.apply(self.replay.options()?)?;
        options.standings = true;
        options.figures_only = true;
        let pipeline = Pipeline {
            paths: &self.paths,
            engine: Engine::new(Arc::new(DiskFiles), options),
            jobs: self.replay.jobs(),
        };
        // The pipeline itself keeps the games that its seasons need.
        let check = |batch: Batch| ((), batch.check());
        pipeline.run_seasons(console, self.cutoff.cutoff(), check, |(), _| Ok(()))
    }

    fn why_there_is_nothing(&self) -> String {
        let span = self.cutoff.extent();
        format!(
            "there are no standings, since no game{span} counts; a game must be finished, with \
             named players and no error"
        )
    }
}
