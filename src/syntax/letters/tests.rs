//! Tests of letter rows, and of each kind of file that holds a letter table.

use super::LetterFormat::{Quackle, Rows, Sheet};
use super::*;

/// Each tile as `Q=8x1`, and each fault as its line and its wrong text, like `2:eight`.
fn read(format: LetterFormat, text: &str) -> String {
    let source = Source::new("set".into(), text.into(), 1);
    let mut found = Vec::new();
    for row in read_letter_file(&source, format) {
        let tiles = match row {
            Ok(row) => row.tiles,
            Err(fault) => {
                found.push(format!(
                    "{}:{}",
                    fault.location.start().line,
                    fault.location.text()
                ));
                continue;
            }
        };
        for tile in tiles {
            let name = if tile.is_blank {
                "?"
            } else {
                source.slice(tile.name)
            };
            let value = tile.value.map(|value| format!("={}", value.value));
            let count = tile.count.map(|count| format!("x{}", count.value));
            found.push(format!(
                "{name}{}{}",
                value.unwrap_or_default(),
                count.unwrap_or_default()
            ));
        }
    }
    found.join(" ")
}

#[track_caller]
fn assert_reads(format: LetterFormat, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(format, text), *expected, "{text:?}");
    }
}

#[test]
fn a_row_gives_its_tiles_a_value_and_perhaps_a_count() {
    assert_reads(
        Rows,
        &[
            ("Q = 8", "Q=8"),
            ("q, x z=8 # ours", "q=8 x=8 z=8"),
            ("E = 1 x12", "E=1x12"),
            ("E = 1 pt, × 12", "E=1x12"),
            ("[CH] L·L \"1\" = −5x1", "CH=-5x1 L·L=-5x1 1=-5x1"),
            ("? = 0 x3", "?=0x3"),
            ("Blank = 1", "?=1"),
        ],
    );
}

#[test]
fn a_pasted_list_is_read() {
    assert_reads(
        Rows,
        &[
            ("• 1 point: E ×12, A ×9", "E=1x12 A=1x9"),
            ("* 8 pts: Jx1, Xx1, Y X 2", "J=8x1 X=8x1 Y=8x2"),
            ("- 10 Points - Q and Z.", "Q=10 Z=10"),
            ("-1 point: V", "V=-1"),
            ("(5 points)-K", "K=5"),
            ("3. 1 Punkt: E (15), 9×N", "E=1x15 N=1x9"),
            ("8 points:[4] Ñ* ×1[a], [ll] ×1[note 2].[3]", "Ñ=8x1 ll=8x1"),
            ("0 points: blank ×2", "?=0x2"),
            ("2 blank tiles (scoring 0 points)[1]", "?=0x2"),
            ("3 blanks", "?x3"),
        ],
    );
}

#[test]
fn a_bad_row_is_shown_at_its_wrong_word() {
    assert_reads(
        Rows,
        &[
            ("Q = eight\n\nV = 5\nZ =", "1:eight V=5 4:Z ="),
            ("Q = 1.5", "1:1.5"),
            ("Q = 8 2", "1:2"),
            ("Q 8", "1:8"),
            ("A-Z = 1", "1:-Z"),
            ("1 point: A9, E12", "1:9,"),
            ("1 point:", "1:1 point:"),
            ("blanks = 2", "1:2"),
            ("= 8", "1:= 8"),
        ],
    );
}

#[test]
fn a_header_names_the_columns_in_any_order() {
    assert_reads(
        Sheet,
        &[
            (
                "Ours;;\nCount;Letter;Points\n2;q;7,0\n;;\n;blank;0",
                "q=7x2 ?=0",
            ),
            (
                "Tile\tScore\tNote\nA, E\t1\tvowels\nTile\tScore\tNote\nTotal\t2",
                "A=1 E=1",
            ),
            ("#,Letter,Value\n1,Q,7", "Q=7"),
        ],
    );
}

#[test]
fn without_a_header_the_number_of_columns_says_what_they_are() {
    assert_reads(
        Sheet,
        &[
            ("sep=;\nOur tiles\nQ;7;;\n# ours\nU;1;;", "Q=7 U=1"),
            ("?,2,0,0\n[CH],1,5,0\n2,1,8,0", "?=0x2 CH=5x1 2=8x1"),
            ("A,a,9,1,1,Ａ,ａ\n[NY],[ny],1,10,0", "A=1x9 NY=10x1"),
        ],
    );
}

#[test]
fn a_sheet_that_could_be_misread_is_refused() {
    assert_reads(
        Sheet,
        &[
            ("Q,1,7\nU,4,1", "1:Q,1,7"),
            ("Q 7\nU,1", "1:Q 7 U=1"),
            ("Q,7\nU,4,1\nZ", "Q=7 2:U,4,1 3:Z"),
            ("Q,10,2,20", "1:20"),
            ("letter,value\nQ,1,5\n,0\nZ,1.000", "2:Q,1,5 3:,0 4:1.000"),
            ("Q,7\nletter,value\nZ,7", "1:Q,7 Z=7"),
            ("letter,value,letter,value\nA,1,N,1", "1:letter"),
        ],
    );
}

#[test]
fn quackle_has_the_value_before_the_count() {
    assert_reads(
        Quackle,
        &[
            (
                "blank 0 2\n#char\n|CH|\t[CH]\t5\t1\t0 # one tile",
                "?=0x2 CH=5x1",
            ),
            ("A a 1\nB b three 2 0", "1:A a 1 2:three"),
        ],
    );
}
