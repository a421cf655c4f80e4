//! Works out from the lines alone whose turn it is, and who bowled last.

use super::{Bowler, Keypad};

impl Keypad<'_> {
    /// The index of the bowler who is up: one who is in the middle of a frame, or else the first of
    /// those who are furthest behind. A line with a fault is up only when no other is left.
    pub fn up(&self) -> Option<usize> {
        let waiting = self
            .bowlers
            .iter()
            .enumerate()
            .filter_map(|(index, bowler)| {
                let frame = self.next_ball(bowler)?.frame();
                let is_between_frames = self.balls_in_frame(bowler) == 0;
                Some((is_between_frames, bowler.games_before, frame, index))
            });
        let first = waiting.min().map(|(.., index)| index);
        first.or_else(|| self.bowlers.iter().position(|bowler| bowler.line.is_err()))
    }

    /// The index of the bowler whose ball is the last one, if all have bowled in their turn.
    pub fn last_to_bowl(&self) -> Option<usize> {
        let begun = self
            .bowlers
            .iter()
            .enumerate()
            .filter_map(|(index, bowler)| {
                let frame = bowler.balls().last()?.frame;
                let is_in_frame = self.balls_in_frame(bowler) > 0;
                Some((is_in_frame, bowler.games_before, frame, index))
            });
        begun.max().map(|(.., index)| index)
    }

    /// How many balls the bowler has bowled in a frame that is not over.
    pub fn balls_in_frame(&self, bowler: &Bowler) -> usize {
        let Some(next) = self.next_ball(bowler) else {
            return 0;
        };
        let frames = bowler.balls().iter().map(|ball| usize::from(ball.frame));
        frames.filter(|&frame| frame == next.frame()).count()
    }
}
