//! Small things that every layer does with a user's words, one kind of thing a file.

mod characters;
mod english;
mod months;
mod names;
mod numbers;
mod spreadsheet;
mod terminal;

pub use characters::{is_dash, is_digits, is_space, words};
pub use english::{choices, counted, listed, period};
pub use months::month_number;
pub use names::{are_alike, fold, nearest};
pub use numbers::{or_empty, signed};
pub use spreadsheet::needs_guard;
pub use terminal::{clip, is_unsafe, printable, printable_lines};
