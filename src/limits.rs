//! The sizes past which input is refused. `docs/language.md` lists them for users.

pub const LINE_BYTES: usize = 64 << 10;
pub const GAME_LINES: usize = 100_000;
pub const GAME_BYTES: usize = 16 << 20;
pub const GRID_SIDE: usize = 64;
/// The largest whole number that every JSON reader keeps exact.
pub const NUMBER: i64 = (1 << 53) - 1;

pub const TABLE_BYTES: usize = 1 << 20;
pub const EXTENDS_DEPTH: usize = 16;
pub const FRAMES: i64 = 100;
pub const BALLS: i64 = 10;
pub const BONUS_BALLS: i64 = 10;
pub const PINS: usize = 30;
/// With the other bounds on a table, this keeps a line of balls far inside [`NUMBER`].
pub const PIN_VALUE: i64 = 100_000_000;
pub const MARKS: usize = 255;
pub const TILE_KINDS: usize = 255;
pub const PLAYERS: i64 = 255;
pub const WORD_LIST_BYTES: usize = 256 << 20;

/// The number, if it is within [`NUMBER`] either way.
pub fn exact(number: i128) -> Option<i64> {
    i64::try_from(number)
        .ok()
        .filter(|number| (-NUMBER..=NUMBER).contains(number))
}
