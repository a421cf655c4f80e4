//! The SVG drawings that the page and the picture share: a Scrabble board, and the frames of a
//! bowler's line.
//!
//! Lengths are in SVG's own units, with `y` running downward. A drawing gives its shapes only
//! classes; their colours are in [`STYLES`].

pub mod board;
pub mod frames;
pub mod geometry;
pub mod lettering;

/// The style sheet that every document with a drawing in it needs.
pub const STYLES: &str = include_str!("drawing.css");
