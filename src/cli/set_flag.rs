//! The flag `--set KEY=VALUE`. A key that no table can have is wrong usage, so each is checked
//! before any game is read.

use std::path::Path;

use super::Stop;
use super::flags::{RULE_TABLES, disk_engine};
use crate::ast::GameKind;
use crate::diagnostic::Diagnostic;
use crate::engine::Options;
use crate::rules::Assignment;

/// The rows that stand over every table and block.
#[derive(clap::Args)]
pub struct SetFlag {
    /// Change one value of a table, or one tile, as in bingo=35 or Q=8; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse, help_heading = RULE_TABLES)]
    assignments: Vec<Assignment>,
}

fn parse(text: &str) -> Result<Assignment, &'static str> {
    match text.split_once('=') {
        Some((key, value)) if !key.trim().is_empty() && !value.trim().is_empty() => {
            Ok(Assignment::new(key, value))
        }
        _ => Err("write a key, `=` and a value, as in `--set bingo=35`"),
    }
}

impl SetFlag {
    /// The rows, once each is known to have a key. `options` holds the tables that flags name.
    pub fn checked(&self, options: &Options) -> Result<Vec<Assignment>, Stop> {
        for assignment in &self.assignments {
            check(assignment, options).map_err(|fault| wrong_usage(assignment, &fault))?;
        }
        Ok(self.assignments.clone())
    }
}

fn check(assignment: &Assignment, options: &Options) -> Result<(), Diagnostic> {
    let with_row = Options {
        assignments: vec![assignment.clone()],
        ..options.clone()
    };
    let tables = disk_engine(with_row).tables_for(Path::new(""));
    assignment.check_key(tables.resolver(), &options.tables)?;

    // Only the loader knows the keys within a section, such as `ending.gain`. A value that it
    // refuses may suit another table, so that is left for each game to find.
    let mut faults = Vec::new();
    for game in GameKind::ALL {
        tables.check_usual(game, &mut faults);
    }
    match faults
        .into_iter()
        .find(|fault| assignment.is_blamed_on_key(fault))
    {
        Some(fault) => Err(fault),
        None => Ok(()),
    }
}

fn wrong_usage(assignment: &Assignment, fault: &Diagnostic) -> Stop {
    let Assignment { key, value, .. } = assignment;
    let mut message = format!("--set {key}={value}: {}", fault.message);
    if let Some(help) = &fault.help {
        message += &format!("; {help}");
    }
    Stop::Failed(message)
}
