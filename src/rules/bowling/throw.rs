//! What a written count or mark says about a ball, before it meets any pins.

/// Every ball of a rack, as the bits of [`Throw::allowed_balls`].
const ANY_BALL: u32 = u32::MAX;

/// A ball as it was written. Counts and marks have one shape, so that scoring need not branch on
/// which it is.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// The value of the pins that fall, unless the ball `clears`.
    pub count: u32,
    /// The ball fells whatever is standing, as a strike or a spare does.
    pub clears: bool,
    pub foul: bool,
    /// The index among the table's marks of the one that this was written as. A count has none.
    pub mark: Option<u8>,
    /// Bit 1 is set if this may be the first ball at a rack, bit 2 for the second, and so on.
    allowed_balls: u32,
}

impl Throw {
    /// A ball that fells pins of this value.
    pub fn count(count: u32) -> Self {
        Self {
            count,
            clears: false,
            foul: false,
            mark: None,
            allowed_balls: ANY_BALL,
        }
    }

    pub(super) fn clearing() -> Self {
        Self {
            clears: true,
            ..Self::count(0)
        }
    }

    pub(super) fn foul() -> Self {
        Self {
            foul: true,
            ..Self::count(0)
        }
    }

    /// Limits the throw to these balls of a rack, counted from 1. An empty list sets no limit.
    pub(super) fn only_on(mut self, balls: &[usize]) -> Self {
        if !balls.is_empty() {
            self.allowed_balls = 0;
            for ball in balls {
                self.allowed_balls |= 1 << ball;
            }
        }
        self
    }

    /// Whether this may be written for that ball of a rack, counted from 1.
    pub fn allows(self, ball: usize) -> bool {
        (self.allowed_balls >> ball) & 1 == 1
    }

    /// Whether this clears the rack and may be its first ball.
    pub fn is_strike(self) -> bool {
        // `&` does not branch, and this is asked of nearly every ball.
        self.clears & self.allows(1)
    }

    /// Whether this is a fair ball that fells nothing, and may be written for any ball.
    pub(super) fn is_miss(self) -> bool {
        self.count == 0 && !self.clears && !self.foul && self.allowed_balls == ANY_BALL
    }
}
