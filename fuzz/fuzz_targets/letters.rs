#![no_main]
#![allow(clippy::disallowed_methods, reason = "libfuzzer writes a real file")]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let extensions = ["txt", "csv", "quackle_alphabet"];
    scoresheet_fuzz::table_file(extensions[bytes.len() % extensions.len()], bytes);
});
