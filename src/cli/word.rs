//! `scoresheet word` prints what words are worth outside a game.

use super::console::Console;
use super::flags::{LETTERS_HELP, RULE_TABLES, RulesDir, disk_engine};
use super::set_flag::SetFlag;
use super::{Outcome, Stop};
use crate::diagnostic::Diagnostic;
use crate::engine::{DEFAULT_SCRABBLE, Options};
use crate::rules::Kind;
use crate::word::WordScorer;

/// Print what words are worth in Scrabble, one number a line
#[derive(clap::Args)]
#[command(after_help = "\
In a ROW of the usual multipliers, d and t double and triple a letter, and D and
T double and triple the word.

Examples:
  scoresheet word quartz 'jazz?'
  scoresheet word whisky --letters french
  scoresheet word --on .D...d matlab")]
pub struct Word {
    /// The words to score; case is ignored, and ? is a blank
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// Lay each word on these multipliers, from the left; a space or . is a plain square
    #[arg(long, value_name = "ROW")]
    on: Option<String>,
    /// Print only the sum of the words
    #[arg(long)]
    sum: bool,
    /// Use the letters and multipliers of this Scrabble table: a name, or a .toml file
    #[arg(long, value_name = "TABLE", default_value = DEFAULT_SCRABBLE, help_heading = RULE_TABLES)]
    scrabble: String,
    #[arg(long, value_name = "TABLE", help = LETTERS_HELP, help_heading = RULE_TABLES)]
    letters: Option<String>,
    /// Read the symbols of --on by these multipliers: a name, or a .toml file
    #[arg(long, value_name = "TABLE", requires = "on", help_heading = RULE_TABLES)]
    multipliers: Option<String>,
    #[command(flatten)]
    set: SetFlag,
    #[command(flatten)]
    rules_dir: RulesDir,
}

impl Word {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let engine = disk_engine(self.options()?);
        let row = self.on.as_deref().unwrap_or_default();
        let scorer = match WordScorer::new(&engine, row) {
            Ok(scorer) => scorer,
            Err(faults) => return Ok(console.report(faults)?),
        };
        console.report(scorer.warnings.clone())?;
        if self.sum {
            return print_value(scorer.sum(&self.words), console);
        }
        for word in &self.words {
            print_value(scorer.score(word).map_err(|fault| vec![fault]), console)?;
        }
        Ok(())
    }

    fn options(&self) -> Result<Options, Stop> {
        let mut options = self.rules_dir.options()?;
        // A face value under given letters owes nothing to the Scrabble table.
        if self.letters.is_none() || self.on.is_some() {
            options.set_table(Kind::Scrabble, &self.scrabble);
        }
        if let Some(table) = &self.letters {
            options.set_table(Kind::Letters, table);
        }
        if let Some(table) = &self.multipliers {
            options.set_table(Kind::Multipliers, table);
        }
        options.assignments = self.set.checked(&options)?;
        Ok(options)
    }
}

/// Prints a line whether or not there is a value, so that a script can pair words with values.
fn print_value(value: Result<i64, Vec<Diagnostic>>, console: &mut Console) -> Outcome {
    match value {
        Ok(value) => console.print(format!("{value}\n"))?,
        Err(faults) => {
            console.print("error\n")?;
            console.report(faults)?;
        }
    }
    Ok(())
}
