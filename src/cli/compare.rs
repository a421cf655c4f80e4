//! `scoresheet compare`

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::console::Console;
use super::flags::ReplayFlags;
use super::pipeline::Pipeline;
use super::{Outcome, Stop};
use crate::ast::GameKind;
use crate::diagnostic::Diagnostic;
use crate::engine::{Batch, Engine, Findings, Options};
use crate::files::DiskFiles;
use crate::output::figures::compare as write;
use crate::output::text::Look;
use crate::rules::Kind;
use crate::scorecard::Scorecard;
use crate::stats::compare::{At, Compared, LeftOut, Summary, is_finished, is_whole, reason};
use crate::text::counted;

/// Score games under several tables, side by side
#[derive(clap::Args)]
#[command(after_help = "\
A flag given several times makes a column for each table. A flag given once holds
in every column; if none is repeated, the first column is each game's own tables.

Examples:
  scoresheet compare --letters english --letters english-lewis club/
  scoresheet compare --scrabble wordfeud night.game")]
pub struct Compare {
    /// Files, folders, or - for standard input (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the comparison
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rule tables (a name, or a path that ends in .toml)")]
struct Tables {
    /// A bowling table to compare
    #[arg(long, value_name = "TABLE")]
    bowling: Vec<String>,
    /// A Scrabble table to compare
    #[arg(long, value_name = "TABLE")]
    scrabble: Vec<String>,
    /// Letter values to compare
    #[arg(long, value_name = "TABLE")]
    letters: Vec<String>,
    /// Multipliers to compare; a game's own grid still counts
    #[arg(long, value_name = "TABLE")]
    multipliers: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Each game's totals, then a summary
    Text,
    /// One object a game, then a summary
    Json,
}

/// The columns of both games, one after the other.
#[derive(Default)]
struct Columns {
    options: Vec<Arc<Options>>,
    names: Vec<String>,
    games: Vec<(GameKind, Range<usize>)>,
}

impl Columns {
    fn new(tables: &Tables, base: &Options) -> Result<Self, Stop> {
        let mut columns = Self::default();
        columns.add(GameKind::Bowling, &[(Kind::Bowling, &tables.bowling)], base)?;
        let flags = [
            (Kind::Scrabble, &*tables.scrabble),
            (Kind::Letters, &tables.letters),
            (Kind::Multipliers, &tables.multipliers),
        ];
        columns.add(GameKind::Scrabble, &flags, base)?;
        if columns.games.is_empty() {
            let example = "`--letters english --letters french` or `--bowling no-tap-9`";
            return Err(Stop::Failed(format!(
                "name the tables to compare, as in {example}"
            )));
        }
        Ok(columns)
    }

    fn add(&mut self, game: GameKind, flags: &[(Kind, &[String])], base: &Options) -> Outcome {
        let most = flags
            .iter()
            .map(|(_, tables)| tables.len())
            .max()
            .unwrap_or(0);
        if let Some((kind, _)) = flags
            .iter()
            .find(|(_, tables)| (2..most).contains(&tables.len()))
        {
            return Err(Stop::Failed(format!(
                "there are {most} columns, so give --{} once or {most} times",
                kind.name()
            )));
        }
        let start = self.names.len();
        if most == 1 {
            self.options.push(Arc::new(base.clone()));
            self.names.push("own".into());
        }
        for column in 0..most {
            let (mut options, mut names) = (base.clone(), Vec::new());
            for (kind, tables) in flags {
                let Some(table) = tables.get(column).or(tables.first()) else {
                    continue;
                };
                options.set_table(*kind, table);
                names.extend((tables.len() == most).then_some(table.as_str()));
            }
            self.options.push(Arc::new(options));
            self.names.push(names.join("+"));
        }
        self.games
            .extend((most > 0).then_some((game, start..self.names.len())));
        Ok(())
    }

    /// Only faults that belong to no one game stay diagnostics: the rest become reasons.
    fn compare(&self, batch: Batch) -> (Vec<Verdict>, Findings) {
        let mut findings = Findings::default();
        let mut columns = Vec::new();
        for (cards, found) in batch.score_under(&self.options) {
            let (own, others) = faults_by_game(&cards, found.faults);
            for fault in others.into_iter().filter(Diagnostic::is_fatal) {
                let is_new = columns.is_empty() || fault.shared;
                findings.faults.extend(is_new.then_some(fault));
            }
            (findings.games, findings.count) = (found.games, found.count);
            columns.push(cards.into_iter().zip(own).collect::<Vec<_>>());
        }
        let games = columns.iter().map(Vec::len).min().unwrap_or(0);
        let verdict = |game| self.judge(&columns.iter().map(|all| &all[game]).collect::<Vec<_>>());
        ((0..games).filter_map(verdict).collect(), findings)
    }

    fn judge(&self, all: &[&(Scorecard, Vec<Diagnostic>)]) -> Option<Verdict> {
        let (kind, range) = match all.iter().find_map(|(card, _)| card.rules()) {
            Some((game, _)) => match self.games.iter().position(|(of, _)| *of == game) {
                Some(kind) => (kind, self.games[kind].1.clone()),
                None => return Some(Verdict::OtherGame(game)),
            },
            None => (0, 0..all.len()),
        };
        let (scored, names) = (&all[range.clone()], &self.names[range]);
        let cards: Vec<&Scorecard> = scored.iter().map(|(card, _)| card).collect();
        let can_finish = cards.iter().any(|card| is_whole(card) && is_finished(card));
        let fails = |card: &&Scorecard| !is_whole(card) || can_finish && !is_finished(card);
        let Some(column) = cards.iter().position(fails) else {
            return Some(Verdict::Compared(kind, Compared::new(&cards)?));
        };
        let (card, faults) = scored[column];
        Some(Verdict::LeftOut(LeftOut {
            at: At::of(card),
            table: (!cards.iter().all(fails)).then(|| names[column].clone()),
            // With no fault of its own, a game is lost to one that has a diagnostic.
            reason: reason(faults)?.message.clone(),
        }))
    }
}

/// The faults in each game's lines, and those that stand elsewhere.
fn faults_by_game(
    cards: &[Scorecard],
    faults: Vec<Diagnostic>,
) -> (Vec<Vec<Diagnostic>>, Vec<Diagnostic>) {
    let (mut own, mut others) = (vec![Vec::new(); cards.len()], Vec::new());
    for fault in faults {
        let begun =
            cards.partition_point(|card| card.location.span.start() <= fault.location.span.start());
        let is_inside = |&game: &usize| {
            !fault.shared && Arc::ptr_eq(cards[game].source(), &fault.location.source)
        };
        match begun.checked_sub(1).filter(is_inside) {
            Some(game) => own[game].push(fault),
            None => others.push(fault),
        }
    }
    (own, others)
}

enum Verdict {
    /// With an index into [`Columns::games`].
    Compared(usize, Compared),
    LeftOut(LeftOut),
    /// No flag names a table for this kind of game.
    OtherGame(GameKind),
}

impl Compare {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let base = self.replay.options()?;
        let columns = Columns::new(&self.tables, &base)?;
        let look = Look {
            colour: console.colour(),
            ..Look::default()
        };
        let mut summaries: Vec<Summary> = (columns.games.iter())
            .map(|(game, range)| Summary::new(*game, columns.names[range.clone()].to_vec()))
            .collect();
        let (mut left_out, mut other_game, mut others) = (Vec::new(), None, 0);
        let done = |verdicts: Vec<Verdict>, console: &mut Console| {
            let mut out = Vec::new();
            for verdict in verdicts {
                match verdict {
                    Verdict::Compared(kind, game) => {
                        self.write_game(&game, &summaries[kind], look, &mut out);
                        summaries[kind].add(game);
                    }
                    Verdict::LeftOut(game) => {
                        if game.table.is_none() {
                            console.fail();
                        }
                        left_out.push(game);
                    }
                    Verdict::OtherGame(game) => (other_game, others) = (Some(game), others + 1),
                }
            }
            Ok(console.print(out)?)
        };
        // A file's defaults are read once, so they must not depend on a table that a column replaces.
        let first = columns
            .options
            .first()
            .map_or(base, |first| Options::clone(first));
        let (engine, jobs) = (Engine::new(Arc::new(DiskFiles), first), self.replay.jobs());
        Pipeline {
            paths: &self.paths,
            engine,
            jobs,
        }
        .run(console, |b| columns.compare(b), done)?;
        console.print(self.ending(&summaries, &left_out, look))?;
        if let Some(game) = other_game.map(GameKind::name) {
            let games = counted(others, &format!("{game} game"));
            console.remark(format!(
                "skipped {games}, since no --{game} table was named\n"
            ))?;
        }
        Ok(())
    }

    fn write_game(&self, game: &Compared, so_far: &Summary, look: Look, out: &mut Vec<u8>) {
        if self.format == Format::Json {
            return write::game_json(game, &so_far.tables, out);
        }
        if so_far.games == 0 {
            out.extend(write::legend(&so_far.tables, look).bytes());
        }
        out.extend(write::game(game, &so_far.tables, look).bytes());
    }

    fn ending(&self, summaries: &[Summary], left_out: &[LeftOut], look: Look) -> Vec<u8> {
        if self.format == Format::Json {
            let mut out = Vec::new();
            left_out
                .iter()
                .for_each(|game| write::left_out_json(game, &mut out));
            summaries
                .iter()
                .for_each(|summary| write::summary_json(summary, &mut out));
            return out;
        }
        let left_out = (!left_out.is_empty()).then(|| write::left_out(left_out, look));
        let summaries = summaries
            .iter()
            .map(|summary| write::summary(summary, look));
        left_out
            .into_iter()
            .chain(summaries)
            .collect::<Vec<_>>()
            .join("\n")
            .into_bytes()
    }
}
