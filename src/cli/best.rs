//! `scoresheet best` prints the highest-scoring plays: for each turn of games, or for one rack.

use std::path::Path;

use clap::builder::RangedU64ValueParser;

use super::console::Console;
use super::flags::disk_engine;
use super::formats::TextOrJson;
use super::games::Games;
use super::{Outcome, Stop};
use crate::ast::Format;
use crate::best::{Answer, Lack, Question};
use crate::engine::{Batch, Findings, Options};
use crate::limits;
use crate::output::best as output;
use crate::output::text::Look;
use crate::text::printable;

/// How many plays are listed for `--rack`, unless `--top` says otherwise.
const PLAYS_FOR_A_RACK: usize = 10;

/// The text to score where no game is given. It has an empty board.
const EMPTY_GAME: &str = "scrabble\n";

/// What stands for the name of a file where a rack is tried with no game.
const EMPTY_GAME_NAME: &str = "<empty board>";

/// What `--help` says of the PATHs.
const PATHS_OR_EMPTY_BOARD: &str =
    "Files, folders, or - for standard input (the default, unless --rack is given)";

/// Find the highest-scoring Scrabble plays of each turn, or a rack
#[derive(clap::Args)]
#[command(
    mut_arg("paths", |paths| paths.help(PATHS_OR_EMPTY_BOARD)),
    mut_arg("words", |words| words.help("Find plays in this list, which has one word a line")),
    after_help = "\
A word list is needed: give --words, or a `words` line in the game. With --rack
and no PATH, the board is empty.

Examples:
  scoresheet best club.gcg --words list.txt
  scoresheet best night.game --words list.txt --rack 'AEINRS?' --turn 5
  scoresheet best --words list.txt --rack quizzed"
)]
pub struct Best {
    /// Try these tiles after the game's last turn; case is ignored, and ? is a blank
    #[arg(long, value_name = "TILES")]
    rack: Option<String>,
    /// Try the rack before this turn, as `score` numbers them
    #[arg(long, value_name = "N", requires = "rack", value_parser = from_one_to(limits::GAME_LINES))]
    turn: Option<usize>,
    /// How many plays to list [default: 1, or 10 with --rack]
    #[arg(long, value_name = "N", value_parser = from_one_to(limits::BEST_PLAYS))]
    top: Option<usize>,
    /// How to print the plays
    #[arg(long, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    games: Games,
}

fn from_one_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

/// What a batch has to say.
#[derive(Default)]
struct Written {
    out: Vec<u8>,
    /// A line for each game that has nothing to search.
    remarks: String,
    tally: Tally,
}

/// What decides how the run ends.
#[derive(Default)]
struct Tally {
    /// Whether there was a Scrabble game, or a faulty game that may have been one.
    has_game: bool,
    /// Why the flags do not suit a game, for the first such game. The others are still answered.
    wrong_usage: Option<String>,
}

impl Best {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let options = Options {
            positions: self.rack.is_some(),
            ..self.games.options()?
        };
        let look = console.look();
        let work = |batch: Batch| self.write(batch, look);
        let mut tally = Tally::default();
        if self.games.paths.is_empty() && self.rack.is_some() {
            for batch in empty_game(options)? {
                let (written, findings) = work(batch);
                tally.print(written, console)?;
                console.report(findings.faults)?;
            }
        } else {
            let pipeline = self.games.pipeline(options);
            pipeline.run(console, work, |written, console| {
                tally.print(written, console)
            })?;
        }
        tally.finish(console)
    }

    fn question(&self) -> Question<'_> {
        let usual_top = if self.rack.is_some() {
            PLAYS_FOR_A_RACK
        } else {
            1
        };
        Question {
            top: self.top.unwrap_or(usual_top),
            rack: self.rack.as_deref(),
            turn: self.turn,
        }
    }

    fn write(&self, batch: Batch, look: Look) -> (Written, Findings) {
        let mut written = Written::default();
        let findings = self.question().put(batch, |card, answer| {
            written.tally.has_game = true;
            match (&answer, self.format) {
                (&Answer::Lacks(lack), _) => written.note(lack, output::explain(card, lack)),
                (_, TextOrJson::Text) => written
                    .out
                    .extend(output::text(card, &answer, look).bytes()),
                (_, TextOrJson::Json) => output::json::write(card, &answer, &mut written.out),
            }
        });
        (written, findings)
    }
}

/// The batches of a game with nothing on its board, to which the flags apply as to any other.
fn empty_game(options: Options) -> Result<Vec<Batch>, Stop> {
    let options = Options {
        format: Some(Format::Game),
        ..options
    };
    let engine = disk_engine(options);
    let batches = engine.open(Path::new(EMPTY_GAME_NAME), EMPTY_GAME.as_bytes())?;
    Ok(batches.collect::<Result<_, _>>()?)
}

impl Written {
    fn note(&mut self, lack: Lack, sentence: String) {
        match lack {
            Lack::WordList | Lack::Turn(_) => {
                self.tally.wrong_usage.get_or_insert(sentence);
            }
            Lack::Board | Lack::Racks => self.remarks += &format!("{}\n", printable(&sentence)),
        }
    }
}

impl Tally {
    /// Prints what a batch has to say, and counts it in.
    fn print(&mut self, written: Written, console: &mut Console) -> Outcome {
        self.has_game |= written.tally.has_game;
        self.wrong_usage = self.wrong_usage.take().or(written.tally.wrong_usage);
        console.print(written.out)?;
        if !written.remarks.is_empty() {
            console.remark(written.remarks)?;
        }
        Ok(())
    }

    fn finish(self, console: &mut Console) -> Outcome {
        if let Some(message) = self.wrong_usage {
            return Err(Stop::Failed(message));
        }
        // The console has already spoken of paths that led to no file.
        if !self.has_game && console.paths() > 0 && !console.has_failed_path() {
            console.remark("there is no Scrabble game in the input, so no plays to find\n")?;
        }
        Ok(())
    }
}
