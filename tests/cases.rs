//! Runs each file in `tests/cases/`. Its comments say what each line must give, and nothing else may appear.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::{Folder, project};

#[test]
fn every_case_gives_what_its_comments_say() {
    let mut failures = Vec::new();
    for entry in project().join("tests/cases").read_dir().unwrap().flatten() {
        let text = std::fs::read_to_string(entry.path()).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        let (mut faults, mut results) = (Vec::new(), String::new());
        for (number, line) in (1..).zip(&lines).filter(|(_, line)| !line.starts_with('#')) {
            for wish in line
                .rsplit_once(" # ")
                .map_or("", |(_, comment)| comment)
                .split("; ")
            {
                match wish.split_once(' ') {
                    Some(("gives", result)) => results += &format!("{result}\n"),
                    Some(("error" | "warning", _)) => faults.push(format!("{number}: {wish}")),
                    _ => {}
                }
            }
        }
        let folder = Folder::new();
        let describe = |fault: &serde_json::Value| {
            let [line, start, end] =
                ["line", "column", "end_column"].map(|key| fault[key].as_u64().unwrap() as usize);
            let span: String = lines[line - 1]
                .chars()
                .take(end - 1)
                .skip(start - 1)
                .collect();
            assert!(fault["help"].is_string(), "{fault} does not say what to do");
            format!(
                "{line}: {} {} {span}",
                fault["severity"].as_str().unwrap(),
                fault["code"].as_str().unwrap()
            )
        };
        let found: Vec<String> = folder
            .pipe("check --format json", &text)
            .json()
            .iter()
            .map(describe)
            .collect();
        let plain = folder.pipe("score --format plain", &text).out;
        if found != faults || plain != results {
            failures.push(format!(
                "{:?}\nwanted {faults:#?}\nfound {found:#?}\nwanted\n{results}found\n{plain}",
                entry.file_name()
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
