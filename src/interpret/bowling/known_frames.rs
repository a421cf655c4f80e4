//! Scores a line from what its frames did on earlier lines.
//!
//! An archive has millions of frames, but few different ones. What `7/` adds to the score depends
//! only on the state that the lane is in, and tenpin has a few dozen states between frames. So each
//! word is read and bowled once from each state, with all the usual checks, and its effect is kept.
//!
//! Only a whole, sound game with one word for each frame is scored so. Any other line is left to
//! [`super::frames`], which can say what is wrong with it.

use std::cell::RefCell;
use std::sync::Arc;

use hashbrown::HashMap;

use super::lane::{Lane, State};
use super::{grouping, rolls};
use crate::ast::WrittenBalls;
use crate::rules::Bowling;
use crate::scorecard::bowling::{BowlerLine, Frame};
use crate::source::{Source, Span};

/// A strike's bonus may come from the frame after next, so a frame scores for three at most.
/// One that reaches further back, under a house rule, is not kept.
const FRAMES_GAINING: usize = 3;
/// Past either of these limits all is forgotten, so that memory stays flat.
const MOST_TABLES: usize = 8;
const MOST_OUTCOMES: usize = 60_000;

thread_local! {
    /// This outlives a batch, which has too few lines to repay the learning.
    static KNOWN: RefCell<Vec<KnownFrames>> = RefCell::default();
}

/// A state's place among the known ones.
type StateNumber = u16;

/// The frames that have been met under one table.
struct KnownFrames {
    table: Arc<Bowling>,
    /// The states that the lane has been in between frames. The first is that of a new game.
    states: Vec<State>,
    state_numbers: HashMap<State, StateNumber>,
    /// What each word does, by the number of the state that it is bowled from. The word is looked
    /// up first, since the processor can do that before it knows the state.
    outcomes: HashMap<Word, Vec<Outcome>>,
    /// The length of all those lists together.
    outcome_count: usize,
}

/// A word of up to four bytes, as one number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Word(u32);

impl Word {
    fn at(span: Span, text: &[u8]) -> Option<Self> {
        // Copying four bytes and clearing those past the word is quicker than copying one to four.
        let own_bits = [0, 0xFF, 0xFFFF, 0xFF_FFFF, 0xFFFF_FFFF].get(span.len())?;
        let rest = &text[span.start()..];
        let bytes = match rest.first_chunk() {
            Some(bytes) => *bytes,
            None => std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0)),
        };
        Some(Self(u32::from_le_bytes(bytes) & own_bits))
    }
}

/// What is known of one word in one state.
#[derive(Clone, Copy)]
enum Outcome {
    Untried,
    /// The word is not a whole and sound frame there.
    NoFrame,
    Frame(Effect),
}

/// What a frame does to a game. It is small, so that all of a table's stay in the processor's cache.
#[derive(Clone, Copy)]
struct Effect {
    /// The points for the frame itself, and then for each frame before it.
    gains: [i16; FRAMES_GAINING],
    next_state: StateNumber,
}

/// Gives `line` its frames and their own points, and says whether it could. It lists no balls.
#[inline]
pub fn bowl(
    balls: &WrittenBalls,
    source: &Source,
    table: &Arc<Bowling>,
    line: &mut BowlerLine,
) -> bool {
    KNOWN.with_borrow_mut(|known| {
        let under_table = under(table, known);
        under_table.bowl(balls, source, &mut line.frames).is_some()
    })
}

/// What is known under a table, which at first is nothing.
fn under<'a>(table: &Arc<Bowling>, known: &'a mut Vec<KnownFrames>) -> &'a mut KnownFrames {
    let is_for_table = |frames: &KnownFrames| Arc::ptr_eq(&frames.table, table);
    let index = known.iter().position(is_for_table).unwrap_or_else(|| {
        if known.len() == MOST_TABLES {
            known.clear();
        }
        known.push(KnownFrames::new(table));
        known.len() - 1
    });
    if known[index].outcome_count > MOST_OUTCOMES {
        known[index] = KnownFrames::new(table);
    }
    &mut known[index]
}

impl KnownFrames {
    #[cold]
    fn new(table: &Arc<Bowling>) -> Self {
        Self {
            table: Arc::clone(table),
            states: vec![Lane::new(table).state],
            state_numbers: HashMap::new(),
            outcomes: HashMap::new(),
            outcome_count: 0,
        }
    }

    fn bowl(
        &mut self,
        balls: &WrittenBalls,
        source: &Source,
        frames: &mut Vec<Frame>,
    ) -> Option<()> {
        let text = source.text().as_bytes();
        let mut state: StateNumber = 0;
        frames.reserve_exact(self.table.frames.min(balls.span.len()));
        for span in balls.plain_words(source)? {
            let word = Word::at(span, text)?;
            let by_state = self.outcomes.get(&word);
            let effect = match by_state.and_then(|outcomes| outcomes.get(usize::from(state))) {
                Some(Outcome::Frame(effect)) => *effect,
                Some(Outcome::NoFrame) => return None,
                Some(Outcome::Untried) | None => self.learn(word, state, span, source)?,
            };
            let [own, previous, earlier] = effect.gains.map(i64::from);
            if let [.., frame] = &mut frames[..] {
                frame.total += previous;
            }
            if let [.., frame, _] = &mut frames[..] {
                frame.total += earlier;
            }
            frames.push(Frame { total: own, span });
            state = effect.next_state;
        }
        (frames.len() == self.table.frames).then_some(())
    }

    #[cold]
    fn learn(
        &mut self,
        word: Word,
        state: StateNumber,
        span: Span,
        source: &Source,
    ) -> Option<Effect> {
        let effect = self.effect_of(state, span, source);
        let outcomes = self.outcomes.entry(word).or_default();
        while outcomes.len() <= usize::from(state) {
            outcomes.push(Outcome::Untried);
            self.outcome_count += 1;
        }
        outcomes[usize::from(state)] = effect.map_or(Outcome::NoFrame, Outcome::Frame);
        effect
    }

    /// Bowls a word from a state, if it is exactly the frame that comes next.
    fn effect_of(&mut self, state: StateNumber, word: Span, source: &Source) -> Option<Effect> {
        let table = Arc::clone(&self.table);
        let mut rolls = Vec::new();
        rolls::read(&WrittenBalls::plain(word), source, &table, &mut rolls).ok()?;
        if !grouping::is_frame_on_any_line(source, word, &rolls) {
            return None;
        }
        let mut lane = Lane {
            table: &table,
            state: self.states[usize::from(state)].clone(),
            points: 0,
        };
        let own_frame = lane.frame();
        if own_frame - lane.settled_frames().min(own_frame) >= FRAMES_GAINING {
            return None;
        }
        let mut points = [0; FRAMES_GAINING];
        for roll in &rolls {
            if lane.is_over() || lane.frame() != own_frame {
                return None;
            }
            let credit = |frame: usize, gain| points[own_frame - frame] += gain;
            lane.roll(roll.throw, credit).ok()?;
        }
        if !lane.is_over() && lane.frame() == own_frame {
            return None;
        }
        let mut gains = [0; FRAMES_GAINING];
        for (gain, points) in gains.iter_mut().zip(points) {
            *gain = i16::try_from(points).ok()?;
        }
        let next_state = self.number_of(lane.state)?;
        Some(Effect { gains, next_state })
    }

    fn number_of(&mut self, state: State) -> Option<StateNumber> {
        if let Some(known) = self.state_numbers.get(&state) {
            return Some(*known);
        }
        let number = StateNumber::try_from(self.states.len()).ok()?;
        self.states.push(state.clone());
        self.state_numbers.insert(state, number);
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::super::frames;
    use super::super::testing::{table, written};
    use super::*;

    /// Each frame's running total and span.
    type Figures = Vec<(i64, Span)>;

    fn figures(line: &BowlerLine) -> Figures {
        let frames = line.frames.iter();
        frames.map(|frame| (frame.total, frame.span)).collect()
    }

    fn from_known_frames(table: &Arc<Bowling>, text: &str) -> Option<Figures> {
        let (source, balls) = written(text);
        let mut line = BowlerLine::default();
        let is_known = bowl(&balls, &source, table, &mut line);
        frames::add_up(&mut line);
        is_known.then(|| figures(&line))
    }

    fn ball_by_ball(table: &Bowling, text: &str) -> Option<Figures> {
        let (source, balls) = written(text);
        let mut rolls = Vec::new();
        let shape = rolls::read(&balls, &source, table, &mut rolls).ok()?;
        let grouping = grouping::group(&source, shape, table, &mut rolls).ok()?;
        let mut line = BowlerLine::default();
        let lane = frames::bowl(&rolls, grouping, table, &mut line).ok()?;
        lane.is_over().then(|| figures(&line))
    }

    #[test]
    fn a_game_scores_the_same_when_its_frames_are_known() {
        let tenpin = table("tenpin");
        for _ in 0..2 {
            let figures = from_known_frames(&tenpin, "X 7/  9- X -8 8/ -6 X X X81").unwrap();
            let running: Vec<i64> = figures.iter().map(|figure| figure.0).collect();
            assert_eq!(running, [20, 39, 48, 66, 74, 84, 90, 120, 148, 167]);
        }
    }

    #[test]
    fn any_other_line_is_left_to_be_bowled_ball_by_ball() {
        let tenpin = table("tenpin");
        for text in [
            "X 7/ 9-",
            "X 74 9- X -8 8/ -6 X X X81",
            "X 7/ 9- X -8 8/ -6 X X X8",
            "X 7/ 9- X -8 8/ -6 X X X81 X",
            "X 7/ 10 X -8 8/ -6 X X X81",
            "X7/ 9- X -8 8/ -6 X X X8 1",
        ] {
            assert_eq!(from_known_frames(&tenpin, text), None, "{text}");
        }
    }

    #[test]
    fn known_frames_agree_with_the_lane_under_every_table() {
        let likely = ["X", "x", "7/", "-/", "81", "F5", "--", "90", "532", "82/"];
        let unlikely = ["9", "10", "X,", "7,/", "|", "5F", "XX", "/", "74", "H2"];
        let last = ["XXX", "X81", "9/X", "72", "531", "X", "X10", "XF5"];
        let mut rng = fastrand::Rng::with_seed(7);
        let mut known_games = 0;
        for name in [
            "tenpin",
            "world",
            "no-tap-9",
            "3-6-9",
            "low-ball",
            "duckpin",
            "candlepin",
            "five-pin",
        ] {
            let table = table(name);
            for _ in 0..1500 {
                let choices = rng.usize(1..=likely.len());
                let mut words: Vec<&str> = (0..9).map(|_| likely[rng.usize(..choices)]).collect();
                words.push(last[rng.usize(..last.len())]);
                if rng.bool() {
                    words[rng.usize(..10)] = unlikely[rng.usize(..unlikely.len())];
                }
                let text = words.join(" ");
                if let Some(figures) = from_known_frames(&table, &text) {
                    known_games += 1;
                    assert_eq!(Some(figures), ball_by_ball(&table, &text), "{name}: {text}");
                }
            }
        }
        assert!(known_games > 500, "{known_games}");
    }
}
