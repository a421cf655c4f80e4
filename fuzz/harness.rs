//! What the fuzz targets share.

#[path = "../tests/laws/mod.rs"]
mod laws;
#[allow(dead_code, reason = "only the containers are wanted here")]
#[path = "../tests/common/workbook.rs"]
mod packing;

use std::collections::BTreeMap;
use std::panic;
use std::sync::{LazyLock, Once};

use scoresheet::{MemoryFiles, Scorer};

/// A fuzzer gains more from many inputs than from many faults of each.
const MOST_FAULTS: usize = 1;

pub fn game_file(extension: &str, bytes: &[u8]) {
    laws::game_file(extension, bytes, MOST_FAULTS);
}

pub fn table_file(extension: &str, bytes: &[u8]) {
    laws::table_file(extension, bytes, MOST_FAULTS);
}

/// Scores a workbook. Its faults stand in the text of its worksheets and not in its bytes, so their
/// places and fixes are not checked.
pub fn workbook(input: &[u8]) {
    static SCORER: LazyLock<Scorer> = LazyLock::new(|| Scorer::new().files(MemoryFiles::new()));
    static HOOK: Once = Once::new();
    HOOK.call_once(let_calamine_panic);
    laws::check_report(
        &SCORER.score_bytes("input.xlsx", &packed(input)),
        MOST_FAULTS,
    );
}

/// The workbook that `input` stands for. Almost any change to a real one would fail its checksum or
/// break its container, so the input may be the contents alone: the records of an `.xls` file, or
/// the names and texts of an archive's parts with a zero byte after each.
fn packed(input: &[u8]) -> Vec<u8> {
    match input {
        [b'P', b'K', ..] | [0xD0, 0xCF, ..] => input.to_vec(),
        [0x09, 0x08, ..] => packing::container("Workbook", input),
        _ => {
            let text = String::from_utf8_lossy(input);
            let mut pieces = text.split('\0');
            let mut parts = BTreeMap::new();
            while let Some(name) = pieces.next() {
                parts.insert(name, pieces.next().unwrap_or_default().to_owned());
            }
            packing::archive(&Vec::from_iter(parts))
        }
    }
}

/// libFuzzer stops at any panic, but the library catches calamine's and refuses the file. So only
/// a panic in the reader's own code stops the run at once. Any other does so if nothing catches it.
fn let_calamine_panic() {
    let stop = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        if file.contains("syntax/workbook") {
            stop(panic);
        }
        eprintln!("{panic}");
    }));
}
