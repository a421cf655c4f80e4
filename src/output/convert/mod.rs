//! Scorecards as `.game`, GCG and CSV text.
