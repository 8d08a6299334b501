//! What a build with run-time checks needs in order to run, and how it reports a fault.

use agon_sandbox::{ByteSize, Limits};

/// Leaks are no fault here, and finding them needs `ptrace`. An abort should give a trace.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("RUST_BACKTRACE", "1"),
];

const FAULT_SIGNS: [&str; 4] = [
    ": runtime error: ",
    "==ERROR: AddressSanitizer: ",
    "panicked at ",
    "java.lang.AssertionError",
];
/// The checks need more stack and more memory than the program does, so these prove nothing.
const ROOM_SIGNS: [&str; 5] = [
    "AddressSanitizer: stack-overflow",
    "allocation-size-too-big",
    "out of memory",
    "out-of-memory",
    "failed to allocate",
];

/// Whether a run's standard error tells of a fault in the program.
pub fn report_a_fault(errors: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
    has(&FAULT_SIGNS) && !has(&ROOM_SIGNS)
}

/// The limits with room for the checks' own time and memory.
pub fn with_room(limits: Limits) -> Limits {
    let memory = limits.memory + limits.memory + ByteSize::mib(512);
    Limits::new(limits.cpu * 5, memory, limits.output)
}
