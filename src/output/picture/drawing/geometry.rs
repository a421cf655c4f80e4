//! Points, sizes and rectangles of a drawing.

/// A position, measured from the top left corner.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// How much room a drawing takes.
#[derive(Clone, Copy)]
pub struct Extent {
    pub width: i32,
    pub height: i32,
}

/// A rectangle as the data of an SVG path. Many can be joined into one element.
pub fn rectangle(x: i32, y: i32, width: i32, height: i32) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}
