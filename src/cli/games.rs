//! The arguments of a command that scores games: where they are, and how they are read and scored.

use std::path::PathBuf;

use super::Stop;
use super::flags::{ReplayFlags, TableFlags, disk_engine};
use super::pipeline::Pipeline;
use super::protected::Protected;
use crate::engine::Options;

/// What `--help` says of the PATHs.
pub const PATHS_HELP: &str = "Files, folders, or - for standard input (the default)";

/// This goes last among a command's arguments, since its headings hold for all that follows it.
#[derive(clap::Args)]
pub struct Games {
    #[arg(value_name = "PATH", help = PATHS_HELP)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

impl Games {
    /// The options that the flags give.
    pub fn options(&self) -> Result<Options, Stop> {
        self.tables.apply(self.replay.options()?)
    }

    /// A run over the games.
    pub fn pipeline(&self, options: Options) -> Pipeline<'_> {
        self.replay.pipeline(&self.paths, disk_engine(options))
    }

    /// A run for a command that writes files, which adds all that it reads to `inputs`.
    pub fn protected_pipeline(&self, options: Options, inputs: &Protected) -> Pipeline<'_> {
        self.replay.pipeline(&self.paths, inputs.engine(options))
    }
}
