//! How proptest draws games and damaged files.
//!
//! It draws each ball, each play and each piece of damage, so a failing case shrinks towards gutter
//! balls, a few short words, or one wrong byte.

mod slips;

use std::fmt;
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
pub use slips::{SLIPS, jumbled_game};

use crate::common::{files_in, project};
use crate::random::{Attempt, Bowling, CENTRE, Direction, Scrabble, Square, TILES};

/// A whole game of tenpin.
pub fn bowling() -> impl Strategy<Value = Bowling> {
    const MOST_BALLS: usize = 21;
    // A ball takes no more pins than stand, so the high numbers make strikes and spares common.
    vec(0..=13_u32, MOST_BALLS).prop_map(|balls| {
        let mut balls = balls.into_iter();
        Bowling::bowled_by(|standing| balls.next().unwrap().min(standing))
    })
}

/// A play that is placed by a tile on the board. It may still be legal once shrinking has taken
/// away the plays before it.
#[derive(Clone, Debug)]
struct Placement {
    /// Which of the tiles on the board the play is near.
    anchor: Index,
    direction: Direction,
    /// How many squares before the anchor the play starts.
    lead: i32,
    /// Whether the play is in the line next to the anchor's.
    is_beside: bool,
    tile_count: usize,
    blank: char,
}

prop_compose! {
    fn placement()(
        anchor in any::<Index>(),
        direction in select(&[Direction::Across, Direction::Down]),
        lead in 0..7,
        is_beside in prop::bool::weighted(0.25),
        tile_count in 1..=7_usize,
        blank in prop::char::range('a', 'z'),
    ) -> Placement {
        Placement { anchor, direction, lead, is_beside, tile_count, blank }
    }
}

impl Placement {
    fn attempt_in(&self, game: &Scrabble) -> Attempt {
        let mut anchors: Vec<Square> = vec![CENTRE];
        for play in &game.plays {
            anchors.extend(&play.squares);
        }
        let anchor = self.anchor.get(&anchors);
        let start = anchor
            .step(self.direction, -self.lead)
            .step(self.direction.crosswise(), i32::from(self.is_beside));
        Attempt {
            start,
            direction: self.direction,
            tile_count: self.tile_count,
            blank: self.blank,
            least_score: 0,
        }
    }
}

/// A game of Scrabble in which each player has had a turn, and the bag may have run out.
pub fn scrabble() -> impl Strategy<Value = Scrabble> {
    let bag = Just(Vec::from_iter(TILES.chars())).prop_shuffle();
    let games = (vec(placement(), 2..200), bag).prop_map(|(placements, bag)| {
        let mut game = Scrabble::with_bag(bag);
        for placement in placements {
            game.attempt(&placement.attempt_in(&game));
        }
        game
    });
    games.prop_filter("too few plays were legal", |game| game.plays.len() >= 2)
}

/// The bytes of a file, and the extension that tells its format.
#[derive(Clone)]
pub struct Sample {
    pub extension: String,
    pub bytes: Vec<u8>,
}

impl fmt::Debug for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            ".{}: b\"{}\"",
            self.extension,
            self.bytes.escape_ascii()
        )
    }
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for folder in [
        "examples",
        "tests/cases",
        "rules/bowling",
        "rules/multipliers",
    ] {
        for path in files_in(&project().join(folder)) {
            samples.push(Sample {
                extension: path.extension().unwrap().to_str().unwrap().into(),
                bytes: std::fs::read(path).unwrap(),
            });
        }
    }
    for &(extension, text) in SLIPS {
        samples.push(Sample {
            extension: extension.into(),
            bytes: text.into(),
        });
    }
    samples
});

/// Text that means something to a reader, or could act on a terminal.
const INSERTIONS: &[&str] = &[
    "",
    "\n",
    "\r",
    " ",
    ":",
    "#",
    "\"",
    "“",
    "{",
    "}",
    "[",
    "]",
    "(",
    "=",
    "+",
    "-",
    ".",
    ",",
    "|",
    "?",
    "0",
    "10",
    "X",
    "é",
    "\u{301}",
    "\u{1b}",
    "\u{202e}",
    "\u{a0}",
    "99999999999999999999",
];

/// A few bytes of a file, replaced by others.
#[derive(Clone, Debug)]
struct Damage {
    at: Index,
    removed: usize,
    inserted: &'static [u8],
}

prop_compose! {
    fn damage()(
        at in any::<Index>(),
        removed in 0..3_usize,
        text in select(INSERTIONS),
        is_cut_short in prop::bool::weighted(0.125),
    ) -> Damage {
        // Without its last byte, a character outside ASCII is not UTF-8.
        let length = text.len().saturating_sub(usize::from(is_cut_short));
        Damage { at, removed, inserted: &text.as_bytes()[..length] }
    }
}

/// An example or a test case, damaged in a few places.
pub fn damaged_games() -> impl Strategy<Value = Sample> {
    damaged(|sample| sample.extension != "toml")
}

/// A rule table, damaged in a few places.
pub fn damaged_table() -> impl Strategy<Value = Sample> {
    damaged(|sample| sample.extension == "toml")
}

fn damaged(is_wanted: fn(&&Sample) -> bool) -> impl Strategy<Value = Sample> {
    let samples: Vec<&Sample> = SAMPLES.iter().filter(is_wanted).collect();
    (vec(damage(), 1..6), select(samples)).prop_map(|(damages, sample)| {
        let mut sample = sample.clone();
        for damage in damages {
            let start = damage.at.index(sample.bytes.len() + 1);
            let end = sample.bytes.len().min(start + damage.removed);
            sample
                .bytes
                .splice(start..end, damage.inserted.iter().copied());
        }
        sample
    })
}
