//! Reads the cause and the places of a crash from a trace, a panic or a sanitizer's report.

use super::place::Place;
use crate::model::{SourceFile, text};

#[derive(Debug, PartialEq)]
pub struct Trace<'s> {
    /// The calls in the user's own files, the innermost first.
    pub places: Vec<Place<'s>>,
    /// A name that messages select on.
    pub cause: &'static str,
    /// The runtime's own words.
    pub detail: String,
}

/// What the checks say of `__builtin_ctz(0)`, after which the run may go on.
const ZERO_BITS: &str = "passing zero to ";

/// The first sign that appears in the telling line decides.
#[rustfmt::skip]
const CAUSES: &[(&str, &[&str])] = &[
    ("recursion", &["stack-overflow", "RecursionError", "StackOverflowError", "Maximum call stack"]),
    ("module", &["ModuleNotFoundError"]),
    ("file", &["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"]),
    ("division", &["by zero", "ZeroDivisionError", "divisor of zero", "Sanitizer: FPE"]),
    ("shift", &["shift exponent", "left shift of", "attempt to shift"]),
    ("zero-bits", &[ZERO_BITS]),
    ("unset", &["is not a valid value for type"]),
    ("size", &["variable length array bound", "length_error", "bad_array_new_length"]),
    ("too-large", &["PosOverflow", "NegOverflow", "OverflowError"]),
    ("overflow", &["integer overflow", "with overflow", "cannot be represented"]),
    ("empty", &["!this->empty()", "!empty()", "from empty", "empty sequence", "empty iterable", "empty container"]),
    ("index", &["out of bounds", "out-of-bounds", "-buffer-overflow", "-buffer-underflow", "IndexError", "IndexOutOfBounds", "out_of_range", "__n < this->size()", "__pos <= size()", "out of range", "insufficient space"]),
    ("freed", &["use-after-", "double-free"]),
    ("null", &["null pointer", "NullPointerException", "of undefined", "of null"]),
    ("address", &["Sanitizer: SEGV"]),
    ("no-return", &["without returning a value"]),
    ("end-of-input", &["EOFError", "NoSuchElementException", "StopIteration"]),
    ("format", &["invalid literal", "values to unpack", "NumberFormatException", "InputMismatch", "ParseIntError", "to a BigInt"]),
    ("none", &["on a `None` value"]),
    ("key", &["KeyError"]),
    ("name", &["NameError", "UnboundLocalError", "ReferenceError"]),
    ("type", &["TypeError", "AttributeError"]),
    ("assertion", &["Assertion", "assertion"]),
];

/// `errors` calls the files by the user's names. A program's own debugging output may name its
/// lines too, so only lines in a runtime's form count.
pub fn read<'s>(errors: &str, files: &[SourceFile<'s>]) -> Option<Trace<'s>> {
    let after_zero_bits = errors.rsplit_once(ZERO_BITS).and_then(|(_, rest)| read(rest, files));
    if after_zero_bits.is_some() {
        return after_zero_bits;
    }
    let lines: Vec<_> = errors.lines().map(str::trim).collect();
    let place = |line: &&str| Some(Place::find(line, files)?.0);
    let python = lines.iter().rposition(|line| line.contains("Traceback (most recent call last)"));
    let (mut places, detail): (Vec<_>, String) = if let Some(start) = python {
        // Python alone prints the innermost call last.
        let calls = lines[start..].iter().rev().filter(|line| line.starts_with("File \""));
        (calls.filter_map(place).collect(), (*lines.iter().rfind(|line| !line.is_empty())?).into())
    } else {
        let (start, detail) = telling_line(&lines)?;
        let calls = lines[start + 1..].iter().filter(|line| is_call(line));
        ([&lines[start]].into_iter().chain(calls).filter_map(place).collect(), detail)
    };
    let mut cause = CAUSES
        .iter()
        .find(|(_, signs)| signs.iter().any(|sign| detail.contains(sign)))
        .map_or("other", |(cause, _)| cause);
    if cause == "recursion" {
        // A long trace that was cut may show too few of the user's own calls to tell.
        let is_short =
            lines.iter().filter(|line| is_call(line)).count() < 10 && !lines.contains(&"…");
        match recursive_call(&places) {
            Some(at) => drop(places.drain(..at)),
            None if detail.contains("stack-overflow") && is_short && !places.is_empty() => {
                cause = "stack"
            }
            None => {}
        }
    }
    Some(Trace { places, cause, detail: text::shortened(&detail, 160) })
}

/// The position of the first call that is made again and again. The stack may run out anywhere.
fn recursive_call(places: &[Place]) -> Option<usize> {
    let count = |place: &Place| {
        places
            .iter()
            .filter(|other| (other.line, other.file.path) == (place.line, place.file.path))
            .count()
    };
    places.iter().position(|place| count(place) >= 3)
}

/// The position of the line that announces the crash, and the words that say what happened.
fn telling_line(lines: &[&str]) -> Option<(usize, String)> {
    let after = |mark: &str| {
        let rest = |at: usize| Some((at, lines[at].split_once(mark)?.1));
        (0..lines.len()).find_map(rest)
    };
    let panic = || after("panicked at ").and_then(|(at, _)| Some((at, *lines.get(at + 1)?)));
    let thrown = || {
        after("Exception in thread ").and_then(|(at, rest)| Some((at, rest.split_once("\" ")?.1)))
    };
    let assertion = || {
        let at = lines.iter().rposition(|line| line.contains(": Assertion "))?;
        Some((at, &lines[at][lines[at].find("Assertion ")?..]))
    };
    let sanitizer =
        || after("==ERROR: ").and_then(|(at, rest)| Some((at, rest.split(" on ").next()?)));
    let script_error = || {
        let is_error = |line: &str| {
            line.split_once("Error").is_some_and(|(name, _)| name.chars().all(char::is_alphabetic))
        };
        let at = lines.windows(2).rposition(|pair| is_error(pair[0]) && is_call(pair[1]))?;
        Some((at, lines[at]))
    };
    let found = after(": runtime error: ")
        .or_else(panic)
        .or_else(thrown)
        .or_else(assertion)
        .or_else(|| after("throwing an instance of "));
    let owned = |(at, words): (usize, &str)| (at, words.to_owned());
    found
        .map(owned)
        .or_else(|| container_error(lines))
        .or_else(|| sanitizer().or_else(script_error).map(owned))
}

/// What the C++ library's debug containers say, in a paragraph after the function's name.
fn container_error(lines: &[&str]) -> Option<(usize, String)> {
    let start = lines.iter().rposition(|line| *line == "In function:")?;
    let at = start + lines[start..].iter().position(|line| line.starts_with("Error: "))?;
    let paragraph: Vec<_> =
        lines[at..].iter().copied().take_while(|line| !line.is_empty()).collect();
    Some((at, paragraph.join(" ")["Error: ".len()..].to_owned()))
}

/// A line of a stack trace. Java's own classes may share a file's name with the user's.
fn is_call(line: &str) -> bool {
    let is_numbered = line.starts_with('#') && line.contains(" 0x");
    is_numbered || (line.starts_with("at ") && !line.starts_with("at java."))
}

#[cfg(test)]
mod tests {
    use super::{SourceFile, read};

    fn innermost(errors: &str, name: &str) -> Option<(usize, &'static str)> {
        let trace = read(errors, &[SourceFile { name, path: name, text: b"" }])?;
        Some((trace.places.first()?.line, trace.cause))
    }

    #[test]
    fn each_runtime_gives_its_innermost_line() {
        let traces = [
            (
                "s.py",
                "Traceback (most recent call last):\n  File \"s.py\", line 9, in <module>\n  File \"s.py\", line 4, in f\n  File \"/usr/lib/s.py\", line 2, in g\nIndexError: list index out of range\n",
                "index",
            ),
            (
                "s.rs",
                "[s.rs:2:5] x = 1\nthread 'main' (2) panicked at s.rs:4:9:\nattempt to add with overflow\n",
                "overflow",
            ),
            ("s.c", "s.c:2: reached\ns.c:4:7: runtime error: division by zero\n", "division"),
            (
                "s.cpp",
                "==2==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 0x5 in f s.cpp:4\n #1 0x6 in main s.cpp:9\n",
                "index",
            ),
            (
                "A.java",
                "Exception in thread \"main\" java.lang.NullPointerException\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)\n",
                "null",
            ),
            (
                "s.js",
                "s.js:4\nx.y\n^\n\nReferenceError: x is not defined\n    at s.js:4:1\n",
                "name",
            ),
        ];
        for (file, trace, cause) in traces {
            assert_eq!(innermost(trace, file), Some((4, cause)), "{file}");
        }
    }

    #[test]
    fn a_full_stack_is_recursion_only_where_a_call_repeats() {
        let full =
            "==2==ERROR: AddressSanitizer: stack-overflow on address 0x1\n #0 0x5 in g s.c:2\n";
        assert_eq!(innermost(full, "s.c"), Some((2, "stack")));
        let repeated = full.to_owned() + &" #1 0x6 in f s.c:4\n".repeat(3);
        assert_eq!(innermost(&repeated, "s.c"), Some((4, "recursion")));
    }

    #[test]
    fn a_fault_after_counting_the_bits_of_zero_says_more() {
        let zero = "s.c:2:7: runtime error: passing zero to ctz(), which is not a valid argument\n";
        assert_eq!(innermost(zero, "s.c"), Some((2, "zero-bits")));
        let shift = format!("{zero}s.c:4:7: runtime error: shift exponent 64 is too large\n");
        assert_eq!(innermost(&shift, "s.c"), Some((4, "shift")));
    }

    #[test]
    fn debugging_output_is_no_trace() {
        assert_eq!(innermost("debug: s.c:4 reached\n", "s.c"), None);
        assert_eq!(innermost("s.c:4: x = 1\nError: no path\n", "s.c"), None);
        let thrown = "s.c:4: x = 1\nterminate called after throwing an instance of 'int'\n";
        assert_eq!(innermost(thrown, "s.c"), None);
    }
}
