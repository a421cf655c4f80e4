//! `scoresheet man`

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::roff::{Roff, roman};

use super::console::Console;
use super::{Arguments, Outcome};

/// Print the manual page, which covers every command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet man | man -l -
  scoresheet man > ~/.local/share/man/man1/scoresheet.1")]
pub struct Man {}

type Part = fn(&clap_mangen::Man, &mut dyn io::Write) -> io::Result<()>;

impl Man {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mut program = Arguments::command().disable_help_subcommand(true);
        program.build();
        let mut page = String::new();
        let opening: [Part; 4] = [
            clap_mangen::Man::render_title,
            clap_mangen::Man::render_name_section,
            clap_mangen::Man::render_synopsis_section,
            clap_mangen::Man::render_options_section,
        ];
        for part in opening {
            page += &rendered(&program, part)?;
        }
        page += &examples(&program);
        for command in program.get_subcommands() {
            describe(command, &mut page)?;
        }
        Ok(console.print(page)?)
    }
}

/// A section of the one page, where the generator would point to a page for each command.
fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let name = command
        .get_bin_name()
        .unwrap_or(command.get_name())
        .to_uppercase();
    let about = command
        .get_about()
        .map(ToString::to_string)
        .unwrap_or_default();
    *page += &Roff::new()
        .control("SH", [name.as_str()])
        .text([roman(about)])
        .to_roff();
    // These two stand once, at the top.
    let own = command.clone().mut_args(|argument| {
        let shared = argument.is_global_set() || argument.get_id() == "help";
        if shared {
            argument.hide(true)
        } else {
            argument
        }
    });
    let parts: [Part; 2] = [
        clap_mangen::Man::render_synopsis_section,
        clap_mangen::Man::render_options_section,
    ];
    for part in parts {
        for line in rendered(&own, part)?.lines() {
            *page += &match line.strip_prefix(".SH ") {
                Some("SYNOPSIS") => ".PP\n".into(),
                Some("OPTIONS") => String::new(),
                Some(heading) => format!(".SS {heading}\n"),
                None => format!("{line}\n"),
            };
        }
    }
    *page += &examples(command);
    command
        .get_subcommands()
        .try_for_each(|command| describe(command, page))
}

fn rendered(command: &Command, part: Part) -> io::Result<String> {
    let mut text = Vec::new();
    part(&clap_mangen::Man::new(command.clone()), &mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The text below a command's help, with its lines as they are.
fn examples(command: &Command) -> String {
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []);
    for line in command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default()
        .lines()
    {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).to_roff()
}
