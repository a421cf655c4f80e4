//! `scoresheet fmt`

use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::SpooledTempFile;

use super::Outcome;
use super::atomic::AtomicFile;
use super::console::Console;
use super::flags::RulesDir;
use super::input::{Input, inputs};
use crate::ast::Format;
use crate::engine::{Engine, Options};
use crate::files::DiskFiles;
use crate::format::{Diff, Tidier};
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
    changed: bool,
}

impl Fmt {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let options = Options {
            rules_dir: self.rules_dir.get()?,
            ..Options::default()
        };
        let engine = Engine::new(Arc::new(DiskFiles), options);
        let mut found = false;
        for input in inputs(&self.paths, &[Format::Game])? {
            found = true;
            match self.draft(&input, &engine, console) {
                Ok(Ok(draft)) => self.deliver(draft, &input, console)?,
                Ok(Err(line)) => console.remark(format!(
                    "{} is not tidied, since line {line} cannot be read\n",
                    printable(&input.path().to_string_lossy())
                ))?,
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(error.into()),
                Err(error) => console.cannot("tidy", input.path(), &error)?,
            }
        }
        if !found {
            console.remark("no .game file was found\n")?;
        }
        Ok(())
    }

    /// The tidy file or its diff, or else the first line that cannot be read.
    fn draft(
        &self,
        input: &Input,
        engine: &Engine,
        console: &mut Console,
    ) -> io::Result<Result<Draft, usize>> {
        let path = input.path();
        let mut tidier = Tidier::new(engine, path, format_of(path), input.open()?)?;
        let mut diff = Diff::new(&path.to_string_lossy(), console.colour());
        let mut out = BufWriter::new(SpooledTempFile::new(DRAFT_IN_MEMORY));
        let for_a_person = !is_replaced(input) && io::stdout().is_terminal();
        let (mut changed, mut unread) = (false, None);
        if tidier.has_utf8_mark() && !self.check && !for_a_person {
            out.write_all("\u{FEFF}".as_bytes())?;
        }
        while let Some(step) = tidier.next_step()? {
            unread = unread.or(step.faults.first().map(|fault| fault.location.start().line));
            changed |= step.rewrites.iter().any(|line| line.old != line.new);
            console.report(step.faults)?;
            if self.check {
                diff.add(step.rewrites, &mut out)?;
            } else if for_a_person {
                for line in step.rewrites.iter().filter(|line| !line.new.is_empty()) {
                    writeln!(
                        out,
                        "{}",
                        printable(line.new.trim_end_matches(['\r', '\n']))
                    )?;
                }
            } else {
                for line in &step.rewrites {
                    out.write_all(line.new.as_bytes())?;
                }
            }
        }
        diff.flush(&mut out)?;
        let mut bytes = out.into_inner().map_err(io::IntoInnerError::into_error)?;
        bytes.rewind()?;
        Ok(unread.map_or(Ok(Draft { bytes, changed }), Err))
    }

    fn deliver(&self, mut draft: Draft, input: &Input, console: &mut Console) -> io::Result<()> {
        if self.check && draft.changed {
            console.fail();
        }
        if self.check || !is_replaced(input) {
            return print(draft.bytes, console);
        }
        if !draft.changed {
            return Ok(());
        }
        let written = AtomicFile::create(input.path()).and_then(|mut file| {
            io::copy(&mut draft.bytes, &mut file)?;
            file.commit()
        });
        written.or_else(|error| console.cannot("write", input.path(), &error))
    }
}

/// A pipe with a name is treated as standard input is.
fn is_replaced(input: &Input) -> bool {
    matches!(input, Input::File { .. })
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
