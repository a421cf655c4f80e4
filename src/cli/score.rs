//! `scoresheet score` prints the result of each game, as text for people or as data for programs.
//!
//! Each batch is written out on the thread that scored it, so only bytes wait to be printed.

use super::Outcome;
use super::bom::BomFlag;
use super::console::Console;
use super::games::Games;
use crate::engine::{Batch, Findings, Options};
use crate::output::text::Look;
use crate::output::{csv, json, plain, text};
use crate::scorecard::Scorecard;

/// Print the results of games
#[derive(clap::Args)]
#[command(after_help = "\
Written scores were worked out under a game's own tables, so they are not checked
if a flag replaces or changes one of those. A league's table does not count.

Examples:
  scoresheet score night.game
  scoresheet score --letters french --format plain club/")]
pub struct Score {
    /// How to print the results
    #[arg(long, default_value = "text")]
    format: Format,
    /// Add the arithmetic of each turn or frame to the text
    #[arg(long)]
    detail: bool,
    #[command(flatten)]
    bom: BomFlag,
    #[command(flatten)]
    games: Games,
}

/// How results are printed.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Score sheets and boards, for a person to read
    Text,
    /// Only the numbers, with a line for each result
    Plain,
    /// One object for each game, for programs
    Json,
    /// One row for each result, for spreadsheets
    Csv,
}

impl Format {
    /// Scores a batch, and adds its results to `out`.
    fn write(self, batch: Batch, look: Look, out: &mut Vec<u8>) -> Findings {
        match self {
            Self::Text => {
                if let Some(layout) = batch.sheet_layout() {
                    let columns = layout.description();
                    out.extend(text::paragraph(&columns, "", text::DIM, look).bytes());
                    out.push(b'\n');
                }
                batch.score(&mut text::Printer::new(out, look))
            }
            Self::Plain => batch.score(&mut |card: &Scorecard| plain::write(card, out)),
            Self::Json => batch.score(&mut |card: &Scorecard| json::write(card, out)),
            Self::Csv => batch.score(&mut |card: &Scorecard| csv::results(card, out)),
        }
    }
}

impl Score {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mark = self.bom.mark(self.format == Format::Csv, "--format csv")?;
        let options = Options {
            figures_only: matches!(self.format, Format::Plain | Format::Json),
            ..self.games.options()?
        };
        let pipeline = self.games.pipeline(options);
        let look = Look {
            detail: self.detail,
            ..console.look()
        };
        if self.format == Format::Csv {
            console.print(mark)?;
            console.print(csv::RESULTS_HEADER)?;
        }
        let work = |batch: Batch| {
            let mut out = Vec::new();
            let findings = self.format.write(batch, look, &mut out);
            (out, findings)
        };
        pipeline.run(console, work, |out, console| Ok(console.print(out)?))
    }
}
