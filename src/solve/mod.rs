//! Recovers the order of play.
