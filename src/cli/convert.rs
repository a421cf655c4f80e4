//! `scoresheet convert` writes games in another format.
//!
//! The library makes and checks the text of each game. This file decides where that text goes: to
//! standard output, into one file, or into a folder with a file for each GCG game.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;

use super::atomic::{AtomicFile, FinishedDraft, Ownership};
use super::bom::BomFlag;
use super::console::Console;
use super::games::Games;
use super::protected::Protected;
use super::{Outcome, Stop};
use crate::convert::{ConvertedGame, Converter, Target};
use crate::engine::Batch;
use crate::syntax;

/// Write games as a .game file, as GCG or as CSV
#[derive(clap::Args)]
#[command(after_help = "\
A game that would read back with another result is refused.

Examples:
  scoresheet convert club/ --to game -o season.game
  scoresheet convert season.game --to gcg -o games/
  scoresheet convert night.game --to csv")]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// The file to write, or for several GCG games a folder [default: standard output]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    bom: BomFlag,
    #[command(flatten)]
    games: Games,
}

impl clap::ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Game, Self::Gcg, Self::Csv]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Game => "game",
            Self::Gcg => "gcg",
            Self::Csv => "csv",
        }))
    }
}

impl Convert {
    pub fn run(&self, console: &mut Console) -> Outcome {
        self.mark()?;
        let inputs = Protected::new(&self.games.paths)?;
        let named = self.output.as_deref();
        let Some(path) = named.filter(|path| path.as_os_str() != "-") else {
            return self.print(&inputs, console);
        };
        if !path.is_dir() {
            self.check_extension(path)?;
        }
        let is_new_folder = !path.exists() && syntax::format_of(path).is_none();
        if self.to == Target::Gcg && (path.is_dir() || is_new_folder) {
            self.write_folder(path, &inputs, console)
        } else {
            self.write_file(path, &inputs, console)
        }
    }

    /// Refuses a file whose name would have it read as another format than the one written.
    fn check_extension(&self, file: &Path) -> Outcome {
        let reason = if syntax::is_workbook(file) {
            "a workbook, which cannot be written; `--to csv` writes a `.csv` file, which a \
             spreadsheet opens"
        } else if syntax::format_of(file).is_some_and(|format| format != self.to.format()) {
            "another format than `--to` gives; change one of the two"
        } else {
            return Ok(());
        };
        let file = file.display();
        Err(Stop::Failed(format!("{file} is named as {reason}")))
    }

    /// What the output starts with. `--bom` with any format but CSV stops the command.
    fn mark(&self) -> Result<&'static str, Stop> {
        self.bom.mark(self.to == Target::Csv, "--to csv")
    }

    fn print(&self, inputs: &Protected, console: &mut Console) -> Outcome {
        self.convert_to_one_text(Path::new(""), inputs, console, |text, console| {
            Ok(console.print(text)?)
        })
    }

    fn write_file(&self, path: &Path, inputs: &Protected, console: &mut Console) -> Outcome {
        inputs.refuse(path)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let cannot_write = |error: io::Error| Stop::cannot_write(path, &error);
        // The file is only begun when there is something to write.
        let mut begun: Option<AtomicFile> = None;
        self.convert_to_one_text(folder, inputs, console, |text, _| {
            let file = match &mut begun {
                Some(file) => file,
                None => begun
                    .insert(AtomicFile::create(path, Ownership::MayChange).map_err(cannot_write)?),
            };
            file.write_all(text.as_bytes()).map_err(cannot_write)
        })?;
        match begun {
            Some(file) => {
                inputs.allow_writing(path, console)?;
                file.commit().map_err(cannot_write)
            }
            None => Ok(console.remark("no game was converted, so nothing was written\n")?),
        }
    }

    /// Gives each game a GCG file of its own. The files are put in place after the last game, since
    /// only then is it known what the run reads.
    fn write_folder(&self, folder: &Path, inputs: &Protected, console: &mut Console) -> Outcome {
        std::fs::create_dir_all(folder).map_err(|error| Stop::cannot_write(folder, &error))?;
        let mut names = GcgFileNames::default();
        let mut drafts = Vec::new();
        self.convert_each(folder, inputs, console, |game, _| {
            let path = folder.join(names.next_for(&game.source_name));
            inputs.refuse(&path)?;
            let draft = FinishedDraft::new(&path, game.text.as_bytes());
            drafts.push((path, draft));
            Ok(())
        })?;
        for (path, _) in &drafts {
            inputs.allow_writing(path, console)?;
        }
        for (path, draft) in drafts {
            if let Err(error) = draft.and_then(FinishedDraft::commit) {
                console.cannot("write", &path, &error)?;
            }
        }
        Ok(())
    }

    /// Hands `write` the text of one file that holds all the games, a game at a time.
    fn convert_to_one_text(
        &self,
        folder: &Path,
        inputs: &Protected,
        console: &mut Console,
        mut write: impl FnMut(&str, &mut Console) -> Outcome,
    ) -> Outcome {
        if self.to == Target::Gcg {
            return match self.only_game(folder, inputs, console)? {
                Some(game) => write(&game.text, console),
                None => Ok(()),
            };
        }
        let mut mark = self.mark()?;
        let mut earlier_games = 0;
        self.convert_each(folder, inputs, console, |game, console| {
            let lead_in = self.to.lead_in(earlier_games);
            earlier_games += 1;
            let mark = std::mem::take(&mut mark);
            write(&format!("{mark}{lead_in}{}", game.text), console)
        })
    }

    /// The one game that a GCG file can hold. A second game stops the command.
    fn only_game(
        &self,
        folder: &Path,
        inputs: &Protected,
        console: &mut Console,
    ) -> Result<Option<ConvertedGame>, Stop> {
        let mut only_game = None;
        self.convert_each(folder, inputs, console, |game, _| {
            if only_game.is_some() {
                return Err(Stop::Failed(
                    "a GCG file holds one game; name a folder for them, as in `-o games/`".into(),
                ));
            }
            only_game = Some(game);
            Ok(())
        })?;
        Ok(only_game)
    }

    /// Converts the input for saving in `folder`, and hands each game to `deliver` in order.
    fn convert_each(
        &self,
        folder: &Path,
        inputs: &Protected,
        console: &mut Console,
        mut deliver: impl FnMut(ConvertedGame, &mut Console) -> Outcome,
    ) -> Outcome {
        let options = self.games.options()?;
        let converter = Converter::new(inputs.files(), &options, self.to, folder);
        let pipeline = self.games.protected_pipeline(options, inputs);
        let work = |batch: Batch| {
            let conversion = converter.convert(batch);
            (conversion.games, conversion.findings)
        };
        pipeline.run(console, work, |games, console| {
            for game in games {
                let caveat = game.caveat.clone();
                deliver(game, console)?;
                if let Some(caveat) = caveat {
                    console.remark(format!("{caveat}\n"))?;
                }
            }
            Ok(())
        })
    }
}

/// Names each GCG file after the file that its game came from: `night.gcg`, then `night-2.gcg`.
#[derive(Default)]
struct GcgFileNames {
    /// The names given so far, in lower case since some disks ignore case.
    taken: HashSet<String>,
    /// How many names have been tried for each stem, so that none is tried twice.
    tried: HashMap<String, usize>,
}

impl GcgFileNames {
    fn next_for(&mut self, source_name: &str) -> String {
        let stem = Path::new(source_name).file_stem().unwrap_or_default();
        // Standard input is called `<stdin>`, which Windows does not allow in a file's name.
        let stem = stem.to_string_lossy().replace(['<', '>'], "");
        let number = self.tried.entry(stem.clone()).or_default();
        loop {
            *number += 1;
            let name = match *number {
                1 => format!("{stem}.gcg"),
                number => format!("{stem}-{number}.gcg"),
            };
            if self.taken.insert(name.to_lowercase()) {
                return name;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_games_get_the_same_file() {
        let mut names = GcgFileNames::default();
        assert_eq!(names.next_for("club/night.game"), "night.gcg");
        assert_eq!(names.next_for("night-2.game"), "night-2.gcg");
        assert_eq!(names.next_for("club/night.game"), "night-3.gcg");
        assert_eq!(names.next_for("Night.game"), "Night-4.gcg");
        assert_eq!(names.next_for("<stdin>"), "stdin.gcg");
    }
}
