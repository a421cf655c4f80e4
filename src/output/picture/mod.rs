//! Score sheets as HTML and SVG.
