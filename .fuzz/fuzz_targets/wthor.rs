#![no_main]

libfuzzer_sys::fuzz_target!(|rest: &[u8]| sanban_fuzz::check(b"\x14\x18\x01\x01", rest));
