//! Statistics and comparisons, written out.
