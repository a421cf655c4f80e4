//! `scoresheet lsp` connects the language server to standard input and output.

use std::io;

use super::Outcome;
use super::console::Console;
use super::flags::ReplayFlags;
use crate::lsp::{self, Ending};

/// Run the language server, which an editor starts and talks to
#[derive(clap::Args)]
#[command(
    // The server takes these with the other flags for reading, but has no sheets and no threads.
    mut_arg("columns", |flag| flag.hide(true)),
    mut_arg("jobs", |flag| flag.hide(true)),
    after_help = "\
It speaks the Language Server Protocol on standard input and output, for .game and
.gcg files. Give this command to your editor.

Examples:
  scoresheet lsp
  scoresheet lsp --dates dmy --words words.txt"
)]
pub struct Lsp {
    /// Some editors pass this to every server
    #[arg(long, hide = true)]
    stdio: bool,
    /// VS Code passes this. The server has no need to watch that process, as it ends with its input
    #[arg(long = "clientProcessId", hide = true, value_name = "ID")]
    client_process_id: Option<String>,
    #[command(flatten)]
    replay: ReplayFlags,
}

impl Lsp {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let options = self.replay.options()?;
        let ending = lsp::serve(io::stdin().lock(), io::stdout().lock(), options)?;
        // The protocol asks for status 1 if the editor leaves without a `shutdown`.
        if ending == Ending::Abrupt {
            console.fail();
        }
        Ok(())
    }
}
