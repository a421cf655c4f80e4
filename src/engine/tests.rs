//! Tests the layers of a game's tables, from the text of a file to its totals and faults.

use std::path::Path;
use std::sync::Arc;

use super::{Engine, Options};
use crate::diagnostic::Reported;
use crate::files::MemoryFiles;
use crate::limits::TABLE_BLOCKS;
use crate::rules::{Assignment, Kind, TableId};
use crate::scorecard::scrabble::Tables;
use crate::scorecard::{Body, Scorecard};

/// Under the usual tables this scores 44.
const QUIZ: &str = "Ann: 8G QUIZ\n";

struct Run {
    cards: Vec<Scorecard>,
    /// Each fault that a run would report, as its line and its code.
    faults: Vec<String>,
}

fn run_under(options: Options, text: &str) -> Run {
    let files = MemoryFiles::new()
        .with("family.toml", "extends = 'classic'\ntiles.Q = 1")
        .with("french.toml", "extends = 'family.toml'\nletters = 'french'")
        .with(
            "club/marks.game",
            "rules bowling { marks.HP = { fells = [1] } }",
        )
        .with("club/ours.game", "rules scrabble { letters = 'ours.toml' }")
        .with("club/ours.toml", "extends = 'english'\ntiles.Z = 1");
    let engine = Engine::new(Arc::new(files), options);
    let mut reported = Reported::default();
    let mut cards = Vec::new();
    let mut faults = Vec::new();
    for batch in engine.open(Path::new("a.game"), text.as_bytes()).unwrap() {
        let mut keep = |card: &Scorecard| cards.push(card.clone());
        for fault in batch.unwrap().score(&mut keep).faults {
            if reported.is_new(&fault) {
                faults.push(format!(
                    "{} {}",
                    fault.location.start().line,
                    fault.code.name()
                ));
            }
        }
    }
    Run { cards, faults }
}

fn run(text: &str) -> Run {
    run_under(Options::default(), text)
}

fn with_table(kind: Kind, table: &str) -> Options {
    let mut options = Options::default();
    options.set_table(kind, table);
    options
}

fn with_row(mut options: Options, key: &str, value: &str) -> Options {
    options.assignments.push(Assignment::new(key, value));
    options
}

impl Run {
    /// The first player's total in each game that has a result.
    fn totals(&self) -> Vec<i64> {
        let total = |card: &Scorecard| match &card.body {
            Body::Bowling(game) => game.scored().next().map(|line| line.total),
            Body::Scrabble(game) => Some(game.players[0].total),
            Body::Dropped { .. } => None,
        };
        self.cards.iter().filter_map(total).collect()
    }

    fn tables(&self, game: usize) -> &Tables {
        match &self.cards[game].body {
            Body::Scrabble(game) => &game.tables,
            _ => panic!("{:?}", self.faults),
        }
    }
}

fn quiz(top: &str) -> Run {
    run(&format!("{top}\n{QUIZ}"))
}

#[test]
fn blocks_of_both_kinds_apply_in_the_order_written() {
    assert_eq!(
        quiz("scrabble\nrules { tiles.Q = 1 }\nletters { Q = 2 }").totals(),
        [28]
    );
    assert_eq!(
        quiz("scrabble\nletters { Q = 2 }\nrules { tiles.Q = 1 }").totals(),
        [26]
    );
}

#[test]
fn naming_letters_anywhere_starts_afresh() {
    assert_eq!(quiz("scrabble family.toml").totals(), [26]);
    assert_eq!(quiz("scrabble family.toml\nletters english").totals(), [44]);
    assert_eq!(quiz("scrabble french.toml").totals(), [40]);
    assert_eq!(
        quiz("letters { Q = 1 }\nscrabble\nrules { letters = 'french' }").totals(),
        [40]
    );
}

#[test]
fn a_row_may_spell_a_tile_that_an_earlier_block_adds() {
    let top = "scrabble\nrules { tiles.Q.also = ['Ǫ'] }\nletters { ǫ = 1 }";
    assert_eq!(quiz(top).totals(), [26]);
}

#[test]
fn blocks_are_checked_together() {
    let text = "bowling\nrules { balls = 1 }\nrules {\nbonus.balls = []\nmarks.'/' = false\n}\n\
                1 2 3 4 5 6 7 8 9 X";
    assert_eq!(run(text).totals(), [55]);
}

#[test]
fn a_flag_for_the_rules_drops_rules_blocks_and_keeps_letters_blocks() {
    let text = format!("scrabble\nrules {{ tiles.Q = 1 }}\nletters {{ Z = 2 }}\n{QUIZ}");
    assert_eq!(
        run_under(with_table(Kind::Scrabble, "tournament"), &text).totals(),
        [28]
    );
}

#[test]
fn a_flag_for_the_rules_keeps_lettered_rows() {
    let text = "scrabble\nrules { rows = 'letters' }\nAnn: H4 STAIR\nBob: 5G ITEM";
    let run = run_under(with_table(Kind::Scrabble, "tournament"), text);
    assert_eq!(
        run.cards[0].changes().unwrap(),
        "tournament, with rows letters"
    );
}

#[test]
fn a_row_that_is_set_stands_over_a_flag() {
    let options = with_row(with_table(Kind::Letters, "french"), "q", "1");
    assert_eq!(
        run_under(options, &format!("scrabble\n{QUIZ}")).totals(),
        [26]
    );
}

#[test]
fn a_tile_that_is_set_is_not_added_to_letters_that_lack_it() {
    let run = run_under(
        with_row(Options::default(), "Ñ", "1"),
        &format!("scrabble\n{QUIZ}"),
    );
    assert_eq!(run.cards[0].changes(), None);
}

#[test]
fn headerless_games_take_default_blocks_and_rows_that_are_set() {
    assert_eq!(
        run("rules bowling { frames = 2 }\nX 34\n34 34").totals(),
        [24, 14]
    );
    let options = with_row(Options::default(), "frames", "2");
    assert_eq!(run_under(options, "X 34\n34 34").totals(), [24, 14]);
}

#[test]
fn a_line_may_open_with_a_mark_that_a_block_adds() {
    let block = "rules bowling { marks.HP = { fells = [1] } }";
    assert_eq!(run(&format!("bowling\n{block}\nHP 3")).totals(), [4]);
    assert_eq!(run("include club/marks.game\nHP 3").totals(), [4]);
    let many_batches = format!("{block}\n{}", "HP 3 X X X X X X X X X X X\n".repeat(10_000));
    assert_eq!(run(&many_batches).totals().len(), 10_000);
}

#[test]
fn a_path_in_an_included_block_starts_from_its_own_file() {
    assert_eq!(quiz("include club/ours.game\nscrabble").totals(), [26]);
}

#[test]
fn a_thousand_games_share_the_table_of_a_default_block() {
    let games = format!("scrabble\n{QUIZ}").repeat(1000);
    let run = run(&format!("letters {{ Q = 1 }}\n{games}"));
    let mut tables: Vec<_> = (0..1000)
        .map(|game| Arc::as_ptr(&run.tables(game).letters))
        .collect();
    tables.dedup();
    assert_eq!(tables.len(), 1);
}

#[test]
fn nothing_keeps_the_table_of_a_games_own_block() {
    let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
    let text = "bowling\nrules { frames = 1 }\n34";
    let mut table = None;
    for batch in engine.open(Path::new("a.game"), text.as_bytes()).unwrap() {
        batch.unwrap().score(&mut |card: &Scorecard| {
            if let Body::Bowling(game) = &card.body {
                table = Some(Arc::downgrade(&game.table));
            }
        });
    }
    assert_eq!(table.unwrap().strong_count(), 0);
}

#[test]
fn a_fault_in_a_default_block_is_reported_once_and_spares_the_other_kind_of_game() {
    for block in [
        "rules scrabble { bongo = 1 }",
        "rules scrabble { bingo = }",
        "letters { Q = x }",
        "rules scrabble { rack = 0 }",
    ] {
        let run = run(&format!(
            "{block}\nscrabble\n{QUIZ}scrabble\nrules {{ bingo = 1 }}\n{QUIZ}bowling\nAnn: = 90"
        ));
        assert_eq!(run.faults, ["1 bad-table"], "{block}");
        assert_eq!(run.totals(), [90], "{block}");
    }
}

#[test]
fn a_misspelt_key_in_a_default_block_is_found_with_no_game_of_its_kind() {
    assert_eq!(
        quiz("rules bowling { frams = 2 }\nscrabble").faults,
        ["1 bad-table"]
    );
}

#[test]
fn equal_faulty_blocks_are_each_reported_where_they_stand() {
    let run = run(&format!("scrabble\nrules {{ rack = 0 }}\n{QUIZ}").repeat(2));
    assert_eq!(run.faults, ["2 bad-table", "5 bad-table"]);
}

#[test]
fn a_block_stands_before_play_in_a_game_of_its_kind() {
    let misplaced = ["2 misplaced-setting"];
    assert_eq!(
        quiz("scrabble\nrules bowling { frames = 2 }").faults,
        misplaced
    );
    assert_eq!(
        run("bowling\nletters { Q = 1 }\nAnn: = 90").faults,
        misplaced
    );
    assert_eq!(run("Ann: = 90\nrules { frames = 2 }").faults, misplaced);
}

#[test]
fn blocks_may_reach_the_limit_but_not_pass_it() {
    let with_blocks = |count| {
        quiz(&format!(
            "scrabble{}",
            "\nrules { bingo = 1 }".repeat(count)
        ))
    };
    assert_eq!(with_blocks(TABLE_BLOCKS).totals(), [44]);
    let first_too_many = format!("{} too-large", TABLE_BLOCKS + 2);
    assert_eq!(with_blocks(TABLE_BLOCKS + 9).faults, [first_too_many]);
}

fn letters_id(block: &str) -> TableId {
    quiz(&format!("scrabble\n{block}"))
        .tables(0)
        .letters
        .id
        .clone()
}

#[test]
fn tables_are_the_same_when_their_changes_are() {
    assert_ne!(letters_id("letters { Q = 8 }"), letters_id(""));
    assert_ne!(
        letters_id("letters { Q = 8 }"),
        letters_id("letters { Q = 8 x2 }")
    );
    assert_eq!(letters_id("letters { Q = 10 }"), letters_id(""));
    assert_eq!(
        letters_id("letters { q z = 8 }"),
        letters_id("rules { tiles = { Z = 8, Q = 8 } }")
    );
}

#[test]
fn changes_are_told_in_the_order_written() {
    let top =
        "scrabble\nletters {\nQ Z = 8\nV = 5 x1\n}\nrules {\nrack = false\nending.gain = 2\n}";
    assert_eq!(
        quiz(top).cards[0].changes().unwrap(),
        "classic, with no rack, ending.gain 2; english, with Q 8, Z 8, V 5 x1"
    );
}

#[test]
fn braces_in_a_letter_row_are_one_fault() {
    let on_its_own_line = quiz("scrabble\nletters {\nQ = { value = 8 }\n}");
    assert_eq!(on_its_own_line.faults, ["3 bad-table"]);
    let in_one_line = quiz("scrabble\nletters { Q = { value = 8 } }");
    assert_eq!(in_one_line.faults, ["2 bad-table"]);
}
