//! Keeps the report of a panic that is caught off the user's screen.

use std::panic;

/// calamine panics on some damaged workbooks. The library catches that and says that the file is
/// damaged, so Rust's own report would only make it look as if the program had crashed.
pub fn hide_those_of_calamine() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        if !file.contains("calamine") {
            report(panic);
        }
    }));
}
