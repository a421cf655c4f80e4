#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scoresheet_fuzz::game_file("game", bytes));
