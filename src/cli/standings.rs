//! `scoresheet standings` prints how each season in its input stands.

use super::console::Console;
use super::cutoff::CutoffFlags;
use super::formats::{FiguresFlags, FiguresFormat};
use super::games::Games;
use super::{Outcome, Stop};
use crate::output::season::{left_out, records, text};
use crate::season;

/// Print a season's standings, latest matches, averages and awards
#[derive(clap::Args)]
#[command(after_help = "\
Give it all the season's files, since each night's handicaps come from the
nights before. Games that name no league are ranked too, as in a tournament.

CSV has a row for each side. JSON has an object for each side, match, bowler's
night, bowler and award.

Examples:
  scoresheet standings season/
  scoresheet standings --week 12 season/
  scoresheet standings --league handicap --format csv scores.xlsx")]
pub struct Standings {
    #[command(flatten)]
    output: FiguresFlags,
    #[command(flatten)]
    cutoff: CutoffFlags,
    #[command(flatten)]
    games: Games,
}

impl Standings {
    /// Prints the seasons, and then says on standard error what is missing from them.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mark = self.output.mark()?;
        let outcome = self.work_out(console)?;
        self.cutoff.check(&outcome)?;

        let seasons = &outcome.seasons;
        console.print(mark)?;
        console.print(match self.output.format {
            FiguresFormat::Text => text(seasons, console.look()).into_bytes(),
            FiguresFormat::Json => records::json(seasons),
            FiguresFormat::Csv => records::csv(seasons),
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
        let mut options = self.games.options()?;
        options.standings = true;
        options.figures_only = true;
        let pipeline = self.games.pipeline(options);
        pipeline.check(console, self.cutoff.cutoff())
    }

    fn why_there_is_nothing(&self) -> String {
        let span = self.cutoff.extent();
        format!(
            "there are no standings, since no game{span} counts; a game must be finished, with \
             named players and no error"
        )
    }
}
