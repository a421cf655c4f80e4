//! Runs the samples in the README and in `docs/`.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::{Folder, project};

/// Each fenced block's info string and text.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap())
        .collect()
}

fn pages() -> Vec<(String, String)> {
    let docs = project()
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.is_file() && !path.ends_with("codes.md"))
        .chain([project().join("README.md")]);
    paths
        .map(|path| {
            (
                path.display().to_string(),
                std::fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

/// A line `...` stands for any lines.
fn shows(wanted: &[&str], got: &[&str]) -> bool {
    match wanted {
        [] => got.is_empty(),
        ["...", rest @ ..] => (0..=got.len()).any(|skipped| shows(rest, &got[skipped..])),
        [line, rest @ ..] => {
            got.first().is_some_and(|first| first.trim_end() == *line) && shows(rest, &got[1..])
        }
    }
}

#[test]
fn commands_print_what_the_docs_show() {
    let mut count = 0;
    for (name, page) in pages() {
        let folder = Folder::with_examples();
        for (_, block) in blocks(&page)
            .into_iter()
            .filter(|(info, _)| *info == "console")
        {
            for sample in format!("\n{block}").split("\n$ scoresheet ").skip(1) {
                let (command, wanted) = sample.split_once('\n').unwrap_or((sample, ""));
                let (command, file) = command
                    .split_once(" > ")
                    .map_or((command, None), |(command, file)| (command, Some(file)));
                let run = folder.run(command);
                if let Some(file) = file {
                    folder.write(file, &run.out);
                }
                let got = if file.is_some() {
                    run.err
                } else {
                    run.out + &run.err
                };
                let [wanted, lines] =
                    [wanted, &got].map(|text| text.trim_end().lines().collect::<Vec<_>>());
                assert!(shows(&wanted, &lines), "{name}: `{command}` prints\n{got}");
                count += 1;
            }
        }
    }
    assert!(count > 10);
}

#[test]
fn games_and_tables_in_the_docs_are_sound() {
    for (name, page) in pages() {
        for (info, block) in blocks(&page) {
            let folder = Folder::with_examples();
            let run = match info.split_once(' ').unwrap_or((info, "")) {
                ("game" | "csv" | "gcg", _) => {
                    folder.pipe(&format!("check --strict --from {info}"), block)
                }
                ("toml", "table") => folder.write("own.toml", block).run("rules check own.toml"),
                _ => continue,
            };
            assert_eq!(run.status, 0, "{name}:\n{block}\n{}", run.out);
        }
    }
}

#[test]
fn links_lead_somewhere() {
    for (name, page) in pages() {
        let targets = page
            .split("](")
            .skip(1)
            .map(|link| link.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                std::path::Path::new(&name).with_file_name(target).exists() || target.is_empty(),
                "{name}: {target}"
            );
        }
    }
}

/// A block's info string is `LANGUAGE COMMAND` for a game, and `LANGUAGE NAME` for a file beside it.
#[test]
fn every_code_has_a_wrong_example_that_raises_it_and_a_right_one_that_is_clean() {
    let folder = Folder::new();
    let page = std::fs::read_to_string(project().join("docs/codes.md")).unwrap();
    let sections: Vec<(&str, &str)> = page
        .split("\n## ")
        .skip(1)
        .map(|section| section.split_once('\n').unwrap())
        .collect();
    let list = folder.run("explain").out;
    let codes = list
        .lines()
        .skip(1)
        .take_while(|line| !line.is_empty())
        .map(|line| line.split(' ').next().unwrap());
    assert!(
        codes.eq(sections.iter().map(|(code, _)| *code)) && !list.contains('…'),
        "{list}"
    );

    for (code, section) in sections {
        let mut reports = Vec::new();
        for (info, text) in blocks(section) {
            match info.split_once(' ').unwrap_or((info, "check")) {
                (format @ ("game" | "csv"), command) => {
                    let run = folder.pipe(
                        &format!("{command} --from {format}"),
                        text.replace('␀', "\0"),
                    );
                    reports.push(if command == "check" { run.out } else { run.err });
                }
                (_, name) => _ = folder.write(name, text),
            }
        }
        let raised: Vec<&str> = reports[0]
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .collect();
        assert!(
            !raised.is_empty() && raised.iter().all(|raised| *raised == code),
            "{code}: {}",
            reports[0]
        );
        assert_eq!(reports[1..], [""], "{code}");
        assert!(
            folder
                .run(&format!("explain {code}"))
                .out
                .contains("Right:")
        );
    }
}

#[test]
fn the_examples_are_sound() {
    let folder = Folder::with_examples();
    let run = folder.run("check --format short examples examples/league-sheet.csv");
    let others = run
        .out
        .lines()
        .filter(|line| !line.contains("mistakes.game"));
    assert!(
        others
            .map(|line| line.contains("photo.game") && line.contains("unplaced-play"))
            .eq([true]),
        "{}",
        run.out
    );
}
