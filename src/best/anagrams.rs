//! Which words a rack could make together with some tiles on the board, in whatever order.
//!
//! A *draw* is a choice of letters from the rack, with a letter for each blank that it uses. Seven
//! tiles have at most 35 draws of any one size, so looking each up is far quicker than spelling
//! words out. With many blanks there are more draws than words, and then every word is tried.

use std::ops::Range;

use hashbrown::HashMap;

use super::rack::Rack;
use crate::budget::{Budget, Exhausted};
use crate::rules::letters::Letter;
use crate::rules::lexicon::{Key, Shelf};

/// No more draws of one size than this are listed.
const MOST_DRAWS: usize = 30_000;
/// The work that is charged for each set of anagrams that is kept, which also bounds the memory.
const WORK_TO_KEEP: usize = 200;
/// The work of looking one key up.
const WORK_TO_LOOK_UP: usize = 2;

/// Letters are added to a draw in the order of the table, so that each draw is made only once.
#[derive(Clone, Copy)]
struct Draw {
    key: Key,
    last: Option<Letter>,
    /// How many times the draw has its last letter.
    repeats: u8,
    blanks_used: u8,
}

/// The words of one rack, which are kept since many slots pass through the same letters.
pub struct Anagrams<'a> {
    rack: &'a Rack<'a>,
    alphabet: &'a [Letter],
    /// The draws of each size so far, from the empty one up.
    draws: Vec<Vec<Draw>>,
    /// Whether the next size has too many draws to list.
    has_overflowed: bool,
    /// Sets of words, each end to end.
    found: Vec<&'a [Letter]>,
    /// Which of `found` answer each question.
    answers: HashMap<Question, Range<usize>>,
}

/// The letters of a slot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub on_board: Key,
    pub length: usize,
    pub tiles_to_lay: usize,
}

impl<'a> Anagrams<'a> {
    pub fn new(rack: &'a Rack, alphabet: &'a [Letter]) -> Self {
        let nothing = Draw {
            key: Key::default(),
            last: None,
            repeats: 0,
            blanks_used: 0,
        };
        Self {
            rack,
            alphabet,
            draws: vec![vec![nothing]],
            has_overflowed: false,
            found: Vec::new(),
            answers: HashMap::with_capacity(64),
        }
    }

    /// Sets of words from the shelf that hold every answer to the question, and perhaps others.
    pub fn candidates(
        &mut self,
        question: Question,
        shelf: &'a Shelf,
        budget: &mut Budget,
    ) -> Result<&[&'a [Letter]], Exhausted> {
        if let Some(known) = self.answers.get(&question) {
            return Ok(&self.found[known.clone()]);
        }
        self.list_draws_up_to(question.tiles_to_lay, budget)?;
        let start = self.found.len();
        let word_count = shelf.all_words().len() / question.length;
        match self.draws.get(question.tiles_to_lay) {
            Some(draws) if draws.len() <= word_count => {
                budget.spend(draws.len() * WORK_TO_LOOK_UP)?;
                let look_up = |draw: &Draw| shelf.anagrams(question.on_board + draw.key);
                self.found.extend(draws.iter().filter_map(look_up));
            }
            _ => self.found.push(shelf.all_words()),
        }
        budget.spend((self.found.len() - start) * WORK_TO_KEEP)?;
        self.answers.insert(question, start..self.found.len());
        Ok(&self.found[start..])
    }

    fn list_draws_up_to(&mut self, size: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.draws.len() <= size && !self.has_overflowed {
            let smaller = &self.draws[self.draws.len() - 1];
            let mut larger = Vec::with_capacity(2 * smaller.len());
            for draw in smaller {
                if larger.len() <= MOST_DRAWS {
                    self.add_each_letter(draw, &mut larger);
                }
            }
            budget.spend(smaller.len() + larger.len())?;
            self.has_overflowed = larger.len() > MOST_DRAWS;
            if !self.has_overflowed {
                self.draws.push(larger);
            }
        }
        Ok(())
    }

    /// Adds to `larger` each draw that is this one and one more letter.
    fn add_each_letter(&self, draw: &Draw, larger: &mut Vec<Draw>) {
        let has_blank = usize::from(draw.blanks_used) < self.rack.blanks;
        let choices = if has_blank {
            self.alphabet
        } else {
            &self.rack.held
        };
        let later_choices = choices.iter().rev();
        for &letter in later_choices.take_while(|&&letter| Some(letter) >= draw.last) {
            let is_repeat = Some(letter) == draw.last;
            let repeats = if is_repeat { draw.repeats + 1 } else { 1 };
            let needs_blank = usize::from(repeats) > self.rack.counts[letter.index()];
            if has_blank || !needs_blank {
                larger.push(Draw {
                    key: draw.key + Key::of(letter),
                    last: Some(letter),
                    repeats,
                    blanks_used: draw.blanks_used + u8::from(needs_blank),
                });
            }
        }
    }
}
