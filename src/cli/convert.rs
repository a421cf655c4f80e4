//! `scoresheet convert`

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::atomic::{self, AtomicFile};
use super::console::Console;
use super::flags::{ReplayFlags, TableFlags};
use super::input::Protected;
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::ast::{Format, WrittenGame};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Batch, Engine, Options, Visitor};
use crate::files::DiskFiles;
use crate::output::convert::{game, gcg, results, sheet};
use crate::rules::{Kind, Reference, Scrabble};
use crate::scorecard::{Body, Scorecard};
use crate::syntax;
use crate::text::listed;

/// Write games in another format
#[derive(clap::Args)]
#[command(after_help = "\
A game that would read back with another result is refused.

Examples:
  scoresheet convert club/ --to game -o season.game
  scoresheet convert season.game --to gcg -o games/
  scoresheet convert night.game --to csv")]
pub struct Convert {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// The file to write, or for several GCG games a folder [default: standard output]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tables: TableFlags,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    Game,
    Gcg,
    Csv,
}

impl Convert {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let inputs = Protected::new(&self.paths)?;
        let output = self
            .output
            .as_deref()
            .filter(|path| path.as_os_str() != "-");
        let format = [Format::Game, Format::Gcg, Format::Sheet][self.to as usize];
        if let Some(path) = output.filter(|path| {
            !path.is_dir() && syntax::format_of(path).is_some_and(|named| named != format)
        }) {
            return Err(Stop::Failed(format!(
                "{} is named as another format than `--to` gives; change one of the two",
                path.display()
            )));
        }
        let is_folder =
            |path: &Path| path.is_dir() || !path.exists() && syntax::format_of(path).is_none();
        let mut sink = match output {
            Some(folder) if self.to == Target::Gcg && is_folder(folder) => Sink::Folder {
                folder,
                taken: HashSet::new(),
            },
            Some(path) => {
                inputs.refuse(path)?;
                Sink::One {
                    path: Some(path),
                    file: None,
                }
            }
            None => Sink::One {
                path: None,
                file: None,
            },
        };
        let folder = match sink {
            Sink::Folder { folder, .. } => std::fs::create_dir_all(folder)
                .map(|()| folder)
                .map_err(|error| Stop::cannot_write(folder, &error))?,
            Sink::One { path, .. } => path.and_then(Path::parent).unwrap_or(Path::new("")),
        };
        let options = self.replay.options()?;
        let reader = Engine::new(
            Arc::new(DiskFiles),
            Options {
                format: Some(format),
                words: None,
                ..options.clone()
            },
        );
        let rules = Reference::given(Kind::Scrabble, syntax::gcg::USUAL_RULES);
        let usual = (self.to == Target::Gcg)
            .then(|| {
                reader
                    .table_store()
                    .resolver(folder)
                    .load(&rules, &mut Vec::new())
            })
            .flatten();

        let work = |batch: Batch| {
            let mut converter = Converter {
                to: self.to,
                folder,
                reader: &reader,
                usual: &usual,
                games: Vec::new(),
                refusals: Vec::new(),
            };
            let mut found = batch.score(&mut converter);
            found.faults.append(&mut converter.refusals);
            (converter.games, found)
        };
        let (mut count, mut held) = (0, None);
        let pipeline = Pipeline {
            paths: inputs.paths(),
            engine: Engine::new(Arc::new(DiskFiles), self.tables.apply(options)),
            jobs: self.replay.jobs(),
        };
        pipeline.run(console, work, |games, console| {
            for converted in games {
                count += 1;
                match (&mut sink, self.to) {
                    (Sink::Folder { folder, taken }, _) => {
                        write_into(folder, taken, &inputs, &converted, console)?
                    }
                    (_, Target::Gcg) if count > 1 => {
                        return Err(Stop::Failed(
                            "a GCG file holds one game; name a folder for them, as in `-o games/`"
                                .into(),
                        ));
                    }
                    (_, Target::Gcg) => held = Some(converted.text),
                    (_, Target::Csv) if count == 1 => {
                        sink.write(&[sheet::HEADER, &converted.text].concat(), console)?
                    }
                    (_, Target::Game) if count > 1 => {
                        sink.write(&format!("\n{}", converted.text), console)?
                    }
                    _ => sink.write(&converted.text, console)?,
                }
            }
            Ok(())
        })?;
        held.into_iter()
            .try_for_each(|text| sink.write(&text, console))?;
        match sink {
            Sink::One {
                path: Some(path),
                file: Some(file),
            } => file
                .commit()
                .map_err(|error| Stop::cannot_write(path, &error)),
            Sink::One {
                path: Some(_),
                file: None,
            } => Ok(console.remark("no game was converted, so nothing was written\n")?),
            _ => Ok(()),
        }
    }
}

enum Sink<'a> {
    /// With no path, standard output. The file is only begun when there is something to write.
    One {
        path: Option<&'a Path>,
        file: Option<AtomicFile>,
    },
    Folder {
        folder: &'a Path,
        taken: HashSet<String>,
    },
}

impl Sink<'_> {
    fn write(&mut self, text: &str, console: &mut Console) -> Outcome {
        let Self::One {
            path: Some(path),
            file,
        } = self
        else {
            return Ok(console.print(text)?);
        };
        let file = match file {
            Some(file) => Ok(file),
            None => AtomicFile::create(path).map(|created| file.insert(created)),
        };
        file.and_then(|file| file.write_all(text.as_bytes()))
            .map_err(|error| Stop::cannot_write(path, &error))
    }
}

/// Names the file after its input: `night.gcg`, then `night-2.gcg`.
fn write_into(
    folder: &Path,
    taken: &mut HashSet<String>,
    inputs: &Protected,
    game: &Converted,
    console: &mut Console,
) -> Outcome {
    let stem = Path::new(&game.file)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(['<', '>'], "");
    let name = |number| {
        if number == 1 {
            format!("{stem}.gcg")
        } else {
            format!("{stem}-{number}.gcg")
        }
    };
    let free = (1..)
        .map(name)
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default();
    let path = folder.join(free);
    inputs.refuse(&path)?;
    Ok(atomic::write(&path, game.text.as_bytes())
        .or_else(|error| console.cannot("write", &path, &error))?)
}

struct Converted {
    file: String,
    text: String,
}

struct Converter<'a> {
    to: Target,
    folder: &'a Path,
    /// Reads the output back, with none of the table flags.
    reader: &'a Engine,
    usual: &'a Option<Arc<Scrabble>>,
    games: Vec<Converted>,
    refusals: Vec<Diagnostic>,
}

impl Visitor for Converter<'_> {
    fn scorecard(&mut self, card: &Scorecard, lines: &WrittenGame) {
        if card.rules().is_none() {
            return;
        }
        match self
            .text(card, lines)
            .map_err(String::from)
            .and_then(|text| self.check(card, &text).map(|()| text))
        {
            Ok(text) => self.games.push(Converted {
                file: card.source().name().into(),
                text,
            }),
            Err(help) => {
                let message = format!(
                    "this game cannot be written as {}",
                    ["`.game`", "GCG", "CSV"][self.to as usize]
                );
                self.refusals.push(
                    Diagnostic::new(Code::NotConvertible, card.location.clone(), message)
                        .help(help),
                );
            }
        }
    }
}

impl Converter<'_> {
    fn text(&self, card: &Scorecard, lines: &WrittenGame) -> Result<String, &'static str> {
        match (self.to, &card.body, self.usual) {
            (Target::Game, ..) => game::write(card, lines, self.folder)
                .ok_or("each play must be one word, in columns A to Z"),
            (Target::Csv, Body::Bowling(bowling), _) => {
                Ok(sheet::write(card, bowling, self.folder))
            }
            (Target::Csv, ..) => Err(
                "a sheet holds only bowling; `scoresheet score --format csv` lists any game's totals",
            ),
            (Target::Gcg, Body::Scrabble(scrabble), Some(usual)) => {
                gcg::write(card, scrabble, usual, self.folder)
            }
            (Target::Gcg, Body::Scrabble(_), None) => Err(
                "the table that GCG is read under has errors; see `scoresheet rules check rules`",
            ),
            (Target::Gcg, ..) => Err("GCG holds only Scrabble; write `--to csv` or `--to game`"),
        }
    }

    fn check(&self, card: &Scorecard, text: &str) -> Result<(), String> {
        let text = if self.to == Target::Csv {
            &[sheet::HEADER, text].concat()
        } else {
            text
        };
        let (mut got, mut faults) = (Vec::new(), Vec::new());
        for batch in self
            .reader
            .open(&self.folder.join("output"), text.as_bytes())
            .into_iter()
            .flatten()
            .flatten()
        {
            faults.extend(
                batch
                    .score(&mut |card: &Scorecard| got.extend(results(card)))
                    .faults,
            );
        }
        let mut wanted = results(card);
        let totals = |results: &[Vec<i64>]| listed(results.first().into_iter().flatten(), "and");
        if let (Target::Gcg, Some(totals)) = (self.to, wanted.first_mut()) {
            // GCG seats a second player even if the game never names one.
            totals.resize(totals.len().max(2), 0);
        }
        match faults.iter().find(|fault| fault.is_fatal()) {
            _ if got == wanted => Ok(()),
            Some(fault) if fault.code == Code::UnknownTable => Err(format!(
                "{} where the output goes; copy the `rules` folder beside it, or pass `--rules-dir`",
                fault.message
            )),
            Some(fault) => Err(format!("it would not read back: {}", fault.message)),
            None if self.to == Target::Gcg => Err(format!(
                "GCG is read under the standard rules and boards, with no score that `stands`: the totals would be {}, not {}; keep it as a `.game` file",
                totals(&got),
                totals(&wanted)
            )),
            None => Err(
                "it would read back with other scores; keep its rule tables beside the output"
                    .into(),
            ),
        }
    }
}
