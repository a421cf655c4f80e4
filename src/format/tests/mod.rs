//! How a tidy file looks, what becomes of a file that cannot be read, and what a diff shows.

mod laws;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::{Diff, DraftForm, Tidier, Verdict, write_draft};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(Arc::new(MemoryFiles::new()), Options::default()));

struct Draft {
    text: String,
    verdict: Verdict,
}

fn draft(form: DraftForm, bytes: impl AsRef<[u8]>) -> Draft {
    let tidier = Tidier::new(&ENGINE, Path::new("a.game"), None, bytes.as_ref()).unwrap();
    let mut out = Vec::new();
    let verdict = write_draft(tidier, form, &mut out, |_| Ok(())).unwrap();
    let text = String::from_utf8(out).unwrap();
    Draft { text, verdict }
}

fn tidy(bytes: impl AsRef<[u8]>) -> Draft {
    draft(DraftForm::File, bytes)
}

fn diff(text: &str) -> String {
    draft(DraftForm::Diff(Diff::new("a.game", false)), text).text
}

#[track_caller]
fn tidies(before: &str, after: &str) {
    assert_eq!(tidy(before).text, after);
    assert_eq!(tidy(after).verdict, Verdict::AlreadyTidy);
}

#[test]
fn frames_line_up_by_their_width_on_a_screen() {
    tidies(
        "BOWLING:tenpin\"T\"\n美咲 :X\t(8)1 9-=37 # a\nAl: 9- X X=109\nZoe\u{308}: ABSENT=5   # b\n",
        "bowling tenpin \"T\"\n\
         美咲: X  (8)1 9- =  37  # a\n\
         Al:   9- X    X  = 109\n\
         Zoe\u{308}:  absent     =   5  # b\n",
    );
}

#[test]
fn the_games_of_series_line_up() {
    tidies(
        "bowling\nIda:=99,ABSENT|170\nJo Ann: =201 - 88 # late\nKit: Absent\nLu: X X=30\n",
        "bowling\n\
         Ida:    =  99 absent 170\n\
         Jo Ann: = 201      -  88  # late\n\
         Kit:    absent\n\
         Lu:     X X = 30\n",
    );
}

#[test]
fn the_names_of_sides_stay_as_they_are_written() {
    tidies(
        "bowling\nMATCH  Henry V  VS.  \"A v B\"\nTeam\tPin Pals\nVacant # moved\nBYE  OWLS\n",
        "bowling\nmatch Henry V v \"A v B\"\nteam Pin Pals\nvacant  # moved\nbye OWLS\n",
    );
}

#[test]
fn bars_and_commas_stay() {
    tidies(
        "X|HP 5 5||81\n7/|X|9-\n\n10 ,3,4 =17,24\n",
        "X  | HP 5 5 || 81\n7/ | X      |  9-\n\n10, 3, 4 = 17 24\n",
    );
}

#[test]
fn turns_line_up_and_tiles_keep_their_case() {
    tidies(
        "scrabble\nA:8d jAUNT RACK aunt? 8=8\nBea: 12h OX +14 STANDS\nA: Time-10= -2\n",
        "scrabble\n\
         A:   8D  jAUNT rack aunt?  +8        =  8\n\
         Bea: 12H OX               +14 stands\n\
         A:   time                 -10        = -2\n",
    );
}

#[test]
fn blocks_are_indented_and_games_set_apart() {
    tidies(
        "\n\nbowling\n# next\nScrabble\nBoard{\n\n' a b';\n# row\n};\nORDER {\nb2 - b5\n\
         order(2)={[1 1;1,2][ 2,2;3,2]};\n\n}\n\n\nresult 3|4\n\n",
        "bowling\n\n# next\nscrabble\nboard {\n  ' a b';\n  # row\n}\norder {\n  B2-B5\n  \
         order(2) = {[1,1; 1,2], [2,2; 3,2]};\n}\n\nresult 3, 4\n",
    );
}

#[test]
fn settings_are_tidied_but_not_into_something_else() {
    tidies(
        "Player  \"A  B\" AVERAGE 170.5  Team Aces\nhandicap 90 %OF 210\nEvent:Final:  two\nplace:#x\n",
        "player \"A  B\" average 170.5 team Aces\nhandicap 90% of 210\nevent: Final:  two\nplace:#x\n",
    );
}

#[test]
fn commas_between_a_players_fields_go() {
    tidies(
        "player Ann, \"Ann Lee\",team Aces, average 150,5\n",
        "player Ann \"Ann Lee\" team Aces average 150,5\n",
    );
}

#[test]
fn line_ends_are_kept() {
    tidies("X  X\r\n \nX  X\r \nbowling", "X X\r\n\r\nX X\r\rbowling\r");
}

#[test]
fn the_mark_of_utf8_is_kept() {
    tidies("\u{FEFF}A :X\n", "\u{FEFF}A: X\n");
}

#[test]
fn utf16_is_written_as_utf8_with_its_line_ends() {
    for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
        let units = "\u{FEFF}😀 :X\r\n".encode_utf16();
        let bytes: Vec<u8> = units.flat_map(byte_order).collect();
        assert_eq!(tidy(bytes).text, "😀: X\r\n");
    }
}

#[test]
fn windows_1252_is_written_as_utf8() {
    assert_eq!(
        tidy(b"Zo\xeb:\xa0X\nZo\xc3\xab:X\n").text,
        "Zoë: X\nZoë: X\n"
    );
}

#[test]
fn a_terminal_gets_no_mark_and_no_control_character() {
    let shown = draft(DraftForm::Terminal, "\u{FEFF}X # \x1b\r\n\r\n");
    assert_eq!(shown.text, "X  # \u{FFFD}\n");
}

#[test]
fn the_first_line_that_cannot_be_read_is_named() {
    let unreadable_at = |first_line| Verdict::Unreadable { first_line };
    assert_eq!(tidy("X  X\0").verdict, unreadable_at(1));
    assert_eq!(
        tidy("BOWLING\nplcae Riverside\nAnn: X =\n").verdict,
        unreadable_at(2)
    );
    assert_eq!(tidy("SCRABBLE\norder {\n").verdict, unreadable_at(2));

    let overlong_comment = format!("X  X\n# {}\n", "x".repeat(200_000));
    assert_eq!(tidy(overlong_comment).verdict, unreadable_at(2));

    let late_fault = "X  X\n".repeat(20_000) + "Ann: X =\n";
    assert_eq!(tidy(late_fault).verdict, unreadable_at(20_001));
}

#[test]
fn a_long_run_of_lines_is_tidy_after_one_pass() {
    let rows = "(8)1     X\n".to_owned() + &"X      X\n".repeat(1699);
    let tidied = tidy(rows.repeat(7)).text;
    assert_eq!(tidied.lines().count(), 7 * 1700);
    assert_eq!(tidy(tidied).verdict, Verdict::AlreadyTidy);
}

#[test]
fn a_diff_shows_three_lines_around_a_change_and_no_control_character() {
    assert_eq!(
        diff("#\n#\n#\n#\n#\nX\tX # \x1b\n\n\nX"),
        "--- a.game\n+++ a.game\n@@ -3,7 +3,6 @@\n #\n #\n #\n\
         -X\tX # \u{FFFD}\n-\n+X X  # \u{FFFD}\n \n-X\n\\ No newline at end of file\n+X\n"
    );
}

#[test]
fn a_diff_counts_lines_through_a_long_file() {
    let text = "\n".to_owned() + &"X X X\n".repeat(30_000) + "X  X X\n";
    let diff = diff(&text);
    let headers: Vec<&str> = diff.lines().filter(|line| line.starts_with("@@")).collect();
    assert_eq!(headers, ["@@ -1,4 +1,3 @@", "@@ -29999,4 +29998,4 @@"]);
}

#[test]
fn a_tidy_file_has_an_empty_diff() {
    assert_eq!(diff("X X\n"), "");
}

#[test]
fn a_block_of_one_line_stays_on_one_line() {
    tidies(
        "LETTERS  french{Q,  Z=8}; # ours\n\nRules Scrabble{bingo={7=40}}\nInclude  a.game\n",
        "letters french { Q, Z = 8 }  # ours\n\nrules scrabble { bingo={7=40} }\ninclude a.game\n",
    );
}

#[test]
fn letter_rows_are_indented_and_spaced() {
    tidies(
        "letters {\nQ=8 # ours\n• 1 point:  E ×12\n }\n",
        "letters {\n  Q = 8  # ours\n  • 1 point: E ×12\n}\n",
    );
}

#[test]
fn toml_is_indented_by_its_depth() {
    tidies(
        "rules scrabble {\n#1\nbingo = {\n# few\n7 = 40,#2\n}\n}\n",
        "rules scrabble {\n  #1\n  bingo = {\n    # few\n    7 = 40,  #2\n  }\n}\n",
    );
}

#[test]
fn a_string_of_several_lines_is_not_touched() {
    for text in [
        "rules bowling {\n  source = \"\"\"a  \n\n\n }  # b \nbowling\n\"\"\"\n}\n",
        "rules bowling { source = '''a \n b''' }\n",
    ] {
        tidies(text, text);
    }
}

#[test]
fn a_last_row_keeps_its_brace() {
    let text = "rules scrabble {\n  bingo = {\n    7 = 40\n  } }\n";
    tidies(text, text);
}
