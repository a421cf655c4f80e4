use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::diagnostic::{Diagnostic, Reported};
use crate::engine::{Engine, Options};
use crate::files::{Files, MemoryFiles};
use crate::limits;
use crate::scorecard::{Body, Scorecard};

const GAME: &str = "include r.game\nbowling\nAnn: = 100\n";
const ROSTER: &str = "handicap 90% of 220\nplayer Ann average 150\n";

#[derive(Default)]
struct Scored {
    cards: Vec<Scorecard>,
    faults: Vec<Diagnostic>,
}

impl Scored {
    fn faults(&self) -> Vec<String> {
        let describe = |fault: &Diagnostic| {
            let place = &fault.location;
            format!(
                "{}:{} {}",
                place.source.name(),
                place.start().line,
                fault.code.name()
            )
        };
        self.faults.iter().map(describe).collect()
    }

    /// The first bowler's handicap, or the first Scrabble player's total.
    fn figure(&self) -> Option<i64> {
        match &self.cards[0].body {
            Body::Bowling(game) => Some(game.scored().next()?.handicap),
            Body::Scrabble(game) => Some(game.players[0].total),
            Body::Dropped { .. } => None,
        }
    }
}

fn memory(files: &[(&str, &str)]) -> MemoryFiles {
    let mut memory = MemoryFiles::new();
    for (path, text) in files {
        memory.insert(path, *text);
    }
    memory
}

fn engine(files: impl Files + 'static, given: &[&str]) -> Engine {
    let mut options = Options::default();
    for path in given {
        options.include(path);
    }
    Engine::new(Arc::new(files), options)
}

fn score_as(engine: &Engine, name: &str, text: &str) -> Scored {
    let mut scored = Scored::default();
    for batch in engine.open(Path::new(name), text.as_bytes()).unwrap() {
        let mut keep = |card: &Scorecard| scored.cards.push(card.clone());
        scored.faults.extend(batch.unwrap().score(&mut keep).faults);
    }
    let mut reported = Reported::default();
    scored.faults.retain(|fault| reported.is_new(fault));
    scored
}

fn score(text: &str, files: &[(&str, &str)]) -> Scored {
    score_as(&engine(memory(files), &[]), "a.game", text)
}

#[test]
fn a_files_own_settings_win_wherever_the_include_stands() {
    let text = "handicap 100% of 200\nplayer Bob team B\ninclude r.game\nbowling\nAnn: = 100\n";
    let scored = score(text, &[("r.game", ROSTER)]);
    assert_eq!(scored.faults(), [""; 0]);
    assert_eq!(scored.figure(), Some(50));
}

#[test]
fn a_files_own_tag_replaces_an_included_one() {
    let scored = score(
        &format!("tag lane 2\n{GAME}"),
        &[("r.game", "tag oil dry\ntag Lane 1\n")],
    );
    let remarks = scored.cards[0].about.remarks_after(None);
    let texts: Vec<&str> = remarks.map(|remark| remark.text.as_str()).collect();
    assert_eq!(texts, ["dry", "2"]);
}

#[test]
fn paths_and_names_count_from_the_included_file() {
    let cheap_q = "extends = 'english'\n[tiles]\nQ = 1\n";
    for setting in ["letters t.toml", "letters ours"] {
        let files = [
            ("club/r.game", setting),
            ("club/t.toml", cheap_q),
            ("club/rules/letters/ours.toml", cheap_q),
        ];
        let scored = score("include club/r.game\nscrabble\nAnn: 8G QUIZ\n", &files);
        assert_eq!(scored.figure(), Some(26), "{setting}");
    }
}

#[test]
fn an_include_inside_a_game_is_misplaced() {
    let scored = score(
        "bowling\ninclude r.game\nAnn: = 100\n",
        &[("r.game", ROSTER)],
    );
    assert_eq!(scored.faults(), ["a.game:2 misplaced-setting"]);
    assert_eq!(scored.figure(), None);
}

#[test]
fn a_failed_include_is_one_error_and_costs_every_game() {
    let too_large = "#".repeat(limits::INCLUDE_BYTES + 1);
    let texts = [
        "place Here\nbowling\n",
        "X X X\n",
        "2\nX\nX\n",
        "\0",
        &too_large,
    ];
    for text in texts {
        let scored = score(GAME, &[("r.game", text)]);
        assert_eq!(scored.faults(), ["a.game:1 bad-include"]);
        assert_eq!(scored.figure(), None);
    }
    assert_eq!(score(GAME, &[]).faults(), ["a.game:1 bad-include"]);
}

#[test]
fn an_empty_file_may_be_included() {
    assert_eq!(score(GAME, &[("r.game", "")]).figure(), Some(0));
}

#[test]
fn a_fault_in_an_included_file_is_shown_there_once() {
    let text = "include r.game\nscrabble\nAnn: 8G QUIZ\nscrabble\nAnn: 8G QUIZ\n";
    let faults_with = |setting| score(text, &[("r.game", setting)]).faults();
    assert_eq!(faults_with("letters elvish"), ["r.game:1 unknown-table"]);
    assert_eq!(faults_with("players 9"), ["r.game:1 player-count"]);
}

#[test]
fn a_cycle_is_reported_where_it_closes() {
    let files = [("r.game", "include s.game"), ("s.game", "include ./r.game")];
    assert_eq!(score(GAME, &files).faults(), ["s.game:1 bad-include"]);
}

#[test]
fn a_file_that_is_reached_twice_applies_once() {
    let files = [
        ("r.game", "include one.game\ninclude two.game\n"),
        ("one.game", "include base.game\nhandicap 100% of 200\n"),
        ("two.game", "include base.game\n"),
        ("base.game", ROSTER),
    ];
    assert_eq!(score(GAME, &files).figure(), Some(50));
}

/// Files in so many levels, each of which names the next nine times.
fn levels(count: usize) -> Engine {
    let mut files = MemoryFiles::new().with(format!("{count}.game"), ROSTER);
    for level in 1..count {
        files.insert(
            format!("{level}.game"),
            format!("include {}.game\n", level + 1).repeat(9),
        );
    }
    engine(files, &["1.game"])
}

#[test]
fn includes_go_sixteen_levels_deep() {
    assert_eq!(
        score_as(&levels(16), "a.game", "Ann: = 100").figure(),
        Some(63)
    );
    assert_eq!(
        score_as(&levels(17), "a.game", "Ann: = 100").faults()[0],
        "16.game:1 bad-include"
    );
}

#[test]
fn a_sheets_own_handicap_wins() {
    let engine = engine(memory(&[("r.game", ROSTER)]), &["r.game"]);
    assert_eq!(
        score_as(&engine, "a.csv", "Name,Game 1\nAnn,100\n").figure(),
        Some(63)
    );
    let with_handicap = "Name,Handicap,Game 1\nAnn,18,100\n";
    assert_eq!(score_as(&engine, "a.csv", with_handicap).figure(), Some(18));
}

#[test]
fn a_gcg_files_own_letters_win() {
    let engine = engine(memory(&[("r.game", "letters french")]), &["r.game"]);
    let players = "#player1 A A\n#player2 B B\n";
    let french = format!("{players}>A: QUIZ 8G QUIZ +40 40\n");
    assert_eq!(score_as(&engine, "a.gcg", &french).figure(), Some(40));
    let english = format!("{players}#tile-distribution english\n>A: QUIZ 8G QUIZ +44 44\n");
    assert_eq!(score_as(&engine, "a.gcg", &english).figure(), Some(44));
}

/// Files that count how often one of them is opened.
struct Counted(MemoryFiles, Arc<AtomicUsize>);

impl Files for Counted {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.open(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.0.is_file(path)
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn canonical(&self, path: &Path) -> Option<PathBuf> {
        self.0.canonical(path)
    }
}

#[test]
fn a_run_opens_a_game_file_once_and_any_other_never() {
    let opened = Arc::new(AtomicUsize::new(0));
    let files = memory(&[("r.game", ROSTER), ("r.txt", "private")]);
    let engine = engine(Counted(files, opened.clone()), &["r.game"]);
    for text in [
        GAME,
        "include ./r.game\n",
        "Ann: = 100\n",
        "include r.txt\n",
    ] {
        score_as(&engine, "a.game", text);
    }
    assert_eq!(opened.load(Ordering::Relaxed), 1);
}
