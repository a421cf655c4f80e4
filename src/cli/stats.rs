//! `scoresheet stats`

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::ast::DateReading;
use crate::engine::{Batch, Engine};
use crate::files::DiskFiles;
use crate::output::figures::{self, records};
use crate::output::text::Look;
use crate::scorecard::Scorecard;
use crate::stats::{Figures, Row};
use crate::syntax::read_date;
use crate::text::{clip, counted, fold, nearest};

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
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<Date>,
    /// Count only games on or before this day
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<Date>,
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

fn date(text: &str) -> Result<Date, String> {
    match read_date(text.trim()) {
        DateReading::One(date) => Ok(date),
        DateReading::Two {
            day_first,
            month_first,
        } => Err(format!(
            "it has two readings; write {day_first} or {month_first}"
        )),
        DateReading::Impossible => Err("the calendar has no such day".into()),
        DateReading::Unreadable => Err("write a whole date, such as 2026-01-09".into()),
    }
}

impl Stats {
    pub fn run(&self, console: &mut Console) -> Outcome {
        if let Some((since, until)) = self.since.zip(self.until).filter(|(from, to)| from > to) {
            return Err(Stop::Failed(format!(
                "no day is in that range; write `--since {until} --until {since}`"
            )));
        }
        let (figures, undated) = self.gather(console)?;
        let wanted: Vec<String> = self.players.iter().map(|name| fold(name)).collect();
        let is_wanted = |row: &Row| {
            wanted.is_empty()
                || row
                    .name
                    .as_ref()
                    .is_some_and(|name| wanted.contains(&fold(name)))
        };
        let rows = figures.rows().filter(|(_, row)| is_wanted(row));
        let look = Look {
            colour: console.colour(),
            ..Look::default()
        };
        console.print(match self.format {
            Format::Text => figures::text(rows, look).into_bytes(),
            Format::Json => records::json(rows),
            Format::Csv => records::csv(rows),
        })?;
        Ok(console.remark(self.what_is_missing(&figures, undated))?)
    }

    /// The figures, and how many games were left out for having no date.
    fn gather(&self, console: &mut Console) -> Result<(Figures, usize), Stop> {
        let engine = Engine::new(
            Arc::new(DiskFiles),
            self.tables.apply(self.replay.options()?),
        );
        let days = self.since.unwrap_or(Date::MIN)..=self.until.unwrap_or(Date::MAX);
        let needs_date = self.since.or(self.until).is_some();
        let work = |batch: Batch| {
            let (mut figures, mut undated) = (Figures::default(), 0);
            let found = batch.score(&mut |card: &Scorecard| match card.about.date {
                None if needs_date => undated += usize::from(card.rules().is_some()),
                Some(date) if !days.contains(&date) => {}
                _ => figures.add(card),
            });
            ((figures, undated), found)
        };
        let (mut figures, mut undated) = (Figures::default(), 0);
        let pipeline = Pipeline {
            paths: &self.paths,
            engine,
            jobs: self.replay.jobs(),
        };
        pipeline.run(console, work, |(later, more), _| {
            figures.merge(later);
            undated += more;
            Ok(())
        })?;
        Ok((figures, undated))
    }

    fn what_is_missing(&self, figures: &Figures, undated: usize) -> String {
        let mut text = String::new();
        if undated > 0 {
            text += &format!("left out {} with no date\n", counted(undated, "game"));
        }
        let names = || figures.rows().filter_map(|(_, row)| row.name.as_deref());
        for player in &self.players {
            if !names().map(fold).any(|name| name == fold(player)) {
                let help = nearest(player, names())
                    .map(|name| format!("; did you mean `{}`?", clip(name)))
                    .unwrap_or_default();
                text += &format!("no game of `{}` was counted{help}\n", clip(player));
            }
        }
        if self.players.is_empty() && figures.rows().next().is_none() {
            text += "no game was counted\n";
        }
        text
    }
}
