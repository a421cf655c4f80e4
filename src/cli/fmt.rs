//! `scoresheet fmt` tidies `.game` files in place, or shows what tidying would change.
//!
//! The library writes a draft of each input. Only once its last line has proved readable does the
//! draft replace the file, or go to standard output.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Seek};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::Outcome;
use super::atomic::{AtomicFile, Ownership};
use super::console::Console;
use super::flags::{RulesDir, disk_engine};
use super::input::{Input, inputs};
use crate::ast::Format;
use crate::engine::Engine;
use crate::format::{Diff, DraftForm, Tidier, Verdict, write_draft};
use crate::source::is_damaged_utf16;
use crate::syntax::format_of;
use crate::text::printable;

/// A longer draft waits in a temporary file.
const DRAFT_IN_MEMORY: usize = 8 << 20;

/// Tidy .game files in place
#[derive(clap::Args)]
#[command(after_help = "\
Names, frames and written scores are lined up in columns. No result changes and no
comment is lost. A file with a line that cannot be read is left as it is.

Examples:
  scoresheet fmt night.game
  scoresheet fmt --check archive/")]
pub struct Fmt {
    /// Files, folders, or - to go from standard input to standard output (the default)
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing: show what would change, and fail if anything would
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    rules_dir: RulesDir,
}

/// What is to be written, held back until the last line has proved readable.
struct Draft {
    bytes: SpooledTempFile,
    verdict: Verdict,
}

impl Fmt {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let engine = disk_engine(self.rules_dir.options()?);
        let mut has_input = false;
        for input in inputs(&self.paths, &[Format::Game])? {
            has_input = true;
            match self.draft(&input, &engine, console) {
                Ok(draft) => self.deliver(draft, &input, console)?,
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(error.into()),
                Err(error) => console.cannot("tidy", input.path(), &error)?,
            }
        }
        if !has_input {
            console.remark("no .game file was found\n")?;
        }
        Ok(())
    }

    /// Tidies one input into a draft, and reports the lines that cannot be read.
    fn draft(&self, input: &Input, engine: &Engine, console: &mut Console) -> io::Result<Draft> {
        let path = input.path();
        let tidier = Tidier::new(engine, path, format_of(path), input.open()?)?;
        let form = if self.check {
            DraftForm::Diff(Diff::new(&path.to_string_lossy(), console.colour()))
        } else if !is_replaceable(input) && io::stdout().is_terminal() {
            DraftForm::Terminal
        } else {
            DraftForm::File
        };
        let mut out = BufWriter::new(SpooledTempFile::new(DRAFT_IN_MEMORY));
        let verdict = write_draft(tidier, form, &mut out, |faults| console.report(faults))?;
        let mut bytes = out.into_inner()?;
        bytes.rewind()?;
        Ok(Draft { bytes, verdict })
    }

    /// Prints the draft, puts it in the file's place, or says why it is not used.
    fn deliver(&self, draft: Draft, input: &Input, console: &mut Console) -> io::Result<()> {
        let path = input.path();
        match draft.verdict {
            Verdict::Unreadable { first_line } => console.remark(format!(
                "{} is not tidied, since line {first_line} cannot be read\n",
                printable(&path.to_string_lossy())
            )),
            Verdict::Changed if self.check => {
                console.fail();
                print(draft.bytes, console)
            }
            _ if !is_replaceable(input) => print(draft.bytes, console),
            Verdict::AlreadyTidy => Ok(()),
            Verdict::Changed => match replace(path, draft.bytes) {
                Ok(()) => Ok(()),
                Err(error) => console.cannot("write", path, &error),
            },
        }
    }
}

/// Only a regular file is replaced. A pipe with a name is treated as standard input is.
fn is_replaceable(input: &Input) -> bool {
    matches!(input, Input::File { .. })
}

fn replace(path: &Path, mut bytes: SpooledTempFile) -> io::Result<()> {
    if is_damaged_utf16(File::open(path)?)? {
        return Err(io::Error::other(
            "some of its UTF-16 is damaged, and would be lost; mend it in an editor",
        ));
    }
    let mut file = AtomicFile::create(path, Ownership::MustStay)?;
    io::copy(&mut bytes, &mut file)?;
    file.commit()
}

fn print(bytes: SpooledTempFile, console: &mut Console) -> io::Result<()> {
    let mut reader = BufReader::new(bytes);
    while let block @ [_, ..] = reader.fill_buf()? {
        let length = block.len();
        console.print(block)?;
        reader.consume(length);
    }
    Ok(())
}
