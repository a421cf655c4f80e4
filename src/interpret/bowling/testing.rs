//! What the unit tests of this folder share.

use std::sync::Arc;

use crate::ast::WrittenBalls;
use crate::rules::{Bowling, Kind, Reference, TableStore};
use crate::source::{Source, Span};

/// A built-in table.
pub fn table(name: &str) -> Arc<Bowling> {
    let resolver = TableStore::new(Arc::new(crate::files::DiskFiles), None)
        .resolver(env!("CARGO_MANIFEST_DIR").as_ref());
    resolver
        .load(&Reference::given(Kind::Bowling, name), &mut Vec::new())
        .unwrap()
}

/// A source that holds only some balls, and those balls.
pub fn written(text: &str) -> (Arc<Source>, WrittenBalls) {
    let source = Source::new("test".into(), text.into(), 1);
    let balls = crate::syntax::read_cell(&source, Span::new(0, text.len()));
    (source, balls)
}
