//! The readers of sources, logs and inputs, for the targets in `fuzz/`: none may panic or hang.

use super::arguments::Arguments;
use super::causes::{declarations, tokens};
use super::slow::outline::Outline;
use super::slow::stacks;
use super::{structure, trace};

/// Tries the text as C++, as Python, and as what a crash or a profiler prints.
pub fn source(text: &str) {
    let code = tokens::of_code(text.as_bytes());
    assert!(code.iter().all(|token| token.end() <= text.len()));
    declarations::variables(&code);
    declarations::has_recursion(&code);
    for is_python in [false, true] {
        let outline = Outline::of(text, is_python);
        for line in 1..=text.lines().count() {
            outline.function_at(line);
        }
    }
    trace::read(text, &[]);
    stacks::from_tracebacks(text);
    stacks::from_addresses(text, text);
    Arguments::new(text.split(' ').map(str::to_owned).collect(), None).lowered(4, 1000, 1);
}

/// `#` parts a problem's tests, and the last of them is the input whose cases are looked for.
pub fn input(text: &str) {
    let examples: Vec<_> = text.split('#').take(5).map(str::to_owned).collect();
    let Some(input) = examples.last() else { return };
    for case in structure::cases(&examples, input).unwrap_or_default() {
        assert!(case.start <= case.end && case.end <= input.split('\n').count());
    }
}
