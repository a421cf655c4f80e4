//! A game of tenpin, with its marks and its running totals.

use fastrand::Rng;

const PINS: u32 = 10;
const FRAMES: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Bowling {
    /// How many pins each ball knocked down.
    pub balls: Vec<u32>,
    /// The marks of each frame, such as `7/`.
    pub frames: Vec<String>,
}

impl Bowling {
    /// A game with about a league bowler's strikes and spares.
    pub fn new(rng: &mut Rng) -> Self {
        Self::bowled_by(|standing| {
            if rng.u32(..4) == 0 {
                standing
            } else {
                rng.u32(..=standing).max(rng.u32(..=standing))
            }
        })
    }

    /// A whole game. `bowler` is told how many pins stand, and says how many of them fall.
    pub fn bowled_by(mut bowler: impl FnMut(u32) -> u32) -> Self {
        let mut game = Self::default();
        for frame in 1..=FRAMES {
            game.bowl_frame(frame == FRAMES, &mut bowler);
        }
        game
    }

    fn bowl_frame(&mut self, is_last: bool, bowler: &mut impl FnMut(u32) -> u32) {
        let mut marks = String::new();
        let mut standing = PINS;
        let mut is_new_rack = true;
        let mut balls_allowed = 2;
        while marks.len() < balls_allowed {
            let fallen = bowler(standing);
            self.balls.push(fallen);
            standing -= fallen;
            marks.push(match fallen {
                _ if standing == 0 && is_new_rack => 'X',
                _ if standing == 0 => '/',
                0 => '-',
                _ => char::from_digit(fallen, 10).unwrap(),
            });
            is_new_rack = standing == 0;
            if is_new_rack {
                if !is_last {
                    break;
                }
                standing = PINS;
                balls_allowed = 3;
            }
        }
        self.frames.push(marks);
    }

    /// The total after each frame.
    pub fn running(&self) -> Vec<i64> {
        let mut totals = Vec::new();
        let mut total = 0;
        let mut balls = self.balls.as_slice();
        for _ in 0..FRAMES {
            let is_strike = balls[0] == PINS;
            let has_bonus = is_strike || balls[0] + balls[1] == PINS;
            let counted = if has_bonus { 3 } else { 2 };
            total += i64::from(balls[..counted].iter().sum::<u32>());
            totals.push(total);
            balls = if is_strike { &balls[1..] } else { &balls[2..] };
        }
        totals
    }
}
