//! What a build with run-time checks needs in order to run.

use agon_sandbox::{ByteSize, Limits};

/// Leaks are no fault here, and finding them needs `ptrace`. An abort should give a trace.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ("RUST_BACKTRACE", "1"),
];

/// The limits with room for the checks' own time and memory.
pub fn with_room(limits: Limits) -> Limits {
    let memory = limits.memory + limits.memory + ByteSize::mib(512);
    Limits::new(limits.cpu * 5, memory, limits.output)
}
