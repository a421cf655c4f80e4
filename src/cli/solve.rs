//! `scoresheet solve` prints a file with the places of its `?` plays filled in.

use std::path::PathBuf;

use super::console::Console;
use super::flags::{ReplayFlags, TableFlags, disk_engine};
use super::{Outcome, Stop};
use crate::engine::Batch;
use crate::solve::solve;
use crate::syntax::is_workbook;

/// Work out where `?` plays go, from the final board and the scores
#[derive(clap::Args)]
#[command(after_help = "\
The file is printed with the squares of each `?` play filled in. It is not
changed on the disk.

Example:
  scoresheet solve photo.game > solved.game")]
pub struct Solve {
    /// A .game file, or - for standard input (the default)
    path: Option<PathBuf>,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

impl Solve {
    pub fn run(&self, console: &mut Console) -> Outcome {
        if let Some(folder) = self.path.as_ref().filter(|path| path.is_dir()) {
            return Err(Stop::Failed(format!(
                "{} is a folder; `solve` prints one file",
                folder.display()
            )));
        }
        if let Some(workbook) = self.path.as_ref().filter(|path| is_workbook(path)) {
            return Err(Stop::Failed(format!(
                "{} is a workbook; `solve` places the plays of a .game file",
                workbook.display()
            )));
        }
        let work = |batch: Batch| {
            let solved = solve(batch);
            (solved.text, solved.findings)
        };
        let engine = disk_engine(self.tables.apply(self.replay.options()?)?);
        let pipeline = self.replay.pipeline(self.path.as_slice(), engine);
        pipeline.run(
            console,
            work,
            |text, console| Ok(console.print_file(&text)?),
        )
    }
}
