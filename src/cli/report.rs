//! `scoresheet report` picks a format from the name of the output, gives the scored games to the
//! library's report, and writes the text that comes back.

use std::path::PathBuf;

use super::console::Console;
use super::cutoff::CutoffFlags;
use super::games::Games;
use super::protected::Protected;
use super::{Outcome, Stop, atomic};
use crate::best::Review;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Batch;
use crate::output::picture::{self, ReportError, ReportFormat, faults_by_game};
use crate::output::season::left_out;
use crate::scorecard::Scorecard;
use crate::season;
use crate::source::Location;

/// A game with its best plays, if those have been looked for.
type ReviewedGame = (Scorecard, Option<Review>);

/// Draw games as a web page, or one game as a picture
#[derive(clap::Args)]
#[command(after_help = "\
A league's page starts with the sheet for its notice board, which is all that
it prints until you tick the box below it. With a word list, a page shows the
best play beside each Scrabble turn that has a rack.

Examples:
  scoresheet report season/ -o season.html
  scoresheet report club.gcg --words words.txt -o club.html
  scoresheet report night.game --game 2 -o sheet.svg")]
pub struct Report {
    /// The .html or .svg file to write, or - to print the HTML
    #[arg(long, short, value_name = "PATH")]
    output: PathBuf,
    /// Draw only this game, counted from 1 through all the input
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    #[command(flatten)]
    cutoff: CutoffFlags,
    #[command(flatten)]
    games: Games,
}

impl Report {
    /// Reads the input, draws the report and writes it.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mut report = picture::Report::new(self.format()?, self.game);
        let inputs = Protected::new(&self.games.paths)?;
        if !self.prints() {
            inputs.refuse(&self.output)?;
        }
        self.add_games(&mut report, &inputs, console)?;
        match report.draw() {
            Ok(text) => self.write(text, &inputs, console),
            Err(error) => explain(error, console),
        }
    }

    /// Whether the report goes to standard output.
    fn prints(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    /// The format that the name of the output asks for.
    fn format(&self) -> Result<ReportFormat, Stop> {
        if self.prints() {
            return Ok(ReportFormat::Html);
        }
        let extension = self.output.extension().unwrap_or_default();
        match extension.to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Ok(ReportFormat::Html),
            Some("svg") => Ok(ReportFormat::Svg),
            _ => {
                let stem = self.output.file_stem().unwrap_or("games".as_ref());
                let path = self.output.with_file_name(stem);
                Err(Stop::Failed(format!(
                    "a report is HTML or SVG; write `-o {0}.html` or `-o {0}.svg`",
                    path.display()
                )))
            }
        }
    }

    /// Scores all the input, shows its diagnostics, and adds its games and seasons to the report.
    fn add_games(
        &self,
        report: &mut picture::Report,
        inputs: &Protected,
        console: &mut Console,
    ) -> Outcome {
        let options = self.games.options()?;
        let pipeline = self.games.protected_pipeline(options, inputs);
        // A worker does not know a game's number, so a single chosen game is reviewed later.
        let shows_all = report.shows_all();
        let score = |batch: Batch| {
            let mut cards = Vec::new();
            let findings = batch.score(&mut |card: &Scorecard| {
                let review = shows_all.then(|| picture::Report::review(card));
                cards.push((card.clone(), review));
            });
            let faults = faults_by_game(cards.iter().map(|(card, _)| card), &findings.faults);
            (cards.into_iter().zip(faults).collect(), findings)
        };
        let add = |cards: Vec<(ReviewedGame, Vec<Diagnostic>)>, console: &mut Console| {
            for ((card, review), faults) in cards {
                let location = card.location.clone();
                report.add_reviewed(card, review, faults);
                if report.is_too_large() {
                    console.report([one_game_too_many(location)])?;
                    return Err(Stop::Reported);
                }
            }
            Ok(())
        };
        let outcome = pipeline.run_seasons(console, self.cutoff.cutoff(), score, add)?;
        self.add_seasons(outcome, report, console)
    }

    /// Gives the report its notices, and says what they leave out.
    fn add_seasons(
        &self,
        outcome: season::Outcome,
        report: &mut picture::Report,
        console: &mut Console,
    ) -> Outcome {
        self.cutoff.check(&outcome)?;
        report.add_seasons(outcome.seasons);
        if report.has_notice() {
            for game in &outcome.left_out {
                console.remark(left_out(game) + "\n")?;
            }
        }
        let extent = self.cutoff.extent();
        if !extent.is_empty() && !report.has_notice() {
            return Err(Stop::Failed(format!(
                "there is no league's notice to draw{extent}; `--until` and `--week` apply only \
                 to a page of a league's games, from its first night on"
            )));
        }
        Ok(())
    }

    fn write(&self, text: String, inputs: &Protected, console: &mut Console) -> Outcome {
        if self.prints() {
            return Ok(console.print(text)?);
        }
        inputs.allow_writing(&self.output, console)?;
        if let Err(error) = atomic::write(&self.output, text.as_bytes()) {
            console.cannot("write", &self.output, &error)?;
        }
        Ok(())
    }
}

/// The error at the first game for which a page has no room.
fn one_game_too_many(location: Location) -> Diagnostic {
    let message = format!("{}, so nothing was written", ReportError::TooManyGames);
    let help = "report on fewer games at a time, or pick one with `--game 1`; \
                `scoresheet stats` sums up any number";
    Diagnostic::new(Code::TooLarge, location, message)
        .label("this is one game too many")
        .help(help)
}

/// Says why there is no report and, where a flag would help, what to type.
fn explain(error: ReportError, console: &mut Console) -> Outcome {
    match error {
        ReportError::NoGames | ReportError::TooManyGames => Err(Stop::Failed(error.to_string())),
        ReportError::NoSuchGame { game_count } | ReportError::GameNotChosen { game_count } => {
            let advice = match game_count {
                1 => "write `--game 1`".to_owned(),
                _ => format!("pick one from `--game 1` to `--game {game_count}`"),
            };
            Err(Stop::Failed(format!("{error}; {advice}")))
        }
        // The diagnostics have said what is wrong. An earlier report is worth more than an empty
        // one, so the file is left as it is.
        ReportError::NothingScored => {
            console.remark(format!("{error}, so nothing was written\n"))?;
            Ok(())
        }
    }
}
