#![no_main]
#![allow(clippy::disallowed_methods, reason = "libfuzzer writes a real file")]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scoresheet_fuzz::workbook(bytes));
