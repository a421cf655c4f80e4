//! `scoresheet check` scores games only for their diagnostics, which it prints as its results.

use super::Outcome;
use super::console::{Console, Style};
use super::games::Games;
use crate::engine::Options;
use crate::season::Cutoff;

/// Show every mistake in games, and nothing else
#[derive(clap::Args)]
#[command(after_help = "\
Written scores are checked under whichever tables the flags name.

Examples:
  scoresheet check night.game
  scoresheet check --format short --strict archive/")]
pub struct Check {
    /// How to print the diagnostics
    #[arg(long, default_value = "pretty")]
    format: Style,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    games: Games,
}

impl Check {
    pub fn run(&self, console: &mut Console) -> Outcome {
        console.check_mode(self.format, self.strict);
        let options = Options {
            always_check: true,
            figures_only: true,
            ..self.games.options()?
        };
        let pipeline = self.games.pipeline(options);
        pipeline.check(console, Cutoff::default())?;
        Ok(())
    }
}
