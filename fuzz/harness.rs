//! What the fuzz targets share.

#![allow(
    clippy::disallowed_methods,
    reason = "fuzzed tables are saved as real files"
)]

#[path = "../tests/laws/mod.rs"]
mod laws;

use std::path::PathBuf;
use std::sync::LazyLock;

use scoresheet::Scorer;

static SCORER: LazyLock<Scorer> = LazyLock::new(Scorer::new);
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("scoresheet-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    folder
});

pub fn game_file(extension: &str, bytes: &[u8]) {
    laws::game_file(&SCORER, &FOLDER, extension, bytes);
}

pub fn table_file(extension: &str, bytes: &[u8]) {
    laws::table_file(&SCORER, &FOLDER, extension, bytes);
}

/// A workbook's faults stand in the text of its worksheets and not in its bytes, so this only checks
/// that each can be drawn. libFuzzer watches for panics and for memory.
pub fn workbook(bytes: &[u8]) {
    let handler = miette::GraphicalReportHandler::new();
    for fault in SCORER.score_bytes("input.xlsx", bytes).diagnostics() {
        handler.render_report(&mut String::new(), fault).unwrap();
    }
}
