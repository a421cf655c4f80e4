//! `scoresheet completions` prints a shell's completion script, which clap makes from the flags.

use clap::CommandFactory;
use clap_complete::Shell;

use super::console::Console;
use super::{Arguments, Outcome};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Save the script in a folder where your shell looks for completions. You may
have to make that folder first.

Examples:
  scoresheet completions bash > ~/.local/share/bash-completion/completions/scoresheet
  scoresheet completions zsh > ~/.zfunc/_scoresheet
  scoresheet completions fish > ~/.config/fish/completions/scoresheet.fish
  scoresheet completions powershell | Out-String | Invoke-Expression")]
pub struct Completions {
    /// The shell that is to read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(&self, console: &mut Console) -> Outcome {
        // The script is made in memory, since the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut Arguments::command(),
            "scoresheet",
            &mut script,
        );
        Ok(console.print(script)?)
    }
}
