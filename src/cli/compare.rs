//! `scoresheet compare` prints the same games as they come out under several rule tables.

use std::path::PathBuf;

use super::console::Console;
use super::flags::{RULE_TABLES, ReplayFlags, disk_engine};
use super::formats::TextOrJson;
use super::games::PATHS_HELP;
use super::set_flag::SetFlag;
use super::{Outcome, Stop};
use crate::engine::Batch;
use crate::output::figures;
use crate::rules::Kind;
use crate::stats::compare::{Comparison, Plan, PlanError, TableLists, Verdict, judge};
use crate::text::counted;

/// Score games under several tables, side by side
#[derive(clap::Args)]
#[command(after_help = "\
Repeat a table's flag to get a column for each table. A flag that is given once
holds in every column. If none is repeated, the first column has each game's own
tables. All uses of --set together count as one flag that is given once.

Examples:
  scoresheet compare --letters english --letters english-lewis club/
  scoresheet compare --scrabble wordfeud night.game
  scoresheet compare --set Q=8 --set Z=8 club/")]
pub struct Compare {
    #[arg(value_name = "PATH", help = PATHS_HELP)]
    paths: Vec<PathBuf>,
    /// How to print the comparison
    #[arg(long, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    replay: ReplayFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = RULE_TABLES)]
struct Tables {
    /// Compare this bowling table: a name from `scoresheet rules list`, or a .toml file
    #[arg(long, value_name = "TABLE")]
    bowling: Vec<String>,
    /// Compare this Scrabble table: a name, or a .toml file
    #[arg(long, value_name = "TABLE")]
    scrabble: Vec<String>,
    /// Compare these letter values: a name, or a .toml, .txt, .csv, .tsv or .quackle_alphabet file
    #[arg(long, value_name = "TABLE")]
    letters: Vec<String>,
    /// Compare these multipliers: a name, or a .toml file; a game's own grid still counts
    #[arg(long, value_name = "TABLE")]
    multipliers: Vec<String>,
    #[command(flatten)]
    set: SetFlag,
}

impl Compare {
    /// Prints each game as it is judged, and then the summaries.
    pub fn run(&self, console: &mut Console) -> Outcome {
        let plan = self.plan()?;
        let format = self.output_format(console);
        let engine = disk_engine(plan.engine_options());
        let pipeline = self.replay.pipeline(&self.paths, engine);

        let mut comparison = Comparison::new(&plan);
        let judge_batch = |batch: Batch| {
            let judged = judge(&plan, batch);
            (judged.verdicts, judged.findings)
        };
        let print_batch = |verdicts: Vec<Verdict>, console: &mut Console| {
            let mut out = Vec::new();
            for verdict in verdicts {
                if verdict.is_error() {
                    console.fail();
                }
                format.game(&verdict, &comparison, &mut out);
                comparison.add(verdict);
            }
            Ok(console.print(out)?)
        };
        pipeline.run(console, judge_batch, print_batch)?;

        console.print(format.ending(&comparison))?;
        if let Some(skipped) = comparison.skipped {
            let kind = skipped.kind.name();
            let games = counted(skipped.games, &format!("{kind} game"));
            console.remark(format!(
                "skipped {games}, since no --{kind} table was named\n"
            ))?;
        }
        Ok(())
    }

    /// The columns that the flags ask for.
    fn plan(&self) -> Result<Plan, Stop> {
        let mut lists = TableLists {
            bowling: self.tables.bowling.clone(),
            scrabble: self.tables.scrabble.clone(),
            letters: self.tables.letters.clone(),
            multipliers: self.tables.multipliers.clone(),
            assignments: Vec::new(),
        };
        let options = self.replay.options()?;
        // A tile that is set may be one of any table that is compared.
        let mut with_every_table = options.clone();
        for kind in Kind::ALL {
            for table in lists.of_kind(kind) {
                with_every_table.set_table(kind, table);
            }
        }
        lists.assignments = self.tables.set.checked(&with_every_table)?;
        Plan::new(&lists, &options).map_err(|error| Stop::Failed(advice(error)))
    }

    fn output_format(&self, console: &Console) -> figures::compare::Format {
        match self.format {
            TextOrJson::Text => figures::compare::Format::Text(console.look()),
            TextOrJson::Json => figures::compare::Format::Json,
        }
    }
}

/// Says which flags would make a plan.
fn advice(error: PlanError) -> String {
    match error {
        PlanError::NoTables => {
            let example = "`--letters english --letters french` or `--bowling no-tap-9`";
            format!("name the tables to compare, as in {example}")
        }
        PlanError::LeagueKey { key } => format!(
            "`{key}` is a key of league tables, which `compare` does not compare; \
             give this --set to `scoresheet standings`"
        ),
        PlanError::UnevenList { kind, columns } => {
            let flag = kind.name();
            format!("there are {columns} columns, so give --{flag} once or {columns} times")
        }
    }
}
