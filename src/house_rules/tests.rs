use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::files::MemoryFiles;

fn file() -> GameFile {
    let files = MemoryFiles::new().with("my short.toml", "extends = 'tenpin'\nframes = 2");
    GameFile::new(Arc::new(files), Path::new("a.game")).unwrap()
}

/// The text after an edit of its last game.
fn after(text: &str, edit: Edit) -> String {
    let file = file();
    let game = file.game_on_line(text, usize::MAX).unwrap();
    game.edited(&edit).unwrap().text
}

fn set(name: &str, value: i64) -> Edit {
    let piece = match name {
        "?" => Piece::Blank,
        "bingo" => Piece::Bingo,
        _ => Piece::Tile { name: name.into() },
    };
    Edit::Set { piece, value }
}

fn pick(kind: &str, table: &str) -> Edit {
    Edit::Pick {
        kind: kind.into(),
        table: table.into(),
    }
}

#[test]
fn a_game_s_own_lines_are_edited_in_place() {
    let cases = [
        ("", set("Q", 8), "\nletters { Q = 8 }"),
        ("", set("?", 2), "\nletters { blank = 2 }"),
        (
            "\nletters { q = 8 } # low",
            set("Q", 7),
            "\nletters { q = 7 } # low",
        ),
        ("\nletters { Q = 8 }", set("Q", 10), ""),
        ("\nletters { Q = 8 } # low", set("Q", 10), "\n# low"),
        (
            "\nletters { Q = 8 x2 }",
            set("Q", 10),
            "\nletters { Q = 10 x2 }",
        ),
        (
            "\nletters french { Q = 1 }",
            set("Q", 8),
            "\nletters french",
        ),
        ("\nletters { Q Z = 8 }", set("Q", 10), "\nletters { Z = 8 }"),
        (
            "\nletters { Q Z = 8 }",
            set("Q", 7),
            "\nletters {\n  Z = 8\n  Q = 7\n}",
        ),
        (
            "\nletters { Q = 8 }",
            set("Z", 7),
            "\nletters {\n  Q = 8\n  Z = 7\n}",
        ),
        (
            "\nletters {\n  2 points: E ×12, A ×9 # lid\n}",
            set("E", 3),
            "\nletters {\n  2 points: A ×9\n  E = 3 x12 # lid\n}",
        ),
        ("\nrules { bingo = 35 }", set("bingo", 50), ""),
        (
            "\nrules {\n  [ending]\n  gain = 2\n}",
            set("bingo", 9),
            "\nrules {\n  bingo = 9\n  [ending]\n  gain = 2\n}",
        ),
        (
            "\nletters { Z = 1 }",
            pick("letters", "french"),
            "\nletters french\nletters { Z = 1 }",
        ),
        (
            "\nletters dutch # oma",
            pick("letters", "french"),
            "\nletters french # oma",
        ),
        ("\nletters french", pick("letters", "english"), ""),
        (
            " \"Club\"",
            pick("scrabble", "tournament"),
            " tournament \"Club\"",
        ),
        (
            " tournament \"Club\"",
            pick("scrabble", "classic"),
            " \"Club\"",
        ),
    ];
    for (before, edit, expected) in cases {
        let game = |rules| format!("scrabble{rules}\nAnn: 8G QUIZ\n");
        assert_eq!(after(&game(before), edit), game(expected));
    }
}

#[test]
fn a_default_is_overridden_and_never_changed() {
    let text = "letters { Q = 1 }\nscrabble\nscrabble\n";
    let changed = after(text, set("Q", 10));
    assert_eq!(changed, format!("{text}letters {{ Q = 10 }}\n"));
    assert_eq!(after(&changed, set("Q", 1)), text);
}

#[test]
fn lines_with_no_header_get_one() {
    let changed = after("2\nX XXX\n9- 9-\n", pick("bowling", "my short.toml"));
    assert_eq!(changed, "# 2\nbowling \"my short.toml\"\nX XXX\n9- 9-\n");
    let file = file();
    let game = file.game(&changed, 0).unwrap();
    let sides = Effect::of(&game, None, None).sides;
    let totals: Vec<_> = sides.iter().map(|side| side.new).collect();
    assert_eq!(totals, [Some(60), Some(18)]);
}

#[test]
fn only_tables_of_the_kind_are_offered() {
    let has_own = |kind| choices(&file(), kind).iter().any(|choice| choice.is_own);
    assert!(has_own(Kind::Bowling));
    assert!(!has_own(Kind::Letters));
}

#[test]
fn every_written_figure_is_updated_at_once() {
    let text = "scrabble\nletters { Q = 8 }\nAnn: 8G QUIZ +44 = 44\nBob: pass\nAnn: pass +0 = 44\n";
    assert_eq!(after(text, Edit::UpdateFigures), text.replace("44", "40"));
    let bowled = after("bowling world\nX 9- = 28\n", Edit::UpdateFigures);
    assert_eq!(bowled, "bowling world\nX 9- = 39\n");
}

#[test]
fn earlier_rules_are_applied_to_later_turns() {
    let file = file();
    let rules = file.game("scrabble\n", 0).unwrap().own_rules();
    let text = "scrabble\nletters { X = 50 }\nAnn: 8G QUIZ +44\nBob: I7 X(I)\n";
    let new = file.game(text, 0).unwrap();
    let old = new.with_own_rules(&rules).unwrap();
    assert_eq!(old.text, text.replace("letters { X = 50 }\n", ""));

    let effect = Effect::of(&new, Some(&old), Some(&rules));
    assert_eq!(effect.turns.len(), 1);
    assert_eq!(effect.sides[1].old, Some(17));
    assert_eq!(effect.sides[1].new, Some(101));
    let winner = effect.new_winner.unwrap();
    assert_eq!(winner, "Bob now comes first. Before, it was Ann.");
}

#[test]
fn a_line_that_a_table_refuses_costs_only_its_bowler_a_total() {
    let file = file();
    let text = "bowling\nAnn: 9/ 7-\nAnn: X 7-\nBob: X 7-\n";
    let old = file.game(text, 0).unwrap();
    let new = old.edited(&pick("bowling", "no-tap-9")).unwrap();
    let effect = Effect::of(&new, Some(&old), None);
    let totals: Vec<_> = effect.sides.iter().map(|side| side.new).collect();
    assert_eq!(totals, [None, Some(24)]);
    assert!(effect.problem.unwrap().contains("line 2"));
}

#[test]
fn a_value_that_no_table_may_have_is_refused() {
    let file = file();
    let game = file.game("scrabble\n", 0).unwrap();
    assert!(game.edited(&set("bingo", -1)).is_err());
}
