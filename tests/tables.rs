//! Rule tables: the shipped ones, finding and extending them, and their faults.

mod common;

use common::{Folder, project};

const VEX: &str = "scrabble\nAnn: 8H VEX\nBob: pass\n";

/// Each set's number of tiles and their face points, from the sources that its table cites.
const SETS: &[(&str, i64, i64)] = &[
    ("afrikaans", 102, 179),
    ("basque", 100, 233),
    ("catalan", 100, 189),
    ("czech", 100, 205),
    ("danish", 100, 247),
    ("dutch", 102, 230),
    ("english", 100, 187),
    ("english-super", 200, 381),
    ("finnish", 101, 218),
    ("french", 102, 197),
    ("german", 102, 202),
    ("greek", 104, 206),
    ("hungarian", 100, 235),
    ("italian", 120, 293),
    ("italian-clementoni", 120, 295),
    ("norwegian", 100, 202),
    ("polish", 100, 190),
    ("portuguese", 120, 204),
    ("romanian", 100, 211),
    ("russian", 104, 224),
    ("slovak", 100, 267),
    ("slovene", 100, 180),
    ("spanish", 100, 192),
    ("swedish", 100, 194),
    ("turkish", 100, 201),
    ("welsh", 105, 194),
    ("wordfeud-dutch", 104, 236),
    ("wordfeud-english", 104, 210),
    ("wordfeud-swedish", 104, 210),
    ("words-with-friends", 104, 220),
    ("english-lewis", 100, 176),
];

#[test]
fn every_letter_set_has_its_published_tiles_and_points() {
    assert_eq!(
        project().join("rules/letters").read_dir().unwrap().count(),
        SETS.len()
    );
    for &(name, tiles, points) in SETS {
        let table: toml::Table = Folder::new()
            .run(&format!("rules show letters {name}"))
            .out
            .parse()
            .unwrap();
        let each = || {
            table["tiles"]
                .as_table()
                .unwrap()
                .values()
                .map(|tile| [&tile["count"], &tile["value"]].map(|n| n.as_integer().unwrap()))
        };
        assert_eq!(
            (
                each().map(|[count, _]| count).sum(),
                each().map(|[count, value]| count * value).sum()
            ),
            (tiles, points),
            "{name}"
        );
        assert!(table.contains_key("source"), "{name}");
    }
}

#[test]
fn every_shipped_table_is_sound_and_shows_as_a_table_that_is_too() {
    let folder = Folder::new();
    for kind in ["bowling", "scrabble", "multipliers"] {
        for entry in project()
            .join("rules")
            .join(kind)
            .read_dir()
            .unwrap()
            .flatten()
        {
            let name = entry.path().file_stem().unwrap().display().to_string();
            let shown = folder.run(&format!("rules show {kind} {name}")).out;
            let run = folder
                .write("shown.toml", &shown)
                .run("rules check shown.toml");
            assert!(
                shown.contains("\nsource = ") && run.err.contains(&format!("a sound {kind} table")),
                "{name}: {run:?}"
            );
        }
    }
}

#[test]
fn a_name_is_looked_for_in_the_rules_dir_then_nearby_then_built_in() {
    let folder = Folder::new();
    let total = |flags: &str| {
        folder
            .run(&format!("score --format plain {flags} club/week/a.game"))
            .out
    };
    folder.write("club/week/a.game", VEX);
    assert_eq!(total(""), "26 0\n");
    folder.write(
        "club/rules/letters/English.toml",
        "extends = 'english'\ntiles.V = 100",
    );
    assert_eq!(total(""), "218 0\n");
    assert!(
        folder
            .run("score club/week/a.game")
            .out
            .contains("English.toml")
    );
    folder.write(
        "mine/letters/english.toml",
        "extends = 'english'\ntiles.X = 1000",
    );
    assert_eq!(total("--rules-dir mine"), "2202 0\n");
    assert_eq!(total("--letters mine/letters/english.toml"), "2202 0\n");
    assert_eq!(total("--letters french"), "30 0\n");
}

#[test]
fn a_local_table_may_extend_a_built_in_child_of_the_one_it_stands_in_for() {
    let folder = Folder::new();
    folder.write("rules/scrabble/classic.toml", "extends = 'tournament'");
    assert_eq!(
        folder
            .pipe("score --format plain", format!("{VEX}Ann: out Q"))
            .out,
        "46 0\n"
    );
}

#[test]
fn a_short_tile_keeps_its_count_and_a_mark_is_replaced_whole() {
    let folder = Folder::new();
    folder.write("l.toml", "extends = 'english'\n[tiles]\nQ = 20\nZ = false");
    let letters = folder.run("rules show letters l.toml").out;
    assert!(
        letters.contains("Q = { value = 20, count = 1 }") && !letters.contains("Z ="),
        "{letters}"
    );
    folder.write(
        "b.toml",
        "extends = 'five-pin'\n[marks]\nhp = { fells = [2] }",
    );
    assert!(
        folder
            .run("rules show bowling b.toml")
            .out
            .contains("hp = { fells = [2] }\n")
    );
}

#[test]
fn each_fault_is_shown_at_its_own_line_and_once() {
    for (kind, table, lines) in [
        (
            "bowling",
            "extends = 'tenpin'\nframs = 3\nballs = 0\nwins = 'most'",
            "2 3 4",
        ),
        ("bowling", "extends = 'tenpin'\n\nballs = 1", "3 3"),
        (
            "bowling",
            "extends = 'tenpin'\n[marks]\n'a b' = { foul = true }\nK = { fells = [2] }\nM = {}",
            "3 4 5",
        ),
        (
            "bowling",
            "extends = 'tenpin'\n[[award]]\nball = 1\nframes = [11]",
            "4",
        ),
        (
            "scrabble",
            "extends = 'classic'\nplayers = [4, 2]\nrak = false\nbingo = 1.5",
            "2 3 4",
        ),
        (
            "letters",
            "extends = 'french'\n[tiles]\nq = 3\n'É' = 2\nK = { value = 1, count = -1 }",
            "3 4 5",
        ),
        ("letters", "\n[tiles\nA = 1", "2"),
        ("letters", "\nextends = 'own.toml'", "2"),
        (
            "multipliers",
            "extends = 'plain'\ngrid = \"\"\"\nT..\n.x.\n..\n\"\"\"",
            "4 5",
        ),
        ("multipliers", "extends = 'classic'\nsymbols.d = false", "2"),
        (
            "multipliers",
            "[symbols]\n'.' = { word = 2 }\nab = { word = 2 }",
            "2 3",
        ),
    ] {
        let folder = Folder::new();
        let game = if kind == "bowling" {
            "bowling\nAnn: = 1\n"
        } else {
            VEX
        };
        let run = folder.write("own.toml", table).pipe(
            &format!("check --format json --{kind} own.toml"),
            game.repeat(3),
        );
        let faults = run.json();
        assert!(
            faults
                .iter()
                .all(|fault| fault["file"] == "own.toml" && fault["code"] == "bad-table"),
            "{}",
            run.out
        );
        assert_eq!(
            faults
                .iter()
                .map(|fault| fault["line"].to_string())
                .collect::<Vec<_>>()
                .join(" "),
            lines,
            "{}",
            run.out
        );
    }
}

#[test]
fn a_new_table_starts_equal_to_its_parent_and_replaces_nothing() {
    let folder = Folder::new();
    for (kind, parent) in [
        ("bowling", "low-ball"),
        ("scrabble", "puzzle"),
        ("letters", "catalan"),
        ("multipliers", "super"),
    ] {
        assert_eq!(
            folder
                .run(&format!("rules new {kind} house --from {parent}"))
                .status,
            0
        );
        let values = |name| {
            folder
                .run(&format!("rules show {kind} {name}"))
                .out
                .lines()
                .filter(|line| !line.starts_with("source") && !line.starts_with("description"))
                .collect::<String>()
        };
        assert_eq!(values("house"), values(parent));
        assert_eq!(folder.run(&format!("rules new {kind} house")).status, 2);
    }
    assert!(
        folder
            .run("rules list letters")
            .out
            .contains("house  House rules")
    );
}

#[test]
fn the_highest_score_is_searched_for_where_a_spare_beats_a_strike() {
    let folder = Folder::new();
    folder.write(
        "odd.toml",
        "extends = 'tenpin'\nframes = 2\nbonus.balls = [0, 2]",
    );
    // A spare, then a spare with two fill balls: (10 + 10) + (10 + 20). A strike for the second gives less.
    assert_eq!(
        folder
            .pipe("score --format json", "bowling odd.toml\nAnn: 5/")
            .json()[0]["players"][0]["max"],
        50
    );
}

#[test]
fn accents_and_tiles_of_several_letters_are_read_under_their_table() {
    for (arguments, values) in [
        ("fjord Fjord fj?rd", "16\n16\n15\n"),
        ("--letters french où cœur", "2\nerror\n"),
        ("--letters spanish churro [c][h]urro", "15\n17\n"),
        ("--letters turkish ılık ilik", "6\n4\n"),
        ("--letters greek λόγος", "10\n"),
        ("--letters catalan col·legi", "18\n"),
    ] {
        assert_eq!(
            Folder::new().run(&format!("word {arguments}")).out,
            values,
            "{arguments}"
        );
    }
}

#[test]
fn a_word_list_is_spelt_in_the_game_s_tiles() {
    let folder = Folder::new();
    folder.write("mots.txt", "\u{feff}été\tsummer\r\nTÉ\r\n");
    let run = folder.pipe(
        "check --format short --words mots.txt",
        "scrabble\nletters french\nAnn: 8G ETe\nBob: H8 TE\nAnn: G8 EH\n",
    );
    assert_eq!(
        run.out,
        "<stdin>:5:6: warning[unknown-word]: EH is not in the word list\n<stdin>:5:6: warning[unknown-word]: HE is not in the word list\n"
    );
    assert_eq!(folder.run("check --words none.txt").status, 2);
}

#[test]
fn a_flag_that_names_no_table_is_reported_even_if_no_game_needs_it() {
    let run = Folder::new().pipe("score --format plain --bowling tenpn", VEX);
    assert!(
        run.status == 1 && run.out == "26 0\n" && run.err.contains("`tenpin`"),
        "{run:?}"
    );
}
