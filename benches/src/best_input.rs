//! A made-up word list of a real one's size, and games in which every word is from that list.

use std::collections::BTreeSet;

use fastrand::Rng;
use scrabble::prelude::*;

use crate::best_peer;
use crate::random::TILES;

/// About how many words an English list has of each length, from two letters up.
const WORDS_BY_LENGTH: [usize; 14] = [
    100, 1000, 4000, 8500, 15_000, 23_000, 28_000, 25_000, 20_000, 15_000, 11_000, 8000, 5000, 3000,
];

/// The letters are as common in the words as they are in the bag.
pub fn word_list(rng: &mut Rng) -> String {
    let letters: Vec<char> = TILES.chars().filter(char::is_ascii_alphabetic).collect();
    let mut words = BTreeSet::new();
    for (length, count) in (2..).zip(WORDS_BY_LENGTH) {
        let wanted = words.len() + count;
        while words.len() < wanted {
            let word: String = (0..length).filter_map(|_| rng.choice(&letters)).collect();
            words.insert(word + "\n");
        }
    }
    words.into_iter().collect()
}

/// Games as GCG, in which the peer makes the best play for both players until one has none.
pub fn games(list: &str, count: usize, rng: &mut Rng) -> Vec<String> {
    let config = GameConfig::standard();
    let lexicon = best_peer::lexicon(list, &config);
    (0..count).map(|_| game(&config, &lexicon, rng)).collect()
}

fn game(config: &GameConfig, lexicon: &Lexicon, rng: &mut Rng) -> String {
    let alphabet = &config.alphabet;
    let mut generator = MoveGenerator::new(config);
    let mut board = Board::new(&config.layout);
    let mut bag = Rack::parse(alphabet, TILES).unwrap().tiles();
    rng.shuffle(&mut bag);
    let mut racks = [Rack::new(); 2];
    let mut totals = [0; 2];
    let mut text = String::from("#player1 p0 One\n#player2 p1 Two\n");
    for player in [0, 1].into_iter().cycle() {
        let rack = &mut racks[player];
        while rack.len() < config.rack_size
            && let Some(tile) = bag.pop()
        {
            rack.add(tile);
        }
        let Some(play) = generator.best_by_score(&board, rack, lexicon) else {
            break;
        };
        totals[player] += play.score();
        text += &format!(
            ">p{player}: {} {} {} +{} {}\n",
            rack.to_text(alphabet),
            play.coord().format(play.direction()),
            play.word_text(alphabet),
            play.score(),
            totals[player]
        );
        play.apply(&mut board);
        rack.remove_all(&play.tiles());
    }
    text
}
