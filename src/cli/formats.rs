//! The values of `--format` that several commands share. The comment on each is its line in `--help`.

use super::Stop;
use super::bom::BomFlag;

/// How a command that works out tables of figures is to print them.
#[derive(clap::Args)]
pub struct FiguresFlags {
    /// How to print the figures
    #[arg(long, default_value = "text")]
    pub format: FiguresFormat,
    #[command(flatten)]
    bom: BomFlag,
}

impl FiguresFlags {
    /// What the output starts with. `--bom` with any format but CSV stops the command.
    pub fn mark(&self) -> Result<&'static str, Stop> {
        let writes_csv = self.format == FiguresFormat::Csv;
        self.bom.mark(writes_csv, "--format csv")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum FiguresFormat {
    /// Tables for a person to read
    Text,
    /// One object a line, for programs
    Json,
    /// A header and rows, for spreadsheets
    Csv,
}

/// The formats of a command whose results do not fit in one sheet.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TextOrJson {
    /// Tables for a person to read
    Text,
    /// One object a line, for programs
    Json,
}
