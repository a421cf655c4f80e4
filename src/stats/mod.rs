//! Figures over many scorecards.
