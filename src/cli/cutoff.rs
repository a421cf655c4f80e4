//! The flags that stop a season early, which `standings` and `report` share.

use jiff::civil::Date;

use super::{Outcome, Stop};
use crate::season::{self, Cutoff};
use crate::stats::read_day;

#[derive(clap::Args)]
pub struct CutoffFlags {
    /// Stop the season after this day
    #[arg(long, value_name = "DATE", value_parser = read_day)]
    until: Option<Date>,
    /// Stop the season after this week
    #[arg(long, value_name = "N")]
    week: Option<u32>,
}

impl CutoffFlags {
    pub fn cutoff(&self) -> Cutoff {
        Cutoff {
            until: self.until,
            week: self.week.map(i64::from),
        }
    }

    /// Refuses a flag that one of the nights cannot be held against.
    pub fn check(&self, outcome: &season::Outcome) -> Outcome {
        let Some(night) = &outcome.night_without_cutoff else {
            return Ok(());
        };
        let need = match (self.until, self.week) {
            (Some(_), Some(_)) => "`--until` and `--week` need a `date` and a `week`",
            (Some(_), None) => "`--until` needs a `date`",
            (None, _) => "`--week` needs a `week`",
        };
        Err(Stop::Failed(format!(
            "{need} for every night, and the night at {} goes without; give it one",
            night.file_and_line()
        )))
    }

    /// Where the seasons stop, as in ` up to week 3`. It is empty if no flag is given.
    pub fn extent(&self) -> String {
        match (self.until, self.week) {
            (Some(day), Some(week)) => format!(" up to {day} and week {week}"),
            (Some(day), None) => format!(" up to {day}"),
            (None, Some(week)) => format!(" up to week {week}"),
            (None, None) => String::new(),
        }
    }
}
