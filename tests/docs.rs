//! Runs the samples in the README and in `docs/`, so that the manual cannot drift from the program.
//!
//! A sample is a fenced block, and the words after its opening fence say how it is tried.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use std::path::PathBuf;

use common::{Folder, files_in, project};
use scoresheet::Scorer;

struct Page {
    path: PathBuf,
    text: String,
}

/// The README and the manual, without `codes.md`, whose samples are wrong on purpose.
fn pages() -> Vec<Page> {
    let mut paths = files_in(&project().join("docs"));
    paths.retain(|path| !path.ends_with("codes.md"));
    paths.push(project().join("README.md"));
    let mut pages = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        pages.push(Page { path, text });
    }
    pages
}

/// A fenced block of Markdown.
struct Block<'a> {
    /// The first word after the fence.
    language: &'a str,
    /// The rest of the fence's line.
    detail: &'a str,
    text: &'a str,
}

fn blocks(markdown: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for fenced in markdown.split("```").skip(1).step_by(2) {
        let (info, text) = fenced.split_once('\n').unwrap();
        let (language, detail) = info.split_once(' ').unwrap_or((info, ""));
        blocks.push(Block {
            language,
            detail,
            text,
        });
    }
    blocks
}

/// Whether `printed` is what a sample shows. A line `...` in the sample stands for any lines.
fn is_shown(sample: &[&str], printed: &[&str]) -> bool {
    match (sample, printed) {
        ([], _) => printed.is_empty(),
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| is_shown(rest, &printed[skipped..]))
        }
        ([wanted, rest @ ..], [found, found_rest @ ..]) => {
            *wanted == found.trim_end() && is_shown(rest, found_rest)
        }
        (_, []) => false,
    }
}

/// What a terminal shows of a command, which may send its output to a file with `>`.
fn terminal_output(folder: &Folder, command: &str) -> String {
    if let Some((arguments, file)) = command.split_once(" > ") {
        let run = folder.run(arguments);
        folder.write(file, &run.out);
        return run.err;
    }
    let run = folder.run(command);
    run.out + &run.err
}

#[test]
fn commands_print_what_the_docs_show() {
    let mut commands_run = 0;
    for page in pages() {
        let folder = Folder::with_examples();
        for block in blocks(&page.text) {
            // A block whose fence names a file is there for the commands below it.
            if block.detail.contains('.') {
                folder.write(block.detail, block.text);
            }
            if block.language != "console" {
                continue;
            }
            let transcript = format!("\n{}", block.text);
            for sample in transcript.split("\n$ scoresheet ").skip(1) {
                let (command, shown) = sample.split_once('\n').unwrap_or((sample, ""));
                let printed = terminal_output(&folder, command);
                let shown_lines: Vec<&str> = shown.trim_end().lines().collect();
                let printed_lines: Vec<&str> = printed.trim_end().lines().collect();
                assert!(
                    is_shown(&shown_lines, &printed_lines),
                    "{}: `{command}` prints\n{printed}",
                    page.path.display()
                );
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 10);
}

#[test]
fn games_in_the_docs_have_no_faults() {
    // A sample may name a table or a word list in `examples/`.
    let folder = Folder::with_examples();
    let scorer = Scorer::new();
    for page in pages() {
        for Block {
            language,
            detail,
            text,
        } in blocks(&page.text)
        {
            // A later sample may include one whose fence gives it a name.
            if detail.ends_with(".game") {
                folder.write(detail, text);
            }
            if matches!(language, "game" | "csv" | "gcg") {
                let path = folder.path("sample").with_extension(language);
                let report = scorer.score_str(path.to_str().unwrap(), text);
                let faults = report.diagnostics();
                assert!(
                    faults.is_empty(),
                    "{}:\n{text}\n{faults:?}",
                    page.path.display()
                );
            }
        }
    }
}

#[test]
fn tables_in_the_docs_pass_their_check() {
    let folder = Folder::with_examples();
    for page in pages() {
        for block in blocks(&page.text) {
            if block.language == "toml" && block.detail == "table" {
                let run = folder
                    .write("own.toml", block.text)
                    .run("rules check own.toml");
                assert_eq!(
                    run.status,
                    0,
                    "{}:\n{}\n{}",
                    page.path.display(),
                    block.text,
                    run.out
                );
            }
        }
    }
}

/// What follows the `#` in a link to each heading of a page.
fn anchors(markdown: &str) -> Vec<String> {
    let outside_blocks = markdown.split("```").step_by(2).flat_map(str::lines);
    let headings = outside_blocks.filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
        let is_dropped = |character: char| !character.is_alphanumeric() && character != '-';
        words.replace(' ', "-").replace(is_dropped, "")
    };
    headings.map(anchor).collect()
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        for after_text in page.text.split("](").skip(1) {
            let link = after_text.split(')').next().unwrap();
            if link.starts_with("http") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let linked = match file {
                "" => page.path.clone(),
                _ => page.path.with_file_name(file),
            };
            assert!(linked.exists(), "{}: {link}", page.path.display());
            if !anchor.is_empty() {
                let anchors = anchors(&std::fs::read_to_string(linked).unwrap());
                let has_heading = anchors.iter().any(|known| known == anchor);
                assert!(has_heading, "{}: {link}", page.path.display());
            }
        }
    }
}

/// The part of `codes.md` that explains one diagnostic code.
struct CodeSection {
    code: String,
    text: String,
}

fn code_sections() -> Vec<CodeSection> {
    let page = std::fs::read_to_string(project().join("docs/codes.md")).unwrap();
    let mut sections = Vec::new();
    for section in page.split("\n## ").skip(1) {
        let (code, text) = section.split_once('\n').unwrap();
        sections.push(CodeSection {
            code: code.into(),
            text: text.into(),
        });
    }
    sections
}

/// The diagnostics that are drawn for each game in a section. A game's fence may name the command
/// to run, which is otherwise `check`. An `xlsx` block has the rows of a workbook. Any other block
/// is a file, and its fence gives its name.
fn drawn_for_each_game(folder: &Folder, section: &CodeSection) -> Vec<String> {
    let mut drawn = Vec::new();
    for block in blocks(&section.text) {
        if block.language == "xlsx" {
            folder.write("a.xlsx", common::workbook::xlsx(&[("Night", block.text)]));
            drawn.push(folder.run("check a.xlsx").out);
            continue;
        }
        if !matches!(block.language, "game" | "csv") {
            folder.write(block.detail, block.text);
            continue;
        }
        let command = if block.detail.is_empty() {
            "check"
        } else {
            block.detail
        };
        let input = block.text.replace('␀', "\0");
        let run = folder.pipe(&format!("{command} --from {}", block.language), input);
        drawn.push(if command.starts_with("check") {
            run.out
        } else {
            run.err
        });
    }
    drawn
}

#[test]
fn every_code_has_a_wrong_example_that_raises_it_and_a_right_one_that_does_not() {
    let folder = Folder::new();
    for section in code_sections() {
        let code = section.code.as_str();
        let drawn = drawn_for_each_game(&folder, &section);
        let [wrong, right] = drawn.as_slice() else {
            panic!("{code} does not have two examples");
        };
        // In a drawing, only the line with the code starts with a letter.
        let mut raised: Vec<&str> = wrong.lines().collect();
        raised.retain(|line| line.starts_with(char::is_alphabetic));
        raised.dedup();
        assert_eq!(raised, [code], "{wrong}");
        assert_eq!(right, "", "{code}");
    }
}

#[test]
fn explain_lists_every_code_with_its_whole_summary() {
    let list = Folder::new().run("explain").out;
    let rows = list.lines().skip(1).take_while(|line| !line.is_empty());
    let listed: Vec<&str> = rows.map(|row| row.split(' ').next().unwrap()).collect();
    let documented: Vec<String> = code_sections()
        .into_iter()
        .map(|section| section.code)
        .collect();
    assert_eq!(listed, documented);
    assert!(!list.contains('…'), "{list}");
}

#[test]
fn explain_shows_the_right_example_of_every_code() {
    let folder = Folder::new();
    for CodeSection { code, .. } in code_sections() {
        let explanation = folder.run(&format!("explain {code}")).out;
        assert!(explanation.contains("Right:"), "{code}: {explanation}");
    }
}

#[test]
fn the_examples_have_only_the_faults_that_they_are_there_to_show() {
    let scorer = Scorer::new();
    let mut faults = Vec::new();
    for path in files_in(&project().join("examples")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let holds_games = [".game", ".gcg", ".csv"]
            .iter()
            .any(|end| name.ends_with(end));
        // The German sheet is there to show `--column`, without which it cannot be read.
        if !holds_games || name == "mistakes.game" || name == "kegelabend.csv" {
            continue;
        }
        for fault in scorer.score_file(&path).unwrap().diagnostics() {
            faults.push(format!("{name}: {}", fault.code()));
        }
    }
    assert_eq!(faults, ["photo.game: unplaced-play"]);
}
