//! Reads the line and the cause of a crash from a trace, a panic or a sanitizer's report.

use crate::model::text;

#[derive(Debug, PartialEq)]
pub struct Crash {
    pub line: usize,
    /// A name that messages select on.
    pub cause: &'static str,
    /// The runtime's own words.
    pub detail: String,
}

/// The first sign that appears in the telling line decides.
#[rustfmt::skip]
const CAUSES: &[(&str, &[&str])] = &[
    ("recursion", &["stack-overflow", "RecursionError", "StackOverflowError", "Maximum call stack"]),
    ("file", &["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"]),
    ("division", &["by zero", "ZeroDivisionError", "divisor of zero", "Sanitizer: FPE"]),
    ("shift", &["shift exponent", "left shift of", "attempt to shift"]),
    ("too-large", &["PosOverflow", "NegOverflow", "OverflowError"]),
    ("overflow", &["integer overflow", "with overflow", "cannot be represented"]),
    ("empty", &["!this->empty()", "!empty()", "from empty", "empty sequence", "empty iterable"]),
    ("index", &["out of bounds", "-buffer-overflow", "-buffer-underflow", "IndexError", "IndexOutOfBounds", "out_of_range", "__n < this->size()", "__pos <= size()", "out of range", "insufficient space"]),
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

/// `file` is the name that the student's source had when it ran.
pub fn read(errors: &str, file: &str) -> Option<Crash> {
    let lines: Vec<_> = errors.lines().map(str::trim).collect();
    let after = |marker: &str| lines.iter().find_map(|line| Some(line.split_once(marker)?.1));
    let (line, detail) = if errors.contains("Traceback (most recent call last)") {
        // Python alone prints the innermost call last.
        let line = line_numbers(errors, &format!("{file}\", line ")).last()?;
        (line, *lines.iter().rfind(|line| !line.is_empty())?)
    } else {
        let panic = lines.iter().copied().skip_while(|line| !line.contains("panicked at ")).nth(1);
        let thrown =
            || after("Exception in thread ").and_then(|rest| Some(rest.split_once("\" ")?.1));
        let assertion = || lines.iter().find_map(|line| Some(&line[line.find("Assertion ")?..]));
        let sanitizer = || after("ERROR: ").and_then(|rest| rest.split(" on ").next());
        let script_error = || {
            lines.iter().copied().find(|line| {
                line.split_once("Error")
                    .is_some_and(|(name, _)| name.chars().all(char::is_alphabetic))
            })
        };
        let detail = after("runtime error: ")
            .or(panic)
            .or_else(thrown)
            .or_else(assertion)
            .or_else(|| after("throwing an instance of "))
            .or_else(sanitizer)
            .or_else(script_error)?;
        (line_numbers(errors, &format!("{file}:")).next()?, detail)
    };
    let cause = CAUSES
        .iter()
        .find(|(_, signs)| signs.iter().any(|sign| detail.contains(sign)))
        .map_or("other", |(cause, _)| cause);
    Some(Crash { line, cause, detail: text::shortened(detail, 160) })
}

fn line_numbers<'t>(errors: &'t str, marker: &'t str) -> impl Iterator<Item = usize> + 't {
    errors.split(marker).skip(1).filter_map(|rest| {
        rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn each_runtime_gives_its_innermost_line() {
        let traces = [
            (
                "s.py",
                "Traceback (most recent call last):\n  File \"/b/s.py\", line 9, in <module>\n  File \"/b/s.py\", line 4, in f\nIndexError: list index out of range\n",
                "index",
            ),
            (
                "s.rs",
                "thread 'main' (2) panicked at s.rs:4:9:\nattempt to add with overflow\n",
                "overflow",
            ),
            ("s.c", "s.c:4:7: runtime error: division by zero\n", "division"),
            (
                "s.cpp",
                "==2==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 0x5 in f /w/s.cpp:4\n #1 0x6 in main /w/s.cpp:9\n",
                "index",
            ),
            (
                "A.java",
                "Exception in thread \"main\" java.lang.NullPointerException\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)\n",
                "null",
            ),
            (
                "s.js",
                "/b/s.js:4\nx.y\n^\n\nReferenceError: x is not defined\n    at /b/s.js:4:1\n",
                "name",
            ),
        ];
        for (file, trace, cause) in traces {
            let crash = read(trace, file).unwrap();
            assert_eq!((crash.line, crash.cause), (4, cause), "{file}");
        }
        assert_eq!(read("debug: s.c:4 reached\n", "s.c"), None);
    }
}
