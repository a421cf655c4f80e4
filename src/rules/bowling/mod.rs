//! Bowling tables: the frames, the pins, the bonuses, and the marks that balls are written with.
//!
//! A *rack* is a full set of standing pins, and also what they are worth together: 10 in tenpin, and
//! 15 in five-pin, whose pins have different values. A ball *clears* the rack when it leaves nothing
//! standing. A *mark* is a way to write a ball other than its count, such as `X`, `/` or `F`.

mod award;
mod layout;
mod mark;
mod read;
mod table;
mod throw;

pub use award::When;
pub use table::{BonusFrom, Bowling};
pub use throw::Throw;
