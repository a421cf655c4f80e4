//! `scoresheet man` prints one manual page for the whole program.
//!
//! clap_mangen would make a page for each command. Here its sections are put together into one
//! page, on which each command is a section with its flags and examples.

use std::io;

use clap::{Arg, Command, CommandFactory};
use clap_mangen::roff::{Roff, bold, roman};

use super::console::Console;
use super::{Arguments, Outcome};

/// Print the manual page, which covers every command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scoresheet man | man -l -
  scoresheet man > scoresheet.1")]
pub struct Man {}

impl Man {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let mut program = Arguments::command().disable_help_subcommand(true);
        program.build();
        let mut page = opening(&program)?;
        page += &examples(&program);
        for command in program.get_subcommands() {
            add_section(command, &mut page)?;
        }
        Ok(console.print(page)?)
    }
}

/// The top of the page, with the flags that every command has.
fn opening(program: &Command) -> io::Result<String> {
    let generator = clap_mangen::Man::new(program.clone());
    let mut roff = Vec::new();
    generator.render_title(&mut roff)?;
    generator.render_name_section(&mut roff)?;
    roff.extend(b".SH SYNOPSIS\n");
    roff.extend(synopsis(program).bytes());
    generator.render_options_section(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Adds a section for a command, and then one for each command below it.
fn add_section(command: &Command, page: &mut String) -> io::Result<()> {
    *page += &heading(command);
    *page += &usage(command)?;
    *page += &examples(command);
    for subcommand in command.get_subcommands() {
        add_section(subcommand, page)?;
    }
    Ok(())
}

/// A command's name, and the sentence that says what it does.
fn heading(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let about = command.get_about().cloned().unwrap_or_default();
    Roff::new()
        .control("SH", [name.to_uppercase().as_str()])
        .text([roman(about.to_string())])
        .to_roff()
}

/// A command's synopsis and its own flags.
fn usage(command: &Command) -> io::Result<String> {
    let generator = clap_mangen::Man::new(command.clone().mut_args(hide_if_shared));
    let mut roff = Vec::new();
    generator.render_options_section(&mut roff)?;

    // The generator's sections are inside the command's, so their headings go down a level.
    let mut text = format!(".PP\n{}", synopsis(command));
    for line in String::from_utf8_lossy(&roff).lines() {
        match line.strip_prefix(".SH ") {
            Some("OPTIONS") => {}
            Some(heading) => text += &format!(".SS {heading}\n"),
            None => text += &format!("{line}\n"),
        }
    }
    Ok(text)
}

/// How a command is called, as `--help` has it. The generator's own synopsis would list each flag
/// without its value.
fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    let call = usage.trim_start_matches("Usage:").trim_start();
    Roff::new().text([bold(call)]).to_roff()
}

/// The flags that every command has are described once, at the top of the page.
fn hide_if_shared(argument: Arg) -> Arg {
    if argument.is_global_set() || argument.get_id() == "help" {
        argument.hide(true)
    } else {
        argument
    }
}

/// The text below a command's help, with its lines as they are.
fn examples(command: &Command) -> String {
    let text = command.get_after_help().cloned().unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []);
    for line in text.to_string().lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).to_roff()
}
