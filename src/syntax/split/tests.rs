//! Tests of where files are cut.
