//! Checks that help, shell completions and the manual page cover every command.

mod common;

use common::Folder;

/// The names that a help text lists, under any heading above its flags.
fn listed_commands(help: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let ends_list = |line: &str| matches!(line, "Arguments:" | "Options:");
    let lines = help.lines().take_while(|line| !ends_list(line));
    for line in lines.filter(|line| line.starts_with("  ")) {
        let name = line.split_whitespace().next().unwrap_or_default();
        let continues_a_description = line.starts_with("   ");
        if !continues_a_description && name != "help" {
            names.push(name);
        }
    }
    names
}

/// What `command --help` prints, where `command` starts with the program's name.
fn help(command: &str) -> String {
    let arguments = command.trim_start_matches("scoresheet");
    Folder::new().run(&format!("{arguments} --help")).out
}

/// Every command below `parent`, as a user types it: `scoresheet rules new`.
fn commands_below(parent: &str) -> Vec<String> {
    let mut commands = Vec::new();
    for name in listed_commands(&help(parent)) {
        let command = format!("{parent} {name}");
        commands.extend(commands_below(&command));
        commands.push(command);
    }
    commands
}

#[test]
fn every_help_has_an_example_of_its_own_command() {
    let mut commands = commands_below("scoresheet");
    assert!(commands.contains(&"scoresheet rules new".into()));
    commands.push("scoresheet".into());
    for command in commands {
        let help = help(&command);
        let (_, examples) = help.split_once("\nExample").unwrap_or_default();
        assert!(examples.contains(&command), "`{command}` has no example");
    }
}

#[test]
fn the_commands_are_listed_in_groups() {
    let help = help("scoresheet");
    assert!(
        help.contains("\n\nRun a season:\n  standings    Print"),
        "{help}"
    );
    assert!(!help.contains("Commands:"), "{help}");
}

#[test]
fn a_misspelt_command_is_put_right() {
    let run = Folder::new().run("standigs");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("'standings'"), "{}", run.err);
}

#[test]
fn each_shell_has_completions() {
    let shells = [
        ("bash", "complete -F"),
        ("zsh", "#compdef scoresheet"),
        ("fish", "complete -c scoresheet"),
        ("powershell", "Register-ArgumentCompleter"),
    ];
    for (shell, registration) in shells {
        let run = Folder::new().run(&format!("completions {shell}"));
        assert_eq!(run.status, 0, "{shell}");
        assert!(run.out.contains(registration), "{shell}");
        assert!(run.out.contains("as-written"), "{shell}");
    }
}

#[test]
fn an_unknown_shell_is_wrong_usage() {
    assert_eq!(Folder::new().run("completions cmd").status, 2);
}

#[test]
fn the_manual_page_covers_every_command() {
    let page = Folder::new().run("man").out;
    assert!(page.contains(".TH scoresheet 1"));
    assert!(page.contains("scoresheet fmt \\-\\-check"));
    for command in commands_below("scoresheet") {
        let heading = format!(".SH \"{}\"", command.to_uppercase());
        assert!(page.contains(&heading), "`{command}` has no section");
    }
}

#[test]
fn the_colour_flag_reaches_the_help_wherever_it_stands() {
    for arguments in ["--color always --help", "score --help --color=always"] {
        assert!(
            Folder::new().run(arguments).out.contains('\u{1b}'),
            "{arguments}"
        );
    }
    assert!(!Folder::new().run("--help").out.contains('\u{1b}'));
}

#[test]
fn the_manual_page_shows_no_flag_without_its_value() {
    let page = Folder::new().run("man").out;
    let mentions: Vec<&str> = page
        .lines()
        .filter(|line| line.contains(r"\fB\-\-letters"))
        .collect();
    assert!(!mentions.is_empty());
    assert!(
        mentions.iter().all(|line| line.contains("TABLE")),
        "{mentions:?}"
    );
}

#[test]
fn the_server_takes_the_flags_that_editors_add() {
    let run = Folder::new().run("lsp --stdio --clientProcessId=41");
    assert_eq!(run.err, "");
}
