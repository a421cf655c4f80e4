//! Help, shell completions and the manual page.

mod common;

use common::Folder;

/// Every command below `path`, as the words that call it.
fn commands(folder: &Folder, path: &str) -> Vec<String> {
    let help = folder.run(&format!("{path} --help")).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let entries = listed
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    let names = entries.filter_map(|line| line.split_whitespace().next());
    let paths = names
        .filter(|name| *name != "help")
        .map(|name| format!("{path} {name}"));
    paths
        .flat_map(|path| [commands(folder, &path), vec![path]].concat())
        .collect()
}

#[test]
fn every_help_has_an_example_of_its_own_command() {
    let folder = Folder::new();
    let mut commands = commands(&folder, "");
    assert!(commands.contains(&" rules new".into()), "{commands:?}");
    commands.push(String::new());
    commands.retain(|command| {
        let help = folder.run(&format!("{command} --help")).out;
        let examples = help
            .split_once("\nExample")
            .map_or("", |(_, examples)| examples);
        !examples.contains(&format!("scoresheet{command}"))
    });
    assert_eq!(commands, [""; 0]);
}

#[test]
fn each_shell_has_completions() {
    let shells = [
        ("bash", "complete -F"),
        ("zsh", "#compdef scoresheet"),
        ("fish", "complete -c scoresheet"),
        ("powershell", "Register-ArgumentCompleter"),
    ];
    for (shell, opening) in shells {
        let run = Folder::new().run(&format!("completions {shell}"));
        assert!(run.status == 0 && run.out.contains(opening) && run.out.contains("as-written"));
    }
    assert_eq!(Folder::new().run("completions cmd").status, 2);
}

#[test]
fn the_manual_page_covers_every_command() {
    let folder = Folder::new();
    let page = folder.run("man").out;
    assert!(page.contains(".TH scoresheet 1") && page.contains("scoresheet fmt \\-\\-check"));
    for command in commands(&folder, "") {
        assert!(
            page.contains(&format!(".SH \"SCORESHEET{}\"", command.to_uppercase())),
            "{command}"
        );
    }
}
