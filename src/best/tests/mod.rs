//! Holds the finder to a naive generator and to the engine, over random games under random tables.

mod naive;
mod record;
mod setup;

use std::fmt::Debug;

use fastrand::Rng;

use super::{Finder, TooLarge};
use crate::interpret::scrabble::{Board, Scoring};
use crate::limits;
use crate::rules::Letters;
use crate::scorecard::scrabble::{Play, Tile};
use naive::Naive;
use record::Record;
use setup::Setup;

const GAMES: u64 = 50;
const TURNS: usize = 7;

#[test]
fn the_finder_agrees_with_a_naive_generator_and_the_engine() {
    let with_plays: usize = (0..GAMES).map(check_game).sum();
    let positions = GAMES as usize * TURNS;
    assert!(
        with_plays > positions * 2 / 3,
        "only {with_plays} of {positions} positions have a play"
    );
}

#[test]
fn a_score_is_exact_up_to_the_limit_on_numbers_and_too_large_past_it() {
    let best_with_b_worth = |value: i64| {
        let setup = Setup::plain(&format!("[tiles]\nA = 1\nB = {value}\n"), "AB");
        let card = setup.score("");
        let layout = card.layout.as_ref().unwrap();
        let letters = &card.tables.letters;
        let rack: Vec<Tile> = letters.letters().map(Tile::Real).collect();
        let mut finder = Finder::new(&card.tables, layout, card.word_list.as_ref().unwrap());
        let best = finder.best(&Board::new(layout.size()), &rack, 1);
        best.map(|plays| plays[0].score)
    };
    assert_eq!(best_with_b_worth(limits::NUMBER - 1), Ok(limits::NUMBER));
    assert_eq!(best_with_b_worth(limits::NUMBER), Err(TooLarge));
}

#[test]
fn a_search_past_its_allowance_of_work_is_too_large() {
    let setup = Setup::plain("[tiles]\nA = 1\nB = 3\n", "AB");
    let card = setup.score("");
    let layout = card.layout.as_ref().unwrap();
    let best_within = |work: usize| {
        let mut finder = Finder::new(&card.tables, layout, card.word_list.as_ref().unwrap());
        finder.allow_only(work);
        let best = finder.best(&Board::new(layout.size()), &[Tile::Blank(None); 2], 1);
        best.map(|plays| plays.len())
    };
    assert_eq!(best_within(10_000), Ok(1));
    assert_eq!(best_within(100), Err(TooLarge));
}

/// Checks each position of one game with the same finder, and counts those that have a play.
fn check_game(seed: u64) -> usize {
    let rng = &mut Rng::with_seed(seed);
    let setup = Setup::random(rng);
    let card = setup.score("");
    let tables = &card.tables;
    let layout = card.layout.as_ref().unwrap();
    let naive = Naive::new(Scoring { tables, layout }, &setup.words);
    let mut finder = Finder::new(tables, layout, card.word_list.as_ref().unwrap());
    let mut record = Record::new(&setup, &tables.letters, layout.size());
    let mut with_plays = 0;
    for _ in 0..TURNS {
        let rack = random_rack(&setup, &record.board, &tables.letters, rng);
        let expected = naive.plays(&record.board, &rack);
        let position = format!(
            "seed {seed}, rack {}\n{}{}",
            record.spell(&rack),
            record.text(),
            setup.tables
        );
        let few = rng.usize(2..=12);
        for top in [1, few, expected.len() + 1] {
            let found = finder.best(&record.board, &rack, top).expect(&position);
            let wanted = &expected[..top.min(expected.len())];
            assert_same(&found, wanted, &position);
        }
        let Some(chosen) = rng.choice(&expected) else {
            record.withdraw();
            continue;
        };
        with_plays += 1;
        for play in expected.iter().take(few).chain([chosen]) {
            assert_eq!(record.engine_score(play, &rack), play.score, "{position}");
        }
        match rng.u8(0..8) {
            0 => record.withdraw(),
            1 | 2 => record.play(&with_unknown_blanks(chosen), &rack),
            _ => record.play(chosen, &rack),
        }
    }
    with_plays
}

/// A rack is full, unless blanks or an open board would give it too many plays to list quickly.
fn random_rack(setup: &Setup, board: &Board, letters: &Letters, rng: &mut Rng) -> Vec<Tile> {
    let blanks = rng.choice([0, 0, 0, 1, 1, 1, 2, 3]).unwrap();
    let most_tiles = match (board.is_empty(), blanks) {
        _ if setup.words.len() < 50 => setup.rack_size,
        (false, 0 | 1) => setup.rack_size,
        (false, _) | (true, 0) => 4,
        (true, _) => 3,
    };
    let size = setup.rack_size.min(most_tiles);
    let mut rack = vec![Tile::Blank(None); size.min(blanks)];
    rack.resize_with(size, || {
        let name = rng.choice(&setup.common_tiles).unwrap();
        Tile::Real(letters.spelt(name).unwrap().letter)
    });
    rng.shuffle(&mut rack);
    rack
}

/// The play as a record has it that does not say what its blanks stand for.
fn with_unknown_blanks(play: &Play) -> Play {
    let mut play = play.clone();
    for (_, tile) in &mut play.laid {
        *tile = tile.unplayed();
    }
    for cell in play.words[0].cells.iter_mut().filter(|cell| cell.fresh) {
        cell.tile = cell.tile.unplayed();
    }
    play
}

fn assert_same(found: &[Play], wanted: &[Play], position: &str) {
    for index in 0..found.len().max(wanted.len()) {
        assert_eq!(
            found.get(index).map(facts),
            wanted.get(index).map(facts),
            "at index {index} of {} plays, {position}",
            wanted.len()
        );
    }
}

/// All that a play says: its score and bonus, the tiles that it lays, and its words in order.
fn facts(play: &Play) -> impl Debug + PartialEq {
    let words = play.words.iter();
    let words: Vec<_> = words
        .map(|word| (word.first(), word.last(), word.score))
        .collect();
    (play.score, play.bingo, &play.laid, words)
}
