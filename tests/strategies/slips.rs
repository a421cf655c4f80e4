//! Short files in which each kind of fix is offered, and others made of the same words.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A file for each place in the program that offers a fix, with the extension of its format.
#[rustfmt::skip]
pub const SLIPS: &[(&str, &str)] = &[
    ("game", "3\nX X X X X X X X X X X X\n"),
    ("game", "bowlign\nevnet Finals\nlane 5\nAnn 150\nNate X X 9- 81\n}\n"),
    ("game", "bowling tenpn\nAnn: = 100\n"),
    ("game", "bowling\nAnn: 7X\nBob: X 7 X\nCy: 9O\nDi: 187\nEd: 9- 9- = 9 19\nFay: 9- = 8\n"),
    ("game", "bowling\nframes 5\nAnn: X\n"),
    ("game", "rules bowlign {\n}\nbowling\nrules: {\n}\nbowling\nthing {\n}\n"),
    ("game", "bowling\nrules { frmes = 5 }\nAnn: X\n"),
    ("game", "scrabble\nboard\n}\nbord {\n}\nthing {\n}\n"),
    ("game", "scrabble\nQ = 8\nletters { QZ = 8 }\nAnn: pass\n"),
    ("game", "scrabble\nAnn: 8 D JAUNT\nBob: swap 3\nAnn: 40 12 = 52\nBob: +12\nAnn: time 10\n"),
    ("game", "scrabble\nAnn: JAUNT 8D\nBob: AT +2\nAnn: AT 8H AT\nBob: pass +0 0\nAnn pass\n"),
    ("game", "scrabble\nAnn: 8D JAUNT +38 = 41\nBob: H8 T0WEL\n"),
    ("game", "scrabble\nAnn: D8 JAUNT\n"),
    ("game", "scrabble\nAnn: pass\nBob: pass\nAnne: pass\n"),
    ("game", "scrabble\nplayers Anna, \"Bob: Jr\"\nAnne: pass\nBob Jr: pass\n"),
    ("game", "scrabble\n1. Ann: pass\n2. Bob: pass\n3. Ann: pass\n4. Bob: pass\n5. Ann: pass\n"),
    ("game", "scrabble\nplayers 2\norder {\n1. 8D JAUNT\npas\nA1-C1 A1-C1\n}\n"),
    ("game", "scrabble puzzle\nplayers 2\nboard {\nat\nto\n}\norder {\nA1-B1\nA2-B2\n}\n"),
    ("game", "scrabble puzzle\nplayers 2\nboard {\nat\n}\norder {\nB1-A1\n}\n"),
    ("game", "scrabble puzzle\nplayers 2\nboard {\nat\n}\norder {\nA1-B1 [1,1; 1,2]\n}\n"),
    ("game", "scrabble puzzle\nplayers 2\nboard {\n at s\nto\n}\nmultipliers {\nTW ·\n}\norder {\nA2-B2\n}\n"),
    ("gcg", "#player1 ann Ann\n#player2 bob Bob\nann: AEJNRTU 8D JAUNT +40 40\n"),
    ("gcg", "#player1 ann Ann\n#player2 bob Bob\n>ann: AEJNRTU 8D JAUNT +38 41\n"),
    ("csv", "Bowler,Game 1,Game 2,Series\nAnn,100,110,200\n"),
];

/// Words that lines are made of, and near misses of them.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "Ann:", "Ann", "1.", "8D", "8", "D", "JAUNT", "jaunt", "rack", "pass", "pas", "swap", "time",
    "tiem", "left", "out", "?", "+40", "40", "150", "=", "X", "7/", "9-", "lane", "evnet", "playrs",
    "handicp", "bowlign", "bord", "rules", "bingo", "{", "}", "A1-C1", "\"", ",", "#",
];

/// A header, and a few lines of words in any order.
pub fn jumbled_game() -> impl Strategy<Value = String> {
    let starts = [
        "",
        "bowling\n",
        "scrabble\n",
        "scrabble\nplayers 2\norder {\n",
    ];
    let line = (select(&["", "Ann: "]), vec(select(WORDS), 1..5))
        .prop_map(|(label, words)| format!("{label}{}\n", words.join(" ")));
    (select(starts.to_vec()), vec(line, 1..4))
        .prop_map(|(start, lines)| format!("{start}{}", lines.concat()))
}
