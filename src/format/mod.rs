//! Tidies `.game` text.
