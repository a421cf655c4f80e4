//! Tests of the built-in sets of tiles, and of faulty ones.

use std::sync::Arc;

use super::Letters;
use crate::files::MemoryFiles;
use crate::rules::Kind;
use crate::rules::testing::{fault_lines, load, resolver, tile};

/// Each set's number of tiles and their face points, from the sources that its table cites.
const SETS: &[(&str, usize, i64)] = &[
    ("afrikaans", 102, 179),
    ("basque", 100, 233),
    ("catalan", 100, 189),
    ("czech", 100, 205),
    ("danish", 100, 247),
    ("dutch", 102, 230),
    ("empty", 2, 0),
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

fn built_in(name: &str) -> Arc<Letters> {
    load(&MemoryFiles::new(), "", name).unwrap()
}

#[test]
fn every_built_in_set_has_published_figures() {
    let mut listed: Vec<&str> = SETS.iter().map(|&(name, ..)| name).collect();
    listed.sort();
    let names = resolver(&MemoryFiles::new(), "").names(Kind::Letters);
    assert_eq!(names, listed);
}

#[test]
fn every_built_in_set_has_its_published_tiles_and_points() {
    for &(name, published_tiles, published_points) in SETS {
        let letters = built_in(name);
        let mut tiles = letters.blank_count.unwrap();
        let mut points = tiles as i64 * letters.blank_value;
        for kind in &letters.kinds {
            let count = kind.count.unwrap();
            tiles += count;
            points += count as i64 * kind.value;
        }
        assert_eq!(tiles, published_tiles, "{name}");
        assert_eq!(points, published_points, "{name}");
    }
}

#[test]
fn a_tile_is_found_by_each_of_its_spellings() {
    for (set, spelling, name) in [
        ("french", "ù", "U"),
        ("french", "E\u{301}", "E"),
        ("spanish", "ch", "CH"),
        ("turkish", "ı", "I"),
        ("turkish", "i", "İ"),
        ("greek", "ς", "Σ"),
    ] {
        assert_eq!(tile(&built_in(set), spelling).name, name, "{set}");
    }
}

#[test]
fn a_character_that_starts_a_longer_tile_is_not_simple() {
    let spanish = built_in("spanish");
    assert!(spanish.simple(b'c').is_none());
    assert!(spanish.simple(b'a').is_some());
}

#[test]
fn each_fault_is_shown_at_its_own_line() {
    let text = "extends = 'french'\n[tiles]\nq = 3\n'É' = 2\nK = { value = 1, count = -1 }";
    assert_eq!(fault_lines::<Letters>(text), [3, 4, 5]);
}

#[test]
fn a_letter_with_no_tile_gives_way_to_the_spelling_of_another() {
    let text =
        "extends = 'swedish'\n[tiles]\nV = { also = ['W'] }\n'Ø' = { value = 4, also = ['Æ'] }";
    let letters: &Letters = &crate::rules::testing::load_text(text).unwrap();
    assert_eq!(tile(letters, "w").name, "V");
    assert_eq!(tile(letters, "æ").name, "Ø");
}

#[test]
fn a_table_needs_a_tile() {
    assert_eq!(fault_lines::<Letters>("\n[tiles]"), [2]);
}
