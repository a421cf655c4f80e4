//! `scoresheet word` prints what words are worth off the board.

use std::path::Path;

use super::Outcome;
use super::console::Console;
use super::flags::RulesDir;
use crate::engine::DEFAULT_SCRABBLE;
use crate::word::WordScorer;

/// Print the face value of words, one number a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet word quartz 'jazz?'
  scoresheet word whisky --letters french")]
pub struct Word {
    /// Case is ignored, and ? is a blank
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// Use these letter values
    #[arg(long, value_name = "TABLE")]
    letters: Option<String>,
    /// Use the letter values of this Scrabble table
    #[arg(long, value_name = "TABLE", default_value = DEFAULT_SCRABBLE)]
    scrabble: String,
    #[command(flatten)]
    rules_dir: RulesDir,
}

impl Word {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let resolver = self.rules_dir.table_store()?.resolver(Path::new(""));
        let loaded = match &self.letters {
            Some(table) => WordScorer::with_letters(&resolver, table),
            None => WordScorer::with_rules(&resolver, &self.scrabble),
        };
        let scorer = match loaded {
            Ok(scorer) => scorer,
            Err(faults) => return Ok(console.report(faults)?),
        };
        for word in &self.words {
            match scorer.score(word) {
                Ok(value) => console.print(format!("{value}\n"))?,
                Err(fault) => {
                    // Every word gets a line, so that a script can pair words with values.
                    console.print("error\n")?;
                    console.report([fault])?;
                }
            }
        }
        Ok(())
    }
}
