//! Rule tables and word lists as the program uses them: on a disk, and through its flags and
//! commands. The loader's own tests are beside it in `src/rules`.

mod common;

use common::Folder;

const VEX: &str = "scrabble\nAnn: 8H VEX\nBob: pass\n";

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
fn a_fault_in_a_table_is_shown_once_however_many_games_use_it() {
    let folder = Folder::new();
    folder.write("own.toml", "extends = 'classic'\nbingo = 1.5");
    let run = folder.pipe("check --format short --scrabble own.toml", VEX.repeat(3));
    assert_eq!(
        run.out,
        "own.toml:2:9: error[bad-table]: this should be a whole number\n"
    );
}

#[test]
fn a_new_table_is_listed_and_passes_the_check() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("rules new letters house --from catalan").status,
        0
    );
    assert!(
        folder
            .run("rules list letters")
            .out
            .contains("house  House rules")
    );
    assert!(
        folder
            .run("rules check rules")
            .err
            .contains("a sound letters table")
    );
}

#[test]
fn a_new_table_replaces_no_file() {
    let folder = Folder::new();
    folder.write("rules/bowling/house.toml", "extends = 'tenpin'");
    assert_eq!(folder.run("rules new bowling house").status, 2);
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
    assert_eq!(run.status, 1);
    assert_eq!(run.out, "26 0\n");
    assert!(run.err.contains("`tenpin`"), "{run:?}");
}
