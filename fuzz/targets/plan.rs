#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| stacker::grow(64 << 20, || tfcanon::fuzzing::plan(input)));
