//! The `--bom` flag of the commands that can write CSV.
//!
//! Excel only reads a CSV file as UTF-8 if it starts with a byte-order mark. Many other programs
//! take that mark for part of the first heading, so it is only written when it is asked for.

use super::Stop;

/// Whether CSV is to start with a byte-order mark.
#[derive(clap::Args)]
pub struct BomFlag {
    /// Start CSV with a byte-order mark, so that Excel reads accents
    #[arg(long)]
    bom: bool,
}

impl BomFlag {
    /// What the output starts with. `csv_flag` is how this command is told to write CSV.
    pub fn mark(&self, writes_csv: bool, csv_flag: &str) -> Result<&'static str, Stop> {
        if !self.bom {
            return Ok("");
        }
        if !writes_csv {
            let advice = format!("`--bom` is only for CSV; leave it out, or pass `{csv_flag}`");
            return Err(Stop::Failed(advice));
        }
        Ok("\u{FEFF}")
    }
}
