//! `scoresheet word`

use std::path::Path;
use std::sync::Arc;

use super::Outcome;
use super::console::Console;
use super::flags::RulesDir;
use crate::engine::DEFAULT_SCRABBLE;
use crate::files::DiskFiles;
use crate::interpret::scrabble::face_value;
use crate::rules::{Kind, Letters, Reference, Scrabble, TableStore};
use crate::source::Location;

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
        let (resolver, mut faults) = (
            TableStore::new(Arc::new(DiskFiles), self.rules_dir.get()?).resolver(Path::new("")),
            Vec::new(),
        );
        let table = match &self.letters {
            Some(table) => Some(Reference::given(Kind::Letters, table)),
            None => resolver
                .load::<Scrabble>(
                    &Reference::given(Kind::Scrabble, &self.scrabble),
                    &mut faults,
                )
                .map(|rules| rules.letters.clone()),
        };
        let Some(letters) = table.and_then(|table| resolver.load::<Letters>(&table, &mut faults))
        else {
            return Ok(console.report(faults)?);
        };
        for word in &self.words {
            match face_value(&Location::outside("<options>", "", word), &letters) {
                Ok(value) => console.print(format!("{value}\n"))?,
                Err(fault) => {
                    console.print("error\n")?;
                    console.report([fault])?;
                }
            }
        }
        Ok(())
    }
}
