//! `scoresheet report`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::input::Protected;
use super::pipeline::Pipeline;
use super::{Outcome, Stop, atomic};
use crate::engine::{Batch, Engine};
use crate::files::DiskFiles;
use crate::output::picture::{Numbered, page, picture};
use crate::scorecard::Scorecard;
use crate::text::counted;

/// Draw games as a web page, or one game as a picture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet report season/ -o season.html
  scoresheet report night.game --game 2 -o sheet.svg")]
pub struct Report {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The .html or .svg file to write, or - to print the HTML
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Draw only this game, counted from 1 through all the input
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Page,
    Picture,
}

impl Report {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let kind = self.kind()?;
        if !self.prints() {
            Protected::new(&self.paths)?.refuse(&self.output)?;
        }
        let only = self.game.or((kind == Kind::Picture).then_some(1));
        let (games, count) = self.read(only, console)?;
        let range = match count {
            0 => return Err(Stop::Failed("the input has no game to draw".into())),
            1 => "write `--game 1`".into(),
            _ => format!("pick one from `--game 1` to `--game {count}`"),
        };
        let has = format!("the input has {}", counted(count, "game"));
        let drawn = match (kind, games.first()) {
            (_, None) => return Err(Stop::Failed(format!("{has}; {range}"))),
            (Kind::Picture, _) if self.game.is_none() && count > 1 => {
                return Err(Stop::Failed(format!(
                    "a picture shows one game, but {has}; {range}"
                )));
            }
            // An earlier report is worth more than an empty one.
            _ if games.iter().all(|game| game.card.rules().is_none()) => {
                return Ok(console.remark("nothing could be scored, so nothing was written\n")?);
            }
            (Kind::Picture, Some(game)) => picture(&game.card),
            (Kind::Page, _) => page(&games),
        };
        if self.prints() {
            console.print(drawn)?;
        } else if let Err(error) = atomic::write(&self.output, drawn.as_bytes()) {
            console.cannot("write", &self.output, &error)?;
        }
        Ok(())
    }

    fn prints(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    fn kind(&self) -> Result<Kind, Stop> {
        let extension = self
            .output
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        match extension.to_str() {
            _ if self.prints() => Ok(Kind::Page),
            Some("html" | "htm") => Ok(Kind::Page),
            Some("svg") => Ok(Kind::Picture),
            _ => {
                let stem = self
                    .output
                    .file_stem()
                    .map_or(Path::new("games"), Path::new);
                let stem = self.output.with_file_name(stem);
                Err(Stop::Failed(format!(
                    "a report is HTML or SVG; write `-o {0}.html` or `-o {0}.svg`",
                    stem.display()
                )))
            }
        }
    }

    /// The games to draw, and how many there are in all.
    fn read(
        &self,
        only: Option<usize>,
        console: &mut Console,
    ) -> Result<(Vec<Numbered>, usize), Stop> {
        let engine = Engine::new(
            Arc::new(DiskFiles),
            self.tables.apply(self.replay.options()?),
        );
        let work = |batch: Batch| {
            let mut cards = Vec::new();
            let found = batch.score(&mut |card: &Scorecard| cards.push(card.clone()));
            (cards, found)
        };
        let (mut games, mut count) = (Vec::new(), 0);
        let pipeline = Pipeline {
            paths: &self.paths,
            engine,
            jobs: self.replay.jobs(),
        };
        pipeline.run(console, work, |cards, _| {
            for card in cards {
                count += 1;
                if only.is_none_or(|only| only == count) {
                    games.push(Numbered {
                        number: count,
                        card,
                    });
                }
            }
            Ok(())
        })?;
        Ok((games, count))
    }
}
