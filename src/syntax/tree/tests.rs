//! Snapshots of the tree, for each kind of line and for each way that lines nest.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use insta::assert_snapshot;

use crate::ast::{BlockKind, Body, Entry, GameStart, Node, WrittenFile};
use crate::diagnostic::Diagnostic;
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;
use crate::source::{Source, Span};
use crate::syntax::{GameTexts, format_of};

fn tree(name: &str, text: &str) -> WrittenFile {
    let path = Path::new(name);
    let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
    let mut texts = GameTexts::new(name.into(), text.as_bytes(), format_of(path)).unwrap();
    let first = texts.next().unwrap().unwrap();
    first.parse(&engine.tables_for(path))
}

/// The tree as an outline, with a line for each node.
fn outline(name: &str, text: &str) -> String {
    let file = tree(name, text);
    let mut outline = Outline {
        source: &file.source,
        text: String::new(),
    };
    if let Some(count) = &file.count {
        outline.node(0, &format!("count {}", count.games), &count.line);
    }
    outline.body(0, &file.defaults);
    for game in &file.games {
        let label = match &game.start {
            GameStart::Header(node) => format!("{} game", node.header.game.name()),
            GameStart::Headerless => "headerless game".into(),
            GameStart::Unreadable(start) => format!("game meant as {:?}", start.meant),
        };
        outline.line(0, &label, game.span, game.start_fault());
        outline.body(1, &game.body);
    }
    outline.text
}

struct Outline<'a> {
    source: &'a Source,
    text: String,
}

impl Outline<'_> {
    fn body(&mut self, depth: usize, body: &Body) {
        for setting in &body.settings {
            let keyword = setting
                .line
                .value()
                .map_or("?", |read| read.value.keyword());
            let place = setting.play_start.map_or("", |_| " after play");
            self.node(depth, &format!("setting {keyword}{place}"), &setting.line);
        }
        for block in &body.blocks {
            let keyword = block.kind().map_or("?", |kind| kind.keyword());
            let fault = block.frame_faults().next();
            self.line(
                depth,
                &format!("block {keyword}"),
                block.opening.span,
                fault,
            );
            if block.kind().is_some_and(BlockKind::changes_table) {
                let place = block.play_start.map_or("", |_| " after play");
                let contents = self.source.slice(block.contents);
                let indent = "  ".repeat(depth + 1);
                writeln!(self.text, "{indent}contents{place}: {contents:?}").unwrap();
            }
            for row in &block.letter_rows {
                self.node(depth + 1, "letter row", row);
            }
            for row in &block.rows {
                let squares = row.value().map_or(0, |row| row.squares.len());
                self.node(depth + 1, &format!("row of {squares}"), row);
            }
        }
        for entry in &body.entries {
            let label = match entry.value() {
                Some(Entry::Balls(_)) => "balls",
                Some(Entry::Games(_)) => "games",
                Some(Entry::Vacancy { .. }) => "vacancy",
                Some(Entry::Turn(_)) => "turn",
                Some(Entry::Result(_)) => "result",
                Some(Entry::Series { .. }) => "series",
                None => "entry ?",
            };
            self.node(depth, label, entry);
        }
        for aside in &body.asides {
            self.node(depth, "aside", aside);
        }
    }

    fn node<T>(&mut self, depth: usize, label: &str, node: &Node<T>) {
        let label = match node.comment {
            Some(comment) => format!("{label} with `{}`", self.source.slice(comment)),
            None => label.into(),
        };
        self.line(depth, &label, node.span, node.fault());
    }

    fn line(&mut self, depth: usize, label: &str, span: Span, fault: Option<&Diagnostic>) {
        let indent = "  ".repeat(depth);
        write!(self.text, "{indent}{label}: `{}`", self.source.slice(span)).unwrap();
        if let Some(fault) = fault {
            write!(self.text, " [{}]", fault.code.name()).unwrap();
        }
        self.text.push('\n');
    }
}

#[test]
fn defaults_and_headerless_games() {
    let text = "2\n# from the archive\ndate 2026-01-09\nX 7/ # good\nnote dry\nAnn: 9- = 9\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn every_setting_of_a_bowling_game() {
    let text = "bowling candlepin \"Friday\"\ndate 9 Jan 2026\nevent Cup\nplace Lanes\n\
                player Ann team Aces\nhandicap 90% of 210\nAnn: absent = 150\ntag lane 3\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn blocks_and_turns_of_a_scrabble_game() {
    let text = "scrabble puzzle\nplayers 2\nletters french\nwords w.txt\nboard {\n  .cat\n  # c\n}\n\
                multipliers {\n  | d  |\n}\norder {\n  B1-D1\n}\nAnn: pass\nresult 5, 0\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn lines_that_cannot_be_read_keep_their_place() {
    let text = "bowling\ndat 2026-01-09\nAnn: X = \n}\nscrabble\nbord {\n.a\n}\nboard {\n.a\n|ab\n\
                bowling\nbowlng\nAnn: X\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn only_the_table_tells_balls_from_a_word() {
    let text = "bowling five-pin\nHP A2\nbowling\nHP A2\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn a_row_may_spell_a_header() {
    let text = "scrabble\nboard {\nSCRABBLE\n........\nscrabble\nbowling\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn gcg_makes_the_same_tree() {
    let text = "#player1 a Ann\n#player2 b Bob\n>a: ACT 8G CAT +10 10\n#note nice\n";
    assert_snapshot!(outline("a.gcg", text));
}

#[test]
fn a_sheet_makes_the_same_tree() {
    let text = "date,name,game 1,game 2,series\n2026-01-09,Ann,150,160,310\n2026-01-16,Bob,99,,\n";
    assert_snapshot!(outline("a.csv", text));
}

#[test]
fn a_walk_gives_the_lines_back_in_their_order() {
    let text = "date 2026-01-09\nscrabble\norder {\nA1-C1\nnote x\n}\nboard {\ncat\n}\nAnn: pass\n";
    let file = tree("a.game", text);
    let walked: Vec<&str> = file
        .lines()
        .map(|line| file.source.slice(line.span))
        .collect();
    assert_eq!(walked, text.lines().collect::<Vec<_>>());
}

#[test]
fn blocks_that_change_letters() {
    let text = "include club.game\nletters { q, z = 8 } # ours\nscrabble\nletters empty { V = 5\n\
                1 point: E ×12 # c\nZ =\nK = 2 }\nAnn: pass\nletters{}\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn only_its_own_brace_closes_a_rules_block() {
    let text = "rules scrabble { bingo = { 7 = 40 } }\nscrabble\nrules {\nbingo = {\n7 = 40 #1 }\n}\n\
                source = \"\\\"}\"\nletters = '}'\nboard = {\n}\ndescription = '''\n}\nbowling\n'''\n}\n\
                Ann: pass\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn the_keywords_of_house_rules_take_no_colon() {
    let text = "bowling\nrules: = 80\ninclude: = 90\nInclude Me: = 1\nRules {B}: = 2\n\
                scrabble\nletters {old}/t.toml\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn a_misspelt_or_unclosed_block_has_one_fault() {
    let text = "leters {\nQ = 8\n}\nbowling\nrule {\nmarks = {\n}\n}\nX\nbowling\nrules candlepin { }\n\
                scrabble\nletters {\nQ = 8\nAnn: pass\nscrabble\nrules { } x\nAnn: pass\n";
    assert_snapshot!(outline("a.game", text));
}

#[test]
fn a_walk_gives_each_line_of_a_table_block_once() {
    let text =
        "letters { Q = 1 }\nletters { Q = 1\nZ = 2\nK = 3 }\nrules bowling {\nframes = 2\n}\n";
    let file = tree("a.game", text);
    let walked: Vec<&str> = file
        .lines()
        .map(|line| file.source.slice(line.span))
        .collect();
    assert_eq!(walked, text.lines().collect::<Vec<_>>());
}

#[test]
fn the_shortcut_reads_a_series_as_the_general_rule_does() {
    for line in [
        "Ida: = 150 160",
        "Ida B :   =  1  22 333",
        "team 2: = 1 99999999999999999",
    ] {
        // A space at the end of a line keeps it from the shortcut.
        let plain = outline("a.game", &format!("bowling\n{line}\n"));
        let general = outline("a.game", &format!("bowling\n{line} \n"));
        assert_eq!(plain, general);
    }
}

#[test]
fn the_shortcut_reads_a_run_of_lines_as_the_general_rule_does() {
    let lines = [
        "X 7/", "9- X  X ", "X", "-", "Xena: X", "1.5", "X = 10", "", "72", "X # so", "81", "9/",
        "X",
    ];
    for line_end in ["\n", "\r\n"] {
        // A tab at the start of a line keeps it from every shortcut.
        let plain = lines.map(|line| format!("{line}{line_end}")).concat();
        let general = lines.map(|line| format!("\t{line}{line_end}")).concat();
        assert_eq!(outline("a.game", &plain), outline("a.game", &general));
        let unended = plain.trim_end();
        assert_eq!(outline("a.game", unended), outline("a.game", &general));
    }
}
