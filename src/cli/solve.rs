//! `scoresheet solve`

use std::path::PathBuf;
use std::sync::Arc;

use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::ast::WrittenGame;
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::engine::{Batch, Engine, Visitor};
use crate::files::DiskFiles;
use crate::interpret::scrabble::GameInput;
use crate::scorecard::Scorecard;

/// Work out where `?` plays go, from the finished board and the written scores
#[derive(clap::Args)]
#[command(after_help = "\
The file is printed with a span in place of each `?` play, and is not changed.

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

#[derive(Default)]
struct Solver {
    edits: Vec<Fix>,
    faults: Vec<Diagnostic>,
}

impl Visitor for Solver {
    fn scorecard(&mut self, _: &Scorecard, _: &WrittenGame) {}

    fn scrabble_game(&mut self, game: &GameInput) {
        self.edits
            .extend(crate::solve::solve(game, &mut self.faults));
    }
}

impl Solve {
    pub fn run(&self, console: &mut Console) -> Outcome {
        if let Some(folder) = self.path.as_ref().filter(|path| path.is_dir()) {
            return Err(Stop::Failed(format!(
                "{} is a folder; `solve` prints one file",
                folder.display()
            )));
        }
        let work = |batch: Batch| {
            let (source, mut solver) = (batch.source().clone(), Solver::default());
            let mut found = batch.score(&mut solver);
            found
                .faults
                .retain(|fault| fault.code != Code::UnplacedPlay);
            found.faults.append(&mut solver.faults);
            let (mut text, mut done) = (String::new(), 0);
            for edit in solver.edits {
                text.extend([&source.text()[done..edit.span.start()], &edit.text]);
                done = edit.span.end();
            }
            (text + &source.text()[done..], found)
        };
        let engine = Engine::new(
            Arc::new(DiskFiles),
            self.tables.apply(self.replay.options()?),
        );
        let pipeline = Pipeline {
            paths: self.path.as_slice(),
            engine,
            jobs: self.replay.jobs(),
        };
        pipeline.run(
            console,
            work,
            |text, console| Ok(console.print_file(&text)?),
        )
    }
}
