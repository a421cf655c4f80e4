//! Lets a test score a game from its text, and follow the advice that it gets.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;
use crate::scorecard::Scorecard;

/// The faults of a text, which is GCG if it starts with `#`.
pub fn faults(text: &str) -> Vec<Diagnostic> {
    let name = if text.starts_with('#') {
        "a.gcg"
    } else {
        "a.game"
    };
    let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
    let mut faults = Vec::new();
    for batch in engine.open(Path::new(name), text.as_bytes()).unwrap() {
        faults.extend(batch.unwrap().score(&mut |_: &Scorecard| {}).faults);
    }
    faults
}

/// The codes of a text's faults.
pub fn codes(text: &str) -> Vec<Code> {
    faults(text).iter().map(|fault| fault.code).collect()
}

/// Applies the fix of the last fault with this code. The result must have no fault at all, and must
/// end with `ending`.
#[track_caller]
pub fn assert_mended(text: &str, code: Code, ending: &str) {
    let found = faults(text);
    let fault = found.iter().rfind(|fault| fault.code == code).unwrap();
    let fix = fault.fix.as_ref().unwrap();
    let mut mended = text.to_owned();
    mended.replace_range(fix.span.start()..fix.span.end(), &fix.text);
    assert!(mended.ends_with(ending), "{mended}");
    assert_eq!(codes(&mended), [], "{mended}");
}
