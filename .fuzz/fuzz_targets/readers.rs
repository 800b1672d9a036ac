#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pawnpost::fuzz::any_reader(input));
