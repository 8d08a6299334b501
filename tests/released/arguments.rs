//! Checks that each line of a release's `arguments.txt` is still a call that Agon can read.
//!
//! `--help` is put after each. Agon reads what comes before it, and so exits with 2 for an unknown
//! command, flag or value, a surplus argument, or a flag that has gained or lost its value. How the
//! help is laid out does not matter.

use std::fs;

use crate::workspace::{Workspace, release_folder};

pub fn check(release: &str) {
    let workspace = Workspace::new(&[]);
    let fault = |call: &str| {
        let outcome = workspace.run(&format!("agon {call} --help"));
        let cause = outcome.log.lines().next().unwrap_or_default();
        outcome.check("@exit = 0").err().map(|_| format!("agon {call}: {cause}"))
    };
    for wrong in ["shows", "show --no-such", "doctor surplus", "list --lang=xx", "list --lang"] {
        assert!(fault(wrong).is_some(), "--help hides the mistake in `agon {wrong}`");
    }

    let text = fs::read_to_string(release_folder(release).join("arguments.txt")).unwrap();
    let mut faults = Vec::new();
    let mut command = "";
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(' ') {
            faults.extend(fault(&format!("{command} {}", line.trim())));
        } else {
            command = line;
            faults.extend(fault(command));
            faults.extend(fault(&format!("{command} --json --jobs=1 --sandbox=auto --lang=en")));
        }
    }
    assert!(faults.is_empty(), "released calls are refused:\n{}", faults.join("\n"));
}
