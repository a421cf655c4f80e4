//! The program's own `--help`, which lists the commands in groups.
//!
//! clap has only one heading for all subcommands, so the list is written here, from the summaries
//! that clap holds. Completions, the manual page and the advice on a misspelt command are clap's.

use clap::Command;

/// The heading of each group, and the names of its commands.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Score and check", &["score", "check", "explain"]),
    ("Change the rules", &["rules", "word", "compare"]),
    ("Run a season", &["standings", "stats"]),
    ("Review a game", &["report", "best", "solve"]),
    ("Tidy and convert", &["fmt", "convert"]),
    ("Set up", &["lsp", "completions", "man"]),
];

/// Gives the program a help that has the groups in place of one long list.
pub fn with_groups(program: Command) -> Command {
    let groups = groups(&program);
    let options = heading(&program, "Options");
    program.help_template(format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n\
         {groups}{options}{{options}}{{after-help}}"
    ))
}

/// Every group, with an empty line after each. clap takes the styles out where there is no colour.
fn groups(program: &Command) -> String {
    let style = program.get_styles().get_literal();
    let names = program.get_subcommands().map(Command::get_name);
    let width = names.map(str::len).max().unwrap_or(0);
    let mut text = String::new();
    for (title, names) in GROUPS {
        text += &heading(program, title);
        for name in names {
            let summary = program.find_subcommand(name).and_then(Command::get_about);
            let summary = summary.cloned().unwrap_or_default();
            text += &format!("  {style}{name:width$}{style:#}  {summary}\n");
        }
        text.push('\n');
    }
    text
}

fn heading(program: &Command, title: &str) -> String {
    let style = program.get_styles().get_header();
    format!("{style}{title}:{style:#}\n")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use clap::builder::StyledStr;

    use super::*;
    use crate::cli::Arguments;
    use crate::output::text::WIDTH;

    /// The command, and all those below it.
    fn family(command: &Command) -> Vec<&Command> {
        let mut commands = vec![command];
        commands.extend(command.get_subcommands().flat_map(family));
        commands
    }

    #[test]
    fn every_command_is_in_one_group_and_in_the_order_of_the_manual_page() {
        let program = Arguments::command();
        let commands: Vec<&str> = program.get_subcommands().map(Command::get_name).collect();
        assert_eq!(GROUPS.map(|(_, names)| names).concat(), commands);
    }

    #[test]
    fn no_summary_needs_wrapping() {
        let list = StyledStr::from(groups(&Arguments::command()));
        for line in list.to_string().lines() {
            assert!(line.len() <= WIDTH, "{line}");
        }
    }

    #[test]
    fn every_argument_is_described() {
        for command in family(&Arguments::command()) {
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{command} {argument:?}");
            }
        }
    }

    #[test]
    fn a_flag_about_tables_has_the_same_heading_in_every_command() {
        for command in family(&Arguments::command()) {
            for flag in command.get_arguments() {
                if let Some("letters" | "scrabble" | "set" | "rules-dir") = flag.get_long() {
                    assert_eq!(flag.get_help_heading(), Some("Rule tables"), "{command}");
                }
            }
        }
    }

    #[test]
    fn every_example_is_right_usage() {
        for command in family(&Arguments::command()) {
            let text = command.get_after_help().unwrap().to_string();
            let (_, examples) = text.split_once("Example").unwrap();
            for line in examples.lines().filter(|line| line.starts_with("  ")) {
                let words = line.split_whitespace();
                let call = words
                    .skip_while(|&word| word != "scoresheet")
                    .take_while(|&word| word != "|" && word != ">");
                let parsed = Arguments::command().try_get_matches_from(call);
                assert!(parsed.is_ok(), "{line}");
            }
        }
    }
}
