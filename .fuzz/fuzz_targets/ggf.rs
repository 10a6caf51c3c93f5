#![no_main]

libfuzzer_sys::fuzz_target!(|rest: &[u8]| sanban_fuzz::check(b"(;GM[Othello]", rest));
